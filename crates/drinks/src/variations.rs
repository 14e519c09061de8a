use kingme_rules::Rules;
use serde::{Deserialize, Serialize};

/// The variations that change the game or its tally. They combine freely with each other and with
/// the fourth, Alcohol-free, which is a choice of [`Pair`](crate::Pair).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variations {
    /// A king is not topped up. Its opponent takes two sips from a side drink instead.
    pub costly_crown: bool,
    /// Kings fly; men still jump forward only.
    pub flying_kings: bool,
    /// The glasses left at the end are shared, in a draw too.
    pub split_the_rest: bool,
}

impl Variations {
    /// The rules by which the glasses move.
    pub const fn rules(self) -> Rules {
        if self.flying_kings { Rules::PoolForward } else { Rules::English }
    }

    /// Whether a king's glass is filled to the brim.
    pub const fn kings_are_full(self) -> bool {
        !self.costly_crown
    }
}

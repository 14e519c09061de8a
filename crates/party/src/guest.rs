use kingme_drinks::{Drink, Measure, Standard};
use kingme_play::Name;
use serde::{Deserialize, Serialize};

/// A guest's place in the order of arrival, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GuestId(pub usize);

/// Somebody at the party, or who has been.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guest {
    /// No two guests have the same.
    pub name: Name,
    /// The drink that they chose. [`Party::drink`](crate::Party::drink) is the one that they get.
    pub drink: Drink,
    /// Past it, their glasses become water.
    pub limit: Option<Limit>,
    /// False once they have left.
    pub here: bool,
}

/// The most alcohol that a guest wants in the evening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limit {
    tenths: u16,
    standard: Standard,
}

/// A limit that is no number of drinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A limit is from 0 to {} standard drinks", Limit::HIGHEST)]
pub struct LimitError;

impl Limit {
    /// The most standard drinks that can be set.
    pub const HIGHEST: f64 = 50.0;

    /// So many standard drinks, to the nearest tenth.
    pub fn new(drinks: f64, standard: Standard) -> Result<Limit, LimitError> {
        let tenths = (drinks * 10.0).round() as u16;
        (0.0..=Limit::HIGHEST)
            .contains(&drinks)
            .then_some(Limit { tenths, standard })
            .ok_or(LimitError)
    }

    /// The number of standard drinks.
    pub fn drinks(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    /// Whose standard drinks they are.
    pub fn standard(self) -> Standard {
        self.standard
    }

    pub(crate) fn allows(self, total: Measure) -> bool {
        total.standard_drinks(self.standard) <= self.drinks()
    }
}

use std::iter::repeat_n;
use std::ops::{Add, Sub};

use kingme_rules::{ByColor, Color};

use crate::{Amount, Size};

/// Some glasses of one color.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Glasses {
    /// Those that are half full.
    pub half: u32,
    /// Those that are full to the brim.
    pub full: u32,
}

impl Glasses {
    /// What they hold.
    pub const fn halves(self) -> u32 {
        self.half + 2 * self.full
    }
}

impl Add for Glasses {
    type Output = Glasses;

    fn add(self, other: Glasses) -> Glasses {
        Glasses { half: self.half + other.half, full: self.full + other.full }
    }
}

impl Sub for Glasses {
    type Output = Glasses;

    fn sub(self, other: Glasses) -> Glasses {
        Glasses {
            half: self.half.saturating_sub(other.half),
            full: self.full.saturating_sub(other.full),
        }
    }
}

/// What is put in front of one player at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Serving {
    /// The glasses, by whose drink they hold.
    pub glasses: ByColor<Glasses>,
    /// Sips from the player's own side drink.
    pub sips: u32,
}

impl Serving {
    /// How much it is.
    pub const fn amount(self) -> Amount {
        Amount {
            halves: self.glasses.black.halves() + self.glasses.white.halves(),
            sips: self.sips,
        }
    }

    /// Whether there is nothing to drink.
    pub fn is_empty(self) -> bool {
        self == Serving::default()
    }

    /// Its glasses one by one, the drinker's own color first, and then its sips.
    pub fn one_by_one(self, drinker: Color) -> impl Iterator<Item = (Color, Size)> {
        let of = |color, size, count: u32| repeat_n((color, size), count as usize);
        let glasses = [drinker, !drinker].into_iter().flat_map(move |color| {
            let Glasses { half, full } = self.glasses[color];
            of(color, Size::Full, full).chain(of(color, Size::Half, half))
        });
        glasses.chain(of(drinker, Size::Sip, self.sips))
    }
}

impl Add for Serving {
    type Output = Serving;

    fn add(self, other: Serving) -> Serving {
        Serving {
            glasses: ByColor::from_fn(|color| self.glasses[color] + other.glasses[color]),
            sips: self.sips + other.sips,
        }
    }
}

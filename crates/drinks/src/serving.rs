use std::ops::{Add, Sub};

use kingme_rules::{ByColor, Color};

use crate::{Amount, Drink};

/// Some glasses of one colour.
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

    /// Its items in words, the drinker's own colour first: "2 half glasses of dark beer".
    pub fn items(self, drinker: Color, drinks: &ByColor<Drink>) -> Vec<String> {
        let mut items = Vec::new();
        for color in [drinker, !drinker] {
            let (Glasses { half, full }, name) = (self.glasses[color], &drinks[color].name);
            let which = match (*name == drinks[!color].name, drinks[color].coloured_glass) {
                (false, _) => "",
                (true, true) => " (coloured)",
                (true, false) => " (clear)",
            };
            for (count, fill) in [(full, "full"), (half, "half")] {
                if count > 0 {
                    let glasses = if count == 1 { "glass" } else { "glasses" };
                    items.push(format!("{count} {fill} {glasses} of {name}{which}"));
                }
            }
        }
        if self.sips > 0 {
            items.push(format!("{} sips from a side drink", self.sips));
        }
        items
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

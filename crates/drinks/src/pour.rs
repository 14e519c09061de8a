use serde::{Deserialize, Serialize};

use crate::{Amount, Drink};

/// One glass, or one sip, of one drink. Its JSON is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pour {
    /// What it is.
    pub drink: Drink,
    /// How much.
    pub size: Size,
}

/// How much a [`Pour`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Size {
    /// A glass filled to the brim.
    Full,
    /// A half-full glass.
    Half,
    /// A sip from a side drink.
    Sip,
}

impl Size {
    /// The same as an amount.
    pub const fn amount(self) -> Amount {
        match self {
            Size::Full => Amount { halves: 2, sips: 0 },
            Size::Half => Amount { halves: 1, sips: 0 },
            Size::Sip => Amount { halves: 0, sips: 1 },
        }
    }
}

impl Pour {
    /// Some pours in words, like with like: "2 half glasses of dark beer".
    pub fn describe(pours: &[Pour]) -> Vec<String> {
        let first_of_its_kind = |&(at, pour): &(usize, &Pour)| !pours[..at].contains(pour);
        let kinds = pours.iter().enumerate().filter(first_of_its_kind);
        kinds
            .map(|(_, kind)| kind.times(pours.iter().filter(|&pour| pour == kind).count()))
            .collect()
    }

    fn times(&self, count: usize) -> String {
        let Drink { name, coloured_glass, .. } = &self.drink;
        let (glasses, sips) = if count == 1 { ("glass", "sip") } else { ("glasses", "sips") };
        let which = if *coloured_glass { " (coloured)" } else { "" };
        match self.size {
            Size::Full => format!("{count} full {glasses} of {name}{which}"),
            Size::Half => format!("{count} half {glasses} of {name}{which}"),
            Size::Sip => format!("{count} {sips} from a side drink of {name}"),
        }
    }
}

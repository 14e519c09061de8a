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

    pub(crate) const fn portions(self) -> usize {
        if matches!(self, Size::Full) { 2 } else { 1 }
    }
}

impl Pour {
    /// Some pours as they stand on the table, whatever they hold: "3 glasses, one of them full".
    pub fn count(pours: &[Pour]) -> String {
        let [full, half, sips] = [Size::Full, Size::Half, Size::Sip]
            .map(|size| pours.iter().filter(|pour| pour.size == size).count());
        let glasses = match (full + half, full) {
            (0, _) => None,
            (1, 0) => Some("1 glass".into()),
            (1, _) => Some("1 full glass".into()),
            (all, 0) => Some(format!("{all} glasses")),
            (2, 2) => Some("2 glasses, both full".into()),
            (all, _) if half == 0 => Some(format!("{all} glasses, all full")),
            (all, 1) => Some(format!("{all} glasses, one of them full")),
            (all, _) => Some(format!("{all} glasses, {full} of them full")),
        };
        let and = if full > 0 && full + half > 1 { ", and " } else { " and " };
        let sips = (sips > 0).then(|| Amount { halves: 0, sips: sips as u32 }.to_string());
        Vec::from_iter(glasses.into_iter().chain(sips)).join(and)
    }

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
        let which = if *coloured_glass { " (colored)" } else { "" };
        match self.size {
            Size::Full => format!("{count} full {glasses} of {name}{which}"),
            Size::Half => format!("{count} half {glasses} of {name}{which}"),
            Size::Sip => format!("{count} {sips} from a side drink of {name}"),
        }
    }
}

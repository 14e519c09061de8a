//! What a player chooses for themselves. The JSON of all of it is a stored format.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Drink, Standard};

/// Whoever plays a side, as the [`Ledger`](crate::Ledger) knows them. Their limit and their switch are their own business.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drinker {
    /// Their own drink. With none, they have what their side's glasses hold.
    pub drink: Option<Drink>,
    /// What they have changed to without the glasses on the board showing it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub switch: Option<Drink>,
    /// Past it, their glasses become water.
    pub limit: Option<Limit>,
    /// The alcohol that they had in earlier games, which counts toward the limit.
    pub earlier_micrograms: u64,
}

/// The most alcohol that a player wants. It reads and prints as `2.5 us`, `3 uk` or `1 who`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredLimit")]
pub struct Limit {
    milligrams: u32,
    /// The unit in which it was given.
    standard: Standard,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum StoredLimit {
    Exact {
        milligrams: u32,
        standard: Standard,
    },
    /// As databases of version 3 have it.
    Rounded {
        tenths: u16,
        standard: Standard,
    },
}

/// A limit that is no number of drinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum LimitError {
    #[error("A limit is from 0 to 50 standard drinks (US), or as much in another unit")]
    OutOfRange,
    #[error("A limit is a number and then us, uk or who, as in 2.5 us")]
    Unreadable,
}

impl Limit {
    const HIGHEST_GRAMS: f64 = 700.0;

    /// So many standard drinks, to the milligram, and never rounded up.
    pub fn new(drinks: f64, standard: Standard) -> Result<Limit, LimitError> {
        let grams = drinks * f64::from(standard.grams());
        if !(0.0..=Limit::HIGHEST_GRAMS).contains(&grams) {
            return Err(LimitError::OutOfRange);
        }
        // Not `floor`, which would lose a milligram wherever the product falls a hair short.
        let nearest = Limit { milligrams: (grams * 1000.0).round() as u32, standard };
        let excess = u32::from(nearest.drinks() > drinks);
        Ok(Limit { milligrams: nearest.milligrams - excess, standard })
    }

    /// The number of standard drinks, in its own unit.
    pub fn drinks(self) -> f64 {
        f64::from(self.milligrams) / f64::from(1000 * self.standard.grams())
    }

    /// The unit in which it was given.
    pub fn standard(self) -> Standard {
        self.standard
    }

    /// Its alcohol.
    pub fn grams(self) -> f64 {
        f64::from(self.milligrams) / 1000.0
    }

    pub(crate) fn allows(self, micrograms: u64) -> bool {
        micrograms <= u64::from(self.milligrams) * 1000
    }
}

impl From<StoredLimit> for Limit {
    fn from(stored: StoredLimit) -> Limit {
        match stored {
            StoredLimit::Exact { milligrams, standard } => Limit { milligrams, standard },
            StoredLimit::Rounded { tenths, standard } => {
                Limit { milligrams: u32::from(tenths) * 100 * standard.grams(), standard }
            }
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.drinks(), self.standard.name())
    }
}

/// A bare number is in US drinks.
impl FromStr for Limit {
    type Err = LimitError;

    fn from_str(text: &str) -> Result<Limit, LimitError> {
        let text = text.trim().to_lowercase().replace(',', ".");
        let named = |unit: Standard| Some((text.strip_suffix(unit.name())?, unit));
        let (number, standard) =
            Standard::ALL.into_iter().find_map(named).unwrap_or((&text, Standard::Us));
        Limit::new(number.trim().parse().or(Err(LimitError::Unreadable))?, standard)
    }
}

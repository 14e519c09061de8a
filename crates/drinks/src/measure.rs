//! Glasses in milliliters, grams and standard drinks. All of it is "about".

use std::iter::Sum;
use std::ops::Add;

use serde::{Deserialize, Serialize};

use crate::{Amount, Pour, Size};

const SIP_ML: u64 = 20;
const MILLIGRAMS_IN_A_ML_OF_ALCOHOL: u64 = 789;

/// What a glass holds when it is full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u16")]
pub struct GlassSize(u16);

/// A size that is no shot glass's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A glass holds from {} to {} ml", GlassSize::SMALLEST.0, GlassSize::LARGEST.0)]
pub struct GlassSizeError;

impl GlassSize {
    /// The smallest that can be chosen.
    pub const SMALLEST: GlassSize = GlassSize(5);
    /// The largest that can be chosen.
    pub const LARGEST: GlassSize = GlassSize(200);
    /// The usual sizes, each with where it is usual.
    pub const USUAL: [(GlassSize, &str); 4] = [
        (GlassSize(20), "Germany"),
        (GlassSize(25), "UK"),
        (GlassSize(35), "UK"),
        (GlassSize(44), "US"),
    ];

    /// A glass of so many milliliters.
    pub fn new(ml: u16) -> Result<GlassSize, GlassSizeError> {
        (GlassSize::SMALLEST.0..=GlassSize::LARGEST.0)
            .contains(&ml)
            .then_some(GlassSize(ml))
            .ok_or(GlassSizeError)
    }

    /// Its milliliters.
    pub const fn ml(self) -> u16 {
        self.0
    }
}

impl TryFrom<u16> for GlassSize {
    type Error = GlassSizeError;

    fn try_from(ml: u16) -> Result<GlassSize, GlassSizeError> {
        GlassSize::new(ml)
    }
}

/// 44 ml, the largest usual size, so that an unchanged setting errs toward caution.
impl Default for GlassSize {
    fn default() -> GlassSize {
        GlassSize(44)
    }
}

/// A country's or a body's standard drink.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standard {
    /// 14 g of alcohol.
    Us,
    /// 8 g, called a unit.
    Uk,
    /// 10 g.
    Who,
}

impl Standard {
    /// Every one.
    pub const ALL: [Standard; 3] = [Standard::Us, Standard::Uk, Standard::Who];

    /// Its name for commands and files.
    pub const fn name(self) -> &'static str {
        match self {
            Standard::Us => "us",
            Standard::Uk => "uk",
            Standard::Who => "who",
        }
    }

    /// The grams of alcohol in one.
    pub const fn grams(self) -> u32 {
        match self {
            Standard::Us => 14,
            Standard::Uk => 8,
            Standard::Who => 10,
        }
    }
}

/// An amount together with its volume and its alcohol.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Measure {
    /// In glasses and sips.
    pub amount: Amount,
    microlitres: u64,
    micrograms: u64,
}

impl Measure {
    /// What one pour comes to in glasses of a size.
    pub fn of(pour: &Pour, glass: GlassSize) -> Measure {
        Measure::new(pour.size, pour.drink.strength, glass)
    }

    pub(crate) fn new(size: Size, strength: u16, glass: GlassSize) -> Measure {
        let microlitres = match size {
            Size::Full => u64::from(glass.0) * 1000,
            Size::Half => u64::from(glass.0) * 500,
            Size::Sip => SIP_ML * 1000,
        };
        let micrograms = microlitres * u64::from(strength) * MILLIGRAMS_IN_A_ML_OF_ALCOHOL / 1000;
        Measure { amount: size.amount(), microlitres, micrograms }
    }

    /// Its alcohol, exactly.
    pub fn micrograms(self) -> u64 {
        self.micrograms
    }

    /// Its volume.
    pub fn ml(self) -> f64 {
        self.microlitres as f64 / 1e3
    }

    /// Its alcohol.
    pub fn grams(self) -> f64 {
        self.micrograms as f64 / 1e6
    }

    /// Its alcohol in standard drinks.
    pub fn standard_drinks(self, standard: Standard) -> f64 {
        self.grams() / f64::from(standard.grams())
    }

    /// The mean, if this is the sum of so many. Halves and sips are rounded to whole ones.
    #[must_use]
    pub fn mean(self, count: u32) -> Measure {
        let count = count.max(1);
        let rounded = |sum: u32| (sum + count / 2) / count;
        Measure {
            amount: Amount { halves: rounded(self.amount.halves), sips: rounded(self.amount.sips) },
            microlitres: self.microlitres / u64::from(count),
            micrograms: self.micrograms / u64::from(count),
        }
    }

    /// So many of it.
    #[must_use]
    pub fn times(self, count: u32) -> Measure {
        Measure {
            amount: Amount { halves: self.amount.halves * count, sips: self.amount.sips * count },
            microlitres: self.microlitres * u64::from(count),
            micrograms: self.micrograms * u64::from(count),
        }
    }
}

impl Add for Measure {
    type Output = Measure;

    fn add(self, other: Measure) -> Measure {
        Measure {
            amount: self.amount + other.amount,
            microlitres: self.microlitres + other.microlitres,
            micrograms: self.micrograms + other.micrograms,
        }
    }
}

impl Sum for Measure {
    fn sum<I: Iterator<Item = Measure>>(measures: I) -> Measure {
        measures.fold(Measure::default(), Add::add)
    }
}

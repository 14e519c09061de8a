use std::fmt;
use std::str::FromStr;

use kingme_rules::ByColor;
use serde::{Deserialize, Serialize};

/// What one side's glasses hold, and how they look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drink {
    /// Its name as it stands in a sentence: "dark beer".
    pub name: String,
    /// The liquid's red, green and blue.
    pub color: [u8; 3],
    /// Alcohol by volume, in tenths of a percent.
    pub strength: u16,
    /// Whether it is served in coloured glasses, to tell it from the same drink in clear ones.
    pub coloured_glass: bool,
}

/// A preset pair of drinks that look different. It reads and prints as its [`name`](Pair::name).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pair {
    /// Dark beer against light beer.
    #[default]
    Beer,
    /// Red wine spritzer against white.
    Spritzer,
    /// One beer, in coloured glasses against clear ones.
    TwoGlasses,
    /// Cola against apple spritzer.
    ColaApple,
    /// Orange juice against water.
    JuiceWater,
}

impl Pair {
    /// Every preset.
    pub const ALL: [Pair; 5] =
        [Pair::Beer, Pair::Spritzer, Pair::TwoGlasses, Pair::ColaApple, Pair::JuiceWater];

    /// The usual pair of the Alcohol-free variation.
    pub const ALCOHOL_FREE: Pair = Pair::ColaApple;

    /// Its name for commands and files.
    pub const fn name(self) -> &'static str {
        match self {
            Pair::Beer => "beer",
            Pair::Spritzer => "spritzer",
            Pair::TwoGlasses => "two-glasses",
            Pair::ColaApple => "cola-apple",
            Pair::JuiceWater => "juice-water",
        }
    }

    /// Its name for people.
    pub const fn title(self) -> &'static str {
        match self {
            Pair::Beer => "Dark and light beer",
            Pair::Spritzer => "Red and white spritzer",
            Pair::TwoGlasses => "One beer, two kinds of glass",
            Pair::ColaApple => "Cola and apple spritzer",
            Pair::JuiceWater => "Orange juice and water",
        }
    }

    /// Each side's drink. Black, who starts, has the darker.
    pub fn drinks(self) -> ByColor<Drink> {
        let drink = |name: &str, rgb: u32, strength| {
            let [_, color @ ..] = rgb.to_be_bytes();
            Drink { name: name.into(), color, strength, coloured_glass: false }
        };
        let (black, white) = match self {
            Pair::Beer => (drink("dark beer", 0x4a2410, 50), drink("light beer", 0xf4bd35, 50)),
            Pair::Spritzer => {
                (drink("red spritzer", 0x9c1738, 60), drink("white spritzer", 0xf1e7a6, 60))
            }
            Pair::TwoGlasses => (
                Drink { coloured_glass: true, ..drink("beer", 0xf4bd35, 50) },
                drink("beer", 0xf4bd35, 50),
            ),
            Pair::ColaApple => (drink("cola", 0x38190f, 0), drink("apple spritzer", 0xeccb5a, 0)),
            Pair::JuiceWater => (drink("orange juice", 0xf7860f, 0), drink("water", 0xc4e6f5, 0)),
        };
        ByColor { black, white }
    }

    /// Whether this pair makes the Alcohol-free variation.
    pub fn is_alcohol_free(self) -> bool {
        let ByColor { black, white } = self.drinks();
        black.strength == 0 && white.strength == 0
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is no preset's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the drinks are one of {}", Pair::ALL.map(Pair::name).join(", "))]
pub struct UnknownPair;

impl FromStr for Pair {
    type Err = UnknownPair;

    fn from_str(name: &str) -> Result<Pair, UnknownPair> {
        let named = |pair: &Pair| pair.name().eq_ignore_ascii_case(name.trim());
        Pair::ALL.into_iter().find(named).ok_or(UnknownPair)
    }
}

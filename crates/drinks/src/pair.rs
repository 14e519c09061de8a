use std::fmt;
use std::str::FromStr;

use kingme_rules::ByColor;
use serde::{Deserialize, Serialize};

use crate::Drink;

/// A preset pair of drinks that look different. It reads and prints as its [`name`](Pair::name).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Pair {
    /// Dark beer against light beer.
    #[default]
    Beer,
    /// Red wine spritzer against white.
    Spritzer,
    /// One beer, in colored glasses against clear ones.
    TwoGlasses,
    /// Cola against apple spritzer.
    ColaApple,
    /// Orange juice against water.
    JuiceWater,
    /// No preset: a party's guests have their own drinks, which the party keeps.
    Own,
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
            Pair::Own => "own",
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
            Pair::Own => "Each player's own",
        }
    }

    /// Each side's drink. Black, who starts, has the darker.
    pub fn drinks(self) -> ByColor<Drink> {
        let [dark_beer, light_beer, red, white, cola, apple, juice, water] = Drink::presets();
        let (black, white) = match self {
            Pair::Beer => (dark_beer, light_beer),
            Pair::Spritzer => (red, white),
            Pair::TwoGlasses => {
                let beer = Drink { name: "beer".into(), ..light_beer };
                (Drink { coloured_glass: true, ..beer.clone() }, beer)
            }
            Pair::ColaApple => (cola, apple),
            Pair::JuiceWater => (juice, water),
            Pair::Own => {
                let own = |like| Drink { name: "their own drink".into(), ..like };
                (own(dark_beer), own(light_beer))
            }
        };
        ByColor { black, white }
    }

    /// Whether this pair makes the Alcohol-free variation.
    pub fn is_alcohol_free(self) -> bool {
        let ByColor { black, white } = self.drinks();
        !black.has_alcohol() && !white.has_alcohol()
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
        Pair::ALL.into_iter().chain([Pair::Own]).find(named).ok_or(UnknownPair)
    }
}

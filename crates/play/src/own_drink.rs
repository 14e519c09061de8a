//! A drink that a player names for themselves, and its text in commands and files.

use kingme_drinks::Drink;

use crate::{Name, NameError};

/// For a drink that is given no color.
const AMBER: [u8; 3] = [0xd9, 0x82, 0x2b];

/// Why something is not a drink.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum DrinkError {
    #[error("The drink: {0}")]
    Name(#[from] NameError),
    #[error("A color is written #rrggbb")]
    Color,
    #[error("A drink's strength is from 0 to 100 percent")]
    Strength,
    #[error(
        "A drink is a name and its strength, as in cider 4.5%, or one of {}",
        Drink::presets().map(|drink| drink.name).join(", ")
    )]
    Unreadable,
}

/// A drink with so many percent of alcohol, whose color is `#rrggbb`.
pub fn own_drink(name: &str, percent: f64, color: Option<&str>) -> Result<Drink, DrinkError> {
    let name = name.parse::<Name>()?.to_string();
    let color = color.map_or(Some(AMBER), read_color).ok_or(DrinkError::Color)?;
    if !(0.0..=100.0).contains(&percent) {
        return Err(DrinkError::Strength);
    }
    // A trace of alcohol is not rounded away to none.
    let strength = ((percent * 10.0).round() as u16).max(u16::from(percent > 0.0));
    Ok(Drink { name, color, strength, coloured_glass: false })
}

/// Reads a preset's name, `cider 4.5%` or `cider 4.5% #d9822b`.
pub fn read_drink(text: &str) -> Result<Drink, DrinkError> {
    let named = |preset: &Drink| preset.name.eq_ignore_ascii_case(text.trim());
    if let Some(preset) = Drink::presets().into_iter().find(named) {
        return Ok(preset);
    }
    let (rest, color) = text.rsplit_once('%').ok_or(DrinkError::Unreadable)?;
    let (name, percent) = rest.trim_end().rsplit_once(' ').ok_or(DrinkError::Unreadable)?;
    let percent = percent.replace(',', ".").parse().or(Err(DrinkError::Unreadable))?;
    own_drink(name, percent, Some(color.trim()).filter(|color| !color.is_empty()))
}

/// Whether a drink that comes from outside is one that a player could have named.
pub fn is_sound_drink(drink: &Drink) -> bool {
    read_drink(&write_drink(drink)) == Ok(in_a_clear_glass(drink))
}

pub(crate) fn write_drink(drink: &Drink) -> String {
    if Drink::presets().contains(&in_a_clear_glass(drink)) {
        return drink.name.clone();
    }
    format!("{} {}% {}", drink.name, drink.percent(), drink.hex_color())
}

pub(crate) fn in_a_clear_glass(drink: &Drink) -> Drink {
    Drink { coloured_glass: false, ..drink.clone() }
}

fn read_color(text: &str) -> Option<[u8; 3]> {
    let is_rgb = |hex: &&str| hex.len() == 6 && hex.bytes().all(|byte| byte.is_ascii_hexdigit());
    let rgb = u32::from_str_radix(text.strip_prefix('#').filter(is_rgb)?, 16).ok()?;
    let [_, color @ ..] = rgb.to_be_bytes();
    Some(color)
}

//! Colors come from the fixed part of the 256-color palette, which looks the same everywhere. Text
//! beside the board keeps the terminal's own colors, so it suits light and dark ones alike.

use ratatui::style::{Color, Style};

/// Whether the screen may use color. Nothing is shown by color alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colors {
    /// The 256-color palette.
    On,
    /// None at all, as `NO_COLOR` asks.
    Off,
}

pub(super) const LIGHT_SQUARE: Color = Color::Indexed(187);
pub(super) const DARK_SQUARE: Color = Color::Indexed(65);
pub(super) const LAST_MOVE: Color = Color::Indexed(101);
pub(super) const CHOSEN: Color = Color::Indexed(31);
pub(super) const DESTINATION: Color = Color::Indexed(71);
pub(super) const HINT: Color = Color::Indexed(97);
pub(super) const NUMBER: Color = Color::Indexed(194);
pub(super) const MARK: Color = Color::Indexed(227);
pub(super) const BLACK: Color = Color::Indexed(233);
pub(super) const WHITE: Color = Color::Indexed(231);
pub(super) const RING: Color = Color::Indexed(244);
pub(super) const GOLD: Color = Color::Indexed(220);
pub(super) const DARK_GOLD: Color = Color::Indexed(130);
pub(super) const COLOURED_GLASS: Color = Color::Indexed(18);
pub(super) const ACCENT: Color = Color::Indexed(172);
pub(super) const WARNING: Color = Color::Indexed(167);

impl Colors {
    pub(super) fn text(self, color: Color) -> Style {
        match self {
            Colors::On => Style::new().fg(color),
            Colors::Off => Style::new(),
        }
    }
}

/// A near color in the palette's 6x6x6 cube. Faint parts round down, which keeps amber from turning pink.
pub(super) fn nearest(rgb: [u8; 3]) -> Color {
    let step = |value: u8| match value {
        0..56 => 0,
        56..115 => 1,
        _ => (value - 35) / 40,
    };
    let [red, green, blue] = rgb.map(step);
    Color::Indexed(16 + 36 * red + 6 * green + blue)
}

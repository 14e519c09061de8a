use kingme_rules::Color;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Black starts on squares 1-12, whatever colors a screen gives the pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Side {
    Black,
    White,
}

impl From<Color> for Side {
    fn from(color: Color) -> Side {
        match color {
            Color::Black => Side::Black,
            Color::White => Side::White,
        }
    }
}

impl From<Side> for Color {
    fn from(side: Side) -> Color {
        match side {
            Side::Black => Color::Black,
            Side::White => Color::White,
        }
    }
}

/// One value for each side.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Sides<T> {
    pub(crate) black: T,
    pub(crate) white: T,
}

impl<T> Sides<T> {
    pub(crate) fn from_fn(value: impl Fn(Color) -> T) -> Sides<T> {
        Sides { black: value(Color::Black), white: value(Color::White) }
    }
}

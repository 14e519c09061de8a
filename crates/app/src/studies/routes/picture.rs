//! A position as a picture to keep: black and white, as books print one.

use std::borrow::Borrow;

use askama::Template;
use axum::response::Response;
use kingme_rules::{Color, Piece, Position, SquareSet};
use serde::Deserialize;

use crate::error::ApiError;
use crate::http::{Params, download};
use crate::views::{Play, Side};

/// The side of a square, in the picture's units.
const SQUARE: u32 = 80;

#[derive(Deserialize)]
pub(super) struct Wanted {
    rules: Option<String>,
    fen: Option<String>,
    /// The side at the bottom.
    near: Option<Side>,
    /// What to call the file.
    name: Option<String>,
}

#[derive(Template)]
#[template(path = "diagram.svg")]
struct Picture {
    position: Position,
    cells: Vec<Cell>,
}

/// A dark square, by its top left corner.
struct Cell {
    x: u32,
    y: u32,
    name: String,
    piece: Option<Piece>,
}

pub(super) async fn diagram_svg(
    Params(Wanted { rules, fen, near, name }): Params<Wanted>,
) -> Result<Response, ApiError> {
    let position = *Play { rules, fen, ..Play::default() }.line()?.position();
    let cell = |square: kingme_rules::Square| {
        let place = if near == Some(Side::Black) { square.turned() } else { square };
        Cell {
            x: u32::from(place.column()) * SQUARE,
            y: u32::from(place.row()) * SQUARE,
            name: position.rules().notation().name(square),
            piece: position.piece_at(square),
        }
    };
    let picture = Picture { position, cells: SquareSet::ALL.iter().map(cell).collect() };
    let name = format!("{}.svg", name.as_deref().unwrap_or("kingme-diagram"));
    Ok(download("image/svg+xml", &name, picture.render().map_err(ApiError::bad)?))
}

/// The color of a side's pieces, and of what is drawn on them.
fn paint(side: impl Borrow<Color>) -> (&'static str, &'static str) {
    if *side.borrow() == Color::Black { ("#111", "#fff") } else { ("#fff", "#111") }
}

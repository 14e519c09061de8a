//! What a messenger shows of a game's link: a title, a line and a picture of the board.

use serde::Deserialize;
use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Rect, Transform};

/// The shape that messengers expect. Some show only a square from its middle, so the board is there.
const SIZE: (u32, u32) = (1200, 630);
const SQUARE: f32 = 72.0;

/// The part of a game's JSON that anybody with its link may see.
#[derive(Deserialize)]
pub(crate) struct Shared {
    pub(crate) id: String,
    pub(crate) version: usize,
    pub(crate) title: String,
    players: Players,
    free_seat: Option<String>,
    clock: Option<Clock>,
    start: String,
    moves: Vec<Move>,
    ending: Option<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
struct Players {
    black: Player,
    white: Player,
}

#[derive(Deserialize)]
struct Player {
    name: Option<String>,
}

#[derive(Deserialize)]
struct Clock {
    days: Option<u8>,
}

#[derive(Deserialize)]
struct Move {
    board: String,
}

impl Shared {
    pub(crate) fn read(snapshot: &[u8]) -> Option<Shared> {
        #[derive(Deserialize)]
        struct Snapshot {
            game: Shared,
        }
        serde_json::from_slice(snapshot).ok().map(|Snapshot { game }| game)
    }

    pub(crate) fn headline(&self) -> String {
        let title = &self.title;
        match (&self.free_seat, &self.players.black.name, &self.players.white.name) {
            (Some(_), Some(name), _) | (Some(_), _, Some(name)) => {
                format!("{name} invites you to {title}")
            }
            (Some(_), None, None) => format!("You are invited to {title}"),
            (None, Some(black), Some(white)) => format!("{black} v {white}: {title}"),
            (None, ..) => format!("A game of {title}"),
        }
    }

    pub(crate) fn description(&self) -> String {
        let pace = match self.clock.as_ref().and_then(|clock| clock.days) {
            Some(1) => "1 day a move. ".into(),
            Some(days) => format!("{days} days a move. "),
            None => String::new(),
        };
        match (&self.free_seat, &self.ending) {
            (Some(_), _) => {
                format!("{pace}Open it to take your seat: there is nothing to sign up for.")
            }
            (None, Some(_)) => "The game is over. Open it to play through the moves.".into(),
            (None, None) => format!("{pace}Move {} is being played.", self.moves.len() / 2 + 1),
        }
    }

    /// A PNG, with Black at the top.
    pub(crate) fn picture(&self) -> Option<Vec<u8>> {
        let mut picture = Pixmap::new(SIZE.0, SIZE.1)?;
        picture.fill(rgb(0x191512));
        let corner = Transform::from_translate(
            SIZE.0 as f32 / 2.0 - 4.0 * SQUARE,
            SIZE.1 as f32 / 2.0 - 4.0 * SQUARE,
        );
        let mut fill = |shape: Option<Path>, color| {
            let mut paint = Paint::default();
            paint.set_color(rgb(color));
            shape.map(|shape| {
                picture.fill_path(
                    &shape,
                    &paint,
                    FillRule::Winding,
                    corner.pre_scale(SQUARE, SQUARE),
                    None,
                );
            })
        };
        let square = |x, y, side| Rect::from_xywh(x, y, side, side).map(PathBuilder::from_rect);
        fill(square(-0.18, -0.18, 8.36), 0x5a3519)?;
        fill(square(0.0, 0.0, 8.0), 0xf1dfb8)?;
        let board = self.moves.last().map_or(&self.start, |last| &last.board);
        for (index, letter) in (0_u8..32).zip(board.chars()) {
            let row = index / 4;
            let (x, y) = (f32::from(index % 4 * 2 + (1 - row % 2)), f32::from(row));
            fill(square(x, y, 1.0), 0xb4824f)?;
            let (rim, face) = match letter {
                'b' | 'B' => (0x0c0a09, 0x332c28),
                'w' | 'W' => (0x7c140e, 0xc8342a),
                _ => continue,
            };
            fill(PathBuilder::from_circle(x + 0.5, y + 0.5, 0.4), rim)?;
            fill(PathBuilder::from_circle(x + 0.5, y + 0.5, 0.33), face)?;
            if letter.is_ascii_uppercase() {
                fill(crown(x + 0.5, y + 0.5), 0xf6cd5e)?;
            }
        }
        picture.encode_png().ok()
    }
}

fn crown(x: f32, y: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(x - 0.19, y + 0.16);
    for (right, down) in
        [(-0.23, -0.12), (-0.1, -0.02), (0.0, -0.2), (0.1, -0.02), (0.23, -0.12), (0.19, 0.16)]
    {
        path.line_to(x + right, y + down);
    }
    path.close();
    path.finish()
}

fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::from_rgba8(red, green, blue, 255)
}

use std::collections::HashMap;
use std::sync::LazyLock;

use kingme_rules::{Color, Piece, Position, Route, Rules, Square, SquareSet};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Side;

/// One way to make a move.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RouteView {
    /// The full route in the game's notation. Send it as a command's `move`.
    text: String,
    /// The start square, then each landing square.
    squares: Vec<u8>,
    /// The square of the piece that each jump takes.
    taken: Vec<u8>,
    /// Whether it makes a king.
    crowns: bool,
}

/// A move on record.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MoveView {
    side: Side,
    route: RouteView,
    /// The board after it.
    board: String,
}

impl RouteView {
    /// A route of this position.
    pub fn new(position: &Position, route: &Route) -> RouteView {
        RouteView {
            text: position.rules().write(route),
            squares: numbers(route.squares()),
            taken: numbers(route.jumps().iter().map(|jump| jump.over)),
            crowns: route.as_move().crowns(),
        }
    }

    /// One view for each list of squares that a player may touch to make one of the routes.
    pub(crate) fn all(position: &Position, routes: &[Route]) -> Vec<RouteView> {
        routes.iter().flat_map(|route| RouteView::spellings(position, route)).collect()
    }

    fn spellings(position: &Position, route: &Route) -> impl Iterator<Item = RouteView> {
        let view = RouteView::new(position, route);
        route
            .spellings()
            .into_iter()
            .map(move |each| RouteView { squares: numbers(each), ..view.clone() })
    }
}

impl MoveView {
    pub(crate) fn new(before: &Position, route: &Route) -> MoveView {
        MoveView {
            side: before.turn().into(),
            route: RouteView::new(before, route),
            board: board(&before.play_unchecked(route.as_move())),
        }
    }

    /// Moves that follow one another from a position.
    pub(crate) fn all(start: &Position, routes: &[Route]) -> Vec<MoveView> {
        let views = routes.iter().scan(*start, |position, route| {
            let view = MoveView::new(position, route);
            *position = position.play_unchecked(route.as_move());
            Some(view)
        });
        views.collect()
    }
}

/// Squares 1 to 32 as one character each: `b` and `w` men, `B` and `W` kings, `.` empty.
pub fn board(position: &Position) -> String {
    let letter = |square| match position.piece_at(square) {
        None => '.',
        Some(Piece { color: Color::Black, king }) => {
            if king {
                'B'
            } else {
                'b'
            }
        }
        Some(Piece { color: Color::White, king }) => {
            if king {
                'W'
            } else {
                'w'
            }
        }
    };
    SquareSet::ALL.iter().map(letter).collect()
}

/// The names of squares 1 to 32.
pub(crate) fn labels(rules: Rules) -> &'static [String] {
    static LABELS: LazyLock<HashMap<Rules, Vec<String>>> = LazyLock::new(|| {
        let names = |rules: Rules| {
            SquareSet::ALL.iter().map(|square| rules.notation().name(square)).collect()
        };
        Rules::ALL.into_iter().map(|rules| (rules, names(rules))).collect()
    });
    &LABELS[&rules]
}

pub(crate) fn numbers(squares: impl IntoIterator<Item = Square>) -> Vec<u8> {
    squares.into_iter().map(Square::number).collect()
}

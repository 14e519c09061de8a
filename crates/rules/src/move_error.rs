//! Why a move is refused.

use crate::move_text::abridges;
use crate::{Color, Direction, Notation, Position, Route, Square, SquareError, SquareSet};

/// Why a text is not a legal move. It prints in a player's words.
///
/// ```
/// use kingme_rules::{MoveError, Position, Rules};
///
/// let start = Position::start(Rules::Pool);
/// assert!(matches!(start.parse_move("resign"), Err(MoveError::Unreadable(_))));
/// assert_eq!(start.parse_move("15-19").unwrap_err().to_string(), "There is no piece on 15");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not a list of squares.
    #[error("\"{0}\" is not a move: write one like 11-15, 15x24 or c3-d4")]
    Unreadable(String),
    /// The text names a square that is not in play.
    #[error("That is not a move: {0}")]
    Square(SquareError),
    /// The rules forbid it. The notation is the one that the text used.
    #[error("{}", .0.describe(*.1))]
    Illegal(Illegal, Notation),
}

/// The rule that a move breaks. Where a reason holds routes, they are the legal ones to choose from.
///
/// ```
/// use kingme_rules::{Illegal, MoveError, Position, Rules};
///
/// let refusal = Position::from_fen(Rules::Pool, "W:W15:B19")?.parse_move("15-10");
/// let Err(MoveError::Illegal(Illegal::MustCapture(routes), _)) = refusal else { panic!() };
/// assert_eq!(routes[0].to_string(), "15x24");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Notation::Numeric))]
#[non_exhaustive]
pub enum Illegal {
    /// The side to move has no move at all.
    NoMoves(Color),
    /// The start square is empty.
    NoPiece(Square),
    /// The piece on the start square is the opponent's.
    NotYours(Square),
    /// A capture is due, and this is not it.
    MustCapture(Vec<Route>),
    /// Another capture takes more pieces.
    MustTakeMost(Vec<Route>),
    /// The capture stops while it can go on.
    Unfinished(Vec<Route>),
    /// A flying king stops short of, or beyond, a square from which it could capture again.
    MustLandToGoOn(Vec<Route>),
    /// The text fits several captures.
    Ambiguous(Vec<Route>),
    /// The end square has a piece on it.
    Occupied(Square),
    /// The squares are not on one diagonal.
    NotDiagonal,
    /// A man steps backward.
    ManStepsBackward,
    /// A man jumps backward where only kings may.
    ManJumpsBackward,
    /// A man goes further than a step with nothing to jump.
    ManTooFar,
    /// A king that does not fly goes further than a step with nothing to jump.
    KingTooFar,
    /// A piece that cannot be jumped stands on this square.
    Blocked(Square),
    /// A step is followed by more squares.
    OneStepOnly,
    /// The route was made for another position.
    OtherPosition,
}

impl Illegal {
    fn describe(&self, notation: Notation) -> String {
        let name = |square: &Square| notation.name(*square);
        let any_of = |routes: &[Route]| {
            routes.iter().map(|route| route.written(notation)).collect::<Vec<_>>().join(" or ")
        };
        match self {
            Illegal::NoMoves(color) => format!("The game is over: {color} has no move"),
            Illegal::NoPiece(square) => format!("There is no piece on {}", name(square)),
            Illegal::NotYours(square) => format!("The piece on {} is not yours", name(square)),
            Illegal::MustCapture(routes) => format!("You must capture: {}", any_of(routes)),
            Illegal::MustTakeMost(routes) => {
                format!("You must take the most pieces: {}", any_of(routes))
            }
            Illegal::Unfinished(routes) => format!("That jump is not finished: {}", any_of(routes)),
            Illegal::MustLandToGoOn(routes) => {
                format!("The king must land where it can jump again: {}", any_of(routes))
            }
            Illegal::Ambiguous(routes) => {
                format!("That fits more than one capture: {}", any_of(routes))
            }
            Illegal::Occupied(square) => format!("There is a piece on {}", name(square)),
            Illegal::NotDiagonal => "Pieces move along the diagonals".into(),
            Illegal::ManStepsBackward => "Men step forward only".into(),
            Illegal::ManJumpsBackward => "Men jump forward only in this game".into(),
            Illegal::ManTooFar => "Men step one square at a time".into(),
            Illegal::KingTooFar => "Kings step one square at a time in this game".into(),
            Illegal::Blocked(square) => format!("The piece on {} is in the way", name(square)),
            Illegal::OneStepOnly => "Only a capture goes on after its first hop".into(),
            Illegal::OtherPosition => "That move belongs to another position".into(),
        }
    }
}

/// Finds the most helpful reason for a move that has already been refused. It decides nothing.
///
/// `squares` has two or more squares; `fitting` holds the legal routes that it abridges.
pub(crate) fn explain(position: &Position, squares: &[Square], fitting: &[&Route]) -> Illegal {
    let routes = position.routes();
    let from = squares[0];
    if !fitting.is_empty() {
        return Illegal::Ambiguous(one_per_move(fitting.iter().copied()));
    }
    if routes.is_empty() {
        return Illegal::NoMoves(position.turn());
    }
    match position.piece_at(from) {
        None => Illegal::NoPiece(from),
        Some(piece) if piece.color != position.turn() => Illegal::NotYours(from),
        Some(_) if position.must_capture() => explain_capture(position, squares, &routes),
        Some(piece) => explain_step(position, piece.king, from, squares[1]),
    }
}

fn explain_capture(position: &Position, squares: &[Square], routes: &[Route]) -> Illegal {
    let begun = one_per_move(routes.iter().filter(|route| begins(route, squares)));
    if !begun.is_empty() {
        return Illegal::Unfinished(begun);
    }
    let shorter = |route: &Route| abridges(squares, route) || begins(route, squares);
    if position.routes_of_any_length().iter().any(shorter) {
        return Illegal::MustTakeMost(one_per_move(routes));
    }
    let missed = one_per_move(routes.iter().filter(|route| lands_astray(position, squares, route)));
    if missed.is_empty() {
        Illegal::MustCapture(one_per_move(routes))
    } else {
        Illegal::MustLandToGoOn(missed)
    }
}

fn begins(route: &Route, squares: &[Square]) -> bool {
    route.spellings().iter().any(|spelling| spelling.starts_with(squares))
}

/// Whether the squares follow a route until a flying king picks another open landing square.
fn lands_astray(position: &Position, squares: &[Square], route: &Route) -> bool {
    let [before @ .., landing] = squares else { return false };
    let Some([jump, _, ..]) = route.jumps().get(before.len() - 1..) else { return false };
    let Some((direction, _)) = jump.over.toward(jump.to) else { return false };
    position.rules().kings_fly()
        && position.kings(position.turn()).contains(squares[0])
        && begins(route, before)
        && SquareSet::from(jump.over).slide(direction, position.empty()).contains(*landing)
}

fn explain_step(position: &Position, king: bool, from: Square, to: Square) -> Illegal {
    let Some((direction, distance)) = from.toward(to) else { return Illegal::NotDiagonal };
    let backward = !king && !Direction::forward(position.turn()).contains(&direction);
    let between = SquareSet::from(from).slide(direction, !SquareSet::from(to));
    let jumps_one = distance == 2 && (between - position.pieces(!position.turn())).is_empty();
    if !position.empty().contains(to) {
        Illegal::Occupied(to)
    } else if backward && jumps_one {
        Illegal::ManJumpsBackward
    } else if backward {
        Illegal::ManStepsBackward
    } else if let Some(blocker) = (between - position.empty()).first() {
        Illegal::Blocked(blocker)
    } else if distance > 1 && !king {
        Illegal::ManTooFar
    } else if distance > 1 && !position.rules().kings_fly() {
        Illegal::KingTooFar
    } else {
        Illegal::OneStepOnly
    }
}

fn one_per_move<'a>(routes: impl IntoIterator<Item = &'a Route>) -> Vec<Route> {
    let mut kept: Vec<Route> = Vec::new();
    for route in routes {
        if kept.iter().all(|other| other.as_move() != route.as_move()) {
            kept.push(route.clone());
        }
    }
    kept
}

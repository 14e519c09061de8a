//! Finds the most helpful reason for a move that has already been refused. It decides nothing.

use crate::move_text::abridges;
use crate::{Direction, Illegal, Position, Route, Square, SquareSet};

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

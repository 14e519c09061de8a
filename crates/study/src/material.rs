//! Counting the pieces, as a player does to see who came out ahead.

use kingme_rules::{Color, Position, Route};

/// A man's worth. Kings' are in the same unit.
pub(crate) const MAN: i32 = 2;

/// By how much a side's pieces outweigh the other's, in halves of a man. A king that flies counts as
/// three men, and one that steps as one and a half.
pub fn lead(position: &Position, side: Color) -> i32 {
    let king = if position.rules().kings_fly() { 6 } else { 3 };
    let worth =
        |side| position.men(side).len() as i32 * MAN + position.kings(side).len() as i32 * king;
    worth(side) - worth(!side)
}

/// The captures that are due, one after another, each the most profitable. Pieces can be counted only
/// where they end.
pub(crate) fn captures_due(position: &Position) -> Vec<Route> {
    if !position.must_capture() {
        return Vec::new();
    }
    let plays = position.routes().into_iter().map(|first| {
        let rest = captures_due(&position.play_unchecked(first.as_move()));
        [first].into_iter().chain(rest).collect::<Vec<_>>()
    });
    plays.max_by_key(|play| lead(&after(position, play), position.turn())).unwrap_or_default()
}

/// The position that some moves lead to.
pub(crate) fn after(position: &Position, play: &[Route]) -> Position {
    play.iter().fold(*position, |position, route| position.play_unchecked(route.as_move()))
}

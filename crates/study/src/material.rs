//! Counting the pieces, as a player does to see who came out ahead.

use kingme_rules::{Color, Move, Position, Route, SquareSet};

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

/// The position once the captures that are due after some moves have been made.
pub(crate) fn settled(position: &Position, play: &[Route]) -> Position {
    let end = after(position, play);
    after(&end, &captures_due(&end))
}

/// Whether there are so many kings that trying every capture could take very long.
pub(crate) fn is_tangled(position: &Position) -> bool {
    (position.kings(Color::Black) | position.kings(Color::White)).len() > 6
}

/// The lead that the side to move can force by captures alone, if so many pieces may be offered.
pub(crate) fn forced_lead(position: &Position, offers: u8) -> i32 {
    let moves = position.legal_moves();
    let next = moves.iter().map(|&mv| position.play_unchecked(mv));
    let own = lead(position, position.turn());
    if position.must_capture() {
        return next.map(|next| -forced_lead(&next, offers)).max().unwrap_or(own);
    }
    let offered = next.filter(|next| offers > 0 && next.must_capture());
    offered.map(|next| -forced_lead(&next, offers - 1)).fold(own, i32::max)
}

/// Where the pieces that stand on some squares after a play stood before it.
pub(crate) fn origins(play: &[Route], squares: SquareSet) -> SquareSet {
    let back = |square, mv: Move| if mv.to() == square { mv.from() } else { square };
    squares.iter().map(|square| play.iter().rev().map(Route::as_move).fold(square, back)).collect()
}

/// Where the pieces that a side loses in a play stood before it.
pub(crate) fn victims(position: &Position, play: &[Route], side: Color) -> SquareSet {
    let taken = |(ply, route): (usize, &Route)| origins(&play[..ply], route.as_move().captured());
    play.iter().enumerate().flat_map(taken).collect::<SquareSet>() & position.pieces(side)
}

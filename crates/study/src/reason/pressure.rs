//! What a line shows before the count of pieces does: a side that runs out of safe moves, or a man that gets through.

use kingme_rules::{Color, Move, Position, Route, SquareSet};

use super::{Cause, HORIZON, Story};
use crate::material::{after, forced_lead, is_tangled, lead, origins, victims};

/// The pieces that a threat may begin by offering.
const OFFERS: u8 = 2;
/// With fewer moves, one safe one is nothing to remark on.
const FEWEST_MOVES: usize = 4;
/// The plies for which an outpost must stand, and by which a thing must come sooner in one line than in the other.
const LASTING: usize = 8;

/// After how many plies it happens, what it is, and to which pieces.
type Trouble = (usize, Cause, &'static str, SquareSet);
/// Looks for one kind of it in a line.
type Sign<'a> = &'a dyn Fn(&[Route]) -> Option<Trouble>;

/// What happens to the mover in `played`, and not in `best`.
pub(super) fn suffered(position: &Position, played: &[Route], best: &[Route]) -> Option<Story> {
    let (ply, cause, words, marks) = trouble(position, played, best, position.turn())?;
    Some(Story {
        cause,
        words: words.into(),
        plies: ply.max(2),
        marks: origins(&played[1..ply], marks),
    })
}

/// What happens to the opponent in `best`, and not in `played`.
pub(super) fn missed(position: &Position, best: &[Route], played: &[Route]) -> Option<Story> {
    let (plies, cause, ..) = trouble(position, best, played, !position.turn())?;
    let words = match cause {
        Cause::Breakthrough => "misses a chance to break through for a king",
        Cause::Undefended => "misses an attack on a man that cannot be defended",
        Cause::Outpost => "misses an outpost from which a man is not driven off",
        Cause::TrappedKing => "misses a chance to trap a king",
        Cause::Cramped => "misses a bind that leaves the opponent one safe move",
        _ => "misses a bind that leaves the opponent only losing moves",
    };
    Some(Story { cause: Cause::MissedGain, words: words.into(), plies, marks: SquareSet::EMPTY })
}

/// The gravest thing that happens to a side in one line, and in the other not or much later.
fn trouble(position: &Position, line: &[Route], other: &[Route], side: Color) -> Option<Trouble> {
    let [line, other] = [line, other].map(|play| &play[..play.len().min(HORIZON)]);
    let stuck = |play: &[Route]| {
        free_turns(position, play, side).find_map(|(ply, at)| {
            why_stuck(&at).map(|(cause, words, marks)| (ply, cause, words, marks))
        })
    };
    let broken = |play: &[Route]| {
        let theirs = usize::from(position.turn() == side);
        let (ply, route) = play
            .iter()
            .enumerate()
            .skip(theirs)
            .step_by(2)
            .find(|(_, it)| it.as_move().crowns())?;
        Some((
            ply + 1,
            Cause::Breakthrough,
            "lets a man break through to the king row",
            route.as_move().to().into(),
        ))
    };
    let cramped = |play: &[Route]| {
        let is_cramped = |at: &Position| {
            at.legal_moves().len() >= FEWEST_MOVES
                && safe_moves(at).len() == 1
                && !would_lose_by_passing(at)
        };
        let (ply, at) = free_turns(position, play, side).find(|(_, at)| is_cramped(at))?;
        Some((
            ply,
            Cause::Cramped,
            "leads to a bind, with only one safe move left",
            movers(&at) - safe_moves(&at)[0].from().into(),
        ))
    };
    let posted = |play: &[Route]| {
        let theirs = usize::from(position.turn() == side);
        let mut arrivals = play
            .iter()
            .enumerate()
            .skip(theirs)
            .step_by(2)
            .take_while(|(ply, _)| ply + LASTING < play.len());
        let (ply, route) = arrivals.find(|&(ply, route)| {
            let (square, at) = (route.as_move().to(), after(position, &play[..=ply]));
            let is_new = !outposts(!side).contains(route.as_move().from());
            is_new
                && (outposts(!side) & (at.men(!side) - victims(&at, &play[ply + 1..], !side)))
                    .contains(square)
        })?;
        Some((
            ply + 1,
            Cause::Outpost,
            "lets a man settle on an outpost, where it is not driven off",
            route.as_move().to().into(),
        ))
    };
    let signs: [Sign<'_>; 4] = [&stuck, &broken, &cramped, &posted];
    // A line that stops short says nothing of what comes later.
    let is_clear_until = |sign: Sign<'_>, ply: usize| {
        sign(other).map_or(
            other.len() >= ply.min(HORIZON) || !after(position, other).can_move(),
            |there| there.0 >= ply,
        )
    };
    signs
        .into_iter()
        .find_map(|sign| sign(line).filter(|here| is_clear_until(sign, here.0 + LASTING)))
}

/// The squares just across the middle, away from the edge, where a man cramps the other side.
fn outposts(side: Color) -> SquareSet {
    let blacks = SquareSet::of(&[17, 18, 19, 22, 23, 24]);
    if side == Color::Black { blacks } else { blacks.turned() }
}

/// The later points of a line at which a side moves, and need not capture.
pub(super) fn free_turns(
    position: &Position,
    play: &[Route],
    side: Color,
) -> impl DoubleEndedIterator<Item = (usize, Position)> {
    let points = (1..play.len()).map(|ply| (ply, after(position, &play[..ply])));
    points.filter(move |(_, at)| at.turn() == side && !at.must_capture() && !is_tangled(at))
}

/// If every move loses a piece: whether for a piece that is attacked, or for having to move at all.
pub(super) fn why_stuck(position: &Position) -> Option<(Cause, &'static str, SquareSet)> {
    if !safe_moves(position).is_empty() {
        return None;
    }
    if !would_lose_by_passing(position) {
        return Some((
            Cause::OnlyLosingMoves,
            "leads to having only losing moves",
            movers(position),
        ));
    }
    let (had, free) = (lead(position, position.turn()), position.passed());
    let wins = |&&mv: &&Move| forced_lead(&free.play_unchecked(mv), 0) < had;
    let attacked: SquareSet =
        free.legal_moves().iter().filter(wins).flat_map(|mv| mv.captured()).collect();
    if attacked.is_empty() {
        None
    } else if (attacked - position.kings(position.turn())).is_empty() {
        Some((Cause::TrappedKing, "lets a king be trapped", attacked))
    } else {
        Some((Cause::Undefended, "leaves a man that cannot be defended", attacked))
    }
}

/// Those after which the opponent can force no gain.
fn safe_moves(position: &Position) -> Vec<Move> {
    let (had, mut moves) = (lead(position, position.turn()), position.legal_moves().to_vec());
    moves.retain(|&mv| -forced_lead(&position.play_unchecked(mv), OFFERS) >= had);
    moves
}

fn would_lose_by_passing(position: &Position) -> bool {
    -forced_lead(&position.passed(), OFFERS) < lead(position, position.turn())
}

fn movers(position: &Position) -> SquareSet {
    position.legal_moves().iter().map(|mv| mv.from()).collect()
}

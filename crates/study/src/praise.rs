//! Moves that deserve a word.

use kingme_engine::{Engine, Limits};
use kingme_rules::{Line, Route};

use crate::outlook::TABLE_MB;
use crate::reason::WINNING;
use crate::review::NODES;
use crate::{Outlook, Severity, Shot, chances};

/// Among fewer moves, the right one may be luck.
const FEWEST_MOVES: usize = 4;
/// With no more pieces, only the endgame tables can say that the other moves fail.
const FEW_PIECES: u32 = 6;
/// Below these chances a move does not hold the game.
const HOLDING: f32 = 0.4;
/// Weeds out most moves, at a small part of the cost.
const SIFTING_NODES: u64 = 10_000;

/// What to say of a move that is no mistake. `rest` is the game from that move on, and `played` its outlook.
pub(crate) fn praise(line: &Line, rest: &[Route], played: &Outlook) -> Option<String> {
    let (position, own) = (line.position(), chances(played.score));
    if position.must_capture() || own < HOLDING {
        return None;
    }
    // It must be sound, and have been carried through.
    let shot = |play| Shot::along(position, play).filter(Shot::is_sacrifice);
    if let Some(shot) = shot(&played.play).and_then(|_| shot(rest)).filter(|_| own >= WINNING) {
        return Some(format!("begins {shot}"));
    }

    let mut others = position.legal_moves().to_vec();
    others.retain(|&mv| mv != played.play[0].as_move());
    if others.len() + 1 < FEWEST_MOVES || position.piece_count() <= FEW_PIECES {
        return None;
    }
    let (goal, words) =
        if own >= WINNING { (WINNING, "keeps the win") } else { (HOLDING, "holds") };
    let mut engine = Engine::with_table_mb(TABLE_MB);
    let all_fail = |nodes| {
        let best = engine.search_among(line, &others, Limits::nodes(nodes));
        best.is_some_and(|best| chances(best.score) < goal.min(own - Severity::SERIOUS_LOSS))
    };
    [SIFTING_NODES, NODES]
        .into_iter()
        .all(all_fail)
        .then(|| format!("is the only move that {words}"))
}

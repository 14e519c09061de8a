//! The other side of a drill. It never errs, and where it cannot win it sets traps.

use kingme_rules::{Line, Move, Position};
use kingme_tablebase::{Tablebase, Value, Verdict};

/// Its move, given the verdict on its position. `None` if the game is over.
pub(crate) fn reply(line: &Line, verdict: Verdict, tables: &Tablebase) -> Option<Move> {
    if verdict.value != Value::Draw {
        return verdict.best;
    }
    let position = line.position();
    let mut moves = position.legal_moves().to_vec();
    moves.retain(|&mv| tables.probe_move(position, mv) == Some(Value::Draw));
    moves.into_iter().max_by_key(|&mv| {
        let next = position.play_unchecked(mv);
        let danger = danger(&next, tables);
        (danger > 0 && !line.positions().contains(&next), danger, !next.must_capture())
    })
}

/// How many in a hundred of a position's moves lose.
fn danger(position: &Position, tables: &Tablebase) -> usize {
    let moves = position.legal_moves();
    let loses = |&&mv: &&Move| matches!(tables.probe_move(position, mv), Some(Value::Loss(_)));
    100 * moves.iter().filter(loses).count() / moves.len().max(1)
}

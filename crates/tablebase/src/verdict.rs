//! Whether a table's win comes before a draw count runs out.

use kingme_rules::{DrawCounts, DrawRule, Move, Position};

use crate::{Prover, Tablebase, Value};

const USUAL_BUDGET: u32 = 20_000;

/// Whether a [`Value`] holds under a game's draw counts. The greater is the better for the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Standing {
    /// The defender can hold out until a count draws the game.
    RunsOut,
    /// The search for an answer grew too large, or a table is missing. Claim no win.
    Unproven,
    /// The winner can force the win before any count draws. A draw always stands.
    Stands,
}

/// What the tables say of a position in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The table's value. If it stands, its distance is one that the winner can keep to under the
    /// counts, which is longer than the table's where they bar the shortest way.
    pub value: Value,
    /// Whether the counts let it stand.
    pub standing: Standing,
    /// The best move under the counts, and among equals the shortest win or the longest defence.
    /// It is `None` if the game is over, or a table that it needs is missing.
    pub best: Option<Move>,
}

impl Value {
    /// Whether the shortest win surely ends before any count can draw. It costs no probe, and errs
    /// only toward `false`, where [`Tablebase::judge`] can tell more. It is `true` of a draw.
    #[inline]
    pub fn surely_stands(self, position: &Position, counts: DrawCounts) -> bool {
        let winner = if self > Value::Draw { position.turn() } else { !position.turn() };
        // A count that starts later is no shorter than one that runs now, except for the 13 count.
        // That leaves the three kings 25 plies at least, and needs a ply to start. A lone king that
        // wins does so within three.
        let thirteen_may_start = position.rules().has_club_rules()
            && counts.repetition_draws()
            && position.pieces(winner).len() >= 3;
        let thirteen =
            if thirteen_may_start { 2 * DrawRule::ThirteenCount.limit() } else { u32::MAX };
        self.plies().is_none_or(|plies| u32::from(plies) <= counts.plies_left().min(thirteen))
    }
}

impl Tablebase {
    /// The [verdict](Prover::judge) of a new [`Prover`] with a budget of 20,000.
    pub fn judge(&self, position: &Position, counts: DrawCounts) -> Option<Verdict> {
        Prover::new(self, USUAL_BUDGET).judge(position, counts)
    }
}

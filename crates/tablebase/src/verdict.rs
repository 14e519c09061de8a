//! Whether a table's win comes before a draw count runs out.

use kingme_rules::{DrawCounts, DrawRule, Move, Position};

use crate::search::Search;
use crate::{Tablebase, Value};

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
pub struct Verdict {
    /// The value with no draw counts. A win that has to reset a count on its way can take longer.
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
    /// A position's value, whether it stands under these counts, and the move to play.
    ///
    /// Where the distance alone does not decide, it searches the winning moves against every
    /// defence, so [`Stands`](Standing::Stands) and [`RunsOut`](Standing::RunsOut) are both exact.
    /// The counts know no earlier positions: a repetition of those is for the caller to see.
    pub fn judge(&self, position: &Position, counts: DrawCounts) -> Option<Verdict> {
        self.judge_within(position, counts, USUAL_BUDGET)
    }

    /// As [`judge`](Self::judge), but the search expands at most `budget` positions, not 20,000.
    /// Each takes about ten probes.
    pub fn judge_within(
        &self,
        position: &Position,
        counts: DrawCounts,
        budget: u32,
    ) -> Option<Verdict> {
        let value = self.probe(position)?;
        let (standing, best) = if value.plies() != Some(0) && counts.expired().is_some() {
            (if value == Value::Draw { Standing::Stands } else { Standing::RunsOut }, None)
        } else if value.surely_stands(position, counts) {
            (Standing::Stands, self.best_move(position))
        } else {
            Search::new(self, budget).choose(position, value, counts, 0)
        };
        Some(Verdict { value, standing, best })
    }
}

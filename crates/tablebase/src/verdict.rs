//! Whether a table's win comes before a draw count runs out.

use std::cmp::Reverse;
use std::collections::HashMap;

use kingme_rules::{DrawCounts, DrawRule, Move, Position};

use crate::{Tablebase, Value};

/// The positions that one verdict may expand.
const BUDGET: u32 = 20_000;
/// The plies that it may look ahead, which keeps it within any thread's stack.
const DEEPEST: u32 = 400;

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
        // That leaves the three kings 25 plies at least, and needs a ply to start.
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
        let value = self.probe(position)?;
        let (standing, best) = if value.plies() != Some(0) && counts.expired().is_some() {
            (if value == Value::Draw { Standing::Stands } else { Standing::RunsOut }, None)
        } else if value.surely_stands(position, counts) {
            (Standing::Stands, self.best_move(position))
        } else {
            let mut search = Search { tables: self, known: HashMap::new(), budget: BUDGET };
            search.choose(position, value, counts, 0)
        };
        Some(Verdict { value, standing, best })
    }
}

struct Search<'a> {
    tables: &'a Tablebase,
    known: HashMap<(Position, DrawCounts), Standing>,
    budget: u32,
}

impl Search<'_> {
    fn standing(
        &mut self,
        position: &Position,
        value: Value,
        counts: DrawCounts,
        depth: u32,
    ) -> Standing {
        if value.surely_stands(position, counts) {
            return Standing::Stands;
        }
        if surely_runs_out(value, counts) {
            return Standing::RunsOut;
        }
        if let Some(&standing) = self.known.get(&(*position, counts)) {
            return standing;
        }
        if self.budget == 0 || depth == DEEPEST {
            return Standing::Unproven;
        }
        self.budget -= 1;
        let (standing, _) = self.choose(position, value, counts, depth);
        self.known.insert((*position, counts), standing);
        standing
    }

    /// The winner needs one move after which the win stands, and the defender one after which not.
    fn choose(
        &mut self,
        position: &Position,
        value: Value,
        counts: DrawCounts,
        depth: u32,
    ) -> (Standing, Option<Move>) {
        let winning = value > Value::Draw;
        let goal = if winning { Standing::Stands } else { Standing::RunsOut };
        let mut moves: Vec<(Option<Value>, Move)> = (position.legal_moves().iter())
            .map(|&mv| (self.tables.probe(&position.play_unchecked(mv)), mv))
            .filter(|&(next, _)| !winning || next.is_none_or(|next| next < Value::Draw))
            .collect();
        moves.sort_by_key(|&(next, _)| Reverse(next.map(Value::before)));

        let mut best = None;
        for (next, mv) in moves {
            let after = position.play_unchecked(mv);
            let standing = next.map_or(Standing::Unproven, |next| {
                self.standing(&after, next, counts.after(position, mv, &after), depth + 1)
            });
            if best.is_none_or(
                |(so_far, _)| if winning { standing > so_far } else { standing < so_far },
            ) {
                best = Some((standing, next.map(|_| mv)));
            }
            if standing == goal {
                break;
            }
        }
        best.unwrap_or((Standing::Unproven, None))
    }
}

/// Whether an unfinished game is drawn already, or too far from its end for the 13 count, which
/// nothing resets.
fn surely_runs_out(value: Value, counts: DrawCounts) -> bool {
    let plies = value.plies().map_or(0, u32::from);
    counts.expired().is_some()
        || counts.running().any(|count| {
            count.rule == DrawRule::ThirteenCount && plies > 2 * (count.rule.limit() - count.done)
        })
}

//! Plays a table's win out against every defence, as far as the draw counts leave it in doubt.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter::successors;
use std::sync::atomic::AtomicBool;

use kingme_rules::{DrawCounts, DrawRule, Move, Position};

use crate::budget::Budget;
use crate::thirteen::Thirteen;
use crate::{Standing, Tablebase, Value, Verdict};

/// The plies that a search may look ahead, which keeps it within any thread's stack.
const DEEPEST: u32 = 400;

/// Judges positions under their draw counts, within one budget. What it proves of one serves the next.
pub struct Prover<'a> {
    tables: &'a Tablebase,
    known: HashMap<(Position, DrawCounts), (Standing, Value)>,
    thirteen: Thirteen<'a>,
    budget: Budget<'a>,
    /// Whether to look on for a quicker win, where the first that is proven is not the table's.
    hastens: bool,
}

impl<'a> Prover<'a> {
    /// `budget` is how many positions it may expand in all. Each takes about ten probes.
    pub fn new(tables: &'a Tablebase, budget: u32) -> Prover<'a> {
        let (known, thirteen) = (HashMap::new(), Thirteen::new(tables));
        Prover {
            tables,
            known,
            thirteen,
            budget: Budget { left: budget, stop: None },
            hastens: false,
        }
    }

    /// Has it give up its budget once `stop` is set.
    #[must_use]
    pub fn until(self, stop: &'a AtomicBool) -> Prover<'a> {
        Prover { budget: Budget { stop: Some(stop), ..self.budget }, ..self }
    }

    /// A position's value, whether it stands under these counts, and the move to play.
    ///
    /// Where the distance alone does not decide, it searches the winning moves against every
    /// defence, so [`Stands`](Standing::Stands) and [`RunsOut`](Standing::RunsOut) are both exact.
    /// The counts know no earlier positions: a repetition of those is for the caller to see.
    pub fn judge(&mut self, position: &Position, counts: DrawCounts) -> Option<Verdict> {
        let value = self.tables.probe(position)?;
        if value.plies() != Some(0) && counts.expired().is_some() {
            let standing = if value == Value::Draw { Standing::Stands } else { Standing::RunsOut };
            return Some(Verdict { value, standing, best: None });
        }
        if value.surely_stands(position, counts) {
            let best = self.tables.best_move(position);
            return Some(Verdict { value, standing: Standing::Stands, best });
        }
        let first = self.choose(position, value, counts, 0);
        if first.value == value {
            return Some(first);
        }
        // A shorter distance is worth less than a verdict on the next position, so half is held back.
        let held_back = self.budget.left / 2;
        (self.budget.left, self.hastens) = (self.budget.left - held_back, true);
        self.known.clear();
        let second = self.choose(position, value, counts, 0);
        (self.budget.left, self.hastens) = (self.budget.left + held_back, false);
        let is_quicker = second.value.plies() <= first.value.plies();
        Some(if second.standing == Standing::Stands && is_quicker { second } else { first })
    }

    /// Whether a table's value stands, and if so its distance under the counts.
    fn standing(
        &mut self,
        position: &Position,
        value: Value,
        counts: DrawCounts,
        depth: u32,
    ) -> (Standing, Value) {
        if value.surely_stands(position, counts) {
            return (Standing::Stands, value);
        }
        if surely_runs_out(value, counts) {
            return (Standing::RunsOut, value);
        }
        if let Some(&known) = self.known.get(&(*position, counts)) {
            return known;
        }
        let mut within = |plies| self.thirteen.beaten(position, value, plies, &mut self.budget);
        let first = within(counts.plies_left() as u16);
        let quicker = |&plies: &u16| self.hastens.then(|| within(plies - 2))?;
        if let Some(plies) = successors(first, quicker).last() {
            return (Standing::Stands, Value::from_entry(plies + 1));
        }
        if depth == DEEPEST || !self.budget.spend() {
            return (Standing::Unproven, value);
        }
        // What is left is a win that needs a count to be reset on its way.
        let Verdict { standing, value, .. } = self.choose(position, value, counts, depth);
        if self.budget.left > 0 || standing != Standing::Unproven {
            self.known.insert((*position, counts), (standing, value));
        }
        (standing, value)
    }

    /// The winner needs one move after which the win stands, and the defender one after which not.
    fn choose(
        &mut self,
        position: &Position,
        value: Value,
        counts: DrawCounts,
        depth: u32,
    ) -> Verdict {
        let winning = value > Value::Draw;
        let mut moves: Vec<(Option<Value>, Move)> = (position.legal_moves().iter())
            .map(|&mv| (self.tables.probe(&position.play_unchecked(mv)), mv))
            .filter(|&(next, _)| !winning || next.is_none_or(|next| next < Value::Draw))
            .collect();
        moves.sort_by_key(|&(next, _)| Reverse(next.map(Value::before)));

        let merit = |it: &Verdict| {
            (if winning { it.standing as i8 } else { -(it.standing as i8) }, it.value)
        };
        let unproven = Verdict { value, standing: Standing::Unproven, best: None };
        let looks_on = self.hastens && depth == 0;
        let mut best: Option<Verdict> = None;
        for (next, mv) in moves {
            let is_enough = |best: Verdict| match best.standing {
                Standing::Stands => {
                    winning && (!looks_on || Some(best.value) >= next.map(Value::before))
                }
                Standing::RunsOut => !winning,
                Standing::Unproven => false,
            };
            if best.is_some_and(is_enough) {
                break;
            }
            let after = position.play_unchecked(mv);
            let found = next.map_or(unproven, |next| {
                let (standing, next) =
                    self.standing(&after, next, counts.after(position, mv, &after), depth + 1);
                let value = if standing == Standing::Stands { next.before() } else { value };
                Verdict { value, standing, best: Some(mv) }
            });
            best = best.filter(|best| merit(best) >= merit(&found)).or(Some(found));
        }
        best.unwrap_or(unproven)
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

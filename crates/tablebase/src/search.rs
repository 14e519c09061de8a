//! Plays a table's win out against every defence, as far as the draw counts leave it in doubt.

use std::cmp::Reverse;
use std::collections::HashMap;

use kingme_rules::{ClubRules, DrawCounts, DrawRule, Move, Position};

use crate::{Standing, Tablebase, Value};

/// The plies that a search may look ahead, which keeps it within any thread's stack.
const DEEPEST: u32 = 400;

pub struct Search<'a> {
    tables: &'a Tablebase,
    known: HashMap<(Position, DrawCounts), Standing>,
    beats_thirteen: HashMap<Position, bool>,
    budget: u32,
}

impl Search<'_> {
    /// `budget` is how many positions it may expand.
    pub fn new(tables: &Tablebase, budget: u32) -> Search<'_> {
        Search { tables, known: HashMap::new(), beats_thirteen: HashMap::new(), budget }
    }

    fn standing(
        &mut self,
        position: &Position,
        value: Value,
        counts: DrawCounts,
        depth: u32,
    ) -> Standing {
        let in_time = value.plies().is_some_and(|plies| u32::from(plies) <= counts.plies_left());
        if value.surely_stands(position, counts) || in_time && self.beats_thirteen(position, value)
        {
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

    /// Whether a shortest win also beats any 13 count that starts on its way. The running counts
    /// play no part, so each position is searched once, however long the way to it.
    fn beats_thirteen(&mut self, position: &Position, value: Value) -> bool {
        let fresh = DrawCounts::new(position, ClubRules::On);
        if value.surely_stands(position, fresh) {
            return true;
        }
        if let Some(&known) = self.beats_thirteen.get(position) {
            return known;
        }
        if self.budget == 0 || fresh.running().any(|count| count.rule == DrawRule::ThirteenCount) {
            return false;
        }
        self.budget -= 1;
        let (tables, moves, winning) = (self.tables, position.legal_moves(), value > Value::Draw);
        let mut results = moves.iter().map(|&mv| {
            let after = position.play_unchecked(mv);
            tables.probe(&after).is_some_and(|next| {
                (!winning || next.before() == value) && self.beats_thirteen(&after, next)
            })
        });
        let beats = if winning { results.any(|beats| beats) } else { results.all(|beats| beats) };
        self.beats_thirteen.insert(*position, beats);
        beats
    }

    /// The winner needs one move after which the win stands, and the defender one after which not.
    pub fn choose(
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

//! Whether a win beats any 13 count that starts on its way. The running counts play no part here, so
//! what is learned of a position holds whatever the way to it.

use std::cmp::Reverse;
use std::collections::HashMap;

use kingme_rules::{ClubRules, DrawCounts, DrawRule, Position};

use crate::budget::Budget;
use crate::{Tablebase, Value};

pub struct Thirteen<'a> {
    tables: &'a Tablebase,
    known: HashMap<Position, Known>,
}

/// Of one position, in plies.
#[derive(Clone, Copy, Default)]
struct Known {
    /// The quickest such win that has been found.
    won_in: Option<u16>,
    /// There is none within this many.
    not_within: u16,
}

impl Thirteen<'_> {
    pub fn new(tables: &Tablebase) -> Thirteen<'_> {
        Thirteen { tables, known: HashMap::new() }
    }

    /// The length of some such win within so many plies, of a position that has this value.
    pub fn beaten(
        &mut self,
        position: &Position,
        value: Value,
        within: u16,
        budget: &mut Budget,
    ) -> Option<u16> {
        let fresh = DrawCounts::new(position, ClubRules::On);
        let shortest = value.plies().filter(|&plies| plies <= within)?;
        if value.surely_stands(position, fresh) {
            return Some(shortest);
        }
        let known = self.known.get(position).copied().unwrap_or_default();
        if let Some(plies) = known.won_in.filter(|&plies| plies <= within) {
            return Some(plies);
        }
        let is_counting = fresh.running().any(|count| count.rule == DrawRule::ThirteenCount);
        if within <= known.not_within || is_counting || !budget.spend() {
            return None;
        }

        let (tables, winning) = (self.tables, value > Value::Draw);
        let mut nexts: Vec<_> = (position.legal_moves().iter())
            .map(|&mv| position.play_unchecked(mv))
            .map(|after| (tables.probe(&after).unwrap_or(Value::Draw), after))
            .collect();
        // The quickest win is likeliest to come in time, and the longest defence likeliest to outlast it.
        nexts.sort_by_key(|&(next, _)| Reverse(next.before()));
        let mut lengths = nexts.iter().map(|(next, after)| {
            ((*next < Value::Draw) == winning)
                .then(|| self.beaten(after, *next, within - 1, budget))?
        });
        let rest = if winning {
            lengths.find_map(|length| length)
        } else {
            lengths.try_fold(0, |longest, length| Some(length?.max(longest)))
        };

        let (found, known) =
            (rest.map(|plies| plies + 1), self.known.entry(*position).or_default());
        match found {
            Some(plies) => known.won_in = Some(known.won_in.map_or(plies, |it| it.min(plies))),
            // A search that ran out has shown nothing.
            None if budget.left > 0 => known.not_within = known.not_within.max(within),
            None => {}
        }
        found
    }
}

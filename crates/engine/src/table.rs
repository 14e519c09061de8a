use kingme_rules::Move;

use crate::Score;
use crate::key::Key;
use crate::window::Window;

/// What earlier searches learned about the nodes that they met. The newest entry takes the slot.
pub(crate) struct Table(Vec<Option<Entry>>);

/// The result of searching one node.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    /// The half of the key that did not choose the slot.
    check: u32,
    /// The whole move: its two ends would not identify a capture.
    pub best: Move,
    /// A win counts its plies from this node, which another line may reach sooner or later.
    score: Score,
    bound: Bound,
    depth: u8,
}

/// What a stored score says about the true one.
#[derive(Clone, Copy)]
pub(crate) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

impl Bound {
    /// What a search within this window shows by returning this score.
    pub fn of(score: Score, window: Window) -> Bound {
        if score <= window.alpha {
            Bound::AtMost
        } else if score >= window.beta {
            Bound::AtLeast
        } else {
            Bound::Exact
        }
    }
}

impl Table {
    /// Room for this many entries, of 16 bytes each, rounded up to a power of two.
    pub fn new(entries: usize) -> Table {
        Table(vec![None; entries.next_power_of_two()])
    }

    /// The largest table that fits in this many megabytes, or in one.
    pub fn within(megabytes: u16) -> Table {
        let megabytes = 1 << megabytes.max(1).ilog2();
        Table::new(megabytes * ((1 << 20) / size_of::<Option<Entry>>()))
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<Entry> {
        self.0[self.slot(key)].filter(|entry| entry.check == check(key))
    }

    #[inline]
    pub fn put(&mut self, key: Key, best: Move, score: Score, bound: Bound, depth: u8, ply: u8) {
        let (slot, score) = (self.slot(key), score.delayed(-i16::from(ply)));
        self.0[slot] = Some(Entry { check: check(key), best, score, bound, depth });
    }

    fn slot(&self, key: Key) -> usize {
        key.0 as usize & (self.0.len() - 1)
    }
}

fn check(key: Key) -> u32 {
    (key.0 >> 32) as u32
}

impl Entry {
    /// The score, if it makes a search to this depth within this window needless.
    #[inline]
    pub fn settles(self, depth: u8, ply: u8, window: Window) -> Option<Score> {
        let score = self.score.delayed(ply.into());
        let decides = match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => score >= window.beta,
            Bound::AtMost => score <= window.alpha,
        };
        (decides && self.depth >= depth).then_some(score)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_stays_within_its_megabytes() {
        let entries = [0, 1, 16, 31].map(|megabytes| Table::within(megabytes).0.len());
        assert_eq!(entries, [1 << 16, 1 << 16, 1 << 20, 1 << 20]);
    }
}

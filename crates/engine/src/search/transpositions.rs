use std::collections::TryReserveError;
use std::sync::atomic::{AtomicU64, Ordering};

use fearless_simd::Simd;

use super::memory::{prefer_huge_pages, prefetch};
use super::ordering::RANKED;
use super::window::Window;
use crate::Score;
use crate::key::Key;
use crate::node::{COUNT_HORIZON, Node};

/// What earlier searches learned about the nodes that they met. An entry is one word, so threads
/// share it without a lock and never read half of one.
pub(crate) struct Transpositions {
    buckets: Vec<Bucket>,
    /// Counts searches, so that old entries give way.
    age: u8,
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

/// The result of searching one node.
#[derive(Clone, Copy)]
pub(super) struct Entry(u64);

/// A run of an entry's bits: the lowest, and how many.
#[derive(Clone, Copy)]
struct Field(u32, u32);

/// A win counts its plies from this node, which another line may reach sooner or later.
const SCORE: Field = Field(0, 16);
const DEPTH: Field = Field(16, 7);
/// Whether the true score is at least this one, and whether it is at most. An empty entry has neither.
const AT_LEAST: Field = Field(23, 1);
const AT_MOST: Field = Field(24, 1);
/// One more than the best move's place among the legal moves. Its two ends would not identify a capture.
const BEST: Field = Field(25, 6);
/// A win with ten moves in hand is a draw with two.
const PLIES_LEFT: Field = Field(31, 5);
const AGE: Field = Field(36, 4);
/// Bits of the key that did not choose the bucket.
const CHECK: Field = Field(40, 24);

impl Field {
    #[inline(always)]
    fn of(self, word: u64) -> u64 {
        word >> self.0 & ((1 << self.1) - 1)
    }

    #[inline(always)]
    fn holding(self, value: u64) -> u64 {
        (value & ((1 << self.1) - 1)) << self.0
    }
}

fn buckets_in(megabytes: u16) -> usize {
    (1 << megabytes.max(1).ilog2()) * ((1 << 20) / size_of::<Bucket>())
}

impl Transpositions {
    /// Room for this many entries, of 8 bytes each, rounded up to a power of two.
    pub fn new(entries: usize) -> Transpositions {
        let count = entries.div_ceil(4).next_power_of_two();
        Transpositions::filling(Vec::with_capacity(count), count)
    }

    /// The largest table that fits in this many megabytes, or in one.
    pub fn within(megabytes: u16) -> Transpositions {
        Transpositions::new(4 * buckets_in(megabytes))
    }

    /// Empties it, and gives it that size. If there is no memory for a larger one, it keeps its size.
    pub fn renew(&mut self, megabytes: u16) -> Result<(), TryReserveError> {
        let (old, mut buckets) = (self.buckets.len(), std::mem::take(&mut self.buckets));
        buckets.clear();
        let reserved = buckets.try_reserve_exact(buckets_in(megabytes));
        *self = Transpositions::filling(
            buckets,
            if reserved.is_ok() { buckets_in(megabytes) } else { old },
        );
        reserved
    }

    fn filling(mut buckets: Vec<Bucket>, count: usize) -> Transpositions {
        buckets.shrink_to(count);
        prefer_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        Transpositions { buckets, age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
    }

    /// Begins a new search.
    pub fn age(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    /// Readies a position's entry for a [`get`](Transpositions::get) that comes a little later.
    #[inline(always)]
    pub(super) fn prefetch(&self, simd: impl Simd, key: Key) {
        prefetch(simd, self.bucket(key));
    }

    #[inline(always)]
    pub(super) fn get(&self, key: Key) -> Option<Entry> {
        let mut found = 0;
        for slot in self.bucket(key) {
            let word = slot.load(Ordering::Relaxed);
            found = if CHECK.of(word) == CHECK.of(key.0) { word } else { found };
        }
        (found != 0).then_some(Entry(found))
    }

    /// Keeps the score that a search within `window` gave. It takes the place of the same position,
    /// or else of the entry that is worth least.
    #[inline(always)]
    pub(super) fn put(&self, key: Key, node: &Node, depth: i16, window: Window, best: Best) {
        let bucket = self.bucket(key);
        let mut least = i64::MAX;
        for (place, slot) in (0..).zip(bucket) {
            let word = slot.load(Ordering::Relaxed);
            let staleness = AGE.of(AGE.holding(u64::from(self.age).wrapping_sub(AGE.of(word))));
            let worth = DEPTH.of(word) as i64 - 4 * staleness as i64;
            let worth = if CHECK.of(word) == CHECK.of(key.0) { -1000 } else { worth };
            least = least.min(4 * worth + place);
        }
        let score = best.score.delayed(-i16::from(node.ply));
        let word = SCORE.holding(score.to_bits().into())
            | DEPTH.holding(depth as u64)
            | AT_LEAST.holding((best.score > window.alpha).into())
            | AT_MOST.holding((best.score < window.beta).into())
            | BEST.holding(best.place.filter(|&place| place < RANKED).map_or(0, |p| p as u64 + 1))
            | PLIES_LEFT.holding(node.plies_left().into())
            | AGE.holding(self.age.into())
            | CHECK.holding(CHECK.of(key.0));
        bucket[least as usize % 4].store(word, Ordering::Relaxed);
    }

    #[inline(always)]
    fn bucket(&self, key: Key) -> &[AtomicU64; 4] {
        &self.buckets[key.0 as usize & (self.buckets.len() - 1)].0
    }
}

/// A node's score, and the place among its legal moves of the one to try first next time.
#[derive(Clone, Copy)]
pub(super) struct Best {
    pub score: Score,
    pub place: Option<usize>,
}

impl Entry {
    #[inline(always)]
    pub fn best(self) -> Option<usize> {
        (BEST.of(self.0) as usize).checked_sub(1)
    }

    /// The score, if it lies outside the window whatever a search to this depth would add.
    #[inline(always)]
    pub fn settles(self, node: &Node, depth: i16, window: Window) -> Option<Score> {
        let score = Score::from_bits(SCORE.of(self.0) as u16).delayed(node.ply.into());
        let bound = if score >= window.beta { AT_LEAST } else { AT_MOST };
        let holds = (bound.of(self.0) == 1)
            & (DEPTH.of(self.0) as i16 >= depth)
            & (PLIES_LEFT.of(self.0) == node.plies_left().into());
        (holds && !outlasts_count(score, node)).then_some(score)
    }
}

/// Beyond the horizon an entry does not say how many plies were left, so a long win may have been
/// found with more in hand than this node has.
#[inline(always)]
fn outlasts_count(score: Score, node: &Node) -> bool {
    let too_long = |plies: u8| u32::from(plies.saturating_sub(node.ply)) > node.counts.plies_left();
    score.is_forced()
        && node.plies_left() == COUNT_HORIZON
        && score.plies_to_end().is_none_or(too_long)
}

#[cfg(test)]
mod tests {
    use kingme_rules::{Line, Position, Rules};

    use super::*;

    #[test]
    fn a_win_is_recalled_only_with_time_to_finish_it() {
        let fresh =
            Node::root(&Line::new(Position::from_fen(Rules::English, "W:WK29:BK4").unwrap()));
        let table = Transpositions::new(4);
        let best = Best { score: Score::win_in(31), place: None };
        table.put(Key::START, &fresh, 9, Window::WIDEST, best);

        let (mut node, window) = (fresh, Window::reaching(Score::DRAW));
        while node.plies_left() > 0 {
            node.ply = 0;
            let recalled = table.get(Key::START).unwrap().settles(&node, 9, window);
            assert_eq!(recalled.is_some(), node.counts.plies_left() >= 31);
            let mut steps = node.position.legal_moves().to_vec().into_iter();
            node = node.after(steps.find(|&mv| !node.after(mv).position.must_capture()).unwrap());
        }
    }

    #[test]
    fn a_table_stays_within_its_megabytes() {
        let bytes = [0, 1, 16, 31]
            .map(|megabytes| size_of_val(&*Transpositions::within(megabytes).buckets));
        assert_eq!(bytes, [1 << 20, 1 << 20, 16 << 20, 16 << 20]);
    }
}

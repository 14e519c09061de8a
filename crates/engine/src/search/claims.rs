//! Which moves other threads are searching now, so that a thread can take up another move first.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::key::Key;

/// Below this depth a move is searched in less time than it takes to tell another core of it.
pub(super) const CLAIMED_DEPTH: i16 = 5;
const SLOTS: usize = 1024;

/// Only a hint: a claim that is lost to another in its slot costs some repeated work.
pub(super) struct Claims([AtomicU64; SLOTS]);

/// A thread's claim on one move, until it is dropped.
pub(super) struct Claim<'a>(&'a AtomicU64);

impl Claims {
    pub fn new() -> Claims {
        Claims([const { AtomicU64::new(0) }; SLOTS])
    }

    /// Claims the move at this place among a node's moves, unless another thread has.
    #[inline(always)]
    pub fn claim(&self, node: Key, place: usize) -> Option<Claim<'_>> {
        let Key(key) = node.with(place as u64);
        let slot = &self.0[key as usize % SLOTS];
        (slot.swap(key, Ordering::Relaxed) != key).then(|| Claim(slot))
    }
}

impl Drop for Claim<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.store(0, Ordering::Relaxed);
    }
}

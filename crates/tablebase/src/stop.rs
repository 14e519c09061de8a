use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A caller's stop flag that stays set once it has been seen. Otherwise a flag that was set and
/// cleared again would let a table with gaps be stored.
pub struct Stop<'a> {
    flag: &'a AtomicBool,
    seen: AtomicBool,
}

impl Stop<'_> {
    pub fn new(flag: &AtomicBool) -> Stop<'_> {
        Stop { flag, seen: AtomicBool::new(false) }
    }

    #[inline]
    pub fn is_set(&self) -> bool {
        if self.flag.load(Relaxed) {
            self.seen.store(true, Relaxed);
        }
        self.seen.load(Relaxed)
    }
}

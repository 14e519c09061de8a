use std::sync::atomic::{AtomicBool, Ordering};

/// How many more positions a proof may expand.
pub struct Budget<'a> {
    pub left: u32,
    pub stop: Option<&'a AtomicBool>,
}

impl Budget<'_> {
    /// Pays for one, if it can. A stop empties it.
    pub fn spend(&mut self) -> bool {
        if self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed)) {
            self.left = 0;
        }
        let can = self.left > 0;
        self.left -= u32::from(can);
        can
    }
}

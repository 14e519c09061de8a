use std::time::Duration;

/// When a search ends: at the first limit that it meets. The default is no limit, which leaves it
/// to the stop flag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The depth in plies, which is held between 1 and 100. Forced moves are followed beyond it.
    pub depth: Option<u8>,
    /// The most positions to visit.
    pub nodes: Option<u64>,
    /// The time to take. Only a search with this limit reads the clock.
    pub time: Option<Duration>,
}

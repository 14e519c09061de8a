use std::time::Duration;

/// When a search ends: at the first limit that it meets. The default is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The depth in plies.
    pub depth: Option<u8>,
    /// The positions to visit.
    pub nodes: Option<u64>,
    /// The time to take.
    pub time: Option<Duration>,
}

use std::time::Duration;

/// When a search ends: at the first limit that it meets. The default is no limit, which leaves it
/// to the stop flag.
///
/// ```
/// use std::time::Duration;
///
/// use kingme_engine::Limits;
///
/// let limits = Limits::depth(12).or(Limits::time(Duration::from_secs(1)));
/// assert_eq!((limits.depth, limits.time), (Some(12), Some(Duration::from_secs(1))));
/// assert_eq!(limits.nodes, None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The depth in plies, which is held between 1 and 100. Forced moves are followed beyond it.
    pub depth: Option<u8>,
    /// The most positions to visit.
    pub nodes: Option<u64>,
    /// The time to take. Only a search with this limit or the next reads the clock.
    pub time: Option<Duration>,
    /// The time for an ordinary move of a game with clocks. A clear one takes less, and one whose best
    /// move changes or whose score falls takes more, within `time`.
    pub usual_time: Option<Duration>,
}

impl Limits {
    /// A limit on the depth alone.
    pub const fn depth(plies: u8) -> Limits {
        Limits { depth: Some(plies), nodes: None, time: None, usual_time: None }
    }

    /// A limit on the positions alone.
    pub const fn nodes(nodes: u64) -> Limits {
        Limits { depth: None, nodes: Some(nodes), time: None, usual_time: None }
    }

    /// A limit on the time alone.
    pub const fn time(time: Duration) -> Limits {
        Limits { depth: None, nodes: None, time: Some(time), usual_time: None }
    }

    /// These limits, and those of `other` that they leave open.
    #[must_use]
    pub fn or(self, other: Limits) -> Limits {
        Limits {
            depth: self.depth.or(other.depth),
            nodes: self.nodes.or(other.nodes),
            time: self.time.or(other.time),
            usual_time: self.usual_time.or(other.usual_time),
        }
    }
}

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use crate::Load;

/// A load run's figures. It prints one to a line.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LoadReport {
    /// The games in play at once.
    pub games: u32,
    /// How long they all played.
    pub seconds: u32,
    /// The moves made in that time. Well under `games` times `seconds`, the server fell behind.
    pub moves: usize,
    /// The median time from sending a move to the opponent receiving it.
    pub p50_ms: Option<f64>,
    /// The 99th percentile of the same.
    pub p99_ms: Option<f64>,
    /// The longest.
    pub max_ms: Option<f64>,
    /// The server's peak resident memory, in millions of bytes. Only Linux tells it.
    pub rss_mb: Option<f64>,
    /// Acknowledged moves that a server did not find after the first was killed.
    pub lost: usize,
    /// In a mixed run, the imports, exports, deletions and searches that were answered.
    pub bulk_requests: usize,
}

impl LoadReport {
    pub(super) fn new(
        Load { games, seconds, .. }: Load,
        mut delays: Vec<Duration>,
        rss_mb: Option<f64>,
        lost: usize,
        bulk_requests: usize,
    ) -> LoadReport {
        delays.sort_unstable();
        let percentile = |percent: usize| {
            let rank = (delays.len() * percent).div_ceil(100).checked_sub(1)?;
            Some(delays[rank].as_micros() as f64 / 1000.0)
        };
        let [p50_ms, p99_ms, max_ms] = [50, 99, 100].map(percentile);
        LoadReport {
            games,
            seconds,
            moves: delays.len(),
            p50_ms,
            p99_ms,
            max_ms,
            rss_mb,
            lost,
            bulk_requests,
        }
    }
}

impl fmt::Display for LoadReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "games {}\nseconds {}\nmoves {}", self.games, self.seconds, self.moves)?;
        let figures = [
            ("p50_ms", self.p50_ms),
            ("p99_ms", self.p99_ms),
            ("max_ms", self.max_ms),
            ("rss_mb", self.rss_mb),
        ];
        for (name, figure) in figures {
            match figure {
                Some(figure) => writeln!(f, "{name} {figure:.1}")?,
                None => writeln!(f, "{name} unknown")?,
            }
        }
        write!(f, "bulk_requests {}\nlost {}", self.bulk_requests, self.lost)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let percentiles = |count: u64| {
            let delays = (1..=count).rev().map(Duration::from_millis).collect();
            let report = LoadReport::new(Load::new(1, 1).unwrap(), delays, None, 0, 0);
            report.p50_ms.zip(report.p99_ms)
        };
        assert_eq!(percentiles(200), Some((100.0, 198.0)));
        assert_eq!(percentiles(3), Some((2.0, 3.0)));
        assert_eq!(percentiles(0), None);
    }
}

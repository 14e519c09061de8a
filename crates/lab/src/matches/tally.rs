//! The statistics. The two games of a pair share an opening, so the pair is the unit of chance.

use serde::Serialize;

/// A pair's possible scores, as a share of its two points.
pub(super) const SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
/// The standard errors either side of the mean that hold 95% of a normal distribution.
const Z: f64 = 1.959_963_984_540_054;

/// How many pairs ended with each of the [`SCORES`].
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Tally(pub [u32; 5]);

impl Tally {
    pub fn pairs(self) -> u32 {
        self.0.iter().sum()
    }

    /// The share of the points, once there is a pair.
    pub fn score(self) -> Option<f64> {
        (self.pairs() > 0).then(|| self.mean(|score| score))
    }

    /// The Elo difference, which is infinite if one side took every point.
    pub fn elo(self) -> Option<f64> {
        self.score().map(elo)
    }

    /// Its 95% interval, unless every pair scored the same and so says nothing about the spread.
    pub fn interval(self) -> Option<[f64; 2]> {
        let mean = self.score()?;
        let variance = self.mean(|score| (score - mean).powi(2));
        let margin = Z * (variance / f64::from(self.pairs())).sqrt();
        (margin > 0.0).then(|| [mean - margin, mean + margin].map(elo))
    }

    fn mean(self, of: impl Fn(f64) -> f64) -> f64 {
        let sum: f64 = SCORES.iter().zip(self.0).map(|(&s, count)| of(s) * f64::from(count)).sum();
        sum / f64::from(self.pairs())
    }
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

/// The share of the points that an Elo difference stands for.
pub(super) fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected values are SciPy's, from the list of each pair's score.
    #[test]
    fn elo_and_its_interval() {
        for (counts, expected) in [
            ([3, 17, 45, 27, 8], [34.860, 3.538, 66.759]),
            ([12, 9, 6, 2, 1], [-183.211, -285.809, -103.797]),
            ([0, 210, 1500, 290, 0], [6.950, 3.154, 10.747]),
        ] {
            let (tally, expected): (_, [f64; 3]) = (Tally(counts), expected);
            let [low, high] = tally.interval().unwrap();
            for (found, expected) in [tally.elo().unwrap(), low, high].into_iter().zip(expected) {
                assert!((found - expected).abs() < 1e-3, "{counts:?}: {found}");
            }
        }
    }

    #[test]
    fn too_little_evidence_gives_no_number() {
        assert_eq!((Tally::default().elo(), Tally::default().interval()), (None, None));
        let (even, sweep) = (Tally([0, 0, 9, 0, 0]), Tally([9, 0, 0, 0, 0]));
        assert_eq!((even.elo(), even.interval()), (Some(0.0), None));
        assert_eq!((sweep.elo(), sweep.interval()), (Some(f64::NEG_INFINITY), None));
        assert_eq!(Tally([0, 0, 1, 0, 3]).interval().unwrap()[1], f64::INFINITY);
    }
}

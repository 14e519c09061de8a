use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::tally::{SCORES, Tally, expected_score};

/// The chance of accepting either hypothesis when the other is true.
const RISK: f64 = 0.05;
/// Stands for the count of a score that no pair has had, so that it stays possible.
const UNSEEN: f64 = 1e-3;
const LARGEST_ELO: f64 = 1000.0;

/// A sequential probability ratio test of H0, that A is `elo0` above B, against H1, that it is
/// `elo1` above. Each error has a chance of 5%. It is read from the two numbers: `0,10`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Sprt {
    elo0: f64,
    elo1: f64,
}

/// A text that is no [`Sprt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a test is two Elo differences within {LARGEST_ELO} of zero, the lower first, as in 0,10")]
#[non_exhaustive]
pub struct SprtError;

/// Where a test stands.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Standing {
    #[serde(flatten)]
    test: Sprt,
    /// The log-likelihood ratio, which decides the test when it is `bound` from zero.
    pub llr: f64,
    bound: f64,
    pub accepted: Option<Hypothesis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Hypothesis {
    H0,
    H1,
}

impl Sprt {
    pub(super) fn standing(self, tally: Tally) -> Standing {
        let counts = tally.0.map(|count| f64::from(count).max(UNSEEN));
        let [h0, h1] = [self.elo0, self.elo1].map(|elo| likelihood(counts, expected_score(elo)));
        let (llr, bound) = (h1 - h0, ((1.0 - RISK) / RISK).ln());
        let favoured = if llr > 0.0 { Hypothesis::H1 } else { Hypothesis::H0 };
        Standing { test: self, llr, bound, accepted: (llr.abs() >= bound).then_some(favoured) }
    }
}

/// The log-likelihood, less a constant, of the likeliest distribution of scores that has this mean.
///
/// That distribution divides each observed frequency by `1 + tilt * (score - mean)`. The usual
/// normal approximation would decide after a pair or two, whenever they happened to be alike.
fn likelihood(counts: [f64; 5], mean: f64) -> f64 {
    let terms = || counts.into_iter().zip(SCORES.map(|score| score - mean));
    // Between these every divisor is positive, and the tilted mean falls as the tilt rises.
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..60 {
        let tilt = low.midpoint(high);
        let excess: f64 = terms().map(|(count, gap)| count * gap / (1.0 + tilt * gap)).sum();
        *if excess > 0.0 { &mut low } else { &mut high } = tilt;
    }
    -terms().map(|(count, gap)| count * (low * gap).ln_1p()).sum::<f64>()
}

impl FromStr for Sprt {
    type Err = SprtError;

    fn from_str(text: &str) -> Result<Sprt, SprtError> {
        let elo =
            |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= LARGEST_ELO);
        match text.split_once(',').and_then(|(elo0, elo1)| elo(elo0).zip(elo(elo1))) {
            Some((elo0, elo1)) if elo0 < elo1 => Ok(Sprt { elo0, elo1 }),
            _ => Err(SprtError),
        }
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Standing { test: Sprt { elo0, elo1 }, llr, bound, accepted } = self;
        match accepted {
            Some(hypothesis) => write!(f, "{hypothesis:?} accepted")?,
            None => f.write_str("undecided")?,
        }
        write!(f, " (H0 {elo0:+}, H1 {elo1:+}; LLR {llr:+.2} of ±{bound:.2})")
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use rand_pcg::Pcg64;

    use super::*;

    /// The expected values are from SciPy's constrained optimizer, run on the five probabilities.
    #[test]
    fn the_ratio_is_of_the_greatest_likelihoods() {
        for (test, counts, llr, accepted) in [
            ("0,10", [3, 17, 45, 27, 8], 1.1324, None),
            ("0,5", [40, 610, 2100, 760, 55], 7.5547, Some(Hypothesis::H1)),
            ("-20,30", [12, 19, 26, 9, 4], -5.8705, Some(Hypothesis::H0)),
        ] {
            let standing = test.parse::<Sprt>().unwrap().standing(Tally(counts));
            assert!((standing.llr - llr).abs() < 1e-3, "{counts:?}: {standing}");
            assert_eq!(standing.accepted, accepted);
        }
    }

    #[test]
    fn a_few_like_pairs_decide_nothing() {
        let test: Sprt = "0,10".parse().unwrap();
        assert_eq!(test.standing(Tally([0, 0, 0, 0, 20])).accepted, None);
        assert_eq!(test.standing(Tally([0, 0, 0, 0, 110])).accepted, Some(Hypothesis::H1));
        assert_eq!(test.standing(Tally([0, 0, 110, 0, 0])).accepted, Some(Hypothesis::H0));
    }

    #[test]
    fn equal_players_seldom_pass() {
        let (test, mut rng) = ("0,100".parse::<Sprt>().unwrap(), Pcg64::seed_from_u64(1));
        let mut run = || {
            let mut tally = Tally::default();
            loop {
                tally.0[*[0, 1, 1, 2, 2, 2, 2, 3, 3, 4].choose(&mut rng).unwrap()] += 1;
                if let Some(hypothesis) = test.standing(tally).accepted {
                    return hypothesis;
                }
            }
        };
        let passed = (0..300).filter(|_| run() == Hypothesis::H1).count();
        assert!((1..=24).contains(&passed), "{passed} of 300");
    }
}

use std::fmt;
use std::ops::Neg;

const WIN: i16 = 10_000;
const LARGEST_ESTIMATE: i16 = 9_000;

/// What a position is worth to one side: an estimate in men, or a forced win or loss.
///
/// Every win outranks every estimate, and a shorter win a longer one. `-score` is the opponent's
/// view. It prints as `+0.25`, `win in 5 plies` or `loss in 2 plies`.
///
/// ```
/// use kingme_engine::Score;
///
/// let a_man_up = Score::from_hundredths(100);
/// assert!(-a_man_up < Score::DRAW && a_man_up < Score::win_in(9));
/// assert_eq!(a_man_up.men(), 1.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Score(i16);

impl Score {
    /// A draw, or an even position.
    pub const DRAW: Score = Score(0);
    /// Below every score that a position can have.
    pub(crate) const LOWEST: Score = Score(-WIN - 1);
    /// Above every score that a position can have.
    pub(crate) const HIGHEST: Score = Score(WIN + 1);

    /// An estimate in hundredths of a man. It is held to 90 men either way.
    #[inline]
    pub fn from_hundredths(hundredths: i32) -> Score {
        let largest = i32::from(LARGEST_ESTIMATE);
        Score(hundredths.clamp(-largest, largest) as i16)
    }

    /// A win that is complete after this many plies. Its negation is the loss.
    pub const fn win_in(plies: u8) -> Score {
        Score(WIN - plies as i16)
    }

    /// The score in men. A win is 100, less a hundredth for each ply that it takes.
    pub fn men(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// The plies to the end of the game, if this is a forced win or loss.
    pub fn plies_to_end(self) -> Option<u8> {
        u8::try_from(WIN - self.0.abs()).ok()
    }

    /// What the side can expect of the game, from -1 for a sure loss to 1 for a sure win.
    pub fn expectation(self) -> f32 {
        let men = self.men() as f32;
        if self.is_forced() { men.signum() } else { kingme_network::expectation(men) }
    }

    /// Whether it is a win or a loss, and no estimate.
    #[inline]
    pub(crate) fn is_forced(self) -> bool {
        self.0.abs() > LARGEST_ESTIMATE
    }

    /// This many hundredths higher, short of leaving the range of scores.
    #[inline]
    pub(crate) fn plus(self, hundredths: i16) -> Score {
        Score(self.0.saturating_add(hundredths)).clamp(Score::LOWEST, Score::HIGHEST)
    }

    #[inline]
    pub(crate) fn to_bits(self) -> u16 {
        self.0.cast_unsigned()
    }

    #[inline]
    pub(crate) fn from_bits(bits: u16) -> Score {
        Score(bits.cast_signed())
    }

    /// A win or loss that comes this many plies later. An estimate stays as it is.
    #[inline]
    pub(crate) fn delayed(self, plies: i16) -> Score {
        if self.is_forced() { Score(self.0 - self.0.signum() * plies) } else { self }
    }
}

impl Neg for Score {
    type Output = Score;

    #[inline]
    fn neg(self) -> Score {
        Score(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = if *self > Score::DRAW { "win" } else { "loss" };
        f.pad(&match self.plies_to_end() {
            Some(1) => format!("{end} in 1 ply"),
            Some(plies) => format!("{end} in {plies} plies"),
            None => format!("{:+.2}", self.men()),
        })
    }
}

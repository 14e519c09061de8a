use std::fmt;
use std::str::FromStr;

use crate::text::excerpt;
use crate::{Color, Direction, Notation, Route, Square, SquareSet};

/// A rule set. It reads and prints as its [`name`](Rules::name).
///
/// ```
/// use kingme_rules::{Color, Rules};
///
/// let rules: Rules = "russian".parse()?;
/// assert_eq!((rules.title(), rules.first_mover()), ("Russian Checkers", Color::White));
/// assert!(rules.kings_fly() && !Rules::English.kings_fly());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Rules {
    /// American pool checkers: men capture backward, and kings fly.
    #[default]
    Pool,
    /// Pool in which men capture forward only.
    PoolForward,
    /// English draughts, or straight checkers: men capture forward only, and kings step.
    English,
    /// Pool in which a man is crowned in mid-capture and jumps on as a king. White starts.
    Russian,
    /// Pool in which the capture that takes most pieces is compulsory. White starts.
    Brazilian,
}

impl Rules {
    /// Every rule set.
    pub const ALL: [Rules; 5] =
        [Rules::Pool, Rules::PoolForward, Rules::English, Rules::Russian, Rules::Brazilian];

    /// Its name for commands and files, such as `pool-forward`.
    pub const fn name(self) -> &'static str {
        match self {
            Rules::Pool => "pool",
            Rules::PoolForward => "pool-forward",
            Rules::English => "english",
            Rules::Russian => "russian",
            Rules::Brazilian => "brazilian",
        }
    }

    /// Its name for people, such as "Pool Checkers".
    pub const fn title(self) -> &'static str {
        match self {
            Rules::Pool => "Pool Checkers",
            Rules::PoolForward => "Pool Checkers, forward jumps",
            Rules::English => "English Checkers",
            Rules::Russian => "Russian Checkers",
            Rules::Brazilian => "Brazilian Checkers",
        }
    }

    /// The side that starts.
    #[inline]
    pub const fn first_mover(self) -> Color {
        match self {
            Rules::Pool | Rules::PoolForward | Rules::English => Color::Black,
            Rules::Russian | Rules::Brazilian => Color::White,
        }
    }

    /// Whether men capture backward as well as forward.
    #[inline]
    pub const fn men_capture_backward(self) -> bool {
        matches!(self, Rules::Pool | Rules::Russian | Rules::Brazilian)
    }

    /// Whether kings move and capture at any distance.
    #[inline]
    pub const fn kings_fly(self) -> bool {
        !matches!(self, Rules::English)
    }

    /// Whether [`ClubRules`](crate::ClubRules) make a difference.
    #[inline]
    pub const fn has_club_rules(self) -> bool {
        matches!(self, Rules::Pool | Rules::PoolForward)
    }

    /// Whether a man that jumps onto the far row goes on as a king.
    #[inline]
    pub(crate) const fn crowns_in_passing(self) -> bool {
        matches!(self, Rules::Russian)
    }

    /// Whether only the captures that take most pieces are legal.
    #[inline]
    pub(crate) const fn must_take_most(self) -> bool {
        matches!(self, Rules::Brazilian)
    }

    /// The notation that its players use.
    pub const fn notation(self) -> Notation {
        match self.first_mover() {
            Color::Black => Notation::Numeric,
            Color::White => Notation::Algebraic,
        }
    }

    /// What squares such as `c3` mean under these rules: the first mover has a1.
    pub const fn lettering(self) -> Notation {
        match self.first_mover() {
            Color::Black => Notation::Unified,
            Color::White => Notation::Algebraic,
        }
    }

    /// A route as its players write it: `15x24`, or in Russian `e5:g3`.
    pub fn write(self, route: &Route) -> String {
        let text = route.written(self.notation());
        if self == Rules::Russian { text.replace('x', ":") } else { text }
    }

    /// The squares to which a king steps or slides, among those that are `empty`. They are also the
    /// squares from which it can have come, which is what retrograde analysis asks.
    #[inline]
    pub fn king_reach(self, king: Square, empty: SquareSet) -> SquareSet {
        Direction::ALL.into_iter().fold(SquareSet::EMPTY, |reached, direction| {
            reached | self.king_steps(king, direction, empty)
        })
    }

    /// The part of [`king_reach`](Rules::king_reach) that lies in one direction.
    #[inline(always)]
    pub(crate) fn king_steps(
        self,
        king: Square,
        direction: Direction,
        empty: SquareSet,
    ) -> SquareSet {
        let king = SquareSet::from(king);
        if self.kings_fly() { king.slide(direction, empty) } else { king.step(direction) & empty }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is no rule set's.
///
/// ```
/// use kingme_rules::{Rules, UnknownRules};
///
/// let error: UnknownRules = "turkish".parse::<Rules>().unwrap_err();
/// assert!(error.to_string().contains("choose from pool"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are no rules called \"{}\": choose from {}", .0, Rules::ALL.map(Rules::name).join(", "))]
pub struct UnknownRules(String);

impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(name: &str) -> Result<Rules, UnknownRules> {
        Rules::ALL
            .into_iter()
            .find(|rules| rules.name().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| UnknownRules(excerpt(name)))
    }
}

#[cfg(test)]
mod tests {
    use crate::{Position, Rules, SquareSet};

    #[test]
    fn it_agrees_with_the_legal_moves() {
        for rules in Rules::ALL {
            for king in !SquareSet::of(&[4, 10, 23]) {
                let position = Position::from_fen(rules, &format!("W:WK{king},10,23:B4")).unwrap();
                let moves = position.legal_moves();
                let steps = moves.iter().filter(|mv| mv.from() == king).map(|mv| mv.to());
                assert_eq!(rules.king_reach(king, position.empty()), steps.collect());
            }
        }
    }
}

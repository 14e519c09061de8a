use std::fmt;
use std::str::FromStr;

use crate::rect::Rect;

/// A size of paper. It reads and prints as its [`name`](Paper::name).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
    /// 297 by 420 mm.
    A3,
}

impl Paper {
    /// Every size.
    pub const ALL: [Paper; 3] = [Paper::A4, Paper::Letter, Paper::A3];

    /// Its name for commands and addresses.
    pub const fn name(self) -> &'static str {
        match self {
            Paper::A4 => "a4",
            Paper::Letter => "letter",
            Paper::A3 => "a3",
        }
    }

    /// Its name for people.
    pub const fn title(self) -> &'static str {
        match self {
            Paper::A4 => "A4",
            Paper::Letter => "US Letter",
            Paper::A3 => "A3",
        }
    }

    /// Always upright: a square board takes as many sheets one way round as the other.
    pub(crate) fn page(self) -> Rect {
        match self {
            Paper::A4 => Rect::new(0.0, 0.0, 210.0, 297.0),
            Paper::Letter => Rect::new(0.0, 0.0, 215.9, 279.4),
            Paper::A3 => Rect::new(0.0, 0.0, 297.0, 420.0),
        }
    }

    /// The part that a printer can be counted on to reach.
    pub(crate) fn printable(self) -> Rect {
        self.page().inset(if self == Paper::Letter { 6.35 } else { 5.0 })
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is no paper's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the paper is one of {}", Paper::ALL.map(Paper::name).join(", "))]
#[non_exhaustive]
pub struct UnknownPaper;

impl FromStr for Paper {
    type Err = UnknownPaper;

    fn from_str(name: &str) -> Result<Paper, UnknownPaper> {
        let named = |paper: &Paper| paper.name().eq_ignore_ascii_case(name.trim());
        Paper::ALL.into_iter().find(named).ok_or(UnknownPaper)
    }
}

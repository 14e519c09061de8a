use std::fmt;

use kingme_rules::Route;

/// How hard a puzzle is. It prints as its name: "easy".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// The player makes two moves.
    Easy,
    /// Three.
    Medium,
    /// Four or more.
    Hard,
}

impl Grade {
    /// Every grade, the easiest first.
    pub const ALL: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];

    pub(super) fn of(solution: &[Route]) -> Grade {
        match solution.len().div_ceil(2) {
            ..=2 => Grade::Easy,
            3 => Grade::Medium,
            _ => Grade::Hard,
        }
    }

    /// Its name for commands and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Grade::Easy => "easy",
            Grade::Medium => "medium",
            Grade::Hard => "hard",
        }
    }

    /// How long its shots are, in words.
    pub const fn length(self) -> &'static str {
        match self {
            Grade::Easy => "Two moves",
            Grade::Medium => "Three moves",
            Grade::Hard => "Four moves or more",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

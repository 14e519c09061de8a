use std::fmt;

/// Why a game was read under its rules. It prints as a phrase to follow their name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// The caller chose them.
    Given,
    /// A tag names them.
    Tag,
    /// The tags name other rules, which the moves do not fit.
    DespiteTag,
    /// No tag names any, and the moves do not fit those that would be preferred.
    Moves,
    /// No tag names any, and no others fit as many of the file's games.
    File,
    /// Nothing speaks against pool.
    Default,
    /// No tag names any, and the moves are written as Russian games are.
    Notation,
}

impl Basis {
    /// Whether the rules were worked out, and not stated by anyone.
    pub fn is_inferred(self) -> bool {
        !matches!(self, Basis::Given | Basis::Tag)
    }
}

impl fmt::Display for Basis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Basis::Given => "as asked",
            Basis::Tag => "as tagged",
            Basis::DespiteTag => "inferred from the moves, against the tags",
            Basis::Moves => "inferred from the moves",
            Basis::File => "inferred from the file's games",
            Basis::Notation => "inferred from the notation",
            Basis::Default => "inferred as the default",
        })
    }
}

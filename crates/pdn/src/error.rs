use kingme_rules::{FenError, MoveError, Rules};

use crate::Record;

/// Why a file is not a game record, and where. Text that it quotes is safe to print on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
#[non_exhaustive]
pub struct PdnError {
    /// The line of the file, counted from 1, unless the fault is the whole file's.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: Cause,
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Cause {
    #[error("a game record is at most {} MiB", Record::MOST_BYTES >> 20)]
    TooLarge,
    #[error("a game has at most {} moves, both sides' together", Record::MOST_PLIES)]
    TooLong,
    #[error("a game has at most {0} tags")]
    TooManyTags(usize),
    #[error("this is not text in UTF-8, UTF-16 or Windows-1252")]
    NotText,
    #[error("there is no game in it")]
    NoGame,
    #[error("a second game begins here, and only a file of one game can be read")]
    SecondGame,
    #[error("the record stops without a result, as if cut short; an unfinished game ends with *")]
    CutShort,
    #[error("\"{0}\" is not a tag, a move, a comment or a result")]
    Unreadable(String),
    #[error("a tag is written [Name \"value\"]")]
    BrokenTag,
    #[error("the {0} that opens here is never closed")]
    Unclosed(char),
    #[error("the tag {0} is given twice, with different values")]
    RepeatedTag(String),
    #[error("the tag {name} is \"{value}\", but should be {expected}")]
    TagValue { name: String, value: String, expected: String },
    #[error("the FEN tag is no position: {0}")]
    Fen(FenError),
    #[error("the result after the moves differs from the Result tag")]
    TwoResults,
    #[error("move {label} {written} ({}): {error}", rules.title())]
    Move { label: String, written: String, rules: Rules, error: MoveError },
}

impl Cause {
    pub(crate) fn at(self, line: usize) -> PdnError {
        PdnError { line: Some(line), cause: self }
    }
}

impl From<Cause> for PdnError {
    fn from(cause: Cause) -> PdnError {
        PdnError { line: None, cause }
    }
}

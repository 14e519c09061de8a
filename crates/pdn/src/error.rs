use std::fmt;

use kingme_rules::{FenError, MoveError, Rules};

use crate::{Record, Tags, Tree};

/// Why a text is not a game record, and where. Text that it quotes is safe to print on a terminal.
///
/// ```
/// use kingme_pdn::{Cause, Record};
///
/// let error = Record::read(b"1. 11-15 {a remark *").unwrap_err();
/// assert_eq!(error.cause, Cause::Unclosed('{'));
/// assert_eq!(error.to_string(), "line 1, column 10: the { that opens here is never closed");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", place.map(|place| format!("{place}: ")).unwrap_or_default())]
#[non_exhaustive]
pub struct PdnError {
    /// Where the fault is, unless it is the whole file's.
    pub place: Option<Place>,
    /// What is wrong.
    pub cause: Cause,
}

/// A place in a file.
///
/// ```
/// use kingme_pdn::{Place, Record};
///
/// let error = Record::read(b"1. 11-15 22-18\n2. 9-13 *").unwrap_err();
/// assert_eq!(error.place, Some(Place { line: 2, column: 4 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The character of that line, from 1.
    pub column: usize,
}

/// What is wrong with a game or a file.
///
/// ```
/// use kingme_pdn::{Cause, Record};
///
/// assert_eq!(Record::read(b"").unwrap_err().cause, Cause::NoGame);
/// assert_eq!(Record::read(b"1. 11-15 * 1. 9-13 *").unwrap_err().cause, Cause::SecondGame);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Cause {
    #[error("an upload is at most {} MiB", crate::Reader::MOST_UPLOAD_BYTES >> 20)]
    UploadTooLarge,
    #[error("a game record is at most {} MiB", Record::MOST_BYTES >> 20)]
    TooLarge,
    #[error(
        "a game has at most {} moves, both sides' and all variations' together",
        Tree::MOST_MOVES
    )]
    TooLong,
    #[error("variations nest at most {} deep", Record::MOST_NESTING)]
    TooDeep,
    #[error("a game has at most {} tags", Tags::MOST)]
    TooManyTags,
    #[error(
        "this is not text: it holds zero bytes. If it is UTF-16 with no byte order mark, choose that encoding"
    )]
    NotText,
    #[error("there is no game in it")]
    NoGame,
    #[error("a second game begins here, and only a file of one game can be read")]
    SecondGame,
    #[error("the record stops without a result, as if cut short; an unfinished game ends with *")]
    CutShort,
    #[error("\"{0}\" is not a tag, a move or a result; a remark goes in {{braces}}")]
    Unreadable(String),
    #[error("a tag is written [Name \"value\"]")]
    BrokenTag,
    #[error("the {0} that opens here is never closed")]
    Unclosed(char),
    #[error("the tag {0} is given twice, with different values")]
    RepeatedTag(String),
    #[error("the tag {name} is \"{value}\", but should be {expected}")]
    TagValue { name: String, value: String, expected: String },
    #[error("{evidence}: that is {game}, which kingme does not support")]
    Unsupported { evidence: String, game: &'static str },
    #[error("the FEN is no position: {0}")]
    Fen(FenError),
    #[error("the pieces are set up anew in the middle of the game, so it can only be studied")]
    SetUpAnew,
    #[error("this result differs from the one given before it, in the Result tag or the moves")]
    TwoResults,
    #[error(transparent)]
    Move(Box<BadMove>),
}

/// A move that cannot be played.
///
/// ```
/// use kingme_pdn::{Cause, Record};
///
/// let error = Record::read(b"1. 11-15 22-18 2. 9-13 *").unwrap_err();
/// let Cause::Move(bad) = error.cause else { panic!() };
/// assert_eq!((bad.written.as_str(), bad.ply), ("2. 9-13", 3));
/// assert_eq!(bad.legal, ["15x22"]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct BadMove {
    /// The move as it was written, after its number: `12... 22-18`.
    pub written: String,
    /// Its place among both sides' moves, from 1.
    pub ply: usize,
    /// The rules under which it was tried.
    pub rules: Rules,
    /// Why it is refused.
    pub error: MoveError,
    /// Every legal move, in the notation that the record uses.
    pub legal: Vec<String>,
}

impl fmt::Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = self.error.to_string();
        write!(f, "move {} (ply {}, {}): {reason}", self.written, self.ply, self.rules.title())?;
        if self.legal.iter().all(|legal| reason.split(' ').any(|word| word == legal)) {
            return Ok(());
        }
        write!(f, ". Legal moves: {}", self.legal.join(", "))
    }
}

impl Place {
    pub(crate) const START: Place = Place { line: 1, column: 1 };

    /// Where a text that begins here ends.
    pub(crate) fn after(self, text: &str) -> Place {
        match text.rsplit_once('\n') {
            None => Place { column: self.column + text.chars().count(), ..self },
            Some((lines, last)) => Place {
                line: self.line + 1 + lines.bytes().filter(|&byte| byte == b'\n').count(),
                column: 1 + last.chars().count(),
            },
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

impl Cause {
    pub(crate) fn at(self, place: Place) -> PdnError {
        PdnError { place: Some(place), cause: self }
    }
}

impl From<Cause> for PdnError {
    fn from(cause: Cause) -> PdnError {
        PdnError { place: None, cause }
    }
}

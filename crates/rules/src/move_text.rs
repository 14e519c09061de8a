use std::fmt;
use std::str::FromStr;

use smallvec::SmallVec;

use crate::move_error::explain;
use crate::notation::read_square;
use crate::text::{excerpt, in_latin, is_mark};
use crate::{MoveError, Notation, Position, Route, Square, SquareError};

const LONGEST: usize = 200;

/// Long enough for any legal route, so that reading a move allocates nothing.
type Stops = SmallVec<[Square; 16]>;

/// A move as somebody wrote it: two or more squares, not yet matched with a position.
///
/// It reads numbers (`11-15`, `02x09x18`) or letters (`c3-d4`, `C3:E5`, `c3d4`), with `-`, `x`, `:` or
/// spaces between the squares.
///
/// ```
/// use kingme_rules::{MoveText, Position, Rules};
///
/// let text: MoveText = "c3d4".parse()?;
/// assert!(text.is_lettered());
/// assert_eq!(Position::start(Rules::Pool).resolve(&text)?.to_string(), "11-15");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "String", into = "String"))]
pub struct MoveText {
    squares: Stops,
    /// Numeric, or algebraic with White on a1 until a position's rules say otherwise.
    notation: Notation,
}

impl MoveText {
    /// Whether its squares are written like `c3`, and not as numbers.
    pub fn is_lettered(&self) -> bool {
        self.notation != Notation::Numeric
    }

    /// This move and a hop from the square on which it ends, as one: `2x9` and `9x18` give `2x9x18`.
    pub fn followed_by(&self, hop: &MoveText) -> Option<MoveText> {
        (self.notation == hop.notation && self.squares.last() == hop.squares.first()).then(|| {
            let squares = self.squares.iter().chain(&hop.squares[1..]).copied().collect();
            MoveText { squares, notation: self.notation }
        })
    }
}

impl FromStr for MoveText {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<MoveText, MoveError> {
        let unreadable = || MoveError::Unreadable(excerpt(text.trim()));
        if text.len() > LONGEST || text.trim_end().ends_with(is_mark) {
            return Err(unreadable());
        }
        let read: SmallVec<[(Square, Notation); 8]> = words(&in_latin(text))
            .map(read_square)
            .collect::<Result<_, _>>()
            .map_err(|error| match error {
                SquareError::Unreadable(_) => unreadable(),
                error => MoveError::Square(error),
            })?;
        match read[..] {
            [(_, notation), _, ..] if read.iter().all(|&(_, other)| other == notation) => {
                Ok(MoveText { squares: read.iter().map(|&(square, _)| square).collect(), notation })
            }
            _ => Err(unreadable()),
        }
    }
}

/// The squares' names. Lettered squares need nothing between them: each ends with its digit.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| is_mark(c) || c.is_whitespace()).flat_map(|word| {
        let run_together = word.len() > 3 && word.starts_with(|c: char| c.is_ascii_alphabetic());
        word.split_inclusive(move |c: char| run_together && c.is_ascii_digit())
    })
}

impl From<&Route> for MoveText {
    fn from(route: &Route) -> MoveText {
        MoveText { squares: route.squares().into(), notation: Notation::Numeric }
    }
}

impl TryFrom<String> for MoveText {
    type Error = MoveError;

    fn try_from(text: String) -> Result<MoveText, MoveError> {
        text.parse()
    }
}

impl From<MoveText> for String {
    fn from(text: MoveText) -> String {
        text.to_string()
    }
}

/// The squares joined by `-`: without a position, nothing says whether the move captures.
impl fmt::Display for MoveText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.squares.iter().map(|&s| self.notation.name(s)).collect();
        f.pad(&names.join("-"))
    }
}

impl Position {
    /// Reads a move and finds it among the legal ones. See [`Position::resolve`].
    pub fn parse_move(&self, text: &str) -> Result<Route, MoveError> {
        self.resolve(&text.parse()?)
    }

    /// The legal route that a text means, or the reason that there is none.
    ///
    /// A complete route always wins. Otherwise the text may leave out landing squares, as long as it
    /// fits exactly one move.
    ///
    /// ```
    /// use kingme_rules::{Position, Rules};
    ///
    /// let position = Position::from_fen(Rules::English, "B:W6,7,14,15:B2")?;
    /// let refusal = position.parse_move("2x18").unwrap_err();
    /// assert_eq!(refusal.to_string(), "That fits more than one capture: 2x9x18 or 2x11x18");
    /// # Ok::<(), kingme_rules::FenError>(())
    /// ```
    pub fn resolve(&self, text: &MoveText) -> Result<Route, MoveError> {
        self.resolve_in(text, self.rules().lettering())
    }

    /// As [`resolve`](Position::resolve), for a writer whose letters are not the rules' own.
    pub fn resolve_in(&self, text: &MoveText, lettering: Notation) -> Result<Route, MoveError> {
        let notation = if text.is_lettered() { lettering } else { Notation::Numeric };
        let place = |&square: &Square| match notation {
            Notation::Unified => square.turned(),
            _ => square,
        };
        let squares: Stops = text.squares.iter().map(place).collect();

        // Most moves are steps, which need no list of routes.
        if !self.must_capture()
            && let Some(&step) =
                self.legal_moves().iter().find(|mv| [mv.from(), mv.to()] == *squares)
        {
            return Ok(Route::new(step, Vec::new()));
        }
        let mut routes = self.routes();
        if let Some(index) = routes.iter().position(|route| spells(&squares, route)) {
            return Ok(routes.swap_remove(index));
        }
        let fitting: Vec<&Route> =
            routes.iter().filter(|route| abridges(&squares, route)).collect();
        match fitting.first() {
            Some(&first) if fitting.iter().all(|route| route.as_move() == first.as_move()) => {
                Ok(first.clone())
            }
            _ => Err(MoveError::Illegal(explain(self, &squares, &fitting), notation)),
        }
    }
}

/// Whether the squares are a whole capture. Only a rare one needs its other spellings listed.
fn spells(squares: &[Square], route: &Route) -> bool {
    let [first, landings @ ..] = squares else { return false };
    *first == route.as_move().from()
        && landings.len() == route.jumps().len()
        && (route.jumps().iter().map(|jump| &jump.to).eq(landings)
            || route.spellings().iter().any(|spelling| spelling == squares))
}

/// Whether the squares are a route's two ends and some of its landing squares, in order.
pub(crate) fn abridges(squares: &[Square], route: &Route) -> bool {
    let [first, middle @ .., last] = squares else { return false };
    (*first, *last) == (route.as_move().from(), route.as_move().to())
        && route.spellings().iter().any(|spelling| {
            let mut landings = spelling[1..spelling.len() - 1].iter();
            middle.iter().all(|square| landings.any(|landing| landing == square))
        })
}

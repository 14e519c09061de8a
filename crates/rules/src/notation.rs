use crate::Square;
use crate::text::excerpt;

/// A way to name squares.
///
/// ```
/// use kingme_rules::{Notation, Position, Rules};
///
/// let route = Position::start(Rules::Pool).parse_move("11-15")?;
/// assert_eq!(route.written(Notation::Numeric), "11-15");
/// assert_eq!(route.written(Notation::Unified), "c3-d4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// The numbers 1 to 32.
    Numeric,
    /// Files and ranks with White on a1, which is 29. Russian and Brazilian use it.
    Algebraic,
    /// Files and ranks with Black on a1, which is 4: the algebraic notation of pool and English.
    Unified,
}

impl Notation {
    /// A square's name.
    ///
    /// ```
    /// use kingme_rules::{Notation, Square};
    ///
    /// let square = Square::new(11).unwrap();
    /// assert_eq!(Notation::Algebraic.name(square), "f6");
    /// assert_eq!(Notation::Unified.name(square), "c3");
    /// ```
    pub fn name(self, square: Square) -> String {
        match self {
            Notation::Numeric => square.to_string(),
            Notation::Algebraic => {
                format!("{}{}", char::from(b'a' + square.column()), 8 - square.row())
            }
            Notation::Unified => Notation::Algebraic.name(square.turned()),
        }
    }

    /// The square with a name. Numbers are read in any notation, and letters are algebraic unless
    /// this one is unified.
    ///
    /// ```
    /// use kingme_rules::Notation;
    ///
    /// assert_eq!(Notation::Unified.square("c3")?.number(), 11);
    /// assert_eq!(Notation::Unified.square("22"), Notation::Algebraic.square("C3"));
    /// # Ok::<(), kingme_rules::SquareError>(())
    /// ```
    pub fn square(self, name: &str) -> Result<Square, SquareError> {
        let (square, kind) = read_square(name.trim())?;
        let is_turned = (self, kind) == (Notation::Unified, Notation::Algebraic);
        Ok(if is_turned { square.turned() } else { square })
    }
}

/// Why a text names no square.
///
/// ```
/// use kingme_rules::{Notation, SquareError};
///
/// assert_eq!(Notation::Algebraic.square("a2"), Err(SquareError::Light("a2".into())));
/// assert_eq!(Notation::Numeric.square("33"), Err(SquareError::OffBoard("33".into())));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SquareError {
    /// A number outside 1 to 32, or a file or rank outside a1 to h8.
    #[error("square {0} is off the board")]
    OffBoard(String),
    /// A light square.
    #[error("square {0} is a light square, and play is on the dark ones")]
    Light(String),
    /// Neither a number nor a file and rank.
    #[error("\"{0}\" is not a square")]
    Unreadable(String),
}

/// Reads `15`, `07` or `C3`, and says which kind it was. Letters are read with White on a1.
pub(crate) fn read_square(text: &str) -> Result<(Square, Notation), SquareError> {
    let is_number = |digits: &[u8]| !digits.is_empty() && digits.iter().all(u8::is_ascii_digit);
    match text.as_bytes() {
        digits if is_number(digits) => {
            let square = text.parse().ok().and_then(Square::new);
            Ok((square.ok_or_else(|| SquareError::OffBoard(excerpt(text)))?, Notation::Numeric))
        }
        &[file @ (b'a'..=b'h' | b'A'..=b'H'), rank @ b'1'..=b'8'] => {
            let square = Square::at(b'8' - rank, file.to_ascii_lowercase() - b'a');
            Ok((square.ok_or_else(|| SquareError::Light(excerpt(text)))?, Notation::Algebraic))
        }
        [b'a'..=b'z' | b'A'..=b'Z', rank @ ..] if is_number(rank) => {
            Err(SquareError::OffBoard(excerpt(text)))
        }
        _ => Err(SquareError::Unreadable(excerpt(text))),
    }
}

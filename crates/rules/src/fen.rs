use crate::notation::read_square;
use crate::text::{excerpt, in_latin, is_dash};
use crate::{Color, Notation, Piece, Position, Rules, Setup, SetupError, Square, SquareError};

const LONGEST: usize = 1000;

/// Why a text is not a position.
///
/// ```
/// use kingme_rules::{FenError, Position, Rules};
///
/// let error = Position::from_fen(Rules::Pool, "X:W15:B19").unwrap_err();
/// assert_eq!(error, FenError::Turn("X".into()));
/// assert_eq!(error.to_string(), "the side to move is W or B, not \"X\"");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// Over 1,000 bytes.
    #[error("a FEN is at most {LONGEST} bytes long")]
    TooLong,
    /// Not three fields.
    #[error("a FEN has the side to move and two lists of squares, as in W:W15,K3:B19")]
    Shape,
    /// The first field is not a side.
    #[error("the side to move is W or B, not \"{0}\"")]
    Turn(String),
    /// The lists are not one of White's and one of Black's.
    #[error("one list of squares must begin with W and the other with B")]
    Lists,
    /// An item is no square.
    #[error(transparent)]
    Square(#[from] SquareError),
    /// A range is not of two ascending numbers.
    #[error("the range {0} must run from a lower number to a higher, as in 1-12")]
    Range(String),
    /// Numbers and letters together, which leaves open whose side is whose.
    #[error("the squares are partly numbers and partly letters: use one kind")]
    MixedNotation,
    /// The pieces cannot stand so. The notation is the one that the text used.
    #[error("{}", .0.describe(*.1))]
    Setup(SetupError, Notation),
}

impl Position {
    /// Reads a PDN FEN such as `W:W15,K3:B19`.
    ///
    /// It takes either letter case, either list first, ranges (`1-12`, `K1-4`), spaces, a final dot
    /// and an empty side, and passes over counters such as `:H0:F17`. Squares such as `c3` are read in the rules' [`lettering`](Rules::lettering):
    /// such a FEN calls the first mover White, so in pool and English its colors are exchanged.
    pub fn from_fen(rules: Rules, fen: &str) -> Result<Position, FenError> {
        let (setup, notation) = read(fen)?;
        let position =
            Position::new(rules, &setup).map_err(|error| FenError::Setup(error, notation))?;
        let unified = notation != Notation::Numeric && rules.lettering() == Notation::Unified;
        Ok(if unified { position.turned() } else { position })
    }

    /// The position as a FEN in numbers: White's list first, ascending.
    pub fn fen(&self) -> String {
        self.fen_in(Notation::Numeric)
    }

    /// The position as a FEN in a notation. [`Notation::Unified`] calls Black "White". Only numbers
    /// and the rules' own [`lettering`](Rules::lettering) are read back as the same position.
    pub fn fen_in(&self, notation: Notation) -> String {
        if notation == Notation::Unified {
            return self.turned().fen_in(Notation::Algebraic);
        }
        let mut fen = String::with_capacity(100);
        fen.push(if self.turn() == Color::White { 'W' } else { 'B' });
        for (color, heading) in [(Color::White, ":W"), (Color::Black, ":B")] {
            fen += heading;
            for (index, square) in self.pieces(color).iter().enumerate() {
                fen += if index > 0 { "," } else { "" };
                fen += if self.kings(color).contains(square) { "K" } else { "" };
                fen += &notation.name(square);
            }
        }
        fen
    }
}

fn read(fen: &str) -> Result<(Setup, Notation), FenError> {
    if fen.len() > LONGEST {
        return Err(FenError::TooLong);
    }
    let fen = in_latin(fen.trim());
    let fields: Vec<&str> =
        fen.strip_suffix('.').unwrap_or(&fen).split(':').map(str::trim).collect();
    let [turn, first, second, ref counters @ ..] = fields[..] else { return Err(FenError::Shape) };
    let is_counter = |field: &&str| {
        field.strip_prefix(['H', 'h', 'F', 'f']).is_some_and(|count| count.parse::<u32>().is_ok())
    };
    if !counters.iter().all(is_counter) {
        return Err(FenError::Shape);
    }
    let Some((turn, "")) = split_color(turn) else { return Err(FenError::Turn(excerpt(turn))) };
    let lists = match (split_color(first), split_color(second)) {
        (Some(first), Some(second)) if first.0 != second.0 => [first, second],
        _ => return Err(FenError::Lists),
    };

    let mut pieces = Vec::new();
    let mut used = None;
    for (color, list) in lists {
        for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let crowned = item.strip_prefix(['K', 'k']).filter(|rest| !rest.is_empty());
            let (squares, notation) = read_squares(crowned.unwrap_or(item).trim())?;
            if *used.get_or_insert(notation) != notation {
                return Err(FenError::MixedNotation);
            }
            let piece = Piece { color, king: crowned.is_some() };
            pieces.extend(squares.into_iter().map(|square| (square, piece)));
        }
    }
    Ok((Setup { turn, pieces }, used.unwrap_or(Notation::Numeric)))
}

fn split_color(field: &str) -> Option<(Color, &str)> {
    let white = field.strip_prefix(['W', 'w']).map(|rest| (Color::White, rest));
    white.or_else(|| field.strip_prefix(['B', 'b']).map(|rest| (Color::Black, rest)))
}

/// One square, or a range of them.
fn read_squares(item: &str) -> Result<(Vec<Square>, Notation), FenError> {
    let range = item.split_once(is_dash).filter(|(low, high)| !low.is_empty() && !high.is_empty());
    let Some((low, high)) = range else {
        let (square, notation) = read_square(item)?;
        return Ok((vec![square], notation));
    };
    match (read_square(low.trim())?, read_square(high.trim())?) {
        ((low, Notation::Numeric), (high, Notation::Numeric)) if low <= high => Ok((
            (low.number()..=high.number()).filter_map(Square::new).collect(),
            Notation::Numeric,
        )),
        _ => Err(FenError::Range(excerpt(item))),
    }
}

use crate::{ByColor, Color, Notation, Piece, Square, SquareSet};

const MOST_PIECES: usize = 12;

/// Pieces on a board, not yet checked. [`Position::new`](crate::Position::new) checks them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The side to move.
    pub turn: Color,
    /// The pieces, in any order.
    pub pieces: Vec<(Square, Piece)>,
}

/// Why a [`Setup`] is no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Notation::Numeric))]
#[non_exhaustive]
pub enum SetupError {
    /// Two pieces share this square.
    Repeated(Square),
    /// A man stands on its own crowning row.
    Uncrowned(Color, Square),
    /// A side's thirteenth piece stands on this square.
    TooMany(Color, Square),
}

impl SetupError {
    pub(crate) fn describe(self, notation: Notation) -> String {
        match self {
            SetupError::Repeated(square) => {
                format!("square {} is listed twice", notation.name(square))
            }
            SetupError::Uncrowned(color, square) => format!(
                "{color}'s man on square {0} is on its own crowning row; a king is written K{0}",
                notation.name(square)
            ),
            SetupError::TooMany(color, square) => format!(
                "{color} has more than {MOST_PIECES} pieces: square {} is one too many",
                notation.name(square)
            ),
        }
    }
}

impl Setup {
    /// Each side's squares, and the kings'.
    pub(crate) fn check(&self) -> Result<(ByColor<SquareSet>, SquareSet), SetupError> {
        let mut sides = ByColor::<SquareSet>::default();
        let mut kings = SquareSet::EMPTY;
        for &(square, Piece { color, king }) in &self.pieces {
            if (sides.black | sides.white).contains(square) {
                return Err(SetupError::Repeated(square));
            }
            if !king && SquareSet::crowning_row(color).contains(square) {
                return Err(SetupError::Uncrowned(color, square));
            }
            if sides[color].len() as usize == MOST_PIECES {
                return Err(SetupError::TooMany(color, square));
            }
            sides[color] |= square.into();
            if king {
                kings |= square.into();
            }
        }
        Ok((sides, kings))
    }
}

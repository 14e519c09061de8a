use std::fmt;

use crate::{ByColor, Color, Move, Notation, Rules, Square, SquareSet};

const MOST_PIECES: usize = 12;

/// A man or a king.
///
/// ```
/// use kingme_rules::{Color, Piece, Position, Rules, Square};
///
/// let position = Position::from_fen(Rules::Pool, "W:W15,K3:B19")?;
/// let piece = position.piece_at(Square::new(3).unwrap());
/// assert_eq!(piece, Some(Piece { color: Color::White, king: true }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Its side.
    pub color: Color,
    /// Whether it has been crowned.
    pub king: bool,
}

/// The pieces, the side to move and the rules. Always valid, and cheap to copy.
///
/// ```
/// use kingme_rules::{Position, Rules};
///
/// let position = Position::from_fen(Rules::Pool, "W:W15:B19")?;
/// let capture = position.legal_moves()[0];
/// assert_eq!(position.play(capture).unwrap().fen(), "B:W24:B");
/// # Ok::<(), kingme_rules::FenError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of the side to move. Held so, a move is played alike for both colors.
    ours: SquareSet,
    theirs: SquareSet,
    kings: SquareSet,
    turn: Color,
    rules: Rules,
}

/// A position without its rules and turn: the mover's pieces, the opponent's, and the kings.
pub(crate) type Board = [SquareSet; 3];

impl Position {
    /// The position in which a game starts.
    pub const fn start(rules: Rules) -> Position {
        let black = SquareSet::of(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
        let white = black.turned();
        let turn = rules.first_mover();
        let (ours, theirs) = match turn {
            Color::Black => (black, white),
            Color::White => (white, black),
        };
        Position { ours, theirs, kings: SquareSet::EMPTY, turn, rules }
    }

    /// Checks a set-up. A side may have no piece, so that finished games can be shown.
    pub fn new(rules: Rules, setup: &Setup) -> Result<Position, SetupError> {
        let (sides, kings) = setup.check()?;
        let turn = setup.turn;
        Ok(Position { ours: sides[turn], theirs: sides[!turn], kings, turn, rules })
    }

    /// The rules by which it is played.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The squares of a side's men and kings.
    #[inline]
    pub fn pieces(&self, color: Color) -> SquareSet {
        if color == self.turn { self.ours } else { self.theirs }
    }

    /// The squares of a side's men.
    #[inline]
    pub fn men(&self, color: Color) -> SquareSet {
        self.pieces(color) - self.kings
    }

    /// The squares of a side's kings.
    #[inline]
    pub fn kings(&self, color: Color) -> SquareSet {
        self.pieces(color) & self.kings
    }

    /// The squares with no piece.
    #[inline]
    pub fn empty(&self) -> SquareSet {
        !(self.ours | self.theirs)
    }

    /// How many pieces both sides have together.
    #[inline]
    pub fn piece_count(&self) -> u32 {
        (self.ours | self.theirs).len()
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| self.pieces(color).contains(square))?;
        Some(Piece { color, king: self.kings.contains(square) })
    }

    /// The position after a move, or `None` if the move is not legal here.
    #[must_use]
    pub fn play(&self, mv: Move) -> Option<Position> {
        self.legal_moves().contains(&mv).then(|| self.play_unchecked(mv))
    }

    /// The position after one of this position's own [`legal_moves`](Position::legal_moves). Any
    /// other move gives a meaningless position.
    #[inline(always)]
    #[must_use]
    pub fn play_unchecked(&self, mv: Move) -> Position {
        let (from, to) = (SquareSet::from(mv.from()), SquareSet::from(mv.to()));
        let ends_as_king = mv.crowns() | self.kings.contains(mv.from());
        Position {
            ours: self.theirs - mv.captured(),
            theirs: (self.ours - from) | to,
            kings: (self.kings - mv.captured() - from) | to.only_if(ends_as_king),
            turn: !self.turn,
            rules: self.rules,
        }
    }

    /// The same pieces with the other side to move.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub fn passed(&self) -> Position {
        Position { ours: self.theirs, theirs: self.ours, turn: !self.turn, ..*self }
    }

    /// The same with no piece on these squares.
    #[doc(hidden)]
    #[must_use]
    pub fn without(&self, squares: SquareSet) -> Position {
        self.with_board(self.board().map(|pieces| pieces - squares))
    }

    #[inline(always)]
    pub(crate) fn board(&self) -> Board {
        [self.ours, self.theirs, self.kings]
    }

    /// Other pieces under the same rules and with the same side to move.
    #[inline(always)]
    pub(crate) fn with_board(&self, [ours, theirs, kings]: Board) -> Position {
        Position { ours, theirs, kings, ..*self }
    }

    /// The same game seen from the other side: the board turned round and the colors exchanged.
    #[inline(always)]
    #[must_use]
    pub fn turned(&self) -> Position {
        Position {
            ours: self.ours.turned(),
            theirs: self.theirs.turned(),
            kings: self.kings.turned(),
            turn: !self.turn,
            rules: self.rules,
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rules, self.fen())
    }
}

/// Pieces on a board, not yet checked. [`Position::new`] checks them.
///
/// ```
/// use kingme_rules::{Color, Piece, Position, Rules, Setup, Square};
///
/// let king = |number, color| (Square::new(number).unwrap(), Piece { color, king: true });
/// let pieces = vec![king(29, Color::White), king(1, Color::Black)];
/// let position = Position::new(Rules::Pool, &Setup { turn: Color::White, pieces })?;
/// assert_eq!(position.fen(), "W:WK29:BK1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The side to move.
    pub turn: Color,
    /// The pieces, in any order.
    pub pieces: Vec<(Square, Piece)>,
}

/// Why a [`Setup`] is no position.
///
/// ```
/// use kingme_rules::{Color, Piece, Position, Rules, Setup, SetupError, Square};
///
/// let (square, color) = (Square::new(1).unwrap(), Color::White);
/// let setup = Setup { turn: color, pieces: vec![(square, Piece { color, king: false })] };
/// assert_eq!(Position::new(Rules::Pool, &setup), Err(SetupError::Uncrowned(color, square)));
/// ```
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
    fn check(&self) -> Result<(ByColor<SquareSet>, SquareSet), SetupError> {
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

use std::fmt;

use crate::{ByColor, Color, Move, Rules, Setup, SetupError, Square, SquareSet};

/// A man or a king.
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
    sides: ByColor<SquareSet>,
    kings: SquareSet,
    turn: Color,
    rules: Rules,
}

impl Position {
    /// The position in which a game starts.
    pub const fn start(rules: Rules) -> Position {
        let black = SquareSet::of(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
        let sides = ByColor { black, white: black.turned() };
        Position { sides, kings: SquareSet::EMPTY, turn: rules.first_mover(), rules }
    }

    /// Checks a set-up. A side may have no piece, so that finished games can be shown.
    pub fn new(rules: Rules, setup: &Setup) -> Result<Position, SetupError> {
        let (sides, kings) = setup.check()?;
        Ok(Position { sides, kings, turn: setup.turn, rules })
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
        self.sides[color]
    }

    /// The squares of a side's men.
    #[inline]
    pub fn men(&self, color: Color) -> SquareSet {
        self.sides[color] - self.kings
    }

    /// The squares of a side's kings.
    #[inline]
    pub fn kings(&self, color: Color) -> SquareSet {
        self.sides[color] & self.kings
    }

    /// The squares with no piece.
    #[inline]
    pub fn empty(&self) -> SquareSet {
        !(self.sides.black | self.sides.white)
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| self.sides[color].contains(square))?;
        Some(Piece { color, king: self.kings.contains(square) })
    }

    /// The position after a move, or `None` if the move is not legal here.
    #[must_use]
    pub fn play(&self, mv: Move) -> Option<Position> {
        self.legal_moves().contains(&mv).then(|| self.play_unchecked(mv))
    }

    /// The position after one of this position's own [`legal_moves`](Position::legal_moves). Any
    /// other move gives a meaningless position.
    #[inline]
    #[must_use]
    pub fn play_unchecked(&self, mv: Move) -> Position {
        let (from, to) = (SquareSet::from(mv.from()), SquareSet::from(mv.to()));
        let mut next = *self;
        next.sides[self.turn] = (self.sides[self.turn] - from) | to;
        next.sides[!self.turn] = self.sides[!self.turn] - mv.captured();
        next.kings = self.kings - mv.captured() - from;
        if mv.crowns() || self.kings.contains(mv.from()) {
            next.kings |= to;
        }
        next.turn = !self.turn;
        next
    }

    /// The same pieces with the other side to move.
    #[inline]
    pub(crate) fn passed(&self) -> Position {
        Position { turn: !self.turn, ..*self }
    }

    /// The same game seen from the other side: the board turned round and the colours exchanged.
    #[inline]
    #[must_use]
    pub fn turned(&self) -> Position {
        Position {
            sides: ByColor::from_fn(|color| self.sides[!color].turned()),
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

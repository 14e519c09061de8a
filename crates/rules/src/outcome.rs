use std::fmt;

use crate::{Color, DrawRule, Position};

/// How the rules end a game. It prints for players: "Black wins: White has no pieces left".
///
/// ```
/// use kingme_rules::{Line, Position, Rules};
///
/// let mut line = Line::new(Position::from_fen(Rules::Pool, "W:W15:B19")?);
/// line.play(line.position().parse_move("15x24")?)?;
/// assert_eq!(line.outcome().unwrap().to_string(), "White wins: Black has no pieces left");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The winner, and how the other side lost.
    Win(Color, Defeat),
    /// A draw rule applies.
    Draw(DrawRule),
}

/// How a side loses on the board. It prints as what that side has: "no legal move".
///
/// ```
/// use kingme_rules::{Color, Defeat, Position, Rules};
///
/// let position = Position::from_fen(Rules::Pool, "B:W32:B28")?;
/// assert_eq!(position.winner(), Some((Color::White, Defeat::Blocked)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Defeat {
    /// It has no piece.
    NoPieces,
    /// It has no legal move on its turn.
    Blocked,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Outcome::Win(winner, defeat) => write!(f, "{winner} wins: {} has {defeat}", !winner),
            Outcome::Draw(rule) => write!(f, "Draw: {rule}"),
        }
    }
}

impl fmt::Display for Defeat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Defeat::NoPieces => "no pieces left",
            Defeat::Blocked => "no legal move",
        })
    }
}

impl Position {
    /// The side that has won, and how the other lost. Draws need a [`Line`](crate::Line).
    pub fn winner(&self) -> Option<(Color, Defeat)> {
        let us = self.turn();
        if let Some(loser) = [us, !us].into_iter().find(|&color| self.pieces(color).is_empty()) {
            return Some((!loser, Defeat::NoPieces));
        }
        (!self.can_move()).then_some((!us, Defeat::Blocked))
    }
}

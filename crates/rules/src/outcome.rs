use crate::{Color, DrawRule, Position};

/// How the rules end a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side has won.
    Win(Color, Defeat),
    /// A draw rule applies.
    Draw(DrawRule),
}

/// How a side loses on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Defeat {
    /// It has no piece.
    NoPieces,
    /// It has no legal move on its turn.
    Blocked,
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

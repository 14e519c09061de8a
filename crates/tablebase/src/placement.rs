//! Tables have Black to move: a position with White to move is turned round.

use kingme_rules::{ByColor, Color, Position, SquareSet};

use crate::{Force, Material};

/// Each side's men, or each side's kings.
pub type Sides = ByColor<SquareSet>;

/// The same pieces with the board turned round and the colors exchanged.
#[inline]
pub fn turned(sides: Sides) -> Sides {
    ByColor { black: sides.white.turned(), white: sides.black.turned() }
}

/// The squares on which neither side stands.
#[inline]
pub fn vacant(sides: Sides) -> SquareSet {
    !(sides.black | sides.white)
}

/// The pieces of a position with Black to move.
#[derive(Clone, Copy)]
pub struct Placement {
    pub men: Sides,
    pub kings: Sides,
}

impl Placement {
    #[inline]
    pub fn of(position: &Position) -> Placement {
        let position = if position.turn() == Color::Black { *position } else { position.turned() };
        Placement {
            men: ByColor::from_fn(|color| position.men(color)),
            kings: ByColor::from_fn(|color| position.kings(color)),
        }
    }

    #[inline]
    pub fn material(&self) -> Material {
        let force = |color| Force { men: self.men[color].len(), kings: self.kings[color].len() };
        Material { mover: force(Color::Black), other: force(Color::White) }
    }
}

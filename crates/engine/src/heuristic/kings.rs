//! How well Black's kings stand, in hundredths of a man.

use kingme_rules::Color::{Black, White};
use kingme_rules::{Direction, Position, Square, SquareSet};

use super::size;

const CENTRE: SquareSet = SquareSet::of(&[10, 11, 14, 15, 18, 19, 22, 23]);
const EDGE: SquareSet = SquareSet::of(&[1, 2, 3, 4, 5, 12, 13, 20, 21, 28, 29, 30, 31, 32]);
const DOUBLE_CORNERS: SquareSet = SquareSet::of(&[1, 5, 28, 32]);

const ON_LONG_DIAGONAL: i32 = 25;
const SAFE_FLIGHT: i32 = 2;
const IN_CENTRE: i32 = 6;
const ON_EDGE: i32 = -6;
const IN_REFUGE: i32 = 12;
const STEP_FROM_PREY: i32 = -4;

/// `lead` is Black's lead in material, which says who is hunting whom.
#[inline]
pub(super) fn placement(position: &Position, lead: i32) -> i32 {
    if position.kings(Black).is_empty() {
        0
    } else if position.rules().kings_fly() {
        flying(position)
    } else {
        stepping(position, lead)
    }
}

/// A flying king wants the long diagonal, which cuts the board in two, and squares to go to that no
/// enemy king watches.
#[inline]
fn flying(position: &Position) -> i32 {
    let reach = |color| {
        let slides = Direction::ALL.map(|way| position.kings(color).slide(way, position.empty()));
        slides.into_iter().fold(SquareSet::EMPTY, |all, slide| all | slide)
    };
    let on_diagonal = !(position.kings(Black) & SquareSet::LONG_DIAGONAL).is_empty();
    ON_LONG_DIAGONAL * i32::from(on_diagonal) + SAFE_FLIGHT * size(reach(Black) - reach(White))
}

/// Stepping kings want the center. They close in when ahead, and hide in a double corner when behind.
#[inline]
fn stepping(position: &Position, lead: i32) -> i32 {
    let kings = position.kings(Black);
    let to_prey =
        |king| position.pieces(White).iter().map(|prey| distance(king, prey)).min().unwrap_or(0);
    let chase = match lead {
        1.. => STEP_FROM_PREY * kings.iter().map(|king| to_prey(king).max(2) - 2).sum::<i32>(),
        0 => 0,
        _ => IN_REFUGE * size(kings & DOUBLE_CORNERS),
    };
    IN_CENTRE * size(kings & CENTRE) + ON_EDGE * size(kings & EDGE) + chase
}

/// In a stepping king's moves.
#[inline]
fn distance(from: Square, to: Square) -> i32 {
    from.row().abs_diff(to.row()).max(from.column().abs_diff(to.column())).into()
}

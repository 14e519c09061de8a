//! How well Black's men stand, in hundredths of a man.

use kingme_rules::Color::{Black, White};
use kingme_rules::Direction::{DownLeft, DownRight, UpLeft, UpRight};
use kingme_rules::{Position, SquareSet};

use super::size;

/// While the opponent has men: guard the back row, hold the center, and keep off the edges.
#[rustfmt::skip]
const SQUARES: [i32; 32] = [
       10,   14,   16,    0,
    -1,    4,    4,    1,
        3,    7,    6,    0,
     0,   10,    8,    2,
        3,    8,   11,    3,
     5,   11,   11,    9,
       14,   16,   16,    6,
     0,    0,    0,    0,
];
/// For each row that a man has come, once the board is bare.
const ADVANCE: i32 = 4;
/// For each man that an enemy king on the long diagonal no longer keeps from its crown.
const ACROSS: i32 = 30;
const SUPPORTED: i32 = 2;
const FREE_STEP: i32 = 2;
const LOPSIDED: i32 = 3;
/// For each row that a man has come, if nothing stands between it and a crown.
const RUNAWAY_TO_FLY: i32 = 20;
const RUNAWAY_TO_STEP: i32 = 4;

const LEFT: SquareSet = SquareSet::of(&[1, 2, 5, 6, 9, 10, 13, 14, 17, 18, 21, 22, 25, 26, 29, 30]);
const BEYOND_LONG_DIAGONAL: SquareSet = SquareSet::of(&[12, 16, 19, 20, 23, 24, 26, 27, 28]);

#[inline]
pub(super) fn placement(position: &Position) -> i32 {
    let men = position.men(Black);
    let (mut squares, mut rows) = (0, 0);
    for man in men {
        squares += SQUARES[usize::from(man.number() - 1)];
        rows += i32::from(man.row());
    }
    // Structure gives way to the race for kings as the opponent's last eight men go.
    let crowd = size(position.men(White)).min(8);
    let posts = (squares * crowd + ADVANCE * rows * (8 - crowd)) / 8;

    let support = size(men & men.step(DownLeft)) + size(men & men.step(DownRight));
    let free_steps = size((ahead(men) & position.empty()) - behind(position.men(White)));
    let tilt = (size(men & LEFT) - size(men - LEFT)).abs();
    posts + SUPPORTED * support + FREE_STEP * free_steps - LOPSIDED * (tilt - 1).max(0)
        + runaway(position)
}

/// The worth of the foremost man whose way no enemy piece can bar. A flying king can bar any way,
/// but does it best along the long diagonal.
#[inline]
fn runaway(position: &Position) -> i32 {
    let flying = position.rules().kings_fly();
    if flying && !position.kings(White).is_empty() {
        return ACROSS * size(position.men(Black) & BEYOND_LONG_DIAGONAL);
    }
    let barred = (0..7).fold(position.pieces(White), |barred, _| barred | behind(barred));
    let weight = if flying { RUNAWAY_TO_FLY } else { RUNAWAY_TO_STEP };
    (position.men(Black) - barred).iter().last().map_or(0, |man| weight * i32::from(man.row()))
}

#[inline]
fn ahead(squares: SquareSet) -> SquareSet {
    squares.step(DownLeft) | squares.step(DownRight)
}

#[inline]
fn behind(squares: SquareSet) -> SquareSet {
    squares.step(UpLeft) | squares.step(UpRight)
}

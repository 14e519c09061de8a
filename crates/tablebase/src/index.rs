//! Numbers a table's positions from 0, with no gaps.
//!
//! The men are placed first, and the positions that share a placing of the men form a *cell*.

use kingme_rules::{ByColor, Color, Piece, Position, Rules, Setup, SquareSet};

use crate::Material;
use crate::placement::{Placement, Sides, vacant};
use crate::subsets::{choose, each_subset, rank};

/// Black's back row, where no white man can stand.
const HOME: SquareSet = SquareSet::crowning_row(Color::White);
const FAR: SquareSet = SquareSet::crowning_row(Color::Black);

pub struct Index {
    material: Material,
    /// The first cell with 0 to 4 black men at home, and then the number of cells. Those men take
    /// no square that a white man could use, so each group has its own arithmetic.
    groups: [usize; 6],
    /// The ways to place Black's kings once all else stands.
    row_len: usize,
    cell_len: usize,
}

impl Index {
    pub fn new(material: Material) -> Index {
        let Material { mover, other } = material;
        let mut groups = [0; 6];
        for home in 0..=4 {
            let cells = mover
                .men
                .checked_sub(home)
                .map_or(0, |out| choose(4, home) * choose(24, out) * choose(28 - out, other.men));
            groups[home as usize + 1] = groups[home as usize] + cells;
        }
        let free = 32 - mover.men - other.men;
        let row_len = choose(free - other.kings, mover.kings);
        Index { material, groups, row_len, cell_len: choose(free, other.kings) * row_len }
    }

    pub fn len(&self) -> usize {
        self.groups[5] * self.cell_len
    }

    pub fn cell_len(&self) -> usize {
        self.cell_len
    }

    #[inline]
    pub fn of(&self, &Placement { men, kings }: &Placement) -> usize {
        let row = self.cell_start(men) + self.row_start(men, kings.white);
        row + rank(kings.black, vacant(men) - kings.white)
    }

    /// The number of a cell's first position.
    #[inline]
    pub fn cell_start(&self, men: Sides) -> usize {
        let (home, out) = (men.black & HOME, men.black - HOME);
        let black = rank(home, HOME) * choose(24, out.len()) + rank(out, !(HOME | FAR));
        let white_ways = choose(28 - out.len(), self.material.other.men);
        let cell = black * white_ways + rank(men.white, !(HOME | out));
        (self.groups[home.len() as usize] + cell) * self.cell_len
    }

    /// How far into a cell the positions with these white kings start.
    #[inline]
    pub fn row_start(&self, men: Sides, white_kings: SquareSet) -> usize {
        rank(white_kings, vacant(men)) * self.row_len
    }

    /// The men of every cell, in order.
    pub fn cells(&self) -> Vec<Sides> {
        let Material { mover, other } = self.material;
        let mut cells = Vec::with_capacity(self.groups[5]);
        for at_home in 0..=mover.men.min(4) {
            each_subset(HOME, at_home, |home| {
                each_subset(!(HOME | FAR), mover.men - at_home, |out| {
                    each_subset(!(HOME | out), other.men, |white| {
                        cells.push(ByColor { black: home | out, white });
                    });
                });
            });
        }
        cells
    }

    /// Visits every position of a cell, in order.
    pub fn each_position(&self, rules: Rules, men: Sides, mut visit: impl FnMut(&Position)) {
        let Material { mover, other } = self.material;
        let mut setup = Setup { turn: Color::Black, pieces: Vec::new() };
        each_subset(vacant(men), other.kings, |white| {
            each_subset(vacant(men) - white, mover.kings, |black| {
                setup.pieces.clear();
                for (sides, king) in [(men, false), (ByColor { black, white }, true)] {
                    for color in Color::ALL {
                        setup
                            .pieces
                            .extend(sides[color].iter().map(|at| (at, Piece { color, king })));
                    }
                }
                visit(&Position::new(rules, &setup).expect("the index holds valid positions"));
            });
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sizes_add_up_to_the_published_counts() {
        // OEIS A055213, which counts the placements of one color too.
        let counts =
            [1, 2, 3, 4, 5, 6].map(|n| Material::with(n).map(Material::positions).sum::<u64>());
        assert_eq!(counts, [120, 6_972, 261_224, 7_092_774, 148_688_232, 2_503_611_964]);
    }

    #[test]
    fn positions_are_numbered_as_they_are_visited() {
        for material in Material::up_to(6) {
            let index = Index::new(material);
            let cells = index.cells();
            assert_eq!(cells.len() * index.cell_len(), index.len());
            if index.cell_len() > 250_000 {
                continue;
            }
            for (cell, &men) in cells.iter().enumerate().rev().step_by(cells.len().div_ceil(5)) {
                let mut next = cell * index.cell_len();
                index.each_position(Rules::Pool, men, |position| {
                    assert_eq!(index.of(&Placement::of(&position.turned())), next, "{position:?}");
                    next += 1;
                });
                assert_eq!(next, (cell + 1) * index.cell_len());
            }
        }
    }
}

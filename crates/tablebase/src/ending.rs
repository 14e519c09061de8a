//! An ending is a table and its twin with the other side to move, which are solved together.

use std::cmp::Reverse;

use kingme_rules::Rules;
use rayon::prelude::*;

use crate::Material;
use crate::cell::{Half, Solver};
use crate::placement::{Sides, turned};
use crate::stop::Stop;
use crate::unpacked::Shelf;

#[derive(Clone, Copy)]
pub struct Ending(Material);

impl Ending {
    /// Every ending of up to this many pieces, each after all that it can lead to.
    pub fn up_to(pieces: u32) -> impl Iterator<Item = Ending> {
        let all = Material::up_to(pieces).into_iter();
        all.filter(|material| material.mover >= material.other).map(Ending)
    }

    /// Its two tables, or its one if the sides have the same pieces.
    pub fn tables(self) -> Vec<Material> {
        let mut tables = vec![self.0, self.0.swapped()];
        tables.dedup();
        tables
    }

    pub fn positions(self) -> u64 {
        self.tables().into_iter().map(Material::positions).sum()
    }

    /// Fills in its tables on the shelf, and now and then tells how many more positions are solved.
    /// Once `stop` is set, the tables are meaningless.
    pub fn solve(self, rules: Rules, shelf: &Shelf, stop: &Stop, mut solved: impl FnMut(u64)) {
        let (table, twin) = (shelf.table(self.0), shelf.table(self.0.swapped()));
        let symmetric = self.0 == self.0.swapped();
        // Men never go back, so a cell leads only to those in which they are further on, and cells
        // in which they are equally far are independent.
        let mut cells = table.index.cells();
        cells.par_sort_by_cached_key(|&men| Reverse(advance(men)));
        for round in cells.chunk_by(|&one, &other| advance(one) == advance(other)) {
            round.par_iter().for_each_init(
                || Solver::new(rules, shelf, stop),
                |solver, &men| {
                    let halves = [Half { table, men }, Half { table: twin, men: turned(men) }];
                    // In a symmetric ending both halves are in the round: the first solves the two.
                    let [here, there] =
                        halves.map(|half| (half.men.black.bits(), half.men.white.bits()));
                    if stop.is_set() || symmetric && here > there {
                        return;
                    }
                    solver.solve(&halves[..if symmetric && here == there { 1 } else { 2 }]);
                },
            );
            solved((round.len() * table.index.cell_len() * self.tables().len()) as u64);
        }
    }
}

/// The steps that the men have made from their back rows.
fn advance(men: Sides) -> u8 {
    men.black.iter().chain(men.white.turned()).map(|square| square.row()).sum()
}

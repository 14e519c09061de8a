//! Retrograde analysis. An *ending* is a table and its twin with the other side to move, which are
//! solved together, a *cell* at a time: the positions in which the men stand on given squares.
//!
//! A capture or a man's move leaves the cell for good, into positions that are solved already. Only
//! the kings' steps stay within it. Results spread back along those, nearest the end first.

use std::cmp::Reverse;
use std::mem;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use kingme_rules::{ByColor, Color, Position, Rules};
use rayon::prelude::*;

use crate::placement::{Sides, turned, vacant};
use crate::subsets::rank;
use crate::unpacked::{Shelf, Unpacked};
use crate::{Material, Value};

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

/// The part of a cell that has one side to move.
#[derive(Clone, Copy)]
struct Half<'a> {
    table: &'a Unpacked,
    men: Sides,
}

#[derive(Clone, Copy)]
struct Node {
    /// The best of the moves that are known so far.
    value: Value,
    /// The kings' steps that are not yet known to lose.
    open_steps: u8,
}

/// A position that is won or lost, and has yet to tell its predecessors.
struct Decided {
    half: u8,
    node: u32,
    kings: Sides,
}

/// One thread's working memory, which serves cell after cell.
struct Solver<'a> {
    rules: Rules,
    shelf: &'a Shelf,
    stop: &'a Stop<'a>,
    nodes: [Vec<Node>; 2],
    by_plies: Vec<Vec<Decided>>,
    farthest: usize,
}

impl<'a> Solver<'a> {
    fn new(rules: Rules, shelf: &'a Shelf, stop: &'a Stop<'a>) -> Solver<'a> {
        Solver { rules, shelf, stop, nodes: Default::default(), by_plies: Vec::new(), farthest: 0 }
    }

    /// Fills in a cell's two halves, or its one if it looks the same from both sides. Once `stop` is
    /// set it hurries on, and what it fills in is meaningless.
    fn solve(&mut self, halves: &[Half]) {
        self.farthest = 0;
        for (number, half) in halves.iter().enumerate() {
            self.nodes[number].clear();
            half.table.index.each_position(self.rules, half.men, |position| {
                if !self.stop.is_set() {
                    self.look_ahead(number, position);
                }
            });
        }

        let mut plies = 0;
        while plies < self.farthest && !self.stop.is_set() {
            let mut decided = mem::take(&mut self.by_plies[plies]);
            for position in decided.drain(..) {
                self.look_back(halves, &position, plies as u16);
            }
            self.by_plies[plies] = decided;
            plies += 1;
        }

        for (half, nodes) in halves.iter().zip(&self.nodes) {
            for (at, node) in (half.table.index.cell_start(half.men)..).zip(nodes) {
                // A step that was never shown to lose holds the draw.
                let floor = if node.open_steps > 0 { Value::Draw } else { node.value };
                half.table.set(at, node.value.max(floor));
            }
        }
    }

    /// Values the next position by the moves that leave the cell, and counts those that stay.
    fn look_ahead(&mut self, half: usize, position: &Position) {
        let kings = ByColor::from_fn(|color| position.kings(color));
        let mut node = Node { value: Value::Loss(0), open_steps: 0 };
        for &mv in &position.legal_moves() {
            if !mv.is_capture() && kings[Color::Black].contains(mv.from()) {
                node.open_steps += 1;
            } else {
                node.value = node.value.max(self.shelf.worth(position, mv));
            }
        }
        self.nodes[half].push(node);
        if node.open_steps == 0 || node.value > Value::Draw {
            self.announce(half, self.nodes[half].len() - 1, kings);
        }
    }

    /// Takes back each king's step that can have led to a decided position.
    fn look_back(&mut self, halves: &[Half], decided: &Decided, plies: u16) {
        let value = self.nodes[usize::from(decided.half)][decided.node as usize].value;
        if value.plies() != Some(plies) {
            // A quicker win has been found, and told, since.
            return;
        }
        let worth = value.before();
        let half = halves.len() - 1 - usize::from(decided.half);
        let (Half { table, men }, kings) = (halves[half], turned(decided.kings));
        let row = table.index.row_start(men, kings.white);
        let open = vacant(men) - kings.white;
        for king in kings.black {
            for origin in self.rules.king_reach(king, open - kings.black) {
                let black = (kings.black - king.into()) | origin.into();
                let at = row + rank(black, open);
                let node = &mut self.nodes[half][at];
                // With no step to make, it had to capture, and so cannot have come here.
                if node.open_steps == 0 {
                    continue;
                }
                node.open_steps -= u8::from(worth < Value::Draw);
                let quicker_win = worth > node.value.max(Value::Draw);
                node.value = node.value.max(worth);
                if quicker_win || node.open_steps == 0 && node.value < Value::Draw {
                    self.announce(half, at, ByColor { black, ..kings });
                }
            }
        }
    }

    fn announce(&mut self, half: usize, node: usize, kings: Sides) {
        let Some(plies) = self.nodes[half][node].value.plies().map(usize::from) else { return };
        if self.by_plies.len() <= plies {
            self.by_plies.resize_with(plies + 1, Vec::new);
        }
        self.by_plies[plies].push(Decided { half: half as u8, node: node as u32, kings });
        self.farthest = self.farthest.max(plies + 1);
    }
}

/// A caller's stop flag that stays set once it has been seen. Otherwise a flag that was set and
/// cleared again would let a table with gaps be stored.
pub struct Stop<'a> {
    flag: &'a AtomicBool,
    seen: AtomicBool,
}

impl Stop<'_> {
    pub fn new(flag: &AtomicBool) -> Stop<'_> {
        Stop { flag, seen: AtomicBool::new(false) }
    }

    #[inline]
    pub fn is_set(&self) -> bool {
        if self.flag.load(Relaxed) {
            self.seen.store(true, Relaxed);
        }
        self.seen.load(Relaxed)
    }
}

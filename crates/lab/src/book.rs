//! Grows an opening book by drop-out expansion. `docs/book.md` has the method.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::num::NonZeroU64;
use std::path::PathBuf;

use kingme_engine::{Ballot, Book, Engine, Evaluation, Exits, Limits, Score};
use kingme_rules::{Color, Line, Move, Position, Rules};
use rayon::prelude::*;

use crate::{WorkError, files};

/// The exits that are followed at once. It is the same for any number of cores, and so is the book.
const AT_ONCE: usize = 32;
const TABLE_MB: u16 = 4;

// What a line costs. The cheapest are followed first, so a bad one soon drops out.
/// For each ply with a choice of moves.
const PLY: u32 = 12;
/// For each hundredth of a man that the book's own side gives away, and that its opponent does.
const OWN_ERROR: u32 = 6;
const OTHER_ERROR: u32 = 2;
/// An opening that is drawn by lot is nobody's fault.
const BALLOT_ERROR: f64 = 0.25;
/// A game with a lead of this many men needs no book.
const DECIDED: f64 = 1.2;

/// The growing of an opening book.
#[derive(Clone, Debug)]
pub struct BookGrowth {
    /// The rule set.
    pub rules: Rules,
    /// How the engine judges positions.
    pub evaluation: Evaluation,
    /// The positions that each search visits.
    pub nodes: NonZeroU64,
    /// The size to reach. The three-ply openings come first, whatever it is.
    pub positions: usize,
    /// The book, which is written again after each step.
    pub file: PathBuf,
}

impl BookGrowth {
    /// Goes on, on every core, from what the file holds. It shows `watch` the size after each step.
    pub fn run(&self, mut watch: impl FnMut(usize)) -> Result<Book, WorkError> {
        let mut book = if self.file.exists() {
            files::read(&self.file, |bytes| Book::from_bytes(self.rules, bytes))?
        } else {
            let lines = Ballot::lines(self.rules);
            self.add(Exits::new(), lines.iter().flat_map(Line::positions).copied())?
        };
        loop {
            watch(book.exits().len());
            let next = cheapest_exits(&book, Position::start(self.rules));
            if book.exits().len() >= self.positions || next.is_empty() {
                return Ok(book);
            }
            book = self.add(book.exits().clone(), next)?;
        }
    }

    /// Adds positions and those that they force. Then it finds an exit for each that is new, or whose
    /// old one is now a part of the book.
    fn add(
        &self,
        mut exits: Exits,
        new: impl IntoIterator<Item = Position>,
    ) -> Result<Book, WorkError> {
        let forced = |position: &Position| match *position.legal_moves() {
            [only] => Some(position.play_unchecked(only)).filter(Book::admits),
            _ => None,
        };
        let mut due = HashSet::new();
        for position in new.into_iter().flat_map(|first| std::iter::successors(Some(first), forced))
        {
            exits.entry(position).or_insert_with(|| {
                due.insert(position);
                None
            });
        }
        let leaves = |position: &Position, mv| !exits.contains_key(&position.play_unchecked(mv));
        let is_stale = |&(position, exit): &(_, &Option<(Move, Score)>)| {
            exit.is_some_and(|(mv, _)| !leaves(position, mv))
        };
        due.extend(exits.iter().filter(is_stale).map(|(position, _)| position));

        let search = |position: Position| {
            let mut moves = position.legal_moves().to_vec();
            moves.retain(|&mv| leaves(&position, mv));
            (position, self.best_of(position, &moves))
        };
        let found: Vec<_> =
            Vec::from_iter(due).into_par_iter().with_max_len(1).map(search).collect();
        exits.extend(found);
        let book = Book::new(self.rules, exits);
        files::write(&self.file, &book.to_bytes())?;
        Ok(book)
    }

    fn best_of(&self, position: Position, moves: &[Move]) -> Option<(Move, Score)> {
        let mut engine = moves.first().map(|_| Engine::with_table_mb(TABLE_MB))?;
        engine.set_evaluation(self.evaluation.clone());
        let found =
            engine.search_among(&Line::new(position), moves, Limits::nodes(self.nodes.get()))?;
        Some((found.best, found.score))
    }
}

/// The positions just outside the book to which the cheapest lines lead, for either side as its own.
fn cheapest_exits(book: &Book, start: Position) -> Vec<Position> {
    // The queue holds places in `steps`, so that equal costs come in the order that they were found.
    let mut steps = Color::ALL.map(|own| (start, own, 0)).to_vec();
    let mut queue: BinaryHeap<_> = (0..steps.len()).map(|place| Reverse((0, place))).collect();
    let (mut seen, mut outside) = (HashSet::new(), Vec::new());
    while outside.len() < AT_ONCE
        && let Some(Reverse((cost, place))) = queue.pop()
    {
        let (position, own, plies) = steps[place];
        if !seen.insert((position, own)) {
            continue;
        }
        let Some(value) = book.value(&position) else {
            if Book::admits(&position) && !outside.contains(&position) {
                outside.push(position);
            }
            continue;
        };
        let rate = match position.turn() {
            _ if plies < Ballot::PLIES => BALLOT_ERROR,
            turn if turn == own => OWN_ERROR.into(),
            _ => OTHER_ERROR.into(),
        };
        let ply = if position.legal_moves().len() > 1 { PLY } else { 0 };
        for (mv, score) in book.moves(&position) {
            if score.men().abs() < DECIDED {
                let error = (100.0 * rate * (value.men() - score.men())).round() as u32;
                queue.push(Reverse((cost + ply + error, steps.len())));
                steps.push((position.play_unchecked(mv), own, plies + 1));
            }
        }
    }
    outside
}

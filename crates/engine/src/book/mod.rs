//! The opening books. `kingme lab book` grows them, and `docs/book.md` has the method.

mod ballots;
mod file;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter::successors;
use std::sync::LazyLock;

pub use ballots::Ballot;
pub use file::DamagedBook;
use kingme_rules::{Color, Move, Position, Rules};

use crate::key::Key;
use crate::{Analysis, Score};

/// Moves within so many hundredths of a man of the best are as good as it.
const EQUAL: i16 = 3;
/// A line of fewer plies rests on so few searches that a new one does as well.
const TRUSTED: usize = 5;

static POOL: LazyLock<Book> =
    LazyLock::new(|| built_in(Rules::Pool, include_bytes!("../../books/pool.book")));
static ENGLISH: LazyLock<Book> =
    LazyLock::new(|| built_in(Rules::English, include_bytes!("../../books/english.book")));

fn built_in(rules: Rules, bytes: &[u8]) -> Book {
    Book::from_bytes(rules, bytes).expect("the built-in books are whole")
}

/// All that a book is made from: each of its positions, with the best of the moves that lead out of
/// the book, if any does, and the score that a search gave that.
pub type Exits = HashMap<Position, Option<(Move, Score)>>;

/// Opening positions that were searched beforehand, with their scores backed up by minimax.
///
/// ```
/// use kingme_engine::Book;
/// use kingme_rules::{Position, Rules};
///
/// let moves = Book::of(Rules::Pool).unwrap().moves(&Position::start(Rules::Pool));
/// assert_eq!(moves.len(), 7);
/// assert!(moves.is_sorted_by(|(_, first), (_, next)| first >= next));
/// ```
#[derive(Debug)]
pub struct Book {
    rules: Rules,
    exits: Exits,
    values: HashMap<Position, Score>,
}

impl Book {
    /// The book for these rules. Pool and English have one.
    pub fn of(rules: Rules) -> Option<&'static Book> {
        match rules {
            Rules::Pool => Some(&POOL),
            Rules::English => Some(&ENGLISH),
            _ => None,
        }
    }

    /// Its moves in a position, the best first, each with its score for the mover. Outside the book
    /// there are none.
    pub fn moves(&self, position: &Position) -> Vec<(Move, Score)> {
        let Some(&exit) = self.exits.get(position) else { return Vec::new() };
        let value = |&mv| Some((mv, back_up(self.value(&position.play_unchecked(mv))?)));
        let mut moves = Vec::from_iter(position.legal_moves().iter().filter_map(value).chain(exit));
        moves.sort_by_key(|&(_, score)| Reverse(score));
        moves
    }

    /// One of the best moves, by lot, of those whose lines are long enough to trust.
    #[doc(hidden)]
    pub fn choose(&self, position: &Position, seed: u64) -> Option<Analysis> {
        let (mut moves, least) = (self.moves(position), self.value(position)?.plus(-EQUAL));
        moves.retain(|&(mv, score)| score >= least && self.line(position, mv).len() >= TRUSTED);
        let lot = Key::START.with(seed).with_position(position).0;
        let (best, score) = moves[lot.checked_rem(moves.len() as u64)? as usize];
        let pv = self.line(position, best);
        Some(Analysis { best, score, depth: pv.len() as u8, pv, nodes: 0 })
    }

    /// A move, and the best play after it until the book ends.
    fn line(&self, position: &Position, first: Move) -> Vec<Move> {
        let play = successors(Some((*position, first)), |(position, mv)| {
            let next = position.play_unchecked(*mv);
            Some((next, self.moves(&next).first()?.0))
        });
        play.map(|(_, mv)| mv).collect()
    }

    /// Backs up the exits' scores, from the start. Every position must be one that it [`admits`](Book::admits).
    #[doc(hidden)]
    pub fn new(rules: Rules, exits: Exits) -> Book {
        let mut book = Book { rules, values: HashMap::with_capacity(exits.len()), exits };
        book.minimax(&Position::start(rules));
        book
    }

    /// Whether a position can be in a book. With no king there is no way back, and so no circle.
    #[doc(hidden)]
    pub fn admits(position: &Position) -> bool {
        position.can_move() && Color::ALL.iter().all(|&color| position.kings(color).is_empty())
    }

    #[doc(hidden)]
    pub fn exits(&self) -> &Exits {
        &self.exits
    }

    /// What a position of the book is worth to the side to move.
    #[doc(hidden)]
    pub fn value(&self, position: &Position) -> Option<Score> {
        self.values.get(position).copied()
    }

    fn minimax(&mut self, position: &Position) -> Option<Score> {
        let exit = self.exits.get(position)?.map(|(_, score)| score);
        self.value(position).or_else(|| {
            let moves = position.legal_moves();
            let within = moves.iter().filter_map(|&mv| self.minimax(&position.play_unchecked(mv)));
            let value = within.map(back_up).chain(exit).max()?;
            self.values.insert(*position, value);
            Some(value)
        })
    }
}

/// A position's score, as that of the move which led to it.
fn back_up(score: Score) -> Score {
    -score.delayed(1)
}

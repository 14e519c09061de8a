//! Pool games that begin from a three-move opening, drawn by lot.

use std::collections::HashMap;
use std::sync::LazyLock;

use kingme_engine::{Ballot, Book};
use kingme_rules::{Position, Rules};

use crate::Game;

/// The position after one of the openings that the book finds sound. Only pool has such a ballot:
/// English players have their federation's.
pub fn draw_ballot(rules: Rules, seed: u64) -> Option<Position> {
    static SOUND: LazyLock<Vec<Position>> = LazyLock::new(|| {
        let ballots = Book::of(Rules::Pool).into_iter().flat_map(Book::ballots);
        ballots.filter(Ballot::is_sound).map(|ballot| *ballot.line.position()).collect()
    });
    (rules == Rules::Pool).then(|| SOUND[(seed % SOUND.len() as u64) as usize])
}

impl Game {
    /// The three moves that lead to its start, in words, if it is a pool game and any do.
    pub fn opening(&self) -> Option<&'static str> {
        static NAMES: LazyLock<HashMap<Position, String>> = LazyLock::new(|| {
            let name = |line: kingme_rules::Line| {
                let moves = Vec::from_iter(line.routes().iter().map(ToString::to_string));
                (*line.position(), format!("Opening: {}", moves.join(", ")))
            };
            Ballot::lines(Rules::Pool).into_iter().map(name).collect()
        });
        self.settings().fen.as_ref()?;
        NAMES.get(&self.line().positions()[0]).map(String::as_str)
    }
}

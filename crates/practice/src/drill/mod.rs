//! Drills in the classic endings, against perfect play, with every move judged by the tables.

mod catalogue;
mod opponent;
mod play;
mod prospect;

use std::ops::RangeInclusive;

use kingme_rules::{ClubRules, Color, DrawCounts, Piece, Position, Rules, Setup, SquareSet};
use kingme_tablebase::{Standing, Tablebase, Value};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use crate::Error;

/// Far more than any drill needs, so it ends only a search in tables that have failed.
const MOST_DEALS: usize = 1_000_000;

/// One kind of ending to practise.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drill {
    /// Its name in addresses, such as `three-kings`.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// The idea that it teaches.
    pub advice: &'static str,
    /// The rule set.
    pub rules: Rules,
    /// What the player is to do.
    pub goal: Goal,
    /// One of its positions, as FEN. Every other has the same pieces, and the player to move.
    pub example: &'static str,
    /// Where the player's kings may start.
    pub(crate) king_squares: SquareSet,
    /// How many of the player's moves the shortest win takes, or in a draw how many first moves lose.
    pub(crate) difficulty: RangeInclusive<u16>,
}

/// What the player is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win before a count draws the game.
    Win,
    /// Make this many moves, and not be lost.
    Hold(u16),
}

impl Drill {
    /// The drill with this name.
    pub fn named(name: &str) -> Option<&'static Drill> {
        Drill::ALL.iter().find(|drill| drill.name == name)
    }

    /// The [`example`](Drill::example), read.
    pub fn example_position(&self) -> Position {
        Position::from_fen(self.rules, self.example).expect("a test reads every example")
    }

    /// A position to start from. The same seed gives the same one.
    pub fn deal(&self, seed: u64, tables: &Tablebase) -> Result<Position, Error> {
        let (example, mut rng) = (self.example_position(), Pcg64::seed_from_u64(seed));
        self.check_tables(tables)?;
        let mut squares: Vec<_> = SquareSet::ALL.iter().collect();
        for _ in 0..MOST_DEALS {
            squares.shuffle(&mut rng);
            let pieces = squares.iter().copied().zip(pieces(&example)).collect();
            if let Ok(position) = Position::new(self.rules, &Setup { turn: example.turn(), pieces })
                && self.deals(&position, tables)?
            {
                return Ok(position);
            }
        }
        Err(Error::NoTables)
    }

    /// Whether it could deal this position, which has its pieces.
    fn deals(&self, position: &Position, tables: &Tablebase) -> Result<bool, Error> {
        let is_quiet = !position.must_capture() && !position.is_threatened();
        let kings = position.kings(position.turn());
        if !is_quiet || kings & self.king_squares != kings {
            return Ok(false);
        }
        let difficulty = match (self.goal, tables.probe(position).ok_or(Error::NoTables)?) {
            (Goal::Win, Value::Win(plies)) => plies.div_ceil(2),
            (Goal::Hold(_), Value::Draw) => {
                let loses = |&&mv: &&_| tables.probe_move(position, mv) != Some(Value::Draw);
                position.legal_moves().iter().filter(loses).count() as u16
            }
            _ => return Ok(false),
        };
        let verdict = || tables.judge(position, DrawCounts::new(position, ClubRules::On));
        Ok(self.difficulty.contains(&difficulty)
            && verdict().is_some_and(|verdict| verdict.standing == Standing::Stands))
    }

    /// Refuses a position that lacks the drill's pieces, or the result that is its goal.
    pub(crate) fn check_start(&self, position: &Position, tables: &Tablebase) -> Result<(), Error> {
        let example = self.example_position();
        self.check_tables(tables)?;
        if (position.turn(), pieces(position)) != (example.turn(), pieces(&example)) {
            return Err(Error::OtherPosition);
        }
        match (self.goal, tables.probe(position).ok_or(Error::NoTables)?) {
            (Goal::Win, Value::Win(_)) | (Goal::Hold(_), Value::Draw) => Ok(()),
            _ => Err(Error::OtherPosition),
        }
    }

    fn check_tables(&self, tables: &Tablebase) -> Result<(), Error> {
        let needed = pieces(&self.example_position()).len() as u32;
        (tables.rules() == self.rules && tables.is_complete(needed))
            .then_some(())
            .ok_or(Error::NoTables)
    }
}

/// A position's pieces, in an order that does not depend on their squares.
fn pieces(position: &Position) -> Vec<Piece> {
    let mut pieces: Vec<_> =
        SquareSet::ALL.iter().filter_map(|square| position.piece_at(square)).collect();
    pieces.sort_by_key(|piece| (piece.color == Color::White, piece.king));
    pieces
}

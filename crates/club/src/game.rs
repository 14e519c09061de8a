//! One game between two members.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use kingme_pdn::{Reader, Record};
use kingme_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::{MemberId, Refusal, TournamentId};

/// How a game came out. The first player is the one who moves first in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Outcome {
    FirstWon,
    Draw,
    SecondWon,
    FirstForfeited,
    SecondForfeited,
    BothForfeited,
}

impl Outcome {
    /// What each player scores, in halves of a win.
    pub const fn halves(self) -> [u32; 2] {
        match self {
            Outcome::FirstWon | Outcome::SecondForfeited => [2, 0],
            Outcome::Draw => [1, 1],
            Outcome::SecondWon | Outcome::FirstForfeited => [0, 2],
            Outcome::BothForfeited => [0, 0],
        }
    }

    /// Whether it is no forfeit, and so is rated.
    pub const fn is_played(self) -> bool {
        matches!(self, Outcome::FirstWon | Outcome::Draw | Outcome::SecondWon)
    }

    /// The same for the two in each other's places.
    #[must_use]
    pub const fn swapped(self) -> Outcome {
        match self {
            Outcome::FirstWon => Outcome::SecondWon,
            Outcome::SecondWon => Outcome::FirstWon,
            Outcome::FirstForfeited => Outcome::SecondForfeited,
            Outcome::SecondForfeited => Outcome::FirstForfeited,
            even => even,
        }
    }

    /// Such as "Earl beat Sam".
    pub(crate) fn describe(self, [first, second]: [&str; 2]) -> String {
        match self {
            Outcome::FirstWon => format!("{first} beat {second}"),
            Outcome::Draw => format!("{first} drew with {second}"),
            Outcome::FirstForfeited => format!("{first} forfeited to {second}"),
            Outcome::BothForfeited => format!("{first} and {second} both forfeited"),
            Outcome::SecondWon | Outcome::SecondForfeited => {
                self.swapped().describe([second, first])
            }
        }
    }
}

/// A game of a tournament. It goes by its players, so it stays itself when rounds are laid out anew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fixture {
    /// The first moves first.
    pub players: [MemberId; 2],
    /// Its place in their match, from 1.
    pub number: u8,
}

/// Which game. As text, `12` is a casual one, and `3-4-7-1` is a tournament, two players and a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Slot {
    Casual(u32),
    Tournament(TournamentId, Fixture),
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Slot::Casual(number) => write!(f, "{number}"),
            Slot::Tournament(id, Fixture { players: [first, second], number }) => {
                write!(f, "{}-{}-{}-{number}", id.0, first.0, second.0)
            }
        }
    }
}

impl FromStr for Slot {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Slot, Refusal> {
        let numbers: Result<Vec<u32>, _> = text.splitn(4, '-').map(str::parse).collect();
        match numbers.as_deref() {
            Ok(&[number]) => Ok(Slot::Casual(number)),
            Ok(&[id, first, second, number @ 1..=4]) => {
                let fixture =
                    Fixture { players: [first, second].map(MemberId), number: number as u8 };
                Ok(Slot::Tournament(TournamentId(id), fixture))
            }
            _ => Err(Refusal::NoSuchGame),
        }
    }
}

impl TryFrom<String> for Slot {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Slot, Refusal> {
        text.parse()
    }
}

impl From<Slot> for String {
    fn from(slot: Slot) -> String {
        slot.to_string()
    }
}

/// What has been entered of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The first moved first.
    pub players: [MemberId; 2],
    /// With the date on which it was first entered, which a correction keeps.
    pub result: Option<(Outcome, i64)>,
    /// Its score sheet.
    pub moves: Option<Moves>,
}

impl Game {
    pub(crate) const fn between(players: [MemberId; 2]) -> Game {
        Game { players, result: None, moves: None }
    }

    /// The result, without its date.
    pub fn outcome(&self) -> Option<Outcome> {
        self.result.map(|(outcome, _)| outcome)
    }
}

/// A game's moves and notes, as PDN with no names or result: the club has those, and may correct them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves(Arc<str>);

impl Moves {
    /// Reads a typed score sheet, under these rules or else those that fit it.
    pub fn read(sheet: &str, rules: Option<Rules>) -> Result<Moves, Refusal> {
        let refusal = |why: &dyn ToString| Refusal::BadMoves(why.to_string());
        let mut games = Reader::new(sheet.as_bytes()).under(rules);
        let first = games.next().transpose().map_err(|error| refusal(&error))?;
        match first.transpose().map_err(|bad| refusal(&bad.error))? {
            Some(_) if games.next().is_some() => Err(refusal(&"they are of more than one game")),
            Some(import) if import.record.plies() > 0 => Ok(Moves::of(&import.record)),
            _ => Err(refusal(&"no move was found. Write them like 11-15 22-18 15x22")),
        }
    }

    /// Those of a record.
    pub fn of(record: &Record) -> Moves {
        Moves(Record::new(record.tree().clone(), None).to_string().into())
    }

    pub(crate) fn record(&self) -> Option<Record> {
        Some(Reader::new(self.0.as_bytes()).next()?.ok()?.ok()?.record)
    }
}

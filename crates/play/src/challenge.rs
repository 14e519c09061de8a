//! How hard a game against the computer is made, and how hard the next should be.

use kingme_engine::Level;
use kingme_rules::{Color, Position, Rules, SquareSet};

use crate::{Game, Settings};

/// The men that the computer plays without, from its back row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Odds(u8);

impl Odds {
    /// None, and then more and more.
    pub const ALL: [Odds; 4] = [Odds(0), Odds(1), Odds(2), Odds(3)];

    /// Those of so many men, if that is three at most.
    pub fn new(men: u8) -> Option<Odds> {
        Odds::ALL.get(usize::from(men)).copied()
    }

    /// How many.
    pub const fn men(self) -> u8 {
        self.0
    }

    /// In words, unless there are none.
    pub const fn note(self) -> Option<&'static str> {
        [None, Some("Odds of one man"), Some("Odds of two men"), Some("Odds of three men")]
            [self.0 as usize]
    }

    /// The start of a game in which this side gives them.
    pub fn start(self, rules: Rules, giver: Color) -> Position {
        let missing = SquareSet::of(&[1, 2, 3][..usize::from(self.0)]);
        Position::start(rules).without(if giver == Color::Black {
            missing
        } else {
            missing.turned()
        })
    }
}

/// An opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Challenge {
    pub level: Level,
    pub odds: Odds,
}

impl Challenge {
    /// For somebody's first game.
    pub const FIRST: Challenge = Challenge { level: Level::ALL[0], odds: Odds(0) };

    /// Whether it is low enough for a warning before a move that loses a piece.
    pub fn has_warnings(self) -> bool {
        self.level <= Level::ALL[1]
    }

    /// What fits a person who has won or lost this: a step up or down. They then come to win about half.
    #[must_use]
    pub fn after(self, has_won: bool) -> Challenge {
        if has_won { self.harder() } else { self.easier() }
    }

    fn harder(self) -> Challenge {
        match self.odds.0.checked_sub(1) {
            Some(men) => Challenge { odds: Odds(men), ..self },
            None => Challenge {
                level: Level::new(self.level.number() + 1).unwrap_or(self.level),
                ..self
            },
        }
    }

    fn easier(self) -> Challenge {
        match Level::new(self.level.number() - 1) {
            Some(level) => Challenge { level, ..self },
            None => Challenge { odds: Odds::new(self.odds.0 + 1).unwrap_or(self.odds), ..self },
        }
    }
}

impl Settings {
    /// The computer's side and its strength, if it plays a person.
    pub fn challenge(&self) -> Option<(Color, Challenge)> {
        let side = Color::ALL.into_iter().find(|&side| {
            self.players.computer(!side).is_none() && self.players.computer(side).is_some()
        })?;
        let are_given = |odds: &Odds| {
            self.fen.as_ref().is_some_and(|fen| *fen == odds.start(self.kind.rules(), side).fen())
        };
        let odds = Odds::ALL.into_iter().find(are_given).unwrap_or_default();
        Some((side, Challenge { level: self.players.computer(side)?, odds }))
    }
}

impl Game {
    /// What fits a person next, once their game against the computer is over.
    pub fn next_challenge(&self) -> Option<Challenge> {
        let (ending, (computer, challenge)) = (self.ending()?, self.settings().challenge()?);
        Some(ending.loser().map_or(challenge, |loser| challenge.after(loser == computer)))
    }
}

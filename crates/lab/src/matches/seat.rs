use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use kingme_engine::{Limits, TableStore, choose};
use kingme_hub::{Client, Fault, Program};
use kingme_rules::{Line, Route};

use super::{Match, MatchError, Pace, Player};

/// The least time that an engine has to start, or to clear its tables.
const TIME_TO_PREPARE: Duration = Duration::from_secs(10);

/// A player at one board.
pub(super) struct Seat<'a> {
    pub player: &'a Player,
    terms: &'a Match,
    over: &'a AtomicBool,
    /// An engine's process. A fault ends it, and the next game starts another.
    client: Option<Client>,
    /// What its clock has gained in this game, and what it has spent.
    gained: Duration,
    spent: Duration,
}

impl<'a> Seat<'a> {
    /// An engine that fails here is a mistake in the command, not a weak player.
    pub fn take(
        terms: &'a Match,
        player: &'a Player,
        over: &'a AtomicBool,
    ) -> Result<Seat<'a>, MatchError> {
        let (gained, spent) = Default::default();
        let mut seat = Seat { player, terms, over, client: None, gained, spent };
        if let Player::Engine(program) = player {
            seat.ask(program, |_| Ok(())).map_err(|f| MatchError::Engine(player.to_string(), f))?;
        }
        Ok(seat)
    }

    pub fn new_game(&mut self) -> Result<(), Fault> {
        (self.gained, self.spent) = Default::default();
        let (patience, over) = (self.time_to_prepare(), self.over);
        match self.player {
            Player::Level(_) => Ok(()),
            Player::Engine(program) => self.ask(program, |client| client.new_game(patience, over)),
        }
    }

    /// A legal move. Only a level has any use for the seed.
    pub fn think(&mut self, line: &Line, seed: u64) -> Result<Route, Fault> {
        let (Match { pace, grace, .. }, over) = (self.terms, self.over);
        match self.player {
            Player::Level(level) => {
                let found = choose(line, *level, seed, &TableStore::default(), over);
                if over.load(Ordering::Relaxed) {
                    return Err(Fault::Stopped);
                }
                found.and_then(|found| line.position().route(found.best)).ok_or(Fault::NoMove)
            }
            Player::Engine(program) => match *pace {
                Pace::Time(time) => self.ask(program, |client| {
                    client.think(line, Limits::time(time), grace.saturating_add(time), over)
                }),
                Pace::Nodes(nodes) => self.ask(program, |client| {
                    client.think(line, Limits::nodes(nodes.get()), *grace, over)
                }),
                Pace::Clock { start, increment } => {
                    // What it overspends within the grace is owed.
                    let left = (start + self.gained).saturating_sub(self.spent);
                    let (patience, asked) = (*grace + left + increment, Instant::now());
                    let route = self.ask(program, |client| {
                        client.think_on_clock(line, left, increment, patience, over)
                    });
                    (self.gained, self.spent) =
                        (self.gained + increment, self.spent + asked.elapsed());
                    route
                }
            },
        }
    }

    /// The score of its last move, if it gave one and games are adjudicated.
    pub fn opinion(&self) -> Option<f64> {
        self.client.as_ref().filter(|_| self.terms.adjudicate)?.men()
    }

    /// Puts a question to the engine, which is started if need be, and kept only if it answers.
    fn ask<T>(
        &mut self,
        program: &Program,
        question: impl FnOnce(&mut Client) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let mut client = match self.client.take() {
            Some(client) => client,
            None => Client::start(program, self.terms.rules, self.time_to_prepare(), self.over)?,
        };
        let answer = question(&mut client)?;
        self.client = Some(client);
        Ok(answer)
    }

    fn time_to_prepare(&self) -> Duration {
        self.terms.grace.max(TIME_TO_PREPARE)
    }
}

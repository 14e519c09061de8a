//! The computer as one more source of commands, and as a giver of hints.

use std::sync::atomic::AtomicBool;

use kingme_engine::{Level, Score, TableStore, choose, hint};
use kingme_rules::{Color, MoveText, Route};

use crate::{Action, Answer, Command, Game};

/// A level game is played on at least this long before the computer agrees to a draw.
const PLIES_BEFORE_A_LEVEL_DRAW: usize = 40;

impl Game {
    /// The computer's side, if the game is waiting for it to drink, to answer an offer or to move.
    pub fn computer_to_act(&self) -> Option<Color> {
        let is_computer = |&side: &Color| self.settings().players.computer(side).is_some();
        let drinkers = self.drinks_waiting();
        let to_move = self.awaits_move().then(|| self.position().turn());
        drinkers.chain(self.offer().map(|offer| !offer.by)).chain(to_move).find(is_computer)
    }

    /// What the computer does now. This searches, so call it away from the screen's thread, on a
    /// clone of the game. Setting `stop` hurries it.
    pub fn computer_command(&self, tables: &TableStore, stop: &AtomicBool) -> Option<Command> {
        self.computer_drink().or_else(|| {
            let seed = self.settings().seed;
            let found = choose(self.line(), self.computer_level()?, seed, tables, stop)?;
            self.computer_decision(&self.position().route(found.best)?, found.score)
        })
    }

    /// The computer's answer to a drink, if that is what the game waits for. It needs no search.
    pub fn computer_drink(&self) -> Option<Command> {
        let by = self.computer_to_act()?;
        self.ledger()?.waits_for(by).then_some(Command { by, action: Action::Drink(Answer::Done) })
    }

    /// The level of the computer that the game is waiting for.
    pub fn computer_level(&self) -> Option<Level> {
        self.settings().players.computer(self.computer_to_act()?)
    }

    /// What the computer does, once its level has chosen the best move and put a score on it.
    pub fn computer_decision(&self, best: &Route, score: Score) -> Option<Command> {
        let by = self.computer_to_act()?;
        let action = if self.offer().is_some_and(|offer| offer.by != by) {
            if self.is_content_with_a_draw(by, score) { Action::Accept } else { Action::Decline }
        } else if self.claimable_draw().is_some() && score <= Score::DRAW {
            Action::ClaimDraw
        } else {
            Action::Move(MoveText::from(best))
        };
        Some(Command { by, action })
    }

    /// Whether a hint may be asked for now: a person is to move, and has nobody to be fair to.
    pub fn offers_hint(&self) -> bool {
        let players = self.settings().players;
        !players.are_apart()
            && players.computer(self.position().turn()).is_none()
            && self.awaits_move()
    }

    /// Whether it may be analyzed or reviewed now: it is over, or has nobody to be fair to.
    pub fn is_open_to_study(&self) -> bool {
        self.ending().is_some() || !self.settings().players.are_apart()
    }

    /// A good move for the side to move, where the game [`offers_hint`](Game::offers_hint). This
    /// searches, like [`computer_command`](Game::computer_command).
    pub fn hint(&self, tables: &TableStore, stop: &AtomicBool) -> Option<Route> {
        if !self.offers_hint() {
            return None;
        }
        self.position().route(hint(self.line(), self.settings().seed, tables, stop)?.best)
    }

    fn is_content_with_a_draw(&self, side: Color, score: Score) -> bool {
        let most = if self.plies() >= PLIES_BEFORE_A_LEVEL_DRAW { 25 } else { -75 };
        if side == self.position().turn() {
            score <= Score::from_hundredths(most)
        } else {
            score >= Score::from_hundredths(-most)
        }
    }
}

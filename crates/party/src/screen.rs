//! Games that are played on a screen, told to the party as the taps that they amount to.

use std::time::Duration;

use kingme_drinks::{Pair, Tap};
use kingme_play::{Action, Command, Event as GameEvent, Game, Kind, Players, Settings};

use crate::{Bout, Event, Finish, Party, Refusal, Response, Way};

impl Bout {
    /// The settings of its game, unless it is played on the real board.
    pub fn settings(&self) -> Option<Settings> {
        let players = match self.lineup.way {
            Way::RealBoard => return None,
            Way::OneScreen => Players::default(),
            Way::TwoPhones => Players::Apart(None),
        };
        let kind = Kind::ShotGlass { variations: self.ledger.variations(), drinks: Pair::Own };
        Some(Settings { kind, players, ..Settings::default() })
    }
}

impl Party {
    /// Whether the game of the bout with this index may still change: no other has begun, and it
    /// has not been abandoned.
    pub fn is_open(&self, bout: usize) -> bool {
        matches!(self.bouts().get(bout..), Some([last]) if last.finish() != Some(Finish::Abandoned))
    }

    /// Whether a move in a running game has to wait for a drink.
    pub fn holds_up_moves(&self) -> bool {
        self.running().is_some() && self.drinks_wait()
    }

    /// Whether a command in a bout's `game` would be carried out now.
    pub fn allows_in(&self, bout: usize, game: &Game, command: &Command) -> bool {
        match self.check_play(bout, command) {
            Ok(()) => {
                matches!(command.action, Action::Drink(_)) || game.allows(command, Duration::ZERO)
            }
            Err(_) => false,
        }
    }

    /// Carries out a command in a bout's `game`. Gives the game as it then is, its event, and the party's
    /// events to store with that. A refusal changes nothing.
    pub fn play(
        &mut self,
        bout: usize,
        game: &Game,
        command: &Command,
    ) -> Result<(Game, GameEvent, Vec<Event>), Refusal> {
        self.check_play(bout, command)?;
        let mut game = game.clone();
        if let Action::Drink(answer) = command.action {
            let answered = self.answered(command.by, Response::Answer(answer))?;
            game.replay(&GameEvent::AnsweredAtParty, Duration::ZERO)?;
            return Ok((game, GameEvent::AnsweredAtParty, self.take(vec![answered])?));
        }
        // A party's games have no clocks.
        let event = game.apply(command, Duration::ZERO)?;
        let told = match (&event, game.line().positions(), game.line().routes()) {
            (GameEvent::Moved(_), [.., before, _], [.., route]) => Some(Event::Stepped {
                taps: Tap::of_move(before, route.as_move()),
                same_jump: false,
            }),
            (&GameEvent::TookBack { plies, erases_answers }, ..) => {
                Some(Event::TookBack { steps: plies, erases_answers })
            }
            _ => None,
        };
        let mut events = Vec::from_iter(told);
        if let Some(ending) = self.running().and(game.ending()) {
            events.extend(
                self.ending(ending.loser().map_or(Finish::Drawn, |loser| Finish::Won(!loser)))?,
            );
        }
        Ok((game, event, self.take(events)?))
    }

    /// What a game with no ledger of its own cannot know.
    fn check_play(&self, bout: usize, Command { by, action }: &Command) -> Result<(), Refusal> {
        match action {
            _ if !self.is_open(bout) => Err(kingme_play::Refusal::GameOver.into()),
            Action::Rematch => Err(Refusal::QueueDecides),
            Action::Drink(_) if !self.waits_for(*by) => Err(Refusal::NoDrinkDue),
            Action::Move(_) if self.holds_up_moves() => Err(Refusal::DrinkFirst),
            _ => Ok(()),
        }
    }
}

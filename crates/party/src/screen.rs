//! Games that are played on a screen, told to the party as the taps that they amount to.

use kingme_drinks::{Pair, Tap};
use kingme_play::{Game, Kind, Players, Settings};

use crate::{Bout, Event, Finish, Party, Refusal, Way};

impl Bout {
    /// The settings of its game, unless it is played on the real board.
    pub fn settings(&self) -> Option<Settings> {
        let players = match self.lineup.way {
            Way::RealBoard => return None,
            Way::OneScreen => Players::default(),
            Way::TwoPhones => Players::Apart(None),
        };
        let kind = Kind::ShotGlass { variations: self.variations, drinks: Pair::Own };
        Some(Settings { kind, players, ..Settings::default() })
    }
}

impl Party {
    /// Whether the game of the bout with this index may still change: no other has begun, and it
    /// has not been abandoned.
    pub fn follows(&self, bout: usize) -> bool {
        matches!(self.bouts().get(bout..), Some([last]) if last.finish() != Some(Finish::Abandoned))
    }

    /// Takes in the event that has made a bout's `game` what it now is, and returns the party's own
    /// events to store with it.
    pub fn follow(
        &mut self,
        bout: usize,
        game: &Game,
        event: &kingme_play::Event,
    ) -> Result<Vec<Event>, Refusal> {
        if !self.follows(bout) {
            return Err(Refusal::NoGame);
        }
        let (positions, routes) = (game.line().positions(), game.line().routes());
        let told = match (event, positions, routes) {
            (kingme_play::Event::Moved(_), [.., before, _], [.., route]) => {
                Some(Event::Stepped { taps: Tap::of_move(before, route.as_move()) })
            }
            (&kingme_play::Event::WentBackTo(plies), ..) => Some(Event::WentBack { steps: plies }),
            (&kingme_play::Event::Answered(side, answer), ..) => {
                Some(self.answered(side, answer.into()))
            }
            _ => None,
        };
        let mut events = Vec::from_iter(told);
        if let Some(ending) = self.running().and(game.ending()) {
            events.extend(
                self.ending(ending.loser().map_or(Finish::Drawn, |loser| Finish::Won(!loser)))?,
            );
        }
        self.take(events)
    }
}

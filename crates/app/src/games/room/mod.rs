//! A game in memory.

mod audience;
mod computer;
mod party;
mod play;
mod seating;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use audience::Audience;
use computer::Computer;
use kingme_play::Clock;
use web_time::Instant;

use super::protocol::{Absences, Command, GameState, Snapshot, You};
use super::{BoutState, Games, SeatedGame};
use crate::error::ApiError;
use crate::id::{CommandKey, GameId, TokenHash};
use crate::live::{Followers, Room, Sender};

/// The wait before a room tries a chore again, if the disk or the engine refused.
const RETRY: Duration = Duration::from_secs(1);

pub(crate) struct GameRoom {
    games: Arc<Games>,
    pub(super) seated: SeatedGame,
    audience: Audience,
    computer: Computer,
    /// What the game's party last said of it.
    bout: Option<BoutState>,
    no_chore_before: Instant,
}

pub(crate) enum Chore {
    ForTheComputer(kingme_play::Command),
    EndOnTime,
}

impl Room for GameRoom {
    type Id = GameId;
    type Snapshot = Snapshot;
    type Command = Command;
    type Chore = Chore;

    const CROWD: &str = "people are watching this game";

    fn followers(&mut self) -> &mut Followers<Snapshot> {
        &mut self.audience.followers
    }

    fn is_watcher(&self, visitor: Option<TokenHash>) -> bool {
        self.seated.sides_of(visitor).is_empty()
    }

    fn look(&mut self, visitor: Option<TokenHash>) -> Snapshot {
        self.audience.note(&self.seated, visitor);
        let you = You::new(&self.seated, visitor, self.games.store.now());
        Snapshot { game: self.state(0), you: you.at_party(self.bout.as_ref(), visitor) }
    }

    fn followers_changed(&mut self, gone: &[Option<TokenHash>]) {
        gone.iter().for_each(|&visitor| self.audience.note(&self.seated, visitor));
        if self.audience.has_changed(&self.seated) {
            self.publish(self.seated.game.plies());
        }
    }

    fn id_of(command: &Command) -> &str {
        &command.id
    }

    fn carried_out(&self) -> &HashSet<CommandKey> {
        &self.seated.commands
    }

    async fn command(&mut self, sender: Sender, command: Command) -> Result<(), ApiError> {
        self.obey(&sender, &command).await
    }

    async fn next_chore(&mut self) -> Chore {
        let time_left = self.time_left();
        let (runtime, game) = (&self.games.runtime, &self.seated.game);
        let pause = self.no_chore_before.saturating_duration_since(Instant::now());
        let flag_falls = async {
            let Some(time_left) = time_left else { return pending().await };
            runtime.sleep(time_left.max(pause)).await;
        };
        tokio::select! {
            command = self.computer.command(runtime, game, pause) => Chore::ForTheComputer(command),
            () = flag_falls => Chore::EndOnTime,
        }
    }

    async fn do_chore(&mut self, chore: Chore) {
        let done = match chore {
            Chore::ForTheComputer(command) => self.carry_out(&command, None).await,
            Chore::EndOnTime => self.end_on_time().await,
        };
        if done.is_err() {
            self.no_chore_before = Instant::now() + RETRY;
        }
    }

    fn may_leave(&mut self) -> bool {
        self.time_left().is_none()
    }
}

impl GameRoom {
    pub(super) async fn load(games: Arc<Games>, id: GameId) -> Result<GameRoom, ApiError> {
        let mut room = GameRoom {
            seated: games.store.load(id).await?.ok_or(ApiError::NoSuchGame)?,
            games,
            audience: Audience::new(),
            computer: Computer::default(),
            bout: None,
            no_chore_before: Instant::now(),
        };
        room.catch_up_with_party().await?;
        Ok(room)
    }

    fn time_left(&self) -> Option<Duration> {
        let deadline = self.seated.clock().and_then(Clock::deadline)?;
        Some(deadline.saturating_sub(self.games.store.now()))
    }

    fn absences(&self) -> Absences {
        self.audience.absences(&self.seated, self.games.longest_absence)
    }

    /// Tells everybody who follows the game. They already have its first `known` moves.
    fn publish(&mut self, known: usize) {
        let (game, now, bout) = (self.state(known), self.games.store.now(), self.bout.as_ref());
        let seated = &self.seated;
        self.audience.tell(seated, |visitor| Snapshot {
            game: game.clone(),
            you: You::new(seated, visitor, now).at_party(bout, visitor),
        });
    }

    fn state(&self, known: usize) -> Arc<GameState> {
        let state = GameState::new(&self.seated, self.absences(), self.games.store.now(), known);
        Arc::new(state.at_party(self.bout.as_ref()))
    }
}

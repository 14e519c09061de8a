//! The room of a game that is at no party. It minds the clocks and the computer's turn.

mod computer;
#[cfg(test)]
mod tests;

use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use computer::Computer;
use kingme_play::{Action, Clock, Event, Game};
use web_time::Instant;

use super::uptime::whole_millis;
use super::{Command, Entry, Games, Keeper, KeptGame, LiveGame};
use crate::client::Expense;
use crate::error::ApiError;
use crate::id::{CommandKey, GameId};
use crate::live::{Room, Sender};
use crate::platform::Task;

/// The wait before a room tries a chore again, if the disk or the engine refused.
const RETRY: Duration = Duration::from_secs(1);

pub(super) struct GameRoom {
    live: LiveGame,
    computer: Computer,
    no_chore_before: Instant,
    /// What the running clock has been given back, and is stored with the next event.
    allowance: Duration,
}

pub(super) enum Chore {
    ForTheComputer(kingme_play::Command),
    EndOnTime,
}

impl Keeper for GameRoom {
    fn kept(&mut self, _: GameId) -> KeptGame<'_> {
        KeptGame { live: &mut self.live, company: None }
    }

    fn obey(
        &mut self,
        id: GameId,
        sender: Sender,
        command: Command,
    ) -> Task<'_, Result<(), ApiError>> {
        Box::pin(async move {
            let arrived = self.now().saturating_sub(whole_millis(sender.arrived.elapsed()));
            self.end_if_out_of_time(arrived).await?;
            let command = self.kept(id).read(&sender, &command)?;
            if command.action == Action::Rematch {
                sender.client.spend(Expense::Game)?;
            }
            self.carry_out(&command, arrived, Some(sender.key)).await
        })
    }
}

impl Room for GameRoom {
    type Id = GameId;
    type Chore = Chore;

    async fn next_chore(&mut self) -> Chore {
        let time_left = self.time_left();
        let (runtime, game) = (&self.live.games.runtime, &self.live.seated.game);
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
            Chore::ForTheComputer(command) => self.carry_out(&command, self.now(), None).await,
            Chore::EndOnTime => self.end_on_time().await,
        };
        if done.is_err() {
            self.no_chore_before = Instant::now() + RETRY;
        }
    }

    fn may_leave(&mut self) -> bool {
        self.time_left().is_none() || self.live.seated.game.days().is_some()
    }
}

impl GameRoom {
    pub(super) async fn load(games: Arc<Games>, id: GameId) -> Result<GameRoom, ApiError> {
        let seated = games.store.load(id).await?.ok_or(ApiError::NoSuchGame)?;
        let live = LiveGame::new(games, seated);
        Ok(GameRoom {
            live,
            computer: Computer::default(),
            no_chore_before: Instant::now(),
            allowance: Duration::ZERO,
        })
    }

    fn now(&self) -> Duration {
        self.live.games.store.now()
    }

    fn time_left(&self) -> Option<Duration> {
        let deadline = self.live.seated.clock().and_then(Clock::deadline)?;
        Some(deadline.saturating_sub(self.now()))
    }

    async fn carry_out(
        &mut self,
        command: &kingme_play::Command,
        time: Duration,
        key: Option<CommandKey>,
    ) -> Result<(), ApiError> {
        let mut game = self.live.seated.game.clone();
        let event = game.apply(command, time)?;
        self.commit(game, event, time, key).await
    }

    pub(super) fn is_over(&self) -> bool {
        self.live.seated.game.ending().is_some()
    }

    pub(super) async fn end_on_time(&mut self) -> Result<(), ApiError> {
        self.end_if_out_of_time(self.now()).await
    }

    async fn end_if_out_of_time(&mut self, time: Duration) -> Result<(), ApiError> {
        if self.live.seated.clock().and_then(Clock::deadline).is_none_or(|deadline| time < deadline)
        {
            return Ok(());
        }
        let mut game = self.live.seated.game.clone();
        match game.tick(time) {
            Some(event) => self.commit(game, event, time, None).await,
            None => Ok(()),
        }
    }

    /// If the disk refuses, the room keeps the game as it was.
    async fn commit(
        &mut self,
        mut game: Game,
        event: Event,
        time: Duration,
        command: Option<CommandKey>,
    ) -> Result<(), ApiError> {
        let LiveGame { games, seated, .. } = &mut self.live;
        let rematch = (event == Event::RematchAgreed).then(|| seated.next(time));
        let (id, rematch_id) = (seated.id, rematch.as_ref().map(|next| next.id));
        let entry =
            Entry { allowance: self.allowance, rematch, ..Entry::new(event, time, command) };
        games.store.append(id, &game, entry).await?;
        // Nobody pays for the time from the event's arrival to its being shown.
        let running =
            |game: &Game| game.clock().filter(|_| game.days().is_none()).and_then(Clock::running);
        let has_started = running(&game) != running(&seated.game);
        self.allowance =
            if has_started { games.store.now().saturating_sub(time) } else { Duration::ZERO };
        game.allow(self.allowance);
        if game.ending() != seated.game.ending() || rematch_id.is_some() {
            games.tell_club(seated);
        }
        seated.rematch = seated.rematch.or(rematch_id);
        self.kept(id).advance(game, command);
        Ok(())
    }
}

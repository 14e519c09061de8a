//! A room's task: loads the game, serves it, and leaves when nobody needs it.

use std::sync::Arc;
use std::time::Duration;

use kingme_play::Clock;
use tokio::time::{Instant, sleep_until};

use super::Request;
use super::audience::Audience;
use super::computer::Computer;
use crate::app::App;
use crate::error::ApiError;
use crate::id::{GameId, TokenHash};
use crate::limits::Kind;
use crate::live::Door;
use crate::party::BoutState;
use crate::protocol::{Absences, GameState, Snapshot, You};
use crate::table::Table;

/// The wait before the host tries again what it does unasked, if the disk or the engine refused.
pub(super) const RETRY: Duration = Duration::from_secs(1);

pub(super) struct Host {
    pub(super) app: Arc<App>,
    pub(super) table: Table,
    pub(super) audience: Audience,
    /// What the game's party last said of it.
    pub(super) bout: Option<BoutState>,
}

pub(super) async fn run(app: Arc<App>, id: GameId, mut door: Door<GameId, Request>) {
    let why = match Host::load(app, id).await {
        Ok(host) => host.serve(&mut door).await,
        Err(error) => error,
    };
    door.close(why);
}

impl Host {
    async fn load(app: Arc<App>, id: GameId) -> Result<Host, ApiError> {
        let table = app.store.load(id).await?.ok_or(ApiError::NoSuchGame)?;
        let mut host = Host { app, table, audience: Audience::new(), bout: None };
        host.catch_up_with_party().await?;
        Ok(host)
    }

    /// Serves until the room closes, and returns what latecomers are told.
    async fn serve(mut self, door: &mut Door<GameId, Request>) -> ApiError {
        let mut computer = Computer::default();
        let mut not_before = Instant::now();
        loop {
            computer.follow(&self.app, &self.table.game);
            let time_left = self.time_left();
            let idle = self.app.limits.seconds(Kind::IdleSeconds);
            let wake = not_before.max(Instant::now() + time_left.unwrap_or(idle));
            tokio::select! {
                Some(request) = door.inbox.recv() => {
                    if let Some(refusal) = self.handle(request).await {
                        return refusal;
                    }
                }
                command = computer.command() => {
                    if self.carry_out(&command, None).await.is_err() {
                        computer.hold_back();
                    }
                }
                () = sleep_until(wake) => {
                    if self.end_on_time().await.is_err() {
                        not_before = Instant::now() + RETRY;
                    }
                    if time_left.is_none() && door.close_if_unused() {
                        return ApiError::Interrupted;
                    }
                }
                () = self.app.stopping.cancelled() => return ApiError::Interrupted,
            }
        }
    }

    /// Returns an error if the room is to close with it.
    async fn handle(&mut self, request: Request) -> Option<ApiError> {
        match request {
            Request::Look(visitor, reply) => {
                self.audience.note(&self.table, visitor);
                drop(reply.send(Ok(self.snapshot(visitor))));
            }
            Request::Copy(reply) => drop(reply.send(Ok(self.table.clone()))),
            Request::Command(from, ip, command, reply) => {
                drop(reply.send(self.command(from, ip, &command).await));
            }
            Request::Sit(visitor, name, reply) => drop(reply.send(self.sit(visitor, name).await)),
            Request::OfferSeat(visitor, reply) => drop(reply.send(self.offer_seat(visitor).await)),
            Request::MoveSeat(visitor, key, reply) => {
                drop(reply.send(self.move_seat(visitor, key).await));
            }
            Request::Delete(visitor, reply) => {
                let deleted = self.delete(visitor).await;
                let closing = deleted.is_ok().then_some(ApiError::NoSuchGame);
                drop(reply.send(deleted));
                return closing;
            }
            Request::Enter(visitor, room, reply) => drop(reply.send(self.admit(visitor, room))),
            Request::Leave => self.see_off(),
            Request::HandOver(old, new) => drop(self.hand_over(old, new).await),
            Request::Nudge => return self.catch_up_with_party().await.err(),
            #[cfg(test)]
            Request::Panic => panic!("asked to"),
        }
        None
    }

    fn time_left(&self) -> Option<Duration> {
        let deadline = self.table.game.clock().and_then(Clock::deadline)?;
        Some(deadline.saturating_sub(self.app.store.now()))
    }

    pub(super) fn absences(&self) -> Absences {
        self.audience.absences(&self.table, self.app.limits.seconds(Kind::AbsenceSeconds))
    }

    pub(super) fn snapshot(&self, visitor: Option<TokenHash>) -> Snapshot {
        Snapshot { game: self.state(0), you: self.you(visitor) }
    }

    /// Tells everybody who follows the game. They already have its first `known` moves.
    pub(super) fn publish(&mut self, known: usize) {
        let (game, now, bout) = (self.state(known), self.app.store.now(), self.bout.as_ref());
        let table = &self.table;
        self.audience.tell(table, |visitor| Snapshot {
            game: game.clone(),
            you: You::new(table, visitor, now).at_party(bout, visitor),
        });
    }

    fn state(&self, known: usize) -> Arc<GameState> {
        let state = GameState::new(&self.table, self.absences(), self.app.store.now(), known);
        Arc::new(state.at_party(self.bout.as_ref()))
    }

    fn you(&self, visitor: Option<TokenHash>) -> You {
        You::new(&self.table, visitor, self.app.store.now()).at_party(self.bout.as_ref(), visitor)
    }
}

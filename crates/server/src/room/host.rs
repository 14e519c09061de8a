//! A room's task: loads the game, serves it, and leaves when nobody needs it.

use std::sync::Arc;
use std::time::Duration;

use kingme_play::Clock;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, sleep_until};

use super::Request;
use super::audience::Audience;
use super::computer::Computer;
use crate::app::App;
use crate::error::ApiError;
use crate::id::{GameId, TokenHash};
use crate::limits::Kind;
use crate::protocol::{Absences, GameState, Snapshot, You};
use crate::table::Table;

/// The wait before the host tries again what it does unasked, if the disk or the engine refused.
pub(super) const RETRY: Duration = Duration::from_secs(1);

pub(super) struct Host {
    pub(super) app: Arc<App>,
    pub(super) table: Table,
    pub(super) audience: Audience,
}

/// A room's place in the registry. Dropping it, in a panic too, lets the next visitor load the game
/// afresh from the disk.
struct Door {
    app: Arc<App>,
    id: GameId,
    inbox: UnboundedReceiver<Request>,
    is_open: bool,
}

pub(super) async fn run(app: Arc<App>, id: GameId, inbox: UnboundedReceiver<Request>) {
    let mut door = Door { app: app.clone(), id, inbox, is_open: true };
    let refusal = match app.store.load(id).await {
        Ok(Some(table)) => Host { app, table, audience: Audience::new() }.serve(&mut door).await,
        Ok(None) => ApiError::NoSuchGame,
        Err(error) => error.into(),
    };
    door.close(&mut door.app.clone().rooms.lock());
    // Those who hold the room may ask only later, and must hear the true reason too.
    while let Some(request) = door.inbox.recv().await {
        request.refuse(refusal.clone());
    }
}

impl Host {
    /// Serves until the room closes, and returns what latecomers are told.
    async fn serve(mut self, door: &mut Door) -> ApiError {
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
        let now = self.app.store.now();
        let game = Arc::new(GameState::new(&self.table, self.absences(), now, 0));
        Snapshot { game, you: You::new(&self.table, visitor, now) }
    }

    /// Tells everybody who follows the game. They already have its first `known` moves.
    pub(super) fn publish(&mut self, known: usize) {
        let now = self.app.store.now();
        let game = Arc::new(GameState::new(&self.table, self.absences(), now, known));
        let table = &self.table;
        self.audience.tell(table, |visitor| Snapshot {
            game: game.clone(),
            you: You::new(table, visitor, now),
        });
    }
}

impl Door {
    /// New handles are made only under the registry's lock, so none can appear between look and close.
    fn close_if_unused(&mut self) -> bool {
        let app = self.app.clone();
        let mut rooms = app.rooms.lock();
        let unused = self.inbox.sender_strong_count() == 1 && self.inbox.is_empty();
        if unused {
            self.close(&mut rooms);
        }
        unused
    }

    /// Only the first call removes anything: by a second, the entry may be a new room's.
    fn close(&mut self, rooms: &mut std::collections::HashMap<GameId, super::Room>) {
        if std::mem::take(&mut self.is_open) {
            rooms.remove(&self.id);
        }
    }
}

impl Drop for Door {
    fn drop(&mut self) {
        self.close(&mut self.app.clone().rooms.lock());
    }
}

//! Who follows a game live, and so which players are present.

use std::time::{Duration, Instant};

use kingme_rules::{ByColor, Color};
use tokio::sync::mpsc;

use super::host::Host;
use super::{Request, Room};
use crate::error::ApiError;
use crate::id::TokenHash;
use crate::limits::Kind;
use crate::protocol::{Absences, Snapshot};
use crate::table::Table;

/// A follower this far behind is dropped. It reconnects, and gets the state as it then is.
const LONGEST_BACKLOG: usize = 32;

/// One follower's states. Dropping it leaves the room.
pub(crate) struct Feed {
    pub(crate) states: mpsc::Receiver<Snapshot>,
    room: Room,
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.states.close();
        let _ = self.room.0.send(Request::Leave);
    }
}

pub(super) struct Audience {
    followers: Vec<(Option<TokenHash>, mpsc::Sender<Snapshot>)>,
    /// Nobody has been away for longer than the room has been open, so a restart forfeits no game.
    last_seen: ByColor<Instant>,
    /// Who was present in the last state that was sent.
    shown_present: ByColor<bool>,
}

impl Audience {
    pub(super) fn new() -> Audience {
        let last_seen = ByColor::from_fn(|_| Instant::now());
        Audience { followers: Vec::new(), last_seen, shown_present: ByColor::default() }
    }

    pub(super) fn start_waits(&mut self) {
        self.last_seen = ByColor::from_fn(|_| Instant::now());
    }

    /// A request without a socket also shows that a player is there.
    pub(super) fn note(&mut self, table: &Table, visitor: Option<TokenHash>) {
        for color in table.sides_of(visitor) {
            self.last_seen[color] = Instant::now();
        }
    }

    pub(super) fn absences(&self, table: &Table, wait: Duration) -> Absences {
        ByColor::from_fn(|color| {
            let expected =
                table.game.settings().players.are_apart() && table.seats[color].is_some();
            (expected && !self.is_present(table, color))
                .then(|| wait.saturating_sub(self.last_seen[color].elapsed()))
        })
    }

    /// Never waits: a slow follower holds up nobody.
    pub(super) fn tell(&mut self, table: &Table, state: impl Fn(Option<TokenHash>) -> Snapshot) {
        self.shown_present = self.present(table);
        self.keep(table, |visitor, feed| feed.try_send(state(visitor)).is_ok());
    }

    fn keep(
        &mut self,
        table: &Table,
        stays: impl Fn(Option<TokenHash>, &mpsc::Sender<Snapshot>) -> bool,
    ) {
        let gone: Vec<_> =
            self.followers.extract_if(.., |(visitor, feed)| !stays(*visitor, feed)).collect();
        for (visitor, _) in gone {
            self.note(table, visitor);
        }
    }

    fn present(&self, table: &Table) -> ByColor<bool> {
        ByColor::from_fn(|color| self.is_present(table, color))
    }

    fn is_present(&self, table: &Table, color: Color) -> bool {
        self.followers.iter().any(|(visitor, _)| table.holds(*visitor, color))
    }
}

impl Host {
    pub(super) fn admit(
        &mut self,
        visitor: Option<TokenHash>,
        room: Room,
    ) -> Result<Feed, ApiError> {
        let is_watcher = |visitor| self.table.sides_of(visitor).is_empty();
        let watchers =
            self.audience.followers.iter().filter(|(other, _)| is_watcher(*other)).count();
        if is_watcher(visitor) && watchers >= self.app.limits.count(Kind::Watchers) {
            return Err(ApiError::TooMany("people are watching this game"));
        }
        let (feed, states) = mpsc::channel(LONGEST_BACKLOG);
        self.audience.followers.push((visitor, feed.clone()));
        let _ = feed.try_send(self.snapshot(visitor));
        self.publish_presence();
        Ok(Feed { states, room })
    }

    pub(super) fn see_off(&mut self) {
        self.audience.keep(&self.table, |_, feed| !feed.is_closed());
        self.publish_presence();
    }

    fn publish_presence(&mut self) {
        let apart = self.table.game.settings().players.are_apart();
        if apart && self.audience.present(&self.table) != self.audience.shown_present {
            self.publish(self.table.game.plies());
        }
    }
}

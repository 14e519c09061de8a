//! Who follows a game live, and so which players are present.

use std::time::{Duration, Instant};

use kingme_rules::{ByColor, Color};

use super::host::Host;
use super::{Request, Room};
use crate::error::ApiError;
use crate::id::TokenHash;
use crate::live::{Feed, Followers};
use crate::protocol::{Absences, ServerMessage, Snapshot};
use crate::table::Table;

pub(super) struct Audience {
    followers: Followers,
    /// Nobody has been away for longer than the room has been open, so a restart forfeits no game.
    last_seen: ByColor<Instant>,
    /// Who was present in the last state that was sent.
    shown_present: ByColor<bool>,
}

impl Audience {
    pub(super) fn new() -> Audience {
        let last_seen = ByColor::from_fn(|_| Instant::now());
        Audience { followers: Followers::default(), last_seen, shown_present: ByColor::default() }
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
        for dropped in self.followers.tell(|visitor| ServerMessage::State(state(visitor))) {
            self.note(table, dropped);
        }
    }

    fn present(&self, table: &Table) -> ByColor<bool> {
        ByColor::from_fn(|color| self.is_present(table, color))
    }

    fn is_present(&self, table: &Table, color: Color) -> bool {
        self.followers.visitors().any(|visitor| table.holds(visitor, color))
    }
}

impl Host {
    pub(super) fn admit(
        &mut self,
        visitor: Option<TokenHash>,
        room: Room,
    ) -> Result<Feed, ApiError> {
        let is_watcher = |visitor| self.table.sides_of(visitor).is_empty();
        if !self.audience.followers.have_room_for(visitor, is_watcher, &self.app.limits) {
            return Err(ApiError::TooMany("people are watching this game"));
        }
        let feed = self.audience.followers.admit(visitor, room.0, || Request::Leave);
        self.audience.followers.greet(ServerMessage::State(self.snapshot(visitor)));
        self.publish_presence();
        Ok(feed)
    }

    pub(super) fn see_off(&mut self) {
        for gone in self.audience.followers.see_off() {
            self.audience.note(&self.table, gone);
        }
        self.publish_presence();
    }

    fn publish_presence(&mut self) {
        let apart = self.table.game.settings().players.are_apart();
        if apart && self.audience.present(&self.table) != self.audience.shown_present {
            self.publish(self.table.game.plies());
        }
    }
}

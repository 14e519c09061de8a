//! Who follows a game live, and so which players are present.

use std::time::Duration;

use kingme_rules::{ByColor, Color};
use web_time::Instant;

use crate::games::SeatedGame;
use crate::games::protocol::{Absences, Snapshot};
use crate::id::PersonId;
use crate::live::Followers;

pub(super) struct Audience {
    pub(super) followers: Followers<Snapshot>,
    /// Nobody has been away for longer than the room has been open, so a restart forfeits no game.
    last_seen: ByColor<Instant>,
    /// Who was present in the last state that was sent.
    shown_present: ByColor<bool>,
}

impl Audience {
    pub(super) fn new() -> Audience {
        let last_seen = ByColor::from_fn(|_| Instant::now());
        Audience { followers: Followers::new(), last_seen, shown_present: ByColor::default() }
    }

    pub(super) fn start_waits(&mut self) {
        self.last_seen = ByColor::from_fn(|_| Instant::now());
    }

    /// A request without a socket also shows that a player is there.
    pub(super) fn note(&mut self, seated: &SeatedGame, visitor: Option<PersonId>) {
        for color in seated.sides_of(visitor) {
            self.last_seen[color] = Instant::now();
        }
    }

    pub(super) fn absences(&self, seated: &SeatedGame, wait: Duration) -> Absences {
        ByColor::from_fn(|color| {
            let expected = seated.game.settings().players.are_apart()
                && seated.game.days().is_none()
                && seated.seats[color].is_some()
                && !seated.is_copy();
            (expected && !self.is_present(seated, color))
                .then(|| wait.saturating_sub(self.last_seen[color].elapsed()))
        })
    }

    /// Never waits: a slow follower holds up nobody.
    pub(super) fn tell(
        &mut self,
        seated: &SeatedGame,
        state: impl FnMut(Option<PersonId>) -> Snapshot,
    ) {
        self.shown_present = self.present(seated);
        for dropped in self.followers.tell(state) {
            self.note(seated, dropped);
        }
    }

    /// Whether a player at another device has come or gone since the last state was sent.
    pub(super) fn has_changed(&self, seated: &SeatedGame) -> bool {
        seated.game.settings().players.are_apart() && self.present(seated) != self.shown_present
    }

    fn present(&self, seated: &SeatedGame) -> ByColor<bool> {
        ByColor::from_fn(|color| self.is_present(seated, color))
    }

    fn is_present(&self, seated: &SeatedGame, color: Color) -> bool {
        self.followers.visitors().any(|visitor| seated.holds(visitor, color))
    }
}

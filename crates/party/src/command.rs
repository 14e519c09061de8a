use kingme_drinks::{Drink, Limit, Tap};
use kingme_play::Name;
use kingme_rules::{ByColor, Color};

use crate::{Finish, GuestId, House, Lineup, Response};

/// Who gives a command. The host may also be a guest, and a newcomer is neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Actor {
    /// Whether they run the party.
    pub host: bool,
    /// The guest that they are.
    pub guest: Option<GuestId>,
    /// The sides of the last game whose players use their device. They press Done and Pass for those, but
    /// are not told what only the player may know.
    pub shared_with: ByColor<bool>,
}

impl Actor {
    /// Whether they may change this guest, and see their evening.
    pub fn speaks_for(self, guest: GuestId) -> bool {
        self.host || self.guest == Some(guest)
    }
}

/// Something that somebody at a party wants to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Change the house rules. The host alone may.
    SetHouse(House),
    /// Become a guest, at the back of the queue.
    Join(Name, Drink),
    /// Add a guest who has no phone. The host alone may.
    Add(Name, Drink),
    /// Change a guest: all of it, or nothing.
    Edit(GuestId, Edit),
    /// Give up a turn, and go to the back of the queue.
    Skip(GuestId),
    /// Put a guest at a place in the queue, from 0. The host alone may.
    Place(GuestId, usize),
    /// Go home. A game that the guest is playing is abandoned.
    Leave(GuestId),
    /// Come back, at the back of the queue.
    Return(GuestId),
    /// Send a guest away, with no way back but the host's. The host alone may.
    Remove(GuestId),
    /// Let newcomers join, or not. The host alone may.
    SetDoor {
        /// Whether they may.
        open: bool,
    },
    /// Have the invitations so far stop working. The host alone may.
    ReplaceCode,
    /// Call the winner of the running game, for a guest who is not playing it.
    Call(GuestId, Color),
    /// End the evening with its recap. Another game reopens it. The host alone may.
    WrapUp,
    /// Begin a game between the first two in the queue. The host or either of them may.
    Start(Lineup),
    /// Tell what happened on the real board. The host or either player may. A side's last glass ends the game.
    Tap {
        /// What happened.
        tap: Tap,
        /// Whether it is one more capture of the jump that was tapped last.
        same_jump: bool,
    },
    /// End the game on the real board, or abandon one on a screen.
    End(Finish),
    /// Take back the last tap, or the ending.
    Undo {
        /// Whether the answers to its drinks were mistakes too. Otherwise they stand.
        with_answers: bool,
    },
    /// Drink or pass what waits for a side.
    Answer(Color, Response),
    /// Correct a side's last answer, which was the wrong button.
    Reopen(Color),
}

/// What is to change about a guest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Edit {
    pub name: Option<Name>,
    pub drink: Option<Drink>,
    /// `Some(None)` lifts it.
    pub limit: Option<Option<Limit>>,
}

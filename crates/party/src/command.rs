use kingme_drinks::{Drink, Tap};
use kingme_play::Name;
use kingme_rules::Color;

use crate::{Finish, GuestId, House, Limit, Lineup, Response};

/// Who gives a command. The host may also be a guest, and a newcomer is neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Actor {
    /// Whether they run the party.
    pub host: bool,
    /// The guest that they are.
    pub guest: Option<GuestId>,
    /// Whether their opponent in the last game has no phone, and so needs them to answer drinks.
    pub helps_opponent: bool,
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
    /// Change a guest's name.
    Rename(GuestId, Name),
    /// Change a guest's drink.
    SetDrink(GuestId, Drink),
    /// Set or lift a guest's limit.
    SetLimit(GuestId, Option<Limit>),
    /// Give up a turn, and go to the back of the queue.
    Skip(GuestId),
    /// Put a guest at a place in the queue, from 0. The host alone may.
    Place(GuestId, usize),
    /// Go home. A game that the guest is playing is abandoned.
    Leave(GuestId),
    /// Come back, at the back of the queue.
    Return(GuestId),
    /// Begin a game between the first two in the queue. The host or either of them may.
    Start(Lineup),
    /// Tell what happened on the real board. The host or either player may.
    Tap(Tap),
    /// End the game on the real board, or abandon one on a screen.
    End(Finish),
    /// Take back the last tap, or the ending.
    Undo,
    /// Drink or pass what waits for a side.
    Answer(Color, Response),
    /// Correct a side's last answer on the real board, which was the wrong button.
    Reopen(Color),
}

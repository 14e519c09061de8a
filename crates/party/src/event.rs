use kingme_drinks::{Drink, Pour, Tap};
use kingme_play::{Answer, Name};
use kingme_rules::Color;
use serde::{Deserialize, Serialize};

use crate::{Finish, GuestId, House, Limit, Lineup};

/// Something that happened at a party. Its JSON is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The house rules became these.
    HouseSet(House),
    /// A guest arrived, and has the next id.
    Arrived(Name, Drink),
    /// A guest's name, drink and limit became these.
    Changed(GuestId, Name, Drink, Option<Limit>),
    /// A guest took this place in the queue, from elsewhere in it or on coming back.
    Placed(GuestId, usize),
    /// A guest went home.
    Left(GuestId),
    /// A game began.
    Started(Lineup),
    /// The game took one step: a tap on the real board, or a whole move on a screen.
    Stepped(Vec<Tap>),
    /// The game ended, which is a step too.
    Ended(Finish),
    /// The game went back to where it stood after this many steps.
    WentBackTo(usize),
    /// A side drank or passed all that waited for it: these glasses, for each step that had any. They
    /// are stored, so that no later change to how drinks are poured rewrites what somebody drank.
    Answered(Color, Answer, Vec<Vec<Pour>>),
}

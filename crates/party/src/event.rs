use kingme_drinks::{Drink, Pour, Tap};
use kingme_play::Name;
use kingme_rules::Color;
use serde::{Deserialize, Serialize};

use crate::{Finish, GuestId, House, Limit, Lineup, Response};

/// Something that happened at a party. Its JSON is a stored format.
///
/// Events hold what was decided, such as a place in the queue or what was in a glass, so that no later
/// change to how things are decided rewrites an evening.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Event {
    /// The house rules became these.
    HouseSet(House),
    /// A guest arrived at the back of the queue, and has the next id.
    Arrived { name: Name, drink: Drink },
    /// A guest took another name.
    Renamed { guest: GuestId, name: Name },
    /// A guest chose another drink.
    DrinkChosen { guest: GuestId, drink: Drink },
    /// A guest set or lifted their limit.
    LimitSet { guest: GuestId, limit: Option<Limit> },
    /// A guest took a place in the queue: from elsewhere in it, after a game, or on coming back.
    Placed { guest: GuestId, place: usize },
    /// A guest went home.
    Left { guest: GuestId },
    /// A game began.
    Started(Lineup),
    /// The game took one step: a tap on the real board, or a whole move on a screen.
    Stepped { taps: Vec<Tap> },
    /// The game ended, which is a step too.
    Ended { finish: Finish },
    /// The game went back to where it stood after so many steps.
    WentBack { steps: usize },
    /// A side answered all that waited for it: these glasses, for each step that had any.
    Answered { side: Color, response: Response, poured: Vec<Vec<Pour>> },
    /// A side's last answer was the wrong button, and its glasses wait again.
    Reopened { side: Color },
}

impl Event {
    /// Whether it changes the game at the table.
    pub fn is_step(&self) -> bool {
        matches!(
            self,
            Event::Started(_)
                | Event::Stepped { .. }
                | Event::Ended { .. }
                | Event::WentBack { .. }
        )
    }
}

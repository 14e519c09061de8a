use std::ops::Not;

use kingme_drinks::{Answer, Drink, Limit, Pour, Tap};
use kingme_play::Name;
use kingme_rules::Color;
use serde::{Deserialize, Serialize};

use crate::{Finish, GuestId, House, Lineup};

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
    /// The host sent away a guest who is no longer in the queue.
    Removed { guest: GuestId },
    /// The door was opened to newcomers, or closed.
    DoorSet { open: bool },
    /// The invitations so far stopped working.
    CodeReplaced,
    /// A guest called the winner of the running game.
    Called { guest: GuestId, side: Color },
    /// The evening ended.
    WrappedUp,
    /// A game began.
    Started(Lineup),
    /// The game took one step: a tap on the real board, or a whole move on a screen.
    Stepped {
        taps: Vec<Tap>,
        #[serde(default, skip_serializing_if = "Not::not")]
        same_jump: bool,
    },
    /// The game ended, which is a step too.
    Ended { finish: Finish },
    /// The jump that took a side's last glass crowned its man too.
    LastJumpCrowned,
    /// The game was said to end as it had by itself. Any answer before that was to its last glass alone, so
    /// the leftovers wait again.
    EndConfirmed,
    /// The game went back to where it stood after so many steps.
    TookBack { steps: usize, erases_answers: bool },
    /// The same as databases of version 3 have it, which [wrote off](kingme_drinks::Answers::WrittenOff) the answers.
    WentBack { steps: usize },
    /// A side answered all that waited for it: these glasses, in one list or several.
    Answered { side: Color, response: Response, poured: Vec<Vec<Pour>> },
    /// A side's last answer was the wrong button, and its glasses wait again.
    Reopened { side: Color },
}

impl Event {
    /// Those of a party's events that hold a guest's name or limit, by their index, as they are without.
    pub fn forgetting(events: &[Event], gone: GuestId) -> Vec<(usize, Event)> {
        let name: Name =
            format!("Former guest {}", gone.0 + 1).parse().expect("it is short, and plain");
        let mut arrivals = (0..).map(GuestId);
        let mut without = |event: &Event| match *event {
            Event::Arrived { ref drink, .. } if arrivals.next() == Some(gone) => {
                Some(Event::Arrived { name: name.clone(), drink: drink.clone() })
            }
            Event::Renamed { guest, .. } if guest == gone => {
                Some(Event::Renamed { guest, name: name.clone() })
            }
            Event::LimitSet { guest, .. } if guest == gone => {
                Some(Event::LimitSet { guest, limit: None })
            }
            _ => None,
        };
        events
            .iter()
            .enumerate()
            .filter_map(|(index, event)| Some((index, without(event)?)))
            .collect()
    }

    /// Whether it changes the game at the table.
    pub fn is_step(&self) -> bool {
        matches!(
            self,
            Event::Started(_)
                | Event::Stepped { .. }
                | Event::Ended { .. }
                | Event::LastJumpCrowned
                | Event::EndConfirmed
                | Event::TookBack { .. }
                | Event::WentBack { .. }
        )
    }
}

/// What a guest says to the drinks in front of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Response {
    /// They drank these before an undo, and drink only what goes beyond those.
    HadBefore,
    /// They drink them, or pass some or all.
    #[serde(untagged)]
    Answer(Answer),
}

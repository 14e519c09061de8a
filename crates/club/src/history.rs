//! Who changed what, in words.

use std::collections::HashMap;

use crate::club::undone;
use crate::{Change, Club, Deed, Event, MemberId, Role, Slot};

/// A change as members are told of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Told {
    pub index: usize,
    pub at: i64,
    pub by: Option<String>,
    pub text: String,
    pub is_undone: bool,
}

/// What the log's numbers stand for, even those that are no longer in the books.
#[derive(Default)]
struct Teller<'a> {
    names: HashMap<u32, &'a str>,
    casual: HashMap<u32, [MemberId; 2]>,
}

impl Club {
    /// The changes, the latest first, but for the latest `skip`.
    pub fn history(&self, skip: usize) -> impl Iterator<Item = Told> {
        let (teller, undone) = (Teller::of(self), undone(self.log(), None).unwrap_or_default());
        self.log().iter().zip(undone).enumerate().rev().skip(skip).map(
            move |(index, (change, is_undone))| Told {
                index,
                at: change.at,
                by: change.by.map(|member| teller.name(member.0).into()),
                text: teller.tell(change, self.log()),
                is_undone,
            },
        )
    }
}

impl<'a> Teller<'a> {
    fn of(club: &'a Club) -> Teller<'a> {
        let mut teller = Teller::default();
        for event in club.log().iter().flat_map(Change::events) {
            match event {
                Event::Added(id, name) => _ = teller.names.insert(id.0, name.as_str()),
                Event::Begun(id, format, ..) => _ = teller.names.insert(id.0, format.name.as_str()),
                Event::Met(number, players) => _ = teller.casual.insert(*number, *players),
                _ => {}
            }
        }
        teller.names.extend(club.books().members().map(|(id, it)| (id.0, it.name.as_str())));
        teller
            .names
            .extend(club.books().tournaments().map(|(id, it)| (id.0, it.format.name.as_str())));
        teller
    }

    fn name(&self, number: u32) -> &'a str {
        self.names.get(&number).copied().unwrap_or_default()
    }

    fn tell(&self, mut change: &'a Change, log: &'a [Change]) -> String {
        let mut undos = 0;
        while let Deed::Undid(earlier) = change.deed {
            (change, undos) = (&log[earlier], undos + 1);
        }
        let text = match change.events() {
            [Event::Named(name), Event::Added(..), ..] => format!("Started {name}"),
            [Event::Added(id, _)] if change.by == Some(*id) => "Joined the club".into(),
            [Event::Added(..), .., Event::Added(..)] => {
                format!("Added {} members", change.events().len())
            }
            [Event::Made(id, _), _] => format!("Took the name {}", self.name(id.0)),
            [first @ Event::Scored(..), .., Event::Scored(..)] => {
                self.event(first) + ", and the rest of the match"
            }
            // The others lead up to it, or are the moves that come with a result.
            [.., main, Event::Attached(..)] | [.., main] => self.event(main),
            [] => "Changed nothing".into(),
        };
        match undos {
            0 => text,
            _ if undos % 2 == 1 => format!("Undone: {text}"),
            _ => format!("Put back: {text}"),
        }
    }

    fn event(&self, event: &Event) -> String {
        let name = |number| self.name(number);
        match event {
            Event::Named(name) => format!("Named the club {name}"),
            Event::Announced(Some(notice)) => format!("Announced {}", notice.text),
            Event::Announced(None) => "Took down the next event".into(),
            Event::Added(id, _) => format!("Added {}", name(id.0)),
            Event::Renamed(_, new) => format!("Changed a member's name to {new}"),
            Event::Made(id, Role::Director) => format!("Made {} a director", name(id.0)),
            Event::Made(id, Role::Member) => format!("Made {} a member", name(id.0)),
            Event::Made(id, Role::Removed) | Event::Dropped(id) => {
                format!("Removed {}", name(id.0))
            }
            Event::Begun(id, ..) => format!("Started {}", name(id.0)),
            Event::Amended(id, _) => format!("Changed the settings of {}", name(id.0)),
            Event::Deleted(id) => format!("Deleted {}", name(id.0)),
            Event::Admitted(id, member, ..) => {
                format!("{} came late to {}", name(member.0), name(id.0))
            }
            Event::Withdrew(id, member) => {
                format!("{} withdrew from {}", name(member.0), name(id.0))
            }
            Event::Returned(id, member) => {
                format!("{} came back to {}", name(member.0), name(id.0))
            }
            Event::Met(..) => "Recorded a casual game".into(),
            &Event::Scored(slot, outcome, was) => {
                let (players, game) = self.game(slot);
                let [now, was] = [outcome, was].map(|it| it.map(|it| it.describe(players)));
                match (now, was) {
                    (Some(now), Some(was)) => {
                        format!("Corrected {game}: {now}. It said that {was}")
                    }
                    (Some(now), None) => format!("{now} in {game}"),
                    (None, was) => {
                        format!("Cleared {game}: it said that {}", was.unwrap_or_default())
                    }
                }
            }
            Event::Attached(slot, moves) => {
                let ([first, second], game) = self.game(*slot);
                let verb = if moves.is_some() { "Attached" } else { "Removed" };
                format!("{verb} the moves of {first} and {second} in {game}")
            }
        }
    }

    fn game(&self, slot: Slot) -> ([&str; 2], String) {
        let (players, game) = match slot {
            Slot::Casual(number) => (self.casual.get(&number).copied(), "a casual game".into()),
            Slot::Tournament(id, it) => {
                (Some(it.players), format!("game {} at {}", it.number, self.name(id.0)))
            }
        };
        (players.map(|players| players.map(|it| self.name(it.0))).unwrap_or_default(), game)
    }
}

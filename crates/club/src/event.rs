//! What a club's log holds. Its JSON is a stored format.

use kingme_play::Name;
use kingme_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::{Format, MatchLength, MemberId, Moves, Notice, Outcome, Role, Slot, TournamentId};

/// One entry in the log, which is undone as a whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    /// When.
    pub at: i64,
    /// Nobody enters the result of a game on a screen.
    pub by: Option<MemberId>,
    /// What.
    pub deed: Deed,
}

/// What a change does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// All of these.
    Did(Vec<Event>),
    /// Takes back the change with this index, which may be an undo itself.
    Undid(usize),
}

/// Whatever an event brings in has its number in it, so that undoing one event renumbers nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Event {
    Named(Name),
    Announced(Option<Notice>),
    Added(MemberId, Name),
    Renamed(MemberId, Name),
    Made(MemberId, Role),
    /// A name that has no games leaves the list altogether.
    Dropped(MemberId),
    Begun(TournamentId, Format, Rules, MatchLength, Vec<(Option<Name>, Vec<MemberId>)>),
    Amended(TournamentId, Format),
    Deleted(TournamentId),
    /// A late arrival, with the index of their division and the number of its rounds that had begun.
    Admitted(TournamentId, MemberId, usize, usize),
    Withdrew(TournamentId, MemberId),
    Returned(TournamentId, MemberId),
    /// Two members have played a casual game.
    Met(u32, [MemberId; 2]),
    /// The result, and for the history the one that it replaces.
    Scored(Slot, Option<Outcome>, Option<Outcome>),
    Attached(Slot, Option<Moves>),
}

impl Change {
    /// Puts "Former member" for any name that it gives this member, and says whether it had one.
    pub fn forget(&mut self, member: MemberId) -> bool {
        let Deed::Did(events) = &mut self.deed else { return false };
        let names = events.iter_mut().filter_map(|event| match event {
            Event::Added(id, name) | Event::Renamed(id, name) if *id == member => Some(name),
            _ => None,
        });
        names
            .map(|name| *name = format!("Former member {}", member.0).parse().expect("it is short"))
            .count()
            > 0
    }

    pub(crate) fn events(&self) -> &[Event] {
        match &self.deed {
            Deed::Did(events) => events,
            Deed::Undid(_) => &[],
        }
    }

    /// The highest number that it gives out.
    pub(crate) fn last_number(&self) -> u32 {
        let numbers = self.events().iter().map(|event| match *event {
            Event::Added(MemberId(number), _)
            | Event::Begun(TournamentId(number), ..)
            | Event::Met(number, _) => number,
            _ => 0,
        });
        numbers.max().unwrap_or(0)
    }
}

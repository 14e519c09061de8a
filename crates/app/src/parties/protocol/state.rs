use std::sync::Arc;

use kingme_drinks::{Drink, Forecast};
use kingme_party::{Actor, Guest, GuestId, Presence, Record};
use serde::Serialize;
use utoipa::ToSchema;

use super::PartyYou;
use super::bout::BoutView;
use super::door::DoorView;
use super::forecast::ForecastView;
use super::highlights::{CallerView, MomentView, RecapView};
use super::house::HouseRules;
use super::next::NextGame;
use crate::id::PersonId;
use crate::parties::gathering::Gathering;
use crate::views::DrinkView;

/// A party as one visitor sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PartySnapshot {
    #[schema(value_type = PartyState)]
    party: Arc<PartyState>,
    you: PartyYou,
}

/// A visitor's latest parties.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PartyList {
    pub(crate) parties: Vec<PartySnapshot>,
}

/// A party. It has no guest's evening, and of their drinks only what the visitor may know.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PartyState {
    id: String,
    /// The number of events so far. Commands quote it.
    version: usize,
    /// When it began, in RFC 3339.
    created: String,
    house: HouseRules,
    guests: Vec<GuestView>,
    /// Who waits to play, the next first. The two who are playing are not in it.
    queue: Vec<usize>,
    /// Those who have finished a game, by wins.
    standings: Vec<Standing>,
    bout: Option<BoutView>,
    /// The game that can begin, once none is running and two guests wait.
    next: Option<NextGame>,
    forecast: ForecastView,
    door: DoorView,
    /// The latest few, the last last.
    moments: Vec<MomentView>,
    /// Those who have called a winner right, the best first.
    callers: Vec<CallerView>,
    /// Once the host has ended the evening.
    recap: Option<RecapView>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GuestView {
    name: String,
    /// The drink in their glasses if `drink_is_known`, and otherwise a stand-in.
    drink: DrinkView,
    /// It is to them and to the host.
    drink_is_known: bool,
    here: bool,
    /// Whether the host has sent them away.
    removed: bool,
    has_phone: bool,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Standing {
    /// Those with equal wins share one.
    rank: usize,
    guest: usize,
    wins: u32,
    draws: u32,
    losses: u32,
}

impl PartySnapshot {
    pub(crate) fn new(gathering: &Gathering, visitor: Option<PersonId>) -> PartySnapshot {
        let actor = gathering.actor(visitor);
        PartySnapshot {
            party: Arc::new(PartyState::new(gathering, actor)),
            you: PartyYou::new(&gathering.party, actor),
        }
    }
}

impl PartyState {
    fn new(gathering: &Gathering, actor: Actor) -> PartyState {
        let party = &gathering.party;
        let forecast = Forecast::new(party.house().variations, party.house().glass);
        let [_, stand_in] = Drink::stand_ins();
        let seen = |id| if actor.speaks_for(id) { party.drink(id) } else { stand_in.clone() };
        let guest = |(id, guest): (GuestId, &Guest)| GuestView {
            name: guest.name.to_string(),
            drink: (&seen(id)).into(),
            drink_is_known: actor.speaks_for(id),
            here: guest.presence == Presence::Here,
            removed: guest.presence == Presence::Removed,
            has_phone: gathering.holders.phones.contains_key(&id),
        };
        let standing = |(rank, id): (usize, GuestId)| {
            let Record { wins, draws, losses } = party.record(id);
            Standing { rank, guest: id.0, wins, draws, losses }
        };
        PartyState {
            id: gathering.id.to_string(),
            version: party.version(),
            created: gathering.created.to_string(),
            house: party.house().into(),
            guests: party.guests().map(guest).collect(),
            queue: party.queue().iter().map(|id| id.0).collect(),
            standings: party.standings().into_iter().map(standing).collect(),
            bout: BoutView::last_of(gathering, actor),
            next: NextGame::new(party, actor, &forecast),
            forecast: ForecastView::new(party, actor, &forecast),
            door: party.into(),
            moments: party.moments().iter().map(MomentView::from).collect(),
            callers: party.callers().into_iter().map(CallerView::from).collect(),
            recap: party.is_over().then(|| party.recap().into()),
        }
    }
}

use std::sync::Arc;

use kingme_drinks::Forecast;
use kingme_party::{Guest, GuestId, Record};
use serde::Serialize;
use utoipa::ToSchema;

use super::PartyYou;
use super::bout::BoutView;
use super::forecast::{ForecastView, Outlook};
use super::house::HouseRules;
use crate::id::TokenHash;
use crate::parties::gathering::Gathering;
use crate::views::DrinkView;

/// A party as one visitor sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PartySnapshot {
    #[schema(value_type = PartyState)]
    pub(crate) party: Arc<PartyState>,
    pub(crate) you: PartyYou,
}

/// A visitor's latest parties.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PartyList {
    pub(crate) parties: Vec<PartySnapshot>,
}

/// A party as everybody may see it. No guest's totals or limit are here.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PartyState {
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
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GuestView {
    name: String,
    /// The drink in their glasses.
    drink: DrinkView,
    here: bool,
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

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NextGame {
    players: [usize; 2],
    /// Whether their drinks are hard to tell apart.
    look_alike: bool,
    /// For each of `players`.
    outlooks: [Outlook; 2],
}

impl PartySnapshot {
    pub(crate) fn new(gathering: &Gathering, visitor: Option<TokenHash>) -> PartySnapshot {
        PartySnapshot {
            party: Arc::new(PartyState::new(gathering)),
            you: PartyYou::new(gathering, visitor),
        }
    }
}

impl PartyState {
    pub(crate) fn new(gathering: &Gathering) -> PartyState {
        let party = &gathering.party;
        let forecast = Forecast::new(party.house().variations, party.house().glass);
        let guest = |(id, guest): (GuestId, &Guest)| GuestView {
            name: guest.name.to_string(),
            drink: (&party.drink(id)).into(),
            here: guest.here,
            has_phone: gathering.devices.phones.contains_key(&id),
        };
        let standing = |(rank, id): (usize, GuestId)| {
            let Record { wins, draws, losses } = party.record(id);
            Standing { rank, guest: id.0, wins, draws, losses }
        };
        let next = |pair: [GuestId; 2]| {
            let [first, second] = pair.map(|id| party.drink(id));
            NextGame {
                players: pair.map(|id| id.0),
                look_alike: first.looks_like(&second),
                outlooks: [
                    Outlook::new(&forecast, &first, &second),
                    Outlook::new(&forecast, &second, &first),
                ],
            }
        };
        PartyState {
            id: gathering.id.to_string(),
            version: party.version(),
            created: gathering.created.to_string(),
            house: party.house().into(),
            guests: party.guests().map(guest).collect(),
            queue: party.queue().iter().map(|id| id.0).collect(),
            standings: party.standings().into_iter().map(standing).collect(),
            bout: BoutView::last_of(gathering),
            next: party.next_pair().map(next),
            forecast: ForecastView::new(party, &forecast),
        }
    }
}

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use kingme_party::{Actor, GuestId, Party, Way};
use kingme_rules::{ByColor, Color};

use crate::code::PartyCode;
use crate::games::{AtParty, Company};
use crate::id::{CommandKey, GameId, PartyId, PersonId, TokenHash};

/// A party with the people at it: all that is stored of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gathering {
    pub(crate) id: PartyId,
    pub(crate) party: Party,
    pub(crate) holders: Holders,
    pub(crate) created: Timestamp,
    /// There is none until an invitation is asked for.
    pub(crate) code: Option<PartyCode>,
    /// The games that are played on a screen, by their bout's index.
    pub(crate) games: HashMap<usize, GameId>,
    /// The commands that have been carried out.
    pub(crate) commands: HashSet<CommandKey>,
    /// The version at which each device last changed the game at the table.
    pub(crate) last_steps: HashMap<TokenHash, usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Holders {
    pub(crate) host: PersonId,
    pub(crate) phones: HashMap<GuestId, PersonId>,
}

impl Gathering {
    pub(crate) fn new(host: PersonId) -> Gathering {
        Gathering {
            id: PartyId::new(),
            party: Party::default(),
            holders: Holders { host, phones: HashMap::new() },
            created: Timestamp::now(),
            code: None,
            games: HashMap::new(),
            commands: HashSet::new(),
            last_steps: HashMap::new(),
        }
    }

    /// Who a visitor is. A player of the last game shares their phone with an opponent who has none.
    pub(crate) fn actor(&self, visitor: Option<PersonId>) -> Actor {
        let actor = self.holders.actor(visitor);
        let Some(bout) = self.party.bouts().last() else { return actor };
        let players = bout.lineup.players;
        let shares = |side: Color| {
            actor.guest == Some(players[!side]) && !self.holders.phones.contains_key(&players[side])
        };
        Actor { shared_with: ByColor::from_fn(shares), ..actor }
    }
}

impl Company for Gathering {
    fn seen_by(&self, visitor: Option<PersonId>) -> AtParty<'_> {
        let (party, actor) = (&self.party, self.actor(visitor));
        let on_phones = party.running().filter(|bout| bout.lineup.way == Way::TwoPhones);
        let own = on_phones.and_then(|bout| bout.side_of(actor.guest?));
        let own_game = own.and_then(|_| self.games.get(&(party.bouts().len() - 1)).copied());
        AtParty { party, actor, own_game }
    }
}

impl Holders {
    pub(crate) fn actor(&self, visitor: Option<PersonId>) -> Actor {
        let guest =
            self.phones.iter().find(|&(_, &phone)| Some(phone) == visitor).map(|(&guest, _)| guest);
        Actor { host: Some(self.host) == visitor, guest, ..Actor::default() }
    }
}

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use kingme_party::{Actor, GuestId, Party};

use crate::id::{CommandKey, GameId, PartyId, TokenHash};

/// A party with the devices at it: all that is stored of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gathering {
    pub(crate) id: PartyId,
    pub(crate) party: Party,
    pub(crate) devices: Devices,
    pub(crate) created: Timestamp,
    /// The games that are played on a screen, by their bout's index.
    pub(crate) games: HashMap<usize, GameId>,
    /// The commands that have been carried out.
    pub(crate) commands: HashSet<CommandKey>,
    /// The version at which each device last changed the game at the table.
    pub(crate) last_steps: HashMap<TokenHash, usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Devices {
    pub(crate) host: TokenHash,
    pub(crate) phones: HashMap<GuestId, TokenHash>,
}

impl Gathering {
    pub(crate) fn new(host: TokenHash) -> Gathering {
        Gathering {
            id: PartyId::new(),
            party: Party::default(),
            devices: Devices { host, phones: HashMap::new() },
            created: Timestamp::now(),
            games: HashMap::new(),
            commands: HashSet::new(),
            last_steps: HashMap::new(),
        }
    }

    /// Who a visitor is, with what they may do for their opponent in the last game.
    pub(crate) fn actor(&self, visitor: Option<TokenHash>) -> Actor {
        let actor = self.devices.actor(visitor);
        let last = self.party.bouts().last();
        let opponent =
            last.and_then(|bout| Some(bout.lineup.players[!bout.side_of(actor.guest?)?]));
        Actor {
            helps_opponent: opponent.is_some_and(|guest| !self.devices.phones.contains_key(&guest)),
            ..actor
        }
    }
}

impl Devices {
    pub(crate) fn all(&self) -> impl Iterator<Item = TokenHash> {
        self.phones.values().copied().chain([self.host])
    }

    pub(crate) fn actor(&self, visitor: Option<TokenHash>) -> Actor {
        let guest =
            self.phones.iter().find(|&(_, &phone)| Some(phone) == visitor).map(|(&guest, _)| guest);
        Actor { host: Some(self.host) == visitor, guest, helps_opponent: false }
    }
}

//! One-time links that make a device a guest's phone, or the host's. They are kept in memory only.

use kingme_party::{GuestId, Refusal, Way};

use super::PartyRoom;
use crate::error::ApiError;
use crate::games::Keeper;
use crate::id::{GameId, PersonId, Token, TokenHash, Transfer};
use crate::parties::store::PartyEntry;

pub(super) struct DeviceKey {
    /// With none, it hands over the host's part.
    guest: Option<GuestId>,
    transfer: Transfer,
}

impl DeviceKey {
    pub(super) fn is_valid(&self) -> bool {
        !self.transfer.has_expired()
    }
}

impl PartyRoom {
    pub(in crate::parties) fn offer_link(
        &mut self,
        visitor: PersonId,
        guest: Option<GuestId>,
    ) -> Result<Token, ApiError> {
        let by = self.gathering.holders.actor(Some(visitor));
        if !guest.map_or(by.host, |guest| by.speaks_for(guest)) {
            return Err(Refusal::HostOnly.into());
        }
        guest.map(|guest| self.gathering.party.guest(guest)).transpose()?;
        let (key, transfer) = Transfer::new();
        self.links.retain(|link| link.guest != guest);
        self.links.push(DeviceKey { guest, transfer });
        Ok(key)
    }

    pub(in crate::parties) async fn use_link(
        &mut self,
        visitor: PersonId,
        key: TokenHash,
    ) -> Result<(), ApiError> {
        let found = self
            .links
            .iter()
            .position(|link| link.transfer.opens_with(key))
            .ok_or(Transfer::SPENT)?;
        let mut holders = self.gathering.holders.clone();
        let replaced = match (self.links[found].guest, holders.actor(Some(visitor)).guest) {
            (None, _) => Some(std::mem::replace(&mut holders.host, visitor)),
            (Some(guest), Some(own)) if guest != own => {
                return Err(ApiError::NotNow("This phone is another guest's already"));
            }
            (Some(guest), _) => holders.phones.insert(guest, visitor),
        };
        let entry = PartyEntry { holders: Some(holders), ..PartyEntry::default() };
        self.commit(self.gathering.party.clone(), entry).await?;
        self.links.remove(found);
        self.publish(None);
        match replaced.zip(self.shared_screen_game().filter(|&game| self.keeps(game).is_ok())) {
            Some((old, game)) => self.kept(game).hand_over(old, visitor).await,
            None => Ok(()),
        }
    }

    fn shared_screen_game(&self) -> Option<GameId> {
        let (index, bout) = self.gathering.party.bouts().iter().enumerate().next_back()?;
        self.gathering.games.get(&index).copied().filter(|_| bout.lineup.way == Way::OneScreen)
    }
}

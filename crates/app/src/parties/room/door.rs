//! The code by which guests come in. A party's id lets anybody watch, and join until the code is first replaced.

use super::PartyRoom;
use crate::client::Expense;
use crate::code::PartyCode;
use crate::error::ApiError;
use crate::id::PersonId;
use crate::live::Sender;

impl PartyRoom {
    /// The code, made if need be, and whether joining needs it.
    pub(in crate::parties) async fn code(
        &mut self,
        visitor: Option<PersonId>,
    ) -> Result<(PartyCode, bool), ApiError> {
        let (party, actor) = (&self.gathering.party, self.gathering.actor(visitor));
        let is_needed = party.codes_replaced() > 0;
        if is_needed && !actor.host && party.welcome_guest(actor).is_none() {
            return Err(ApiError::Forbidden("Ask the host for the party's code"));
        }
        loop {
            if let Some(code) = self.gathering.code {
                return Ok((code, is_needed));
            }
            let code = PartyCode::new();
            if self.parties.store.party_with(code).await?.is_none() {
                self.parties.store.set_code(self.gathering.id, code).await?;
                self.gathering.code = Some(code);
            }
        }
    }

    pub(super) fn check_code(
        &self,
        newcomer: &Sender,
        given: Option<&str>,
    ) -> Result<(), ApiError> {
        let gathering = &self.gathering;
        if gathering.party.codes_replaced() == 0 || newcomer.visitor == gathering.holders.host {
            return Ok(());
        }
        let replaced =
            ApiError::Forbidden("The host has changed the party's code: ask them for the new one");
        let is_right = Some(given.ok_or(replaced.clone())?.parse()?) == gathering.code;
        newcomer.client.spend(Expense::Guess { is_right })?;
        is_right.then_some(()).ok_or(replaced)
    }
}

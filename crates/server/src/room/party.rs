//! A game's side of belonging to a party.

use kingme_play::{Action, Answer, Command};
use kingme_rules::Color;

use super::host::Host;
use crate::error::ApiError;
use crate::party::PartyRoom;

impl Host {
    /// The game's party and its bout's index there, if it has one.
    pub(super) fn party(&self) -> Option<(PartyRoom, usize)> {
        self.table.bout.map(|(party, index)| (PartyRoom::open(&self.app, party), index))
    }

    /// Takes the drinks, names and phones as the party now has them.
    pub(super) async fn look_at_party(&mut self) -> Result<(), ApiError> {
        let Some((party, index)) = self.party() else { return Ok(()) };
        let bout = party.bout(index).await?;
        for side in Color::ALL {
            if let Some(seat) = &mut self.table.seats[side] {
                seat.name = Some(bout.names[side].clone());
                seat.holder = bout.phones[side].unwrap_or(seat.holder);
            }
        }
        self.bout = Some(bout);
        Ok(())
    }

    /// After a change at the party. A drink that was answered there must not hold up the game, and
    /// passing it here counts for nothing, since at the party nothing waits.
    pub(super) async fn catch_up_with_party(&mut self) -> Result<(), ApiError> {
        self.look_at_party().await?;
        let Some(bout) = &self.bout else { return Ok(()) };
        let waiting = self.table.game.drinks_waiting().map(|(side, _)| side);
        for by in waiting.filter(|&side| bout.link.open && !bout.waiting[side]).collect::<Vec<_>>()
        {
            self.carry_out(&Command { by, action: Action::Drink(Answer::Pass) }, None).await?;
        }
        self.publish(self.table.game.plies());
        Ok(())
    }
}

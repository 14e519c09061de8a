//! A game's side of belonging to a party.

use kingme_play::{Action, Command};
use kingme_rules::Color;

use super::host::Host;
use crate::error::ApiError;
use crate::party::{BoutState, PartyRoom};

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

    /// After a change at the party. A drink that was answered there is answered here too, which counts
    /// for nothing more at the party, where it no longer waits.
    pub(super) async fn catch_up_with_party(&mut self) -> Result<(), ApiError> {
        self.look_at_party().await?;
        let Some(BoutState { open, answers, .. }) = self.bout else { return Ok(()) };
        let waiting: Vec<Color> = self.table.game.drinks_waiting().map(|(side, _)| side).collect();
        for by in waiting.into_iter().filter(|_| open) {
            if let Some(answer) = answers[by] {
                self.carry_out(&Command { by, action: Action::Drink(answer) }, None).await?;
            }
        }
        self.publish(self.table.game.plies());
        Ok(())
    }
}

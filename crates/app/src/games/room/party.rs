//! A game's side of belonging to a party.

use std::sync::Arc;

use kingme_play::{Action, Command};
use kingme_rules::Color;

use super::GameRoom;
use crate::error::ApiError;
use crate::games::{BoutState, Venue};

impl GameRoom {
    pub(super) fn venue(&self) -> Result<Arc<dyn Venue>, ApiError> {
        self.games.venue.upgrade().ok_or(ApiError::Interrupted)
    }

    /// Takes the drinks, names and phones as the party now has them.
    pub(super) async fn look_at_party(&mut self) -> Result<(), ApiError> {
        let Some(place) = self.seated.bout else { return Ok(()) };
        let bout = self.venue()?.bout(place).await?;
        for side in Color::ALL {
            if let Some(seat) = &mut self.seated.seats[side] {
                seat.name = Some(bout.names[side].clone());
                seat.holder = bout.phones[side].unwrap_or(seat.holder);
            }
        }
        self.bout = Some(bout);
        Ok(())
    }

    /// After a change at the party. A drink that was answered there is answered here too, which counts
    /// for nothing more at the party, where it no longer waits.
    pub(in crate::games) async fn catch_up_with_party(&mut self) -> Result<(), ApiError> {
        self.look_at_party().await?;
        let Some(BoutState { open, answers, .. }) = self.bout else { return Ok(()) };
        let waiting: Vec<Color> = self.seated.game.drinks_waiting().map(|(side, _)| side).collect();
        for by in waiting.into_iter().filter(|_| open) {
            if let Some(answer) = answers[by] {
                self.carry_out(&Command { by, action: Action::Drink(answer) }, None).await?;
            }
        }
        self.publish(self.seated.game.plies());
        Ok(())
    }
}

//! Commands: checked, then stored, and only then shown.

use std::net::IpAddr;
use std::time::Duration;

use kingme_play::{Action, Event, Game, Refusal};

use super::host::Host;
use crate::error::ApiError;
use crate::id::{CommandKey, TokenHash};
use crate::protocol::Command;
use crate::store::Entry;

impl Host {
    pub(super) async fn command(
        &mut self,
        from: TokenHash,
        ip: IpAddr,
        command: &Command,
    ) -> Result<(), ApiError> {
        let key = CommandKey::new(from, &command.id);
        if self.table.commands.contains(&key) {
            return Ok(());
        }
        self.audience.note(&self.table, Some(from));
        self.end_on_time().await?;

        let (game, action) = (&self.table.game, command.action()?);
        let by = command.side(game, &action, &self.table.sides_of(Some(from)));
        let by = by.ok_or(ApiError::Forbidden("Only a seat's holder plays for it"))?;
        if self.table.free_seat().is_some() {
            return Err(ApiError::NotNow("The game begins when your friend has joined"));
        }
        if game.is_stale(&action, command.version) {
            return Err(ApiError::Stale);
        }
        match action {
            _ if self.bout.as_ref().is_some_and(|bout| !bout.open) => {
                return Err(Refusal::GameOver.into());
            }
            Action::Rematch if self.bout.is_some() => {
                return Err(ApiError::NotNow("The party's queue decides who plays next"));
            }
            Action::Rematch => self.app.throttle.new_game(ip)?,
            Action::ClaimAbsence if game.ending().is_none() => match self.absences()[!by] {
                None => return Err(Refusal::OpponentPresent.into()),
                Some(Duration::ZERO) => {}
                Some(_) => {
                    return Err(ApiError::NotNow("Your opponent still has time to come back"));
                }
            },
            _ => {}
        }
        self.carry_out(&kingme_play::Command { by, action }, Some(key)).await
    }

    pub(super) async fn carry_out(
        &mut self,
        command: &kingme_play::Command,
        key: Option<CommandKey>,
    ) -> Result<(), ApiError> {
        let (mut game, now) = (self.table.game.clone(), self.app.store.now());
        let event = game.apply(command, now)?;
        self.commit(game, event, now, key).await
    }

    pub(super) async fn end_on_time(&mut self) -> Result<(), ApiError> {
        let now = self.app.store.now();
        if !self.table.game.is_out_of_time(now) {
            return Ok(());
        }
        let mut game = self.table.game.clone();
        match game.tick(now) {
            Some(event) => self.commit(game, event, now, None).await,
            None => Ok(()),
        }
    }

    /// If the disk refuses, the room keeps the game as it was.
    async fn commit(
        &mut self,
        game: Game,
        event: Event,
        time: Duration,
        command: Option<CommandKey>,
    ) -> Result<(), ApiError> {
        let rematch = (event == Event::RematchAgreed).then(|| self.table.next());
        let rematch_id = rematch.as_ref().map(|next| next.id);
        let entry = Entry { event, time, command, rematch };
        match self.party() {
            Some((party, index)) => party.follow(index, game.clone(), entry).await?,
            None => self.app.store.append(self.table.id, &game, entry).await?,
        }

        let known = game.plies().min(self.table.game.plies());
        self.table.game = game;
        self.table.commands.extend(command);
        self.table.rematch = self.table.rematch.or(rematch_id);
        // The change is stored, so it is shown even if the party cannot be asked just now.
        let _ = self.look_at_party().await;
        self.publish(known);
        Ok(())
    }
}

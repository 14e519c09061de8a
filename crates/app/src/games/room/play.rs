//! Commands: checked, then stored, and only then shown.

use std::time::Duration;

use kingme_play::{Action, Event, Game, Refusal};

use super::GameRoom;
use crate::client::Expense;
use crate::error::ApiError;
use crate::games::{Command, Entry};
use crate::id::CommandKey;
use crate::live::Sender;

impl GameRoom {
    pub(super) async fn obey(
        &mut self,
        sender: &Sender,
        command: &Command,
    ) -> Result<(), ApiError> {
        if self.seated.is_copy() {
            return Err(ApiError::NotNow(
                "This is a copy: the game goes on only where it was begun",
            ));
        }
        self.audience.note(&self.seated, Some(sender.visitor));
        self.end_on_time().await?;

        let (game, action) = (&self.seated.game, command.action()?);
        let by = command.side(game, &action, &self.seated.sides_of(Some(sender.visitor)));
        let by = by.ok_or(ApiError::Forbidden("Only a seat's holder plays for it"))?;
        if self.seated.free_seat().is_some() {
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
            Action::Rematch => drop(sender.client.spend(Expense::Game)?),
            Action::ClaimAbsence if game.ending().is_none() => match self.absences()[!by] {
                None => return Err(Refusal::OpponentPresent.into()),
                Some(Duration::ZERO) => {}
                Some(_) => {
                    return Err(ApiError::NotNow("Your opponent still has time to come back"));
                }
            },
            _ => {}
        }
        self.carry_out(&kingme_play::Command { by, action }, Some(sender.key)).await
    }

    pub(super) async fn carry_out(
        &mut self,
        command: &kingme_play::Command,
        key: Option<CommandKey>,
    ) -> Result<(), ApiError> {
        let (mut game, now) = (self.seated.game.clone(), self.games.store.now());
        let event = game.apply(command, now)?;
        self.commit(game, event, now, key).await
    }

    pub(super) async fn end_on_time(&mut self) -> Result<(), ApiError> {
        let now = self.games.store.now();
        if !self.seated.game.is_out_of_time(now) {
            return Ok(());
        }
        let mut game = self.seated.game.clone();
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
        let rematch = (event == Event::RematchAgreed).then(|| self.seated.next());
        let rematch_id = rematch.as_ref().map(|next| next.id);
        let entry = Entry { event, time, command, rematch };
        match self.seated.bout {
            Some(bout) => self.venue()?.follow(bout, game.clone(), entry).await?,
            None => self.games.store.append(self.seated.id, &game, entry).await?,
        }

        let known = game.plies().min(self.seated.game.plies());
        self.seated.game = game;
        self.seated.commands.extend(command);
        self.seated.rematch = self.seated.rematch.or(rematch_id);
        // The change is stored, so it is shown even if the party cannot be asked just now.
        let _ = self.look_at_party().await;
        self.publish(known);
        Ok(())
    }
}

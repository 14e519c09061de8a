//! Commands: checked, then stored, and only then shown.

use kingme_party::{Command, GuestId};

use super::PartyRoom;
use crate::error::ApiError;
use crate::id::TokenHash;
use crate::live::Sender;
use crate::parties::PartyCommand;
use crate::parties::store::PartyEntry;

impl PartyRoom {
    pub(super) async fn obey(
        &mut self,
        sender: &Sender,
        sent: PartyCommand,
    ) -> Result<(), ApiError> {
        let (from, key) = (sender.visitor, sender.key);
        let command = sent.action.read()?;
        let at_the_board = matches!(
            command,
            Command::Tap(_)
                | Command::End(_)
                | Command::Undo
                | Command::Answer(..)
                | Command::Reopen(_)
        );
        if at_the_board && self.is_stale(from, sent.version) {
            return Err(ApiError::Stale);
        }

        let (mut party, mut devices) =
            (self.gathering.party.clone(), self.gathering.devices.clone());
        let by = self.gathering.actor(Some(from));
        let (joins, starts) =
            (matches!(command, Command::Join(..)), matches!(command, Command::Start(_)));
        if joins {
            devices.phones.insert(GuestId(party.guests().len()), from);
        }
        let events = party.apply(by, command)?;
        let game = if starts { self.new_seated(&party, sender)? } else { None };
        let game_id = game.as_ref().map(|seated| seated.id);
        let stepped = events
            .iter()
            .zip(self.gathering.party.version() + 1..)
            .filter(|(event, _)| event.is_step());
        let last_step = stepped.last().map(|(_, version)| (from, version));
        let entry = PartyEntry {
            events,
            command: Some((from, key)),
            devices: joins.then(|| devices.clone()),
            game,
        };
        self.parties.store.append_to_party(self.gathering.id, party.version(), entry).await?;

        self.gathering.games.extend(game_id.map(|id| (party.bouts().len() - 1, id)));
        self.gathering.commands.insert(key);
        self.gathering.last_steps.extend(last_step);
        (self.gathering.party, self.gathering.devices) = (party, devices);
        self.publish();
        self.nudge_games();
        Ok(())
    }

    /// Three quick taps from one thumb are three glasses. The same tap from two thumbs is one, so a
    /// command is stale only if another device has changed the game since.
    fn is_stale(&self, from: TokenHash, seen: usize) -> bool {
        seen > self.gathering.party.version()
            || self
                .gathering
                .last_steps
                .iter()
                .any(|(&device, &version)| device != from && version > seen)
    }
}

//! Commands: checked, then stored, and only then shown.

use kingme_party::{Command, Finish, GuestId, Way};

use super::PartyRoom;
use crate::error::ApiError;
use crate::id::TokenHash;
use crate::live::Sender;
use crate::parties::PartyCommand;
use crate::parties::store::PartyEntry;

impl PartyRoom {
    pub(super) async fn carry_out(
        &mut self,
        sender: Sender,
        sent: PartyCommand,
    ) -> Result<(), ApiError> {
        let (from, code) = (sender.visitor, sent.action.code());
        let command = sent.action.read()?;
        if self.is_stale(&command, sender.device, sent.version) {
            return Err(ApiError::Stale);
        }
        let (joins, starts) =
            (matches!(command, Command::Join(..)), matches!(command, Command::Start(_)));
        if joins {
            self.check_code(&sender, code.as_deref())?;
        }
        let mut party = self.gathering.party.clone();
        let events = party.apply(self.gathering.actor(Some(from)), command)?;
        let holders = joins.then(|| {
            let mut holders = self.gathering.holders.clone();
            holders.phones.insert(GuestId(party.guests().len() - 1), from);
            holders
        });
        let begun = if starts { self.new_seated(&party, &sender)? } else { None };
        let entry = PartyEntry {
            events,
            sender: Some(sender.device),
            command: Some(sender.key),
            holders,
            begun,
            played: None,
        };
        self.commit(party, entry).await?;
        self.publish(None);
        Ok(())
    }

    /// Three quick taps from one thumb are three glasses. The same tap from two thumbs is one, so a
    /// command is stale only if another device has changed the game since. Two quick undos are a slip.
    fn is_stale(&self, command: &Command, from: TokenHash, seen: usize) -> bool {
        let party = &self.gathering.party;
        let mut steps = self.gathering.last_steps.iter();
        let has_moved_on = seen > party.version()
            || steps.any(|(&device, &version)| device != from && version > seen);
        let is_on_screen = party.running().is_some_and(|bout| bout.lineup.way != Way::RealBoard);
        match command {
            Command::End(Finish::Abandoned) if is_on_screen => party.has_begun_a_game_since(seen),
            Command::Call(..) => party.has_begun_a_game_since(seen),
            Command::Undo { .. } => has_moved_on || party.has_undone_since(seen),
            Command::Tap { .. } | Command::End(_) | Command::Answer(..) | Command::Reopen(_) => {
                has_moved_on
            }
            _ => false,
        }
    }
}

//! The party's side of its games on screens.

use kingme_party::{Bout, Party, Response, Way};
use kingme_play::{Answer, Game};
use kingme_rules::{ByColor, Color};

use super::PartyRoom;
use crate::client::Expense;
use crate::error::ApiError;
use crate::games::{BoutState, Entry, Seat, SeatedGame};
use crate::id::TokenHash;
use crate::live::Sender;
use crate::views::BarView;

impl PartyRoom {
    /// The game for the bout that has just begun, unless it is on the real board.
    pub(super) fn new_seated(
        &self,
        party: &Party,
        starter: &Sender,
    ) -> Result<Option<SeatedGame>, ApiError> {
        let Some((bout, settings)) =
            party.bouts().last().and_then(|bout| Some((bout, bout.settings()?)))
        else {
            return Ok(None);
        };
        let seat = |side: Color| {
            let holder = if bout.lineup.way == Way::OneScreen {
                Some(starter.visitor)
            } else {
                self.phones(bout)[side]
            };
            holder
                .map(|holder| Some(Seat::new(holder, None)))
                .ok_or(ApiError::NotNow("Both players need a phone for that"))
        };
        let seats = ByColor { black: seat(Color::Black)?, white: seat(Color::White)? };
        starter.client.spend(Expense::Game)?;
        let seated = SeatedGame::new(
            Game::new(settings).map_err(ApiError::bad)?,
            seats,
            Color::Black,
            bout.lineup.tossed,
        );
        Ok(Some(SeatedGame { bout: Some((self.gathering.id, party.bouts().len() - 1)), ..seated }))
    }

    pub(in crate::parties) fn bout(&self, index: usize) -> Result<BoutState, ApiError> {
        let party = &self.gathering.party;
        let bout = party.bouts().get(index).ok_or(ApiError::NoSuchGame)?;
        let name = |side| party.guest(bout.lineup.players[side]).map(|guest| guest.name.clone());
        Ok(BoutState {
            party: self.gathering.id,
            members: self.gathering.devices.all().collect(),
            open: party.follows(index),
            bar: BarView::at_party(party, index),
            answers: ByColor::from_fn(|side| {
                bout.tab(side).last_response().map(|response| {
                    if response == Response::Pass { Answer::Pass } else { Answer::Done }
                })
            }),
            names: ByColor { black: name(Color::Black)?, white: name(Color::White)? },
            phones: self.phones(bout),
        })
    }

    pub(in crate::parties) async fn follow(
        &mut self,
        index: usize,
        game: Game,
        entry: Entry,
    ) -> Result<(), ApiError> {
        let id = *self.gathering.games.get(&index).ok_or(ApiError::NoSuchGame)?;
        let mut party = self.gathering.party.clone();
        let events = party.follow(index, &game, &entry.event)?;
        self.parties
            .store
            .append_to_both((self.gathering.id, party.version(), events), id, &game, entry)
            .await?;
        self.gathering.party = party;
        self.publish();
        Ok(())
    }

    fn phones(&self, bout: &Bout) -> ByColor<Option<TokenHash>> {
        let phone = |side| self.gathering.devices.phones.get(&bout.lineup.players[side]).copied();
        ByColor::from_fn(|side| phone(side).filter(|_| bout.lineup.way == Way::TwoPhones))
    }
}

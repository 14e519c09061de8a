//! The party's side of its games on screens.

use std::net::IpAddr;

use kingme_party::{Bout, Party, Response, Way};
use kingme_play::{Answer, Game, Name};
use kingme_rules::{ByColor, Color};

use super::keeper::Keeper;
use crate::error::ApiError;
use crate::gathering::Devices;
use crate::id::{PartyId, TokenHash};
use crate::protocol::BarView;
use crate::store::Entry;
use crate::table::{Seat, Table};

/// What a game's room shows and obeys of its party.
#[derive(Clone, Debug)]
pub(crate) struct BoutState {
    pub(crate) party: PartyId,
    pub(crate) devices: Devices,
    /// False once the game has been abandoned or the next has begun.
    pub(crate) open: bool,
    /// The guests' own drinks, in place of the game's.
    pub(crate) bar: BarView,
    /// How each side answered its last drink, unless that still waits.
    pub(crate) answers: ByColor<Option<Answer>>,
    pub(crate) names: ByColor<Name>,
    /// In a game on two phones, the seats go with the guests' phones.
    pub(crate) phones: ByColor<Option<TokenHash>>,
}

impl Keeper {
    /// The game for the bout that has just begun, unless it is on the real board.
    pub(super) fn new_table(
        &self,
        party: &Party,
        starter: TokenHash,
        ip: IpAddr,
    ) -> Result<Option<Table>, ApiError> {
        let Some((bout, settings)) =
            party.bouts().last().and_then(|bout| Some((bout, bout.settings()?)))
        else {
            return Ok(None);
        };
        let seat = |side: Color| {
            let holder = if bout.lineup.way == Way::OneScreen {
                Some(starter)
            } else {
                self.phones(bout)[side]
            };
            holder
                .map(|holder| Some(Seat::new(holder, None)))
                .ok_or(ApiError::NotNow("Both players need a phone for that"))
        };
        let seats = ByColor { black: seat(Color::Black)?, white: seat(Color::White)? };
        self.app.throttle.new_game(ip)?;
        let table = Table::new(
            Game::new(settings).map_err(ApiError::bad)?,
            seats,
            Color::Black,
            bout.lineup.tossed,
        );
        Ok(Some(Table { bout: Some((self.gathering.id, party.bouts().len() - 1)), ..table }))
    }

    pub(super) fn bout(&self, index: usize) -> Result<BoutState, ApiError> {
        let party = &self.gathering.party;
        let bout = party.bouts().get(index).ok_or(ApiError::NoSuchGame)?;
        let name = |side| party.guest(bout.lineup.players[side]).map(|guest| guest.name.clone());
        Ok(BoutState {
            party: self.gathering.id,
            devices: self.gathering.devices.clone(),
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

    pub(super) async fn follow(
        &mut self,
        index: usize,
        game: Game,
        entry: Entry,
    ) -> Result<(), ApiError> {
        let id = *self.gathering.games.get(&index).ok_or(ApiError::NoSuchGame)?;
        let mut party = self.gathering.party.clone();
        let events = party.follow(index, &game, &entry.event)?;
        self.app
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

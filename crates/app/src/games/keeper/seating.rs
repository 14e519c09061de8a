//! Who sits where.

use kingme_play::Name;
use kingme_rules::{ByColor, Color};

use super::{KeptGame, LiveGame};
use crate::error::ApiError;
use crate::games::{Entry, Seat};
use crate::id::{PersonId, Token, TokenHash, Transfer};

impl KeptGame<'_> {
    /// Asking twice, as a phone does after a lost answer, takes one seat.
    pub(in crate::games) async fn sit(
        self,
        visitor: PersonId,
        name: Option<Name>,
    ) -> Result<(), ApiError> {
        let seated = !self.live.seated.sides_of(Some(visitor)).is_empty();
        match (self.live.seated.free_seat(), seated) {
            (Some(color), false) => {
                let mut seats = self.live.seated.seats.clone();
                seats[color] = Some(Seat::new(visitor, name));
                self.reseat(seats, visitor).await
            }
            (Some(_), true) => {
                Err(ApiError::NotNow("You have a seat already: the other is your friend's"))
            }
            (None, true) => Ok(()),
            (None, false) => Err(ApiError::NotNow("Both seats are taken, but you can watch")),
        }
    }

    pub(in crate::games) async fn offer_seat(self, visitor: PersonId) -> Result<Token, ApiError> {
        if self.company.is_some() && self.live.seated.game.settings().players.are_apart() {
            return Err(ApiError::NotNow(
                "This seat goes with your phone: link another on the party's page",
            ));
        }
        let (key, transfer) = Transfer::new();
        let seats = self
            .changed_seats(|seat| seat.holder == visitor, |seat| seat.transfer = Some(transfer));
        self.reseat(seats.ok_or(ApiError::Forbidden("You have no seat in this game"))?, visitor)
            .await?;
        Ok(key)
    }

    pub(in crate::games) async fn move_seat(
        self,
        visitor: PersonId,
        key: TokenHash,
    ) -> Result<(), ApiError> {
        let opens = |seat: &Seat| seat.transfer.is_some_and(|transfer| transfer.opens_with(key));
        let seats = self.changed_seats(opens, |seat| *seat = Seat::new(visitor, seat.name.take()));
        let seats = seats.ok_or(Transfer::SPENT)?;
        let holds = |color: Color| seats[color].as_ref().is_some_and(|seat| seat.holder == visitor);
        if self.live.seated.game.settings().players.are_apart() && Color::ALL.into_iter().all(holds)
        {
            return Err(ApiError::NotNow("This device has the other seat already"));
        }
        self.reseat(seats, visitor).await
    }

    /// Gives one person's seats to another.
    pub(crate) async fn hand_over(self, old: PersonId, new: PersonId) -> Result<(), ApiError> {
        match self.changed_seats(|seat| seat.holder == old, |seat| seat.holder = new) {
            Some(seats) => self.reseat(seats, new).await,
            None => Ok(()),
        }
    }

    pub(in crate::games) async fn delete(self, visitor: PersonId) -> Result<(), ApiError> {
        if !self.live.seated.belongs_to(Some(visitor)) {
            return Err(ApiError::Forbidden("Only a game that is yours alone can be deleted"));
        }
        self.live.games.store.delete(self.live.seated.id).await?;
        self.live.games.tell_club(&self.live.seated);
        Ok(())
    }

    /// The seats with a change made to the chosen ones, or `None` if none is chosen.
    fn changed_seats(
        &self,
        chosen: impl Fn(&Seat) -> bool,
        change: impl Fn(&mut Seat),
    ) -> Option<ByColor<Option<Seat>>> {
        let mut seats = self.live.seated.seats.clone();
        let both = [&mut seats.black, &mut seats.white].into_iter().flatten();
        let changed = both.filter(|seat| chosen(seat)).map(change).count();
        (changed > 0).then_some(seats)
    }

    async fn reseat(mut self, seats: ByColor<Option<Seat>>, by: PersonId) -> Result<(), ApiError> {
        let LiveGame { games, seated, audience } = self.live;
        let fills_up = seated.free_seat().is_some_and(|free| seats[free].is_some());
        let (mut game, time) = (seated.game.clone(), games.store.now());
        let began = if fills_up { game.begin(time) } else { None };
        let entry = began.map(|event| (&game, Entry::new(event, time, None)));
        games.store.seat(seated.id, seats.clone(), entry).await?;
        // The wait for an absent inviter starts when there is a game to be absent from.
        if fills_up {
            audience.start_waits();
        }
        seated.game = game;
        self.live.seated.seats = seats;
        self.live.audience.note(&self.live.seated, Some(by));
        self.publish();
        Ok(())
    }
}

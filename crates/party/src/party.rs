use kingme_drinks::Answers;
use kingme_play::is_sound_drink;
use kingme_rules::Color;

use crate::decide::{MOST_GAMES, MOST_GUESTS};
use crate::queue::Queue;
use crate::{
    Actor, Bout, Command, Event, Finish, Guest, GuestId, House, Moment, Presence, Refusal, Response,
};

/// A long evening takes a few thousand.
pub(crate) const MOST_EVENTS: usize = 25_000;

/// One evening: all that its events have made of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Party {
    house: House,
    guests: Vec<Guest>,
    queue: Queue,
    pub(crate) bouts: Vec<Bout>,
    /// The latest few.
    pub(crate) moments: Vec<Moment>,
    door_is_closed: bool,
    codes_replaced: usize,
    is_over: bool,
    version: usize,
    /// The version that the last undo made.
    undo_version: usize,
    /// The version that the last game's start made.
    start_version: usize,
}

impl Party {
    /// Carries out a command, and returns the events to store. A refusal changes nothing.
    pub fn apply(&mut self, by: Actor, command: Command) -> Result<Vec<Event>, Refusal> {
        self.take(self.decide(by, command)?)
    }

    /// Replays events that come from outside, or says why they are no party's.
    pub fn from_events(events: &[Event]) -> Result<Party, String> {
        let mut party = Party::default();
        for event in events {
            let is_sound = match event {
                Event::Arrived { drink, .. } | Event::DrinkChosen { drink, .. } => {
                    is_sound_drink(drink)
                }
                Event::Answered { poured, .. } => {
                    poured.iter().flatten().all(|pour| is_sound_drink(&pour.drink))
                }
                Event::Started(lineup) => {
                    let is_here = |side| party.present(lineup.players[side]).is_ok();
                    Color::ALL.into_iter().all(is_here) && party.running().is_none()
                }
                _ => true,
            };
            if !is_sound {
                return Err(format!("its event {} cannot have happened", party.version + 1));
            }
            party.replay(event).map_err(|refusal| refusal.to_string())?;
            // The last command may have made several events, and then the game and the evening can end.
            if party.guests.len() > MOST_GUESTS
                || party.bouts.len() > MOST_GAMES
                || party.version > MOST_EVENTS + 20
            {
                return Err("it is longer than a party can be".into());
            }
        }
        Ok(party)
    }

    /// Takes in an event. It fails only on one that cannot have happened here.
    pub fn replay(&mut self, event: &Event) -> Result<(), Refusal> {
        match *event {
            Event::HouseSet(house) => self.house = house,
            Event::Arrived { ref name, ref drink } => {
                self.queue.0.push(GuestId(self.guests.len()));
                self.guests.push(Guest {
                    name: name.clone(),
                    drink: drink.clone(),
                    limit: None,
                    presence: Presence::Here,
                });
            }
            Event::Renamed { guest, ref name } => self.guest_mut(guest)?.name = name.clone(),
            Event::DrinkChosen { guest, ref drink } => self.guest_mut(guest)?.drink = drink.clone(),
            Event::LimitSet { guest, limit } => self.guest_mut(guest)?.limit = limit,
            Event::Placed { guest, place } => {
                self.guest_mut(guest)?.presence = Presence::Here;
                self.queue.place(guest, place);
            }
            Event::Left { guest } => {
                self.guest_mut(guest)?.presence = Presence::Left;
                self.queue.remove(guest);
            }
            Event::Removed { guest } => {
                self.guest_mut(guest)?.presence = Presence::Removed;
                self.queue.remove(guest);
            }
            Event::DoorSet { open } => self.door_is_closed = !open,
            Event::CodeReplaced => self.codes_replaced += 1,
            Event::Called { guest, side } => {
                self.guest(guest)?;
                self.bout_mut()?.calls.insert(guest, side);
            }
            Event::WrappedUp => self.is_over = true,
            Event::Started(lineup) => {
                self.bouts.push(Bout::new(lineup, self.house, self.glasses_of(lineup)));
                self.start_version = self.version + 1;
                self.seat_the_players()?;
            }
            Event::Stepped { ref taps, same_jump } => self.bout_mut()?.step(taps, same_jump)?,
            Event::Ended { finish } => self.bout_mut()?.end(finish)?,
            Event::LastJumpCrowned => self.bout_mut()?.crown_at_the_end()?,
            Event::EndConfirmed => self.bout_mut()?.confirm_the_end()?,
            Event::TookBack { steps, erases_answers } => {
                self.go_back_to(
                    steps,
                    if erases_answers { Answers::Erased } else { Answers::Stand },
                )?;
            }
            Event::WentBack { steps } => self.go_back_to(steps, Answers::WrittenOff)?,
            Event::Answered { side, response, ref poured } => {
                let (ledger, card) = (&mut self.bout_mut()?.ledger, poured.concat());
                match response {
                    Response::Answer(answer) => ledger.answer(side, &card, answer),
                    Response::HadBefore => ledger.answer_had_before(side, &card),
                }
            }
            Event::Reopened { side } => self.bout_mut()?.ledger.reopen(side),
        }
        self.version += 1;
        self.keep_ledger_current(event);
        self.note_moments(event);
        Ok(())
    }

    /// The number of events so far.
    pub fn version(&self) -> usize {
        self.version
    }

    /// Whether something was undone after an earlier version.
    pub fn has_undone_since(&self, version: usize) -> bool {
        self.undo_version > version
    }

    /// Whether a game has begun after an earlier version.
    pub fn has_begun_a_game_since(&self, version: usize) -> bool {
        self.start_version > version
    }

    /// Whether newcomers may join.
    pub fn door_is_open(&self) -> bool {
        !self.door_is_closed
    }

    /// How often the host has replaced the code. Once they have, nobody joins without it.
    pub fn codes_replaced(&self) -> usize {
        self.codes_replaced
    }

    /// Whether the host has ended the evening, and no game has begun since.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The house rules.
    pub fn house(&self) -> House {
        self.house
    }

    /// Everybody who has come, in the order of their arrival.
    pub fn guests(&self) -> impl ExactSizeIterator<Item = (GuestId, &Guest)> {
        self.guests.iter().enumerate().map(|(index, guest)| (GuestId(index), guest))
    }

    /// One guest.
    pub fn guest(&self, id: GuestId) -> Result<&Guest, Refusal> {
        self.guests.get(id.0).ok_or(Refusal::NoSuchGuest)
    }

    /// Who waits to play, the next first.
    pub fn queue(&self) -> &[GuestId] {
        &self.queue.0
    }

    /// Every game so far. Only the last can still be running.
    pub fn bouts(&self) -> &[Bout] {
        &self.bouts
    }

    /// The game that is being played.
    pub fn running(&self) -> Option<&Bout> {
        self.bouts.last().filter(|bout| bout.finish().is_none())
    }

    /// The two who play next, once no game is running.
    pub fn next_pair(&self) -> Option<[GuestId; 2]> {
        self.queue.0.first_chunk().copied().filter(|_| self.running().is_none())
    }

    /// The events that end the running game, and send its players back to the queue.
    pub(crate) fn ending(&self, finish: Finish) -> Result<Vec<Event>, Refusal> {
        let bout = self.running().ok_or(Refusal::NoGame)?;
        let games = |guest| self.record(guest).games() + u32::from(bout.side_of(guest).is_some());
        let places =
            self.queue.places_after(bout.lineup.players, finish, self.house.rotation, games);
        let placed = places.map(|(guest, place)| Event::Placed { guest, place });
        Ok([Event::Ended { finish }].into_iter().chain(placed).collect())
    }

    /// Takes in all of the events or none.
    pub(crate) fn take(&mut self, events: Vec<Event>) -> Result<Vec<Event>, Refusal> {
        let ends = |event: &Event| matches!(event, Event::Ended { .. } | Event::WrappedUp);
        if self.version >= MOST_EVENTS && !events.iter().any(ends) {
            return Err(Refusal::TooMany(MOST_EVENTS, "actions"));
        }
        let mut next = self.clone();
        events.iter().try_for_each(|event| next.replay(event))?;
        *self = next;
        Ok(events)
    }

    pub(crate) fn present(&self, guest: GuestId) -> Result<(), Refusal> {
        (self.guest(guest)?.presence == Presence::Here).then_some(()).ok_or(Refusal::NotHere)
    }

    fn go_back_to(&mut self, steps: usize, answers: Answers) -> Result<(), Refusal> {
        self.bout_mut()?.go_back_to(steps, answers)?;
        self.undo_version = self.version + 1;
        self.seat_the_players()
    }

    fn seat_the_players(&mut self) -> Result<(), Refusal> {
        let players = self.bout_mut()?.lineup.players;
        for side in Color::ALL {
            self.present(players[side])?;
            self.queue.remove(players[side]);
        }
        self.is_over = false;
        Ok(())
    }

    fn guest_mut(&mut self, id: GuestId) -> Result<&mut Guest, Refusal> {
        self.guests.get_mut(id.0).ok_or(Refusal::NoSuchGuest)
    }

    fn bout_mut(&mut self) -> Result<&mut Bout, Refusal> {
        self.bouts.last_mut().ok_or(Refusal::NoGame)
    }
}

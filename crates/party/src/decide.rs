//! Who may do what at a party, and the events that follow. Nothing here changes a party.

use kingme_drinks::Amount;
use kingme_play::Name;
use kingme_rules::{ByColor, Color};

use crate::party::MOST_EVENTS;
use crate::{Actor, Bout, Command, Event, Finish, GuestId, Lineup, Party, Refusal, Response, Way};

pub(crate) const MOST_GUESTS: usize = 100;
pub(crate) const MOST_GAMES: usize = 300;
/// The last of a party's events are the host's, so that no guest can use them all up.
const MOST_EVENTS_FOR_GUESTS: usize = MOST_EVENTS - 5000;

impl Party {
    /// Whether a command would be let through now. Screens use it to choose their buttons.
    pub fn allows(&self, by: Actor, command: Command) -> bool {
        self.decide(by, command).is_ok()
    }

    /// Whether this actor may tap for the last game, or end it.
    pub fn lets_tap(&self, by: Actor) -> bool {
        self.bouts().last().is_some_and(|bout| plays_or_hosts(by, bout.lineup.players))
    }

    pub(crate) fn decide(&self, by: Actor, command: Command) -> Result<Vec<Event>, Refusal> {
        let has_room = by.host || self.version() < MOST_EVENTS_FOR_GUESTS;
        ensure(has_room, Refusal::TooMany(MOST_EVENTS_FOR_GUESTS, "actions by guests"))?;
        self.check_rights(by, &command)?;
        let back = self.queue().len();
        let event = match command {
            Command::SetHouse(house) => Event::HouseSet(house),
            Command::Join(name, drink) | Command::Add(name, drink) => {
                ensure(self.guests().len() < MOST_GUESTS, Refusal::TooMany(MOST_GUESTS, "guests"))?;
                Event::Arrived { name: self.unused(name, None)?, drink }
            }
            Command::Rename(guest, name) => {
                Event::Renamed { guest, name: self.unused(name, Some(guest))? }
            }
            Command::SetDrink(guest, drink) => Event::DrinkChosen { guest, drink },
            Command::SetLimit(guest, limit) => Event::LimitSet { guest, limit },
            Command::Skip(guest) => Event::Placed { guest: self.queued(guest)?, place: back },
            Command::Place(guest, place) => Event::Placed { guest: self.queued(guest)?, place },
            Command::Leave(guest) => return self.departure(guest),
            Command::Return(guest) => {
                ensure(!self.guest(guest)?.here, Refusal::AlreadyHere)?;
                Event::Placed { guest, place: back }
            }
            Command::Start(lineup) => self.start(lineup)?,
            Command::Tap(tap) => {
                self.on_the_real_board()?;
                Event::Stepped { taps: vec![tap] }
            }
            Command::End(Finish::Abandoned) => return self.ending(Finish::Abandoned),
            Command::End(finish) => {
                return self.on_the_real_board().and_then(|()| self.ending(finish));
            }
            Command::Undo => self.undo()?,
            Command::Answer(side, response) => {
                ensure(!self.waiting(side).is_empty(), Refusal::NoDrinkDue)?;
                if self.running().is_some() {
                    self.on_the_real_board()?;
                }
                let covered = response != Response::HadBefore
                    || self.last_bout()?.tab(side).credit() != Amount::default();
                ensure(covered, Refusal::NotHadBefore)?;
                self.answered(side, response)
            }
            Command::Reopen(side) => {
                let bout = self.last_bout()?;
                ensure(bout.lineup.way == Way::RealBoard, Refusal::OnScreen)?;
                ensure(bout.tab(side).last_response().is_some(), Refusal::NothingToUndo)?;
                self.present(bout.lineup.players[side])?;
                Event::Reopened { side }
            }
        };
        Ok(vec![event])
    }

    fn check_rights(&self, by: Actor, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::Join(..) => ensure(by.guest.is_none(), Refusal::AlreadyJoined),
            Command::SetHouse(_) | Command::Add(..) | Command::Place(..) => {
                ensure(by.host, Refusal::HostOnly)
            }
            Command::Rename(guest, _)
            | Command::SetDrink(guest, _)
            | Command::SetLimit(guest, _)
            | Command::Skip(guest)
            | Command::Leave(guest)
            | Command::Return(guest) => ensure(by.speaks_for(guest), Refusal::HostOnly),
            Command::Answer(side, _) | Command::Reopen(side) => {
                let players = self.last_bout()?.lineup.players;
                let helps = by.helps_opponent && by.guest == Some(players[!side]);
                ensure(by.speaks_for(players[side]) || helps, Refusal::HostOnly)
            }
            Command::Start(lineup) => {
                ensure(plays_or_hosts(by, lineup.players), Refusal::PlayersOnly)
            }
            Command::Tap(_) | Command::End(_) | Command::Undo => {
                ensure(plays_or_hosts(by, self.last_bout()?.lineup.players), Refusal::PlayersOnly)
            }
        }
    }

    fn start(&self, lineup: Lineup) -> Result<Event, Refusal> {
        let ByColor { black, white } = lineup.players;
        let is_next = |pair| self.next_pair() == Some(pair);
        ensure(self.running().is_none(), Refusal::GameRunning)?;
        ensure(is_next([black, white]) || is_next([white, black]), Refusal::NotNext)?;
        ensure(
            Color::ALL.into_iter().all(|side| self.waiting(side).is_empty()),
            Refusal::DrinkFirst,
        )?;
        ensure(self.bouts().len() < MOST_GAMES, Refusal::TooMany(MOST_GAMES, "games"))?;
        Ok(Event::Started(lineup))
    }

    /// Nobody is kept waiting for one who has gone: their game is abandoned, and their drinks are passed.
    fn departure(&self, guest: GuestId) -> Result<Vec<Event>, Refusal> {
        self.present(guest)?;
        let side = self.bouts().last().and_then(|bout| bout.side_of(guest));
        let mut events = if side.and(self.running()).is_some() {
            self.ending(Finish::Abandoned)?
        } else {
            Vec::new()
        };
        let unanswered = side.filter(|&side| !self.waiting(side).is_empty());
        events.extend(unanswered.map(|side| self.answered(side, Response::Pass)));
        events.push(Event::Left { guest });
        Ok(events)
    }

    fn undo(&self) -> Result<Event, Refusal> {
        let bout = self.last_bout()?;
        // A game on a screen knows nothing of being abandoned, so that is the party's to undo.
        let ours = bout.lineup.way == Way::RealBoard || bout.finish() == Some(Finish::Abandoned);
        ensure(ours, Refusal::OnScreen)?;
        for side in Color::ALL {
            self.present(bout.lineup.players[side])?;
        }
        Ok(Event::WentBack { steps: bout.steps().checked_sub(1).ok_or(Refusal::NothingToUndo)? })
    }

    fn unused(&self, name: Name, by_others_than: Option<GuestId>) -> Result<Name, Refusal> {
        let lower = name.as_str().to_lowercase();
        let mut others = self.guests().filter(|&(id, _)| Some(id) != by_others_than);
        match others.find(|(_, guest)| guest.name.as_str().to_lowercase() == lower) {
            Some((_, guest)) => Err(Refusal::NameTaken(guest.name.clone())),
            None => Ok(name),
        }
    }

    fn queued(&self, guest: GuestId) -> Result<GuestId, Refusal> {
        self.queue().contains(&guest).then_some(guest).ok_or(Refusal::NotInQueue)
    }

    fn last_bout(&self) -> Result<&Bout, Refusal> {
        self.bouts().last().ok_or(Refusal::NoGame)
    }

    fn on_the_real_board(&self) -> Result<(), Refusal> {
        ensure(
            self.running().ok_or(Refusal::NoGame)?.lineup.way == Way::RealBoard,
            Refusal::OnScreen,
        )
    }
}

fn plays_or_hosts(by: Actor, players: ByColor<GuestId>) -> bool {
    by.speaks_for(players.black) || by.speaks_for(players.white)
}

fn ensure(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    condition.then_some(()).ok_or(otherwise)
}

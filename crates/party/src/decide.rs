//! Who may do what at a party, and the events that follow. Nothing here changes a party.

use kingme_drinks::{Amount, Answer, Tap};
use kingme_play::Name;
use kingme_rules::{ByColor, Color};

use crate::bout::decided;
use crate::party::MOST_EVENTS;
use crate::{
    Actor, Bout, Command, Edit, Event, Finish, GuestId, Lineup, Party, Presence, Refusal, Response,
    Way,
};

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

    /// The guest that an actor is, unless the host has removed them.
    pub fn welcome_guest(&self, by: Actor) -> Option<GuestId> {
        by.guest.filter(|&guest| self.listed().any(|listed| listed == guest))
    }

    /// The event by which a side answers all that waits for it.
    pub(crate) fn answered(&self, side: Color, response: Response) -> Result<Event, Refusal> {
        let card = self.last_bout()?.ledger.card(side);
        ensure(!card.is_empty(), Refusal::NoDrinkDue)?;
        if let Response::Answer(answer) = response {
            answer.within(card.len()).map_err(kingme_play::Refusal::from)?;
        }
        Ok(Event::Answered { side, response, poured: vec![card] })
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
            Command::Edit(guest, edit) => return self.edits(guest, edit),
            Command::Skip(guest) => Event::Placed { guest: self.queued(guest)?, place: back },
            Command::Place(guest, place) => Event::Placed { guest: self.queued(guest)?, place },
            Command::Leave(guest) => return self.departure(guest),
            Command::Return(guest) => {
                ensure(self.present(guest) == Err(Refusal::NotHere), Refusal::AlreadyHere)?;
                Event::Placed { guest, place: back }
            }
            Command::Remove(guest) => {
                ensure(by.guest != Some(guest), Refusal::HostStays)?;
                let is_here = self.guest(guest)?.presence == Presence::Here;
                let departure = if is_here { self.departure(guest)? } else { Vec::new() };
                return Ok([departure, vec![Event::Removed { guest }]].concat());
            }
            Command::SetDoor { open } => Event::DoorSet { open },
            Command::ReplaceCode => Event::CodeReplaced,
            Command::Call(guest, side) => {
                let bout = self.running().ok_or(Refusal::NoGame)?;
                self.present(guest)?;
                ensure(bout.side_of(guest).is_none(), Refusal::OwnGame)?;
                ensure(bout.takes_calls(), Refusal::CallsClosed)?;
                Event::Called { guest, side }
            }
            Command::WrapUp => {
                ensure(self.running().is_none(), Refusal::GameRunning)?;
                Event::WrappedUp
            }
            Command::Start(lineup) => self.start(lineup)?,
            Command::Tap { tap, same_jump } => return self.tapped(tap, same_jump),
            Command::End(Finish::Abandoned) => return self.ending(Finish::Abandoned),
            Command::End(Finish::Won(side)) if self.last_bout()?.won_by_itself() == Some(side) => {
                Event::EndConfirmed
            }
            Command::End(finish) => {
                return self.on_the_real_board().and_then(|_| self.ending(finish));
            }
            Command::Undo { with_answers } => self.undo(by, with_answers)?,
            Command::Answer(side, response) => return self.answering(side, response),
            Command::Reopen(side) => {
                let bout = self.last_bout()?;
                ensure(bout.ledger.can_reopen(side), Refusal::NothingToUndo)?;
                self.present(bout.lineup.players[side])?;
                Event::Reopened { side }
            }
        };
        Ok(vec![event])
    }

    fn check_rights(&self, by: Actor, command: &Command) -> Result<(), Refusal> {
        ensure(by.host || self.welcome_guest(by) == by.guest, Refusal::Removed)?;
        match *command {
            Command::Join(..) => {
                ensure(by.guest.is_none(), Refusal::AlreadyJoined)?;
                ensure(by.host || self.door_is_open(), Refusal::DoorClosed)
            }
            Command::SetHouse(_)
            | Command::Add(..)
            | Command::Place(..)
            | Command::Remove(_)
            | Command::SetDoor { .. }
            | Command::ReplaceCode
            | Command::WrapUp => ensure(by.host, Refusal::HostOnly),
            Command::Edit(guest, _)
            | Command::Call(guest, _)
            | Command::Skip(guest)
            | Command::Leave(guest)
            | Command::Return(guest) => {
                ensure(by.speaks_for(guest), Refusal::HostOnly)?;
                self.guest(guest).map(drop)
            }
            Command::Answer(side, _) | Command::Reopen(side) => self.may_answer(by, side),
            Command::Start(lineup) => {
                ensure(plays_or_hosts(by, lineup.players), Refusal::PlayersOnly)
            }
            Command::Tap { .. } | Command::End(_) | Command::Undo { .. } => {
                ensure(plays_or_hosts(by, self.last_bout()?.lineup.players), Refusal::PlayersOnly)
            }
        }
    }

    fn may_answer(&self, by: Actor, side: Color) -> Result<(), Refusal> {
        let player = self.last_bout()?.lineup.players[side];
        ensure(by.speaks_for(player) || by.shared_with[side], Refusal::HostOnly)
    }

    fn edits(
        &self,
        guest: GuestId,
        Edit { name, drink, limit }: Edit,
    ) -> Result<Vec<Event>, Refusal> {
        // Every command makes an event, with which its id is stored.
        let is_empty = drink.is_none() && limit.is_none();
        let name = name.or(is_empty.then_some(self.guest(guest)?.name.clone()));
        let name = name.map(|name| self.unused(name, Some(guest))).transpose()?;
        let events = [
            name.map(|name| Event::Renamed { guest, name }),
            drink.map(|drink| Event::DrinkChosen { guest, drink }),
            limit.map(|limit| Event::LimitSet { guest, limit }),
        ];
        Ok(events.into_iter().flatten().collect())
    }

    fn tapped(&self, tap: Tap, same_jump: bool) -> Result<Vec<Event>, Refusal> {
        if matches!(tap, Tap::Crowned(side) if self.last_bout()?.can_crown_at_the_end(side)) {
            return Ok(vec![Event::LastJumpCrowned]);
        }
        let mut tally = *self.on_the_real_board()?.tally();
        tally.tap(tap)?;
        let ending = decided(&tally).map_or(Ok(Vec::new()), |finish| self.ending(finish))?;
        Ok([vec![Event::Stepped { taps: vec![tap], same_jump }], ending].concat())
    }

    /// A program may still answer glasses that were not served again, since they were had before an undo.
    fn answering(&self, side: Color, response: Response) -> Result<Vec<Event>, Refusal> {
        let bout = self.last_bout()?;
        let since = bout.steps_after_undo().unwrap_or_default();
        let is_recalled = bout.ledger.recalled_since(side, since) != Amount::default();
        let response = match response {
            _ if is_recalled && !self.waits_for(side) => {
                return Ok(vec![Event::Answered { side, response, poured: Vec::new() }]);
            }
            Response::HadBefore if bout.ledger.has_write_offs(side) => response,
            Response::HadBefore if is_recalled => Response::Answer(Answer::Done),
            Response::HadBefore if self.waits_for(side) => return Err(Refusal::NotHadBefore),
            _ => response,
        };
        Ok(vec![self.answered(side, response)?])
    }

    fn start(&self, lineup: Lineup) -> Result<Event, Refusal> {
        let ByColor { black, white } = lineup.players;
        let is_next = |pair| self.next_pair() == Some(pair);
        ensure(self.running().is_none(), Refusal::GameRunning)?;
        ensure(is_next([black, white]) || is_next([white, black]), Refusal::NotNext)?;
        ensure(!self.drinks_wait(), Refusal::DrinkFirst)?;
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
        events
            .extend(side.and_then(|side| self.answered(side, Response::Answer(Answer::Pass)).ok()));
        events.push(Event::Left { guest });
        Ok(events)
    }

    fn undo(&self, by: Actor, erases_answers: bool) -> Result<Event, Refusal> {
        let bout = self.last_bout()?;
        // A game on a screen knows nothing of being abandoned, so that is the party's to undo.
        let ours = bout.lineup.way == Way::RealBoard || bout.finish() == Some(Finish::Abandoned);
        ensure(ours, Refusal::OnScreen)?;
        let steps = bout.steps_after_undo().ok_or(Refusal::NothingToUndo)?;
        for side in Color::ALL {
            self.present(bout.lineup.players[side])?;
            if erases_answers && bout.ledger.has_answered_since(side, steps) {
                self.may_answer(by, side)?;
            }
        }
        Ok(Event::TookBack { steps, erases_answers })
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

    fn on_the_real_board(&self) -> Result<&Bout, Refusal> {
        let bout = self.running().ok_or(Refusal::NoGame)?;
        ensure(bout.lineup.way == Way::RealBoard, Refusal::OnScreen).map(|()| bout)
    }
}

fn plays_or_hosts(by: Actor, players: ByColor<GuestId>) -> bool {
    by.speaks_for(players.black) || by.speaks_for(players.white)
}

fn ensure(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    condition.then_some(()).ok_or(otherwise)
}

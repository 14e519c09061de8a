//! A change in the making: from names as a director types them, to events.

use std::collections::HashMap;

use kingme_play::Name;
use kingme_rules::Rules;

use crate::books::spelling;
use crate::club::directs;
use crate::{
    Books, Change, Club, Deed, Event, Format, MatchLength, MemberId, Outcome, Refusal, Role,
    Roster, Slot, Step, TournamentId,
};

/// Events that are to be one change. It works on a copy, so after a refusal it is simply dropped.
#[derive(Debug)]
pub struct Draft {
    books: Books,
    events: Vec<Event>,
    last_number: u32,
    by: Option<MemberId>,
    at: i64,
}

impl Draft {
    pub(crate) fn new(club: &Club, by: Option<MemberId>, at: i64) -> Draft {
        Draft {
            books: club.books().clone(),
            events: Vec::new(),
            last_number: club.last_number,
            by,
            at,
        }
    }

    /// Adds an event as it is.
    pub fn push(&mut self, event: Event) -> Result<(), Refusal> {
        if let Event::Added(id, name) | Event::Renamed(id, name) = &event
            && self.books.find(name).is_some_and(|other| other != *id)
        {
            return Err(Refusal::NameTaken(name.clone()));
        }
        self.books.apply(&event, self.at)?;
        self.events.push(event);
        Ok(())
    }

    /// Puts a new name on the list.
    pub fn add(&mut self, name: Name) -> Result<MemberId, Refusal> {
        let id = MemberId(self.next_number());
        self.push(Event::Added(id, name)).map(|()| id)
    }

    /// The members that have these names, of whom any that are new are added. A name that comes again is another
    /// person's: the second James Brown is "James Brown (2)".
    pub fn enroll<'a>(
        &mut self,
        names: impl IntoIterator<Item = &'a Name>,
    ) -> Result<Vec<MemberId>, Refusal> {
        let mut seen = HashMap::<String, usize>::new();
        let member = |name: &Name| {
            let count = seen.entry(spelling(name)).or_default();
            *count += 1;
            let name = if *count == 1 { name.clone() } else { numbered(name, *count) };
            match self.books.find(&name) {
                Some(id) if self.books.role_of(id) == Some(Role::Removed) => {
                    Err(Refusal::Removed(name))
                }
                Some(id) => Ok(id),
                None => self.add(name),
            }
        };
        names.into_iter().map(member).collect()
    }

    /// Makes the director the member who has this name, in place of their last. That leaves the list unless it has games.
    pub fn become_member(&mut self, member: MemberId) -> Result<(), Refusal> {
        let former = self.by.replace(member).ok_or(Refusal::DirectorsOnly)?;
        self.push(Event::Made(member, Role::Director))?;
        let has_played = self.books.member(former)?.has_played;
        self.push(if has_played {
            Event::Made(former, Role::Member)
        } else {
            Event::Dropped(former)
        })
    }

    /// Starts a tournament.
    pub fn begin(
        &mut self,
        roster: &Roster,
        format: Format,
        rules: Rules,
        length: MatchLength,
    ) -> Result<TournamentId, Refusal> {
        let mut members = self.enroll(roster.names())?.into_iter();
        let divisions = roster
            .divisions()
            .into_iter()
            .map(|(name, size)| (name, members.by_ref().take(size).collect()));
        let id = TournamentId(self.next_number());
        self.push(Event::Begun(id, format, rules, length, divisions.collect())).map(|()| id)
    }

    /// Enters a player in a tournament that has begun. The rounds so far, and the one at the boards, stay.
    pub fn admit(&mut self, id: TournamentId, division: usize, name: &Name) -> Result<(), Refusal> {
        let tournament = self.books.tournament(id)?;
        let joined = tournament.divisions().get(division).ok_or(Refusal::NoSuchDivision)?;
        let begun =
            tournament.current_round(joined).map_or(joined.rounds().len(), |index| index + 1);
        let member = self.enroll([name])?[0];
        self.push(Event::Admitted(id, member, division, begun))
    }

    /// Enters, corrects or clears a result.
    pub fn score(&mut self, slot: Slot, outcome: Option<Outcome>) -> Result<(), Refusal> {
        let was = self.books.game(slot)?.outcome();
        self.push(Event::Scored(slot, outcome, was))
    }

    /// The same, after which each player fares alike in the games of their match that are still open.
    pub fn score_match(&mut self, slot: Slot, outcome: Outcome) -> Result<(), Refusal> {
        self.score(slot, Some(outcome))?;
        let Slot::Tournament(id, scored) = slot else { return Ok(()) };
        let tournament = self.books.tournament(id)?;
        let (.., pair) = tournament.place_of(scored).ok_or(Refusal::NoSuchGame)?;
        let open = Vec::from_iter(
            tournament.fixtures(pair).filter(|&it| tournament.outcome(it).is_none()),
        );
        open.into_iter().try_for_each(|fixture| {
            let outcome =
                if fixture.players == scored.players { outcome } else { outcome.swapped() };
            self.score(Slot::Tournament(id, fixture), Some(outcome))
        })
    }

    /// Records a game outside any tournament.
    pub fn record(&mut self, players: [MemberId; 2], outcome: Outcome) -> Result<Slot, Refusal> {
        let number = self.next_number();
        self.push(Event::Met(number, players))?;
        self.score(Slot::Casual(number), Some(outcome)).map(|()| Slot::Casual(number))
    }

    /// No director can put themselves out, so a club always has one.
    pub fn finish(self) -> Result<Step, Refusal> {
        let Draft { books, events, by, at, .. } = self;
        if by.is_some_and(|by| !directs(&books, by)) {
            return Err(Refusal::DirectorStays);
        }
        Ok(Step { change: Change { at, by, deed: Deed::Did(events) }, books })
    }

    fn next_number(&mut self) -> u32 {
        self.last_number += 1;
        self.last_number
    }
}

fn numbered(name: &Name, count: usize) -> Name {
    let number = format!(" ({count})");
    let room = Name::LONGEST - number.len();
    format!("{name:.room$}{number}").parse().expect("it is short enough")
}

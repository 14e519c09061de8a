//! The log, and undoing. Nothing leaves the log: the books are made again without what has been undone.

use std::collections::HashSet;

use kingme_play::Name;

use crate::books::spelling;
use crate::{Books, Change, Deed, Draft, Event, MemberId, Refusal, Role};

/// A club, with all that has happened in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Club {
    log: Vec<Change>,
    books: Books,
    /// Members, tournaments and casual games share one series of numbers.
    pub(crate) last_number: u32,
}

/// A change that fits a club, and is to be stored before the club [takes](Club::take) it.
#[derive(Clone, Debug)]
pub struct Step {
    /// What is stored.
    pub change: Change,
    /// What follows.
    pub books: Books,
}

impl Club {
    /// The first director.
    pub const FOUNDER: MemberId = MemberId(1);

    /// A club whose one member is its director.
    pub fn found(name: Option<Name>, director: Option<Name>, at: i64) -> Club {
        let events = vec![
            Event::Named(name.unwrap_or(Books::default().name)),
            Event::Added(
                Club::FOUNDER,
                director.unwrap_or("The director".parse().expect("it is a name")),
            ),
            Event::Made(Club::FOUNDER, Role::Director),
        ];
        let change = Change { at, by: Some(Club::FOUNDER), deed: Deed::Did(events) };
        Club::from_log(vec![change]).expect("a club can begin so")
    }

    /// Rebuilds a club.
    pub fn from_log(log: Vec<Change>) -> Result<Club, Refusal> {
        let last_number = log.iter().map(Change::last_number).max().unwrap_or(0);
        // No event gives out more than one.
        if last_number as usize > log.iter().map(|change| change.events().len()).sum() {
            return Err(Refusal::BadNumber);
        }
        Ok(Club { books: replay(&log, None)?, log, last_number })
    }

    /// The earliest first.
    pub fn log(&self) -> &[Change] {
        &self.log
    }

    /// How it stands.
    pub const fn books(&self) -> &Books {
        &self.books
    }

    /// Begins a director's change.
    pub fn draft(&self, by: MemberId, at: i64) -> Result<Draft, Refusal> {
        directs(&self.books, by)
            .then(|| Draft::new(self, Some(by), at))
            .ok_or(Refusal::DirectorsOnly)
    }

    /// Begins a change that is nobody's.
    pub fn draft_by_itself(&self, at: i64) -> Draft {
        Draft::new(self, None, at)
    }

    /// Somebody puts their own name on the list.
    pub fn join(&self, name: Name, at: i64) -> Result<(MemberId, Step), Refusal> {
        let mut draft = self.draft_by_itself(at);
        let member = draft.add(name)?;
        let Step { change, books } = draft.finish()?;
        Ok((member, Step { change: Change { by: Some(member), ..change }, books }))
    }

    /// Takes back any change that no later one depends on.
    pub fn undo(&self, index: usize, by: MemberId, at: i64) -> Result<Step, Refusal> {
        self.draft(by, at)?;
        match undone(&self.log, None)?.get(index) {
            None => return Err(Refusal::NoSuchChange),
            Some(_) if index == 0 => return Err(Refusal::Founding),
            Some(true) => return Err(Refusal::AlreadyUndone),
            Some(false) => {}
        }
        let books = replay(&self.log, Some(index)).map_err(|_| Refusal::Depended)?;
        // Undoing a result that has been corrected would change only its date.
        let outcome = |books: &Books, slot| books.game(slot).map(|game| game.outcome());
        let is_moot = |event: &Event| matches!(*event, Event::Scored(slot, ..) if outcome(&books, slot) == outcome(&self.books, slot));
        let events = self.log[index].events();
        let mut names = HashSet::new();
        if !books.members().all(|(_, member)| names.insert(spelling(&member.name))) {
            Err(Refusal::Depended)
        } else if !directs(&books, by) {
            Err(Refusal::DirectorStays)
        } else if books == self.books || (!events.is_empty() && events.iter().all(is_moot)) {
            Err(Refusal::Replaced)
        } else {
            Ok(Step { change: Change { at, by: Some(by), deed: Deed::Undid(index) }, books })
        }
    }

    /// Takes in a step that was made from the club as it now is.
    pub fn take(&mut self, Step { change, books }: Step) {
        self.last_number = self.last_number.max(change.last_number());
        self.log.push(change);
        self.books = books;
    }
}

pub(crate) fn directs(books: &Books, member: MemberId) -> bool {
    books.role_of(member) == Some(Role::Director)
}

/// Which changes are undone, with one more if it is given.
pub(crate) fn undone(log: &[Change], also: Option<usize>) -> Result<Vec<bool>, Refusal> {
    let mut undone = Vec::from_iter((0..log.len()).map(|index| Some(index) == also));
    for (index, change) in log.iter().enumerate().rev() {
        if let Deed::Undid(earlier) = change.deed {
            let stands = !undone[index];
            *undone[..index].get_mut(earlier).ok_or(Refusal::NoSuchChange)? |= stands;
        }
    }
    Ok(undone)
}

fn replay(log: &[Change], without: Option<usize>) -> Result<Books, Refusal> {
    let mut books = Books::default();
    for (change, _) in log.iter().zip(undone(log, without)?).filter(|(_, is_undone)| !is_undone) {
        change.events().iter().try_for_each(|event| books.apply(event, change.at))?;
    }
    Ok(books)
}

//! Pairings, tables, ratings, undoing and files.

mod evenings;
mod files;
mod pairings;
mod random;
mod ratings;
mod tables;

use kingme_club::*;
use kingme_rules::Rules;

const WEEK: i64 = 7 * 86_400_000;

/// A club with one tournament, and a clock.
#[derive(Clone)]
struct Night {
    club: Club,
    id: TournamentId,
    now: i64,
}

impl Night {
    fn new(names: &str, games: u8) -> Night {
        let mut club = Club::found(None, None, 0);
        let mut draft = club.draft(Club::FOUNDER, 0).unwrap();
        let (roster, length) = (names.parse().unwrap(), games.try_into().unwrap());
        let id = draft.begin(&roster, Format::default(), Rules::Pool, length).unwrap();
        club.take(draft.finish().unwrap());
        Night { club, id, now: 1_800_000_000_000 }
    }

    fn of(players: usize, games: u8) -> Night {
        Night::new(&String::from_iter((1..=players).map(|number| format!("P{number}\n"))), games)
    }

    fn tournament(&self) -> &Tournament {
        self.club.books().tournament(self.id).unwrap()
    }

    fn division(&self) -> &Division {
        &self.tournament().divisions()[0]
    }

    fn member(&self, name: &str) -> MemberId {
        self.club.books().members().find(|(_, it)| it.name.as_str() == name).unwrap().0
    }

    fn change<T>(
        &mut self,
        make: impl FnOnce(&mut Draft) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut draft = self.club.draft(Club::FOUNDER, self.now)?;
        let made = make(&mut draft)?;
        self.club.take(draft.finish()?);
        Ok(made)
    }

    fn undo(&mut self, index: usize) -> Result<(), Refusal> {
        self.club.undo(index, Club::FOUNDER, self.now).map(|step| self.club.take(step))
    }

    fn withdraw(&mut self, name: &str) {
        let event = Event::Withdrew(self.id, self.member(name));
        self.change(|draft| draft.push(event)).unwrap();
    }

    fn admit(&mut self, name: &str) -> Result<(), Refusal> {
        let id = self.id;
        self.change(|draft| draft.admit(id, 0, &name.parse().unwrap()))
    }

    /// The games of a match, each with whether `one` moves first in it.
    fn games(&self, one: &str, other: &str) -> Vec<(Slot, bool)> {
        let (one, other) = (self.member(one), self.member(other));
        let own = self.tournament().schedule().map(|it| it.3);
        let own = own.filter(|it| it.players.contains(&one) && it.players.contains(&other));
        own.map(|it| (Slot::Tournament(self.id, it), it.players[0] == one)).collect()
    }

    /// `results` has a letter for each game: `one` Won, Drew or Lost.
    fn play(&mut self, one: &str, other: &str, results: &str) {
        for ((slot, is_first), letter) in self.games(one, other).into_iter().zip(results.chars()) {
            let outcome =
                [Outcome::FirstWon, Outcome::Draw, Outcome::SecondWon]["WDL".find(letter).unwrap()];
            self.change(|draft| {
                draft.score(slot, Some(if is_first { outcome } else { outcome.swapped() }))
            })
            .unwrap();
        }
    }

    /// Such as "1 Ann 8 (own match)", with a T before a shared place.
    fn table(&self) -> Vec<String> {
        let line = |row: &Row| {
            let place = row
                .place
                .map_or("-".into(), |it| format!("{}{it}", if row.is_tied { "T" } else { "" }));
            let why = row.decided_by.map(|it| format!(" ({})", it.title())).unwrap_or_default();
            format!("{place} {} {}{why}", self.club.books().name_of(row.member), row.points)
        };
        self.tournament().standings(self.division()).iter().map(line).collect()
    }
}

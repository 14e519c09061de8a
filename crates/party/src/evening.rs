//! What each guest is given, and how their evening adds up.

use std::cmp::Reverse;

use kingme_drinks::{Account, Drink, Drinker};
use kingme_rules::{ByColor, Color};

use crate::{Bout, Event, Finish, GuestId, Lineup, Party, Presence, Way};

/// One guest's results. An abandoned game counts for nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Record {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Record {
    /// The games played to their end.
    pub const fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }
}

impl Party {
    /// The drink that a guest gets: their own, or in an alcohol-free house the nearest soft one.
    pub fn drink(&self, guest: GuestId) -> Drink {
        match self.guest(guest) {
            Ok(guest) if self.house().alcohol_free => guest.drink.without_alcohol(),
            Ok(guest) => guest.drink.clone(),
            Err(_) => Drink::water(),
        }
    }

    /// Whether a drink waits for a side of the last game.
    pub fn waits_for(&self, side: Color) -> bool {
        self.bouts().last().is_some_and(|bout| bout.ledger.waits_for(side))
    }

    /// Whether a drink waits for either side.
    pub fn drinks_wait(&self) -> bool {
        Color::ALL.into_iter().any(|side| self.waits_for(side))
    }

    /// A guest's drinks over all of their games.
    pub fn evening(&self, guest: GuestId) -> Account {
        let accounts = self.sides_of(guest).map(|(bout, side)| bout.ledger.account(side));
        accounts.fold(Account::default(), |sum, each| sum + each)
    }

    /// A guest's results so far.
    pub fn record(&self, guest: GuestId) -> Record {
        let mut record = Record::default();
        for (bout, side) in self.sides_of(guest) {
            match bout.finish() {
                Some(Finish::Won(winner)) if winner == side => record.wins += 1,
                Some(Finish::Won(_)) => record.losses += 1,
                Some(Finish::Drawn) => record.draws += 1,
                Some(Finish::Abandoned) | None => {}
            }
        }
        record
    }

    /// Those who have finished a game, each with their rank, by wins alone. Drinks rank nobody.
    pub fn standings(&self) -> Vec<(usize, GuestId)> {
        let mut records: Vec<_> = self.listed().map(|id| (id, self.record(id))).collect();
        records.retain(|(_, record)| record.games() > 0);
        records.sort_by_key(|(_, record)| (Reverse(record.wins), record.losses));
        let rank = |wins| 1 + records.iter().filter(|(_, other)| other.wins > wins).count();
        records.iter().map(|&(id, record)| (rank(record.wins), id)).collect()
    }

    /// The guests whom a screen may name: all but those who were removed.
    pub(crate) fn listed(&self) -> impl Iterator<Item = GuestId> {
        self.guests().filter(|(_, guest)| guest.presence != Presence::Removed).map(|(id, _)| id)
    }

    pub(crate) fn sides_of(&self, guest: GuestId) -> impl Iterator<Item = (&Bout, Color)> {
        self.bouts().iter().filter_map(move |bout| Some((bout, bout.side_of(guest)?)))
    }

    /// What two players' glasses would be filled with now.
    pub(crate) fn glasses_of(&self, lineup: Lineup) -> ByColor<Drink> {
        ByColor::from_fn(|side| Drink {
            coloured_glass: lineup.coloured_glasses == Some(side),
            ..self.drink(lineup.players[side])
        })
    }

    /// Tells the last game's ledger of an event that may change what its players are to have.
    pub(crate) fn keep_ledger_current(&mut self, event: &Event) {
        use Event::{DrinkChosen, HouseSet, LimitSet, Started};
        let (Started(_) | HouseSet(_) | DrinkChosen { .. } | LimitSet { .. }, [earlier @ .., last]) =
            (event, self.bouts())
        else {
            return;
        };
        let drinkers = Color::ALL.map(|side| {
            let guest = last.lineup.players[side];
            let drunk =
                |bout: &Bout| Some(bout.ledger.account(bout.side_of(guest)?).drunk.micrograms());
            let drinker = Drinker {
                drink: Some(self.drink(guest)),
                switch: None,
                limit: self.guest(guest).ok().and_then(|guest| guest.limit),
                earlier_micrograms: earlier.iter().filter_map(drunk).sum(),
            };
            (side, drinker)
        });
        // Real glasses hold what was poured. So do those on a screen once both have moved, or a loser would
        // learn from the leftovers what the winner has switched to.
        let refills =
            last.lineup.way != Way::RealBoard && last.steps() < 2 && last.finish().is_none();
        let glasses = refills.then(|| self.glasses_of(last.lineup));
        let Some(Bout { ledger, .. }) = self.bouts.last_mut() else { return };
        glasses.into_iter().for_each(|glasses| ledger.fill(glasses));
        drinkers.into_iter().for_each(|(side, drinker)| ledger.seat(side, drinker));
    }
}

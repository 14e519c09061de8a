//! What each guest is really given, and how their evening adds up.

use std::cmp::Reverse;

use kingme_drinks::{Drink, Measure, Pour, Size};
use kingme_rules::{ByColor, Color};

use crate::{Bout, Event, Finish, GuestId, Party, Response, Way};

/// One guest's drinks over all of their games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evening {
    /// What their games, as they now stand on record, have put in front of them.
    pub due: Measure,
    /// What they have really drunk. After an undo it can be more than is due.
    pub drunk: Measure,
    /// What they have passed, of what is due.
    pub passed: Measure,
}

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
    /// The drink in a guest's glasses: their own, or in an alcohol-free house the nearest soft one.
    pub fn drink(&self, guest: GuestId) -> Drink {
        match self.guest(guest) {
            Ok(guest) if self.house().alcohol_free => guest.drink.without_alcohol(),
            Ok(guest) => guest.drink.clone(),
            Err(_) => Drink::water(),
        }
    }

    /// The glasses of a game's two sides.
    pub fn drinks(&self, bout: &Bout) -> ByColor<Drink> {
        ByColor::from_fn(|side| Drink {
            coloured_glass: bout.lineup.coloured_glasses == Some(side),
            ..self.drink(bout.lineup.players[side])
        })
    }

    /// The glasses and sips that wait for a side of the last game to say "Done" or "Pass".
    pub fn waiting(&self, side: Color) -> Vec<Pour> {
        self.pour(side).concat()
    }

    /// Where real glasses that wait hold one drink and the guest is to have another: the two, by name.
    pub fn swaps(&self, side: Color) -> Vec<(String, String)> {
        let mut swaps = Vec::new();
        let Some(bout) = self.bouts().last().filter(|bout| bout.lineup.way == Way::RealBoard)
        else {
            return swaps;
        };
        let glasses = bout.tab(side).waiting().flat_map(|serving| serving.one_by_one(side));
        for ((color, size), Pour { drink, .. }) in glasses.zip(self.waiting(side)) {
            let held = &bout.filled_with[color];
            let differs = (&held.name, held.strength) != (&drink.name, drink.strength);
            let swap = (held.name.clone(), drink.name);
            if size != Size::Sip && differs && !swaps.contains(&swap) {
                swaps.push(swap);
            }
        }
        swaps
    }

    /// The event by which a side answers all that waits for it.
    pub(crate) fn answered(&self, side: Color, response: Response) -> Event {
        Event::Answered { side, response, poured: self.pour(side) }
    }

    /// Each waiting serving's glasses. From the first that would take a guest past their limit, they
    /// are water.
    fn pour(&self, side: Color) -> Vec<Vec<Pour>> {
        let Some(bout) = self.bouts().last() else { return Vec::new() };
        let guest = bout.lineup.players[side];
        let limit = self.guest(guest).ok().and_then(|guest| guest.limit);
        let drinks = self.drinks(bout);
        let mut total: Measure =
            self.sides_of(guest).map(|(bout, side)| bout.tab(side).drunk()).sum();
        let mut within_limit = |pour: Pour| {
            total = total + Measure::of(&pour, bout.glass);
            let past = pour.drink.has_alcohol() && limit.is_some_and(|limit| !limit.allows(total));
            if past { Pour { drink: Drink::water(), ..pour } } else { pour }
        };
        let servings = bout.tab(side).waiting().map(|serving| serving.pours(side, &drinks));
        servings.map(|pours| pours.into_iter().map(&mut within_limit).collect()).collect()
    }

    /// A guest's drinks so far.
    pub fn evening(&self, guest: GuestId) -> Evening {
        let mut evening = Evening::default();
        for tab in self.sides_of(guest).map(|(bout, side)| bout.tab(side)) {
            evening.due = evening.due + tab.answered();
            evening.drunk = evening.drunk + tab.drunk();
            evening.passed = evening.passed + tab.passed();
        }
        if let Some((bout, side)) =
            self.bouts().last().and_then(|bout| Some((bout, bout.side_of(guest)?)))
        {
            evening.due = evening.due + bout.tab(side).measure(&self.waiting(side));
        }
        evening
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
        let mut records: Vec<_> = self.guests().map(|(id, _)| (id, self.record(id))).collect();
        records.retain(|(_, record)| record.games() > 0);
        records.sort_by_key(|(_, record)| (Reverse(record.wins), record.losses));
        let rank = |wins| 1 + records.iter().filter(|(_, other)| other.wins > wins).count();
        records.iter().map(|&(id, record)| (rank(record.wins), id)).collect()
    }

    fn sides_of(&self, guest: GuestId) -> impl Iterator<Item = (&Bout, Color)> {
        self.bouts().iter().filter_map(move |bout| Some((bout, bout.side_of(guest)?)))
    }
}

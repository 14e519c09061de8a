//! Glicko-2, over all the games that were played. A rating period is a week.

use std::collections::BTreeMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::{Books, MemberId};

const DAY: i64 = 86_400_000;
/// Weeks begin on Monday at 8:00 UTC, when no American club is playing.
const FIRST_MONDAY: i64 = 4 * DAY + DAY / 3;
/// Glicko-2's own scale, in rating points.
const SCALE: f64 = 173.7178;

/// How strong a member is, and how sure that is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating(Glicko2Rating);

impl Rating {
    /// A rating with a wider deviation than this is provisional.
    pub const SETTLED: f64 = 110.0;

    /// One with the usual volatility. A new member has 1500 and 350.
    pub fn new(value: f64, deviation: f64) -> Rating {
        Rating(Glicko2Rating { rating: value, deviation, ..Glicko2Rating::new() })
    }

    /// The figure itself.
    pub const fn value(self) -> f64 {
        self.0.rating
    }

    /// Its standard deviation.
    pub const fn deviation(self) -> f64 {
        self.0.deviation
    }

    /// Whether it rests on too few games, or too old ones.
    pub fn is_provisional(self) -> bool {
        self.deviation() > Rating::SETTLED
    }

    /// After one period's games: each opponent's rating at its start, and the halves of a win that were scored.
    #[must_use]
    pub fn after(self, games: impl IntoIterator<Item = (Rating, u32)>) -> Rating {
        let outcome = |halves| [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][halves as usize];
        let games =
            Vec::from_iter(games.into_iter().map(|(other, halves)| (other.0, outcome(halves))));
        let new = glicko2_rating_period(&self.0, &games, &Glicko2Config::new());
        // Hundreds of surprises in one period make the method overshoot, further each time.
        Rating(Glicko2Rating {
            rating: new.rating.clamp(100.0, 3500.0),
            deviation: new.deviation.min(Glicko2Rating::new().deviation),
            volatility: new.volatility.min(0.1),
        })
    }

    fn rested(self, weeks: i64) -> Rating {
        let wider =
            self.deviation().hypot(self.0.volatility * SCALE * (weeks.max(0) as f64).sqrt());
        Rating(Glicko2Rating { deviation: wider.min(Glicko2Rating::new().deviation), ..self.0 })
    }
}

/// Each member's rating after each week in which they played, with the date of their last game in it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ratings(BTreeMap<MemberId, Vec<(i64, Rating)>>);

impl Ratings {
    /// Works them out from the start.
    pub fn of(books: &Books) -> Ratings {
        let results = books.games().filter_map(|(_, game)| Some((game.result?, game.players)));
        let mut games = Vec::from_iter(results.filter(|((outcome, _), _)| outcome.is_played()));
        games.sort_by_key(|&((_, date), _)| date);

        let mut ratings = Ratings::default();
        for period in games.chunk_by(|one, other| week(one.0.1) == week(other.0.1)) {
            let mut played = BTreeMap::<MemberId, (i64, Vec<_>)>::new();
            for &((outcome, date), players) in period {
                for side in [0, 1] {
                    let (last, games) = played.entry(players[side]).or_default();
                    games.push((ratings.on(players[1 - side], date), outcome.halves()[side]));
                    *last = date;
                }
            }
            for (member, (date, games)) in played {
                let rating = ratings.on(member, date).after(games);
                ratings.0.entry(member).or_default().push((date, rating));
            }
        }
        ratings
    }

    /// A member's rating on a date after their last game. It grows less sure with each week that they miss.
    pub fn on(&self, member: MemberId, date: i64) -> Rating {
        let rested = |&(last, rating): &(i64, Rating)| rating.rested(week(date) - week(last) - 1);
        self.history(member).last().map(rested).unwrap_or_default()
    }

    /// The earliest first.
    pub fn history(&self, member: MemberId) -> &[(i64, Rating)] {
        self.0.get(&member).map_or(&[], Vec::as_slice)
    }
}

fn week(date: i64) -> i64 {
    date.saturating_sub(FIRST_MONDAY).div_euclid(7 * DAY)
}

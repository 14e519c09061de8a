use kingme_drinks::{Drink, Forecast, Measure, Standard};
use kingme_party::{Actor, Party, Presence};
use serde::Serialize;
use utoipa::ToSchema;

use crate::views::DrinkView;

/// So much to drink. Say "about" of its volume and alcohol.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MeasureView {
    halves: u32,
    sips: u32,
    /// Such as "3½ glasses and 2 sips".
    text: String,
    ml: f64,
    /// In standard drinks of 14 g.
    us: f64,
    /// In units of 8 g.
    uk: f64,
    /// In standard drinks of 10 g.
    who: f64,
}

/// What a game typically comes to under the house rules, from simulated games.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ForecastView {
    simulated_games: u32,
    /// What one side's glasses take before the first move.
    first_pour_ml: f64,
    /// One for each drink that the guests have, or else for a usual one. Only the host has other guests'.
    drinks: Vec<DrinkForecast>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DrinkForecast {
    drink: DrinkView,
    guests: usize,
    /// What one guest's side takes in one game, with top-ups, sips and replaced leftovers.
    ml_a_game: f64,
    /// Against an opponent with the same drink.
    outlook: Outlook,
}

/// What one player can expect of one game.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Outlook {
    loser: MeasureView,
    winner: MeasureView,
    /// Whether they may be given a drink as strong as wine, or stronger.
    strong: bool,
}

impl From<Measure> for MeasureView {
    fn from(measure: Measure) -> MeasureView {
        let [us, uk, who] =
            [Standard::Us, Standard::Uk, Standard::Who].map(|each| measure.standard_drinks(each));
        let amount = measure.amount;
        MeasureView {
            halves: amount.halves,
            sips: amount.sips,
            text: amount.to_string(),
            ml: measure.ml(),
            us,
            uk,
            who,
        }
    }
}

impl Outlook {
    pub(super) fn new(forecast: &Forecast, own: &Drink, other: &Drink) -> Outlook {
        Outlook {
            loser: forecast.loser(own, other).into(),
            winner: forecast.winner(own, other).into(),
            strong: own.strength.max(other.given_to(own).strength) >= Drink::STRONG,
        }
    }
}

impl ForecastView {
    pub(super) fn new(party: &Party, actor: Actor, forecast: &Forecast) -> ForecastView {
        let mut drinks: Vec<(Drink, usize)> = Vec::new();
        let here = party.guests().filter(|(_, guest)| guest.presence == Presence::Here);
        for drink in here.filter(|&(id, _)| actor.speaks_for(id)).map(|(id, _)| party.drink(id)) {
            match drinks.iter_mut().find(|(known, _)| *known == drink) {
                Some((_, guests)) => *guests += 1,
                None => drinks.push((drink, 1)),
            }
        }
        if drinks.is_empty() {
            let [_, beer, ..] = Drink::presets();
            drinks
                .push((if party.house().alcohol_free { beer.without_alcohol() } else { beer }, 0));
        }
        let strongest = drinks.iter().map(|(drink, _)| drink).max_by_key(|drink| drink.strength);
        let line = |(drink, guests): &(Drink, usize)| DrinkForecast {
            drink: drink.into(),
            guests: *guests,
            ml_a_game: forecast.needed(drink, strongest.unwrap_or(drink)).ml(),
            outlook: Outlook::new(forecast, drink, drink),
        };
        ForecastView {
            simulated_games: forecast.games(),
            first_pour_ml: forecast.first_pour(&Drink::water()).ml(),
            drinks: drinks.iter().map(line).collect(),
        }
    }
}

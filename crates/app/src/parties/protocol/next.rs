use kingme_drinks::{Drink, Forecast};
use kingme_party::{Actor, Party};
use kingme_rules::ByColor;
use serde::Serialize;
use utoipa::ToSchema;

use super::forecast::Outlook;

/// The game that can begin.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct NextGame {
    players: [usize; 2],
    /// Whether their drinks are hard to tell apart. Only they and the host are told.
    look_alike: bool,
    /// For each of `players`. Unless you are the host, your own drink stands in for one that you may not know.
    outlooks: [Outlook; 2],
    /// The same in a line, with any warning, for them and the host.
    forecast: Option<String>,
}

impl NextGame {
    pub(super) fn new(party: &Party, actor: Actor, forecast: &Forecast) -> Option<NextGame> {
        let pair = party.next_pair()?;
        let real = pair.map(|id| party.drink(id));
        let own = pair.iter().position(|&id| actor.speaks_for(id));
        let [black, white] = match own {
            _ if actor.host => real.clone(),
            Some(own) => {
                // They may be given the other's leftovers, so they must hear of a strong drink.
                let (mut seen, other) =
                    ([(); 2].map(|()| real[own].clone()), real[1 - own].given_to(&real[own]));
                if other.strength >= Drink::STRONG.max(real[own].strength + 1) {
                    seen[1 - own] = Drink { name: "your opponent's drink".into(), ..other.clone() };
                }
                seen
            }
            None => Drink::stand_ins(),
        };
        Some(NextGame {
            players: pair.map(|id| id.0),
            look_alike: own.is_some() && real[0].looks_like(&real[1]),
            outlooks: [
                Outlook::new(forecast, &black, &white),
                Outlook::new(forecast, &white, &black),
            ],
            forecast: own.map(|_| forecast.sentence(&ByColor { black, white })),
        })
    }
}

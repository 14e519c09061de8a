//! What a Shot Glass game asks of its ledger.

use kingme_drinks::{Drink, Drinker, Forecast, GlassSize, Ledger, Limit, Measure, Pair};
use kingme_rules::{ByColor, Color, Position};

use crate::{Ending, Game, Kind, Refusal, Settings};

impl Game {
    /// The drinks of a Shot Glass game, unless a [party](Game::at_a_party) keeps them.
    pub fn ledger(&self) -> Option<&Ledger> {
        self.ledger.as_ref()
    }

    /// What a loser and a winner of a Shot Glass game typically drink, until both sides have moved.
    pub fn forecast(&self) -> Option<String> {
        // Only a party knows what its guests had.
        let is_known = !matches!(self.settings().kind, Kind::ShotGlass { drinks: Pair::Own, .. });
        let ledger = self.ledger().filter(|_| is_known && self.is_beginning())?;
        Some(Forecast::new(ledger.variations(), ledger.glass()).sentence(ledger.filled_with()))
    }

    /// The sides for which a drink waits, the loser first. There is one at most until the leftovers are split.
    pub fn drinks_waiting(&self) -> impl Iterator<Item = Color> {
        self.ledger().into_iter().flat_map(|ledger| self.drinkers_in(ledger))
    }

    /// The same by a ledger that may be its party's.
    pub fn drinkers_in(&self, ledger: &Ledger) -> impl Iterator<Item = Color> {
        let first = self.ending().and_then(Ending::loser).unwrap_or(Color::Black);
        [first, !first].into_iter().filter(|&side| ledger.waits_for(side))
    }

    /// The settings of a rematch. The players exchange sides, and take their own drinks and limits along,
    /// with all that they have had.
    pub fn rematch(&self, seed: u64) -> Settings {
        let drinker = |side: Color| match self.ledger() {
            Some(ledger) => Drinker {
                // What still waits may yet be drunk.
                earlier_micrograms: (ledger.card(!side).iter())
                    .map(|pour| Measure::of(pour, ledger.glass()).micrograms())
                    .fold(ledger.micrograms_drunk(!side), u64::saturating_add),
                ..ledger.drinker(!side).clone()
            },
            None => Drinker::default(),
        };
        Settings { drinkers: ByColor::from_fn(drinker), ..self.settings().swapped(seed) }
    }

    /// Until both sides have moved, a new drink is poured into its side's glasses.
    pub(crate) fn is_beginning(&self) -> bool {
        self.plies() < 2 && self.ending().is_none()
    }

    pub(crate) fn choose(
        &mut self,
        side: Color,
        drink: Option<&Drink>,
        limit: Option<Limit>,
        refills: bool,
    ) -> Result<(), Refusal> {
        let ledger = self.ledger.as_mut().ok_or(Refusal::NoGlasses)?;
        let mut drinker = Drinker { limit, ..ledger.drinker(side).clone() };
        match drink.cloned() {
            None => {}
            drink if refills => (drinker.drink, drinker.switch) = (drink, None),
            drink => drinker.switch = drink,
        }
        ledger.seat(side, drinker);
        if let Some(drink) = drink.filter(|_| refills) {
            let mut drinks = ledger.filled_with().clone();
            drinks[side] = drink.clone();
            ledger.fill(told_apart(drinks));
        }
        Ok(())
    }
}

pub(crate) fn new_ledger(settings: &Settings, start: &Position) -> Option<Ledger> {
    let Kind::ShotGlass { variations, drinks } = settings.kind else { return None };
    let own = |side: Color| settings.drinkers[side].drink.clone();
    let drinks =
        ByColor::from_fn(|side| own(side).unwrap_or_else(|| drinks.drinks()[side].clone()));
    let mut ledger = Ledger::new(variations, GlassSize::default(), start, told_apart(drinks));
    Color::ALL.into_iter().for_each(|side| ledger.seat(side, settings.drinkers[side].clone()));
    Some(ledger)
}

/// Where two drinks look alike, Black has the colored glasses.
fn told_apart(mut drinks: ByColor<Drink>) -> ByColor<Drink> {
    drinks.black.coloured_glass = drinks.black.looks_like(&drinks.white);
    drinks
}

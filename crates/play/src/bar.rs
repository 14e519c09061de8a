use kingme_drinks::{
    Amount, Drink, Forecast, GlassSize, Pair, Serving, Standard, Tally, Variations,
};
use kingme_rules::{ByColor, Color, Line, Move, Position};
use serde::{Deserialize, Serialize};

/// What a player does with a drink.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    /// Drinks it.
    Done,
    /// Leaves it, at no cost.
    Pass,
}

/// The drinks of a Shot Glass game: what is due, what waits, and what was drunk or passed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bar {
    variations: Variations,
    drinks: Pair,
    tally: Tally,
    waiting: ByColor<Serving>,
    pub(crate) answers: Vec<Answered>,
    /// Drunk for moves that were then taken back. Undo cannot undrink a glass.
    pub(crate) drunk_in_vain: ByColor<Amount>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answered {
    /// How many plies had been played.
    pub(crate) plies: usize,
    pub(crate) by: Color,
    pub(crate) answer: Answer,
    pub(crate) amount: Amount,
}

impl Bar {
    pub(crate) fn new(variations: Variations, drinks: Pair, start: &Position) -> Bar {
        Bar {
            variations,
            drinks,
            tally: Tally::new(variations, start),
            waiting: ByColor::default(),
            answers: Vec::new(),
            drunk_in_vain: ByColor::default(),
        }
    }

    /// The variations in play.
    pub fn variations(&self) -> Variations {
        self.variations
    }

    /// What each side's glasses hold.
    pub fn drinks(&self) -> ByColor<Drink> {
        self.drinks.drinks()
    }

    /// What a loser and a winner typically drink, in a sentence. Only a party knows its guests' own drinks.
    pub(crate) fn forecast(&self) -> Option<String> {
        if self.drinks == Pair::Own {
            return None;
        }
        let (glass, ByColor { black, white }) = (GlassSize::default(), self.drinks());
        let forecast = Forecast::new(self.variations, glass);
        let [loser, winner] = [forecast.loser(&black, &white), forecast.winner(&black, &white)];
        let glasses = format!("A loser drinks about {}, a winner {}.", loser.amount, winner.amount);
        if self.drinks.is_alcohol_free() {
            return Some(glasses);
        }
        let [loser, winner] = [loser, winner].map(|each| each.standard_drinks(Standard::Us));
        Some(format!(
            "{glasses} At {} ml, that is about {loser:.1} and {winner:.1} US standard drinks.",
            glass.ml()
        ))
    }

    /// What the moves on record, and the result, have made due.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// What stands in front of a player, waiting for "Done" or "Pass".
    pub fn waiting(&self, color: Color) -> Option<Serving> {
        Some(self.waiting[color]).filter(|serving| !serving.is_empty())
    }

    /// What a player has really drunk. After an undo it can be more than is due.
    pub fn drunk(&self, color: Color) -> Amount {
        self.total(color, Answer::Done) + self.drunk_in_vain[color]
    }

    /// What a player has passed, of what is due.
    pub fn passed(&self, color: Color) -> Amount {
        self.total(color, Answer::Pass)
    }

    pub(crate) fn record(&mut self, before: &Position, mv: Move) {
        self.waiting[!before.turn()] = self.tally.record(before, mv);
    }

    /// The leftovers join whatever is still waiting, so that each player gets one last card.
    pub(crate) fn close(&mut self, loser: Option<Color>) {
        let shares = self.tally.close(loser);
        self.waiting = ByColor::from_fn(|color| self.waiting[color] + shares[color]);
    }

    pub(crate) fn answer(&mut self, by: Color, answer: Answer, plies: usize) {
        let amount = std::mem::take(&mut self.waiting[by]).amount();
        self.answers.push(Answered { plies, by, answer, amount });
    }

    /// Nothing waits after this: play had only gone on from there once every drink was answered.
    pub(crate) fn go_back_to(&mut self, line: &Line) {
        self.tally = Tally::new(self.variations, &line.positions()[0]);
        for (before, route) in line.positions().iter().zip(line.routes()) {
            self.tally.record(before, route.as_move());
        }
        self.waiting = ByColor::default();
        while let Some(undone) = self.answers.pop_if(|last| last.plies > line.routes().len()) {
            if undone.answer == Answer::Done {
                self.drunk_in_vain[undone.by] += undone.amount;
            }
        }
    }

    fn total(&self, color: Color, answer: Answer) -> Amount {
        let matching = self.answers.iter().filter(|each| each.by == color && each.answer == answer);
        matching.map(|each| each.amount).sum()
    }
}

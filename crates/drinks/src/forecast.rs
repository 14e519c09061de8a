use kingme_rules::{ByColor, Color, Position};

use crate::{Drink, GlassSize, Measure, Pour, Size, Standard, Variations};

/// Made by `examples/simulate.rs`: for each mix of variations, sums over the games that somebody won.
const SIMULATED: &str = include_str!("forecast.tsv");

/// What a game typically pours and makes due, from games that the engine played against itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    glass: GlassSize,
    games: u32,
    poured: u32,
    loser: Share,
    winner: Share,
}

/// Halves of a player's own color and of the other, and sips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Share(u32, u32, u32);

impl Forecast {
    /// The forecast under some house rules.
    pub fn new(variations: Variations, glass: GlassSize) -> Forecast {
        let Variations { costly_crown, flying_kings, split_the_rest } = variations;
        let switches = [costly_crown, flying_kings, split_the_rest].map(u32::from);
        let mut rows = SIMULATED
            .lines()
            .map(|line| line.split('\t').flat_map(str::parse).collect::<Vec<u32>>());
        match rows.find(|row| row.starts_with(&switches)).as_deref() {
            Some(&[_, _, _, games, poured, a, b, c, d, e, f]) => {
                Forecast { glass, games, poured, loser: Share(a, b, c), winner: Share(d, e, f) }
            }
            _ => unreachable!("the table has a whole row for every mix"),
        }
    }

    /// How many games it rests on.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// What a player with the drink `own` has due on losing to one with the drink `other`.
    pub fn loser(&self, own: &Drink, other: &Drink) -> Measure {
        self.mean(self.loser, own, other)
    }

    /// What they have due on winning.
    pub fn winner(&self, own: &Drink, other: &Drink) -> Measure {
        self.mean(self.winner, own, other)
    }

    /// What the player with the stronger of two drinks can expect, in words.
    pub fn sentence(&self, ByColor { black, white }: &ByColor<Drink>) -> String {
        let (weaker, stronger) =
            if white.strength > black.strength { (black, white) } else { (white, black) };
        let [loser, winner] = [self.loser(stronger, weaker), self.winner(stronger, weaker)];
        let glasses = format!("A loser drinks about {}, a winner {}.", loser.amount, winner.amount);
        if !stronger.has_alcohol() {
            return glasses;
        }
        let [loser, winner] = [loser, winner].map(|each| each.standard_drinks(Standard::Us));
        let of = if weaker.strength == stronger.strength {
            String::new()
        } else {
            format!(" of {}", stronger.name)
        };
        let warning = if stronger.strength >= Drink::STRONG {
            " So many glasses of so strong a drink can be dangerous."
        } else {
            ""
        };
        format!(
            "{glasses} At {} ml{of}, that is about {loser:.1} and {winner:.1} US standard drinks.{warning}",
            self.glass.ml()
        )
    }

    /// What one side's glasses take before the first move.
    pub fn first_pour(&self, drink: &Drink) -> Measure {
        self.many(
            Position::start(Variations::default().rules()).men(Color::Black).len(),
            Size::Half,
            drink,
        )
    }

    /// How much of `own` a game against `other` takes: the first pour, the kings' top-ups, the sips,
    /// and whatever replaces leftovers of the other color. Those are counted as for a loser: the one
    /// guest who drinks no alcohol may lose every game, and must not run short.
    pub fn needed(&self, own: &Drink, other: &Drink) -> Measure {
        let replaced = if other.given_to(own) == other { 0 } else { 2 * self.loser.1 };
        let sips = self.many(self.loser.2 + self.winner.2, Size::Sip, own);
        (self.many(self.poured + replaced, Size::Half, own) + sips).mean(2 * self.games)
    }

    fn mean(
        &self,
        Share(own_halves, other_halves, sips): Share,
        own: &Drink,
        other: &Drink,
    ) -> Measure {
        let glasses = self.many(own_halves, Size::Half, own)
            + self.many(other_halves, Size::Half, other.given_to(own));
        (glasses + self.many(sips, Size::Sip, own)).mean(self.games)
    }

    fn many(&self, count: u32, size: Size, drink: &Drink) -> Measure {
        Measure::of(&Pour { drink: drink.clone(), size }, self.glass).times(count)
    }
}

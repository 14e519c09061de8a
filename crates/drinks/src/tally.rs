use kingme_rules::{ByColor, Color, Move, Position, SquareSet};

use crate::{Amount, Glasses, Serving, Variations, leftovers};

const SIPS_FOR_A_COSTLY_CROWN: u32 = 2;

/// What one game has made due. Whether anybody drank it is kept apart, by whoever runs the game.
///
/// At all times, [`poured`](Tally::poured) is both sides' halves due plus those [`standing`](Tally::standing).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    variations: Variations,
    standing: ByColor<Glasses>,
    due: ByColor<Amount>,
    poured: u32,
}

impl Tally {
    /// The tally of a game that starts with a glass on each piece's square.
    pub fn new(variations: Variations, start: &Position) -> Tally {
        let standing = ByColor::from_fn(|color| glasses(variations, start, color, SquareSet::ALL));
        let poured = standing.black.halves() + standing.white.halves();
        Tally { variations, standing, due: ByColor::default(), poured }
    }

    /// Counts a legal move of `before`, and returns what it makes due to the mover's opponent.
    pub fn record(&mut self, before: &Position, mv: Move) -> Serving {
        let (mover, drinker) = (before.turn(), !before.turn());
        let mut serving = Serving::default();
        serving.glasses[drinker] = glasses(self.variations, before, drinker, mv.captured());
        if mv.crowns() && self.variations.kings_are_full() {
            let (half, full) = (Glasses { half: 1, full: 0 }, Glasses { half: 0, full: 1 });
            self.standing[mover] = self.standing[mover] - half + full;
            self.poured += 1;
        } else if mv.crowns() {
            serving.sips = SIPS_FOR_A_COSTLY_CROWN;
        }
        self.serve(drinker, serving);
        serving
    }

    /// Ends the game, and returns each player's share of the leftovers. `loser` is `None` in a draw.
    pub fn close(&mut self, loser: Option<Color>) -> ByColor<Serving> {
        let shares = leftovers::share(self.standing, loser, self.variations.split_the_rest);
        for color in Color::ALL {
            self.serve(color, shares[color]);
        }
        shares
    }

    /// All that has become due to a player.
    pub fn due(&self, color: Color) -> Amount {
        self.due[color]
    }

    /// The halves that are due to nobody.
    pub fn standing(&self) -> u32 {
        self.standing.black.halves() + self.standing.white.halves()
    }

    /// The halves poured at the start and into kings since.
    pub fn poured(&self) -> u32 {
        self.poured
    }

    fn serve(&mut self, drinker: Color, serving: Serving) {
        self.standing = ByColor::from_fn(|color| self.standing[color] - serving.glasses[color]);
        self.due[drinker] += serving.amount();
    }
}

fn glasses(variations: Variations, position: &Position, color: Color, on: SquareSet) -> Glasses {
    let full = if variations.kings_are_full() { (position.kings(color) & on).len() } else { 0 };
    Glasses { half: (position.pieces(color) & on).len() - full, full }
}

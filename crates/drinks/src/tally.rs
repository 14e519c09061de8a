use kingme_rules::{ByColor, Color, Move, Position};

use crate::{Amount, Glasses, Impossible, Serving, Tap, Variations, leftovers};

const SIPS_FOR_A_COSTLY_CROWN: u32 = 2;

/// What one game has made due. Whether anybody drank it is for the [`Ledger`](crate::Ledger).
///
/// At all times, [`poured`](Tally::poured) is both sides' halves due plus those [`standing`](Tally::standing).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    variations: Variations,
    pieces: ByColor<Pieces>,
    /// The pieces' glasses, until the leftovers are served.
    standing: ByColor<Glasses>,
    due: ByColor<Amount>,
    poured: u32,
}

/// What one side has on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pieces {
    /// Those not yet crowned.
    pub men: u32,
    /// Those crowned.
    pub kings: u32,
}

impl Pieces {
    /// Whether there is none of either.
    pub const fn is_empty(self) -> bool {
        self.men + self.kings == 0
    }
}

impl Tally {
    /// The tally of a game that starts with a glass on each piece's square.
    pub fn new(variations: Variations, start: &Position) -> Tally {
        let pieces = ByColor::from_fn(|color| Pieces {
            men: start.men(color).len(),
            kings: start.kings(color).len(),
        });
        let standing = ByColor::from_fn(|color| glasses(variations, pieces[color]));
        let poured = standing.black.halves() + standing.white.halves();
        Tally { variations, pieces, standing, due: ByColor::default(), poured }
    }

    /// Counts a legal move of `before`, and returns what it makes due to the mover's opponent.
    pub fn record(&mut self, before: &Position, mv: Move) -> Serving {
        let taps = Tap::of_move(before, mv).into_iter();
        taps.filter_map(|tap| self.tap(tap).ok()).fold(Serving::default(), |sum, each| sum + each)
    }

    /// Counts one tap, and returns what it makes due to its [`drinker`](Tap::drinker).
    pub fn tap(&mut self, tap: Tap) -> Result<Serving, Impossible> {
        let (Tap::GlassTaken(owner) | Tap::KingTaken(owner) | Tap::Crowned(owner)) = tap;
        let Pieces { men, kings } = self.pieces[owner];
        self.pieces[owner] = match tap {
            _ if self.pieces[owner].is_empty() => return Err(Impossible::NoGlass),
            Tap::GlassTaken(_) | Tap::Crowned(_) if men == 0 => return Err(Impossible::NoMan),
            Tap::Crowned(_) => Pieces { men: men - 1, kings: kings + 1 },
            _ if self.pieces[!owner].is_empty() => return Err(Impossible::NoCapturer),
            Tap::KingTaken(_) if kings == 0 => return Err(Impossible::NoKing),
            Tap::GlassTaken(_) => Pieces { men: men - 1, kings },
            Tap::KingTaken(_) => Pieces { men, kings: kings - 1 },
        };

        let left = glasses(self.variations, self.pieces[owner]);
        let mut serving = Serving::default();
        match tap {
            Tap::Crowned(_) if self.variations.kings_are_full() => {
                self.standing[owner] = left;
                self.poured += 1;
            }
            Tap::Crowned(_) => serving.sips = SIPS_FOR_A_COSTLY_CROWN,
            _ => serving.glasses[owner] = self.standing[owner] - left,
        }
        self.serve(tap.drinker(), serving);
        Ok(serving)
    }

    /// Ends the game, and returns each player's share of the leftovers. `loser` is `None` in a draw.
    pub fn close(&mut self, loser: Option<Color>) -> ByColor<Serving> {
        let shares = leftovers::share(self.standing, loser, self.variations.split_the_rest);
        for color in Color::ALL {
            self.serve(color, shares[color]);
        }
        shares
    }

    /// What a side has on the board, or had at the end.
    pub fn pieces(&self, color: Color) -> Pieces {
        self.pieces[color]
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

fn glasses(variations: Variations, Pieces { men, kings }: Pieces) -> Glasses {
    let full = if variations.kings_are_full() { kings } else { 0 };
    Glasses { half: men + kings - full, full }
}

//! Guesses which moves are best, from those that have refuted others.

use kingme_rules::{ByColor, Color, Move, Square, SquareSet};

/// Beyond this a record no longer grows.
const FULL: i32 = 1 << 13;
/// Ranks a move that was put off below all that were not.
const PUT_OFF: i32 = 1 << 20;
/// Only so many of a node's moves are ranked. More are rare, and are tried as they come.
pub(super) const RANKED: usize = 32;

/// How well each side's moves have done, by the bits of their ends. It is only a guess, so captures
/// may share a record.
pub(crate) struct History(Box<ByColor<[[i16; 64]; 64]>>);

impl History {
    pub fn new() -> History {
        History(Box::new(ByColor::from_fn(|_| [[0; 64]; 64])))
    }

    #[inline(always)]
    fn record(&mut self, turn: Color, mv: Move) -> &mut i16 {
        let bit = |square: Square| SquareSet::from(square).bits().trailing_zeros() as usize % 64;
        &mut self.0[turn][bit(mv.from())][bit(mv.to())]
    }
}

/// Deals out a node's moves: the table's hint, then the largest gains, then by their history. Most
/// nodes need one move, so none is sorted.
pub(super) struct Order<'a> {
    moves: &'a [Move],
    turn: Color,
    hint: Option<usize>,
    /// For each move not yet tried, its merit above its place. `None` until the hint has failed.
    ranks: Option<[i32; RANKED]>,
    /// A bit for each place.
    tried: u32,
    put_off: u32,
}

impl<'a> Order<'a> {
    #[inline(always)]
    pub fn new(moves: &'a [Move], turn: Color, hint: Option<usize>) -> Order<'a> {
        // The hint may be another position's, if two keys were alike.
        let hint = hint.filter(|&place| place < moves.len());
        Order { moves, turn, hint, ranks: None, tried: 0, put_off: 0 }
    }

    /// The place and the merit of the move to try once `tried` others have been.
    #[inline(always)]
    pub fn pick(&mut self, tried: usize, history: &mut History) -> (usize, i32) {
        if tried >= RANKED {
            return (tried, 0);
        }
        if let Some(place) = self.hint.take() {
            self.tried = 1 << place;
            return (place, 0);
        }
        let ranks = match &mut self.ranks {
            Some(ranks) => ranks,
            None => {
                let ranks = self.ranks.insert([i32::MIN; RANKED]);
                for (place, (rank, &mv)) in (0..).zip(ranks.iter_mut().zip(self.moves)) {
                    let merit = i32::from(*history.record(self.turn, mv)) + 2 * FULL * gain(mv);
                    let waits = self.tried >> place & 1 == 0;
                    *rank = if waits { merit * RANKED as i32 + place } else { i32::MIN };
                }
                ranks
            }
        };
        let rank = ranks.iter().fold(i32::MIN, |highest, &rank| highest.max(rank));
        let place = rank as usize % RANKED;
        ranks[place] = i32::MIN;
        self.tried |= 1 << place;
        (place, rank.div_euclid(RANKED as i32) + PUT_OFF * (self.put_off >> place & 1) as i32)
    }

    /// Deals the move that was just picked again, after the others. It does so once for each.
    #[inline(always)]
    pub fn put_off(&mut self, place: usize, merit: i32) -> bool {
        match &mut self.ranks {
            Some(ranks) if place < RANKED && self.put_off >> place & 1 == 0 => {
                ranks[place] = (merit - PUT_OFF) * RANKED as i32 + place as i32;
                self.put_off |= 1 << place;
                self.tried &= !(1 << place);
                true
            }
            _ => false,
        }
    }

    /// Credits a refutation, and debits the moves that were tried before it.
    #[inline(always)]
    pub fn teach(mut self, history: &mut History, refutation: usize, weight: i32) {
        let weight = weight.min(FULL / 4);
        while self.tried != 0 {
            let place = self.tried.trailing_zeros() as usize;
            self.tried &= self.tried - 1;
            let record = history.record(self.turn, self.moves[place]);
            let change = if place == refutation { weight } else { -weight };
            *record += (change - i32::from(*record) * weight / FULL) as i16;
        }
    }
}

/// The pieces that a move takes, and one more for a crown.
#[inline(always)]
pub(super) fn gain(mv: Move) -> i32 {
    mv.captured().len() as i32 + i32::from(mv.crowns())
}

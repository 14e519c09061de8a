use kingme_rules::{ByColor, Color, Move};

/// Beyond this a record no longer grows.
const FULL: i32 = 1 << 14;

/// Guesses which moves are best, from those that have refuted others during this search.
#[derive(Default)]
pub(crate) struct Ordering {
    /// By start square, then end square. It is only a guess, so captures may share a record.
    records: ByColor<[[i32; 32]; 32]>,
}

impl Ordering {
    /// Brings the most promising move to the front. Most nodes need one move, so none is sorted.
    #[inline]
    pub fn promote(&self, turn: Color, moves: &mut [Move], hint: Option<Move>) {
        let promise = |mv: Move| {
            let (from, to) = ends(mv);
            let gain = mv.captured().count() as i32 + i32::from(mv.crowns());
            self.records[turn][from][to] + 2 * FULL * gain
        };
        let hinted = hint.and_then(|hint| moves.iter().position(|&mv| mv == hint));
        if let Some(best) = hinted.or_else(|| (0..moves.len()).max_by_key(|&i| promise(moves[i]))) {
            moves.swap(0, best);
        }
    }

    /// Credits a refutation, and debits the moves that were tried before it.
    pub fn learn(&mut self, turn: Color, refutation: Move, tried: &[Move], depth: u8) {
        let weight = i32::from(depth).pow(2);
        for (mv, change) in tried.iter().map(|&mv| (mv, -weight)).chain([(refutation, weight)]) {
            let (from, to) = ends(mv);
            let record = &mut self.records[turn][from][to];
            *record += change - *record * weight / FULL;
        }
    }
}

fn ends(mv: Move) -> (usize, usize) {
    (usize::from(mv.from().number() - 1), usize::from(mv.to().number() - 1))
}

use crate::Position;

impl Position {
    /// The number of move sequences of this length: the usual check of a move generator. Captures
    /// that differ only in their route count once, and the draw rules play no part.
    ///
    /// ```
    /// use kingme_rules::{Position, Rules};
    ///
    /// assert_eq!(Position::start(Rules::Pool).perft(5), 7482);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        if depth == 0 {
            return 1;
        }
        let moves = self.legal_moves();
        if depth == 1 {
            return moves.len() as u64;
        }
        moves.iter().map(|&mv| self.play_unchecked(mv).perft(depth - 1)).sum()
    }
}

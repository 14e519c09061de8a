//! When a game may be called a draw. No win is adjudicated: it is played out.

use kingme_rules::Position;

const MOST_PIECES: u32 = 10;
/// A score within so many men of zero is level.
const LEVEL: f64 = 0.15;
const MOVES: u32 = 8;

/// How many moves in a row, by both sides, have found an ending level.
#[derive(Default)]
pub(crate) struct Calm(u32);

impl Calm {
    /// Notes the score that the mover gave a position, and says whether the game is now a draw.
    pub fn ends_with(&mut self, position: &Position, men: Option<f64>) -> bool {
        // Engines play a forced move without a search, so its score says nothing.
        if position.legal_moves().len() > 1 {
            let is_level = men.is_some_and(|men| men.abs() <= LEVEL);
            self.0 = if is_level && position.piece_count() <= MOST_PIECES { self.0 + 1 } else { 0 };
        }
        self.0 >= MOVES
    }
}

#[cfg(test)]
mod tests {
    use kingme_rules::Rules;

    use super::*;

    fn draws_at(fen: &str, scores: &[Option<f64>]) -> Option<usize> {
        let (position, mut calm) = (Position::from_fen(Rules::Pool, fen).unwrap(), Calm::default());
        scores.iter().position(|&men| calm.ends_with(&position, men))
    }

    #[test]
    fn only_an_ending_that_both_sides_keep_finding_level_is_a_draw() {
        let (ending, mut scores) = ("W:W22,23:B1,2", [Some(-0.15); 12]);
        assert_eq!(draws_at(ending, &scores), Some(7));
        assert_eq!(draws_at("B:W21-32:B1-12", &scores), None);
        assert_eq!(draws_at("W:W29:B1", &scores), None);
        for doubt in [Some(0.16), Some(-0.16), None] {
            scores[2] = doubt;
            assert_eq!(draws_at(ending, &scores), Some(10));
        }
    }
}

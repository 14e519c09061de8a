use crate::{Direction, Rules, Square, SquareSet};

impl Rules {
    /// The squares to which a king steps or slides, among those that are `empty`. They are also the
    /// squares from which it can have come, which is what retrograde analysis asks.
    #[inline]
    pub fn king_reach(self, king: Square, empty: SquareSet) -> SquareSet {
        let king = SquareSet::from(king);
        Direction::ALL.into_iter().fold(SquareSet::EMPTY, |reached, direction| {
            let step = king.step(direction) & empty;
            reached | if self.kings_fly() { king.slide(direction, empty) } else { step }
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::{Position, Rules, SquareSet};

    #[test]
    fn it_agrees_with_the_legal_moves() {
        for rules in Rules::ALL {
            for king in !SquareSet::of(&[4, 10, 23]) {
                let position = Position::from_fen(rules, &format!("W:WK{king},10,23:B4")).unwrap();
                let moves = position.legal_moves();
                let steps = moves.iter().filter(|mv| mv.from() == king).map(|mv| mv.to());
                assert_eq!(rules.king_reach(king, position.empty()), steps.collect());
            }
        }
    }
}

use crate::{Direction, Rules, Square, SquareSet};

impl Rules {
    /// The squares to which a king steps or slides, among those that are `empty`. They are also the
    /// squares from which it can have come, which is what retrograde analysis asks.
    #[inline]
    pub fn king_reach(self, king: Square, empty: SquareSet) -> SquareSet {
        Direction::ALL.into_iter().fold(SquareSet::EMPTY, |reached, direction| {
            reached | self.king_steps(king, direction, empty)
        })
    }

    /// The part of [`king_reach`](Rules::king_reach) that lies in one direction.
    #[inline(always)]
    pub(crate) fn king_steps(
        self,
        king: Square,
        direction: Direction,
        empty: SquareSet,
    ) -> SquareSet {
        let king = SquareSet::from(king);
        if self.kings_fly() { king.slide(direction, empty) } else { king.step(direction) & empty }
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

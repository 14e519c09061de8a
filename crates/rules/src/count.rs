//! Counts the moves of most positions without listing them, from the generator's own sets.

use crate::capture::{hop_starts, men_jump, takeoffs};
use crate::generate::men_steps;
use crate::{Direction, Position, SquareSet};

impl Position {
    /// The number of legal moves, or `None` if they must be listed to tell. There is no branch
    /// here, so a loop over many positions compiles to SIMD.
    ///
    /// Each of a man's first hops is one move, so long as the way on from it does not fork. This
    /// looks two hops ahead, and gives up at a fork, at a third hop, or if the mover has a king.
    #[inline(always)]
    pub(crate) fn quick_count(&self) -> Option<u32> {
        let (us, rules) = (self.turn(), self.rules());
        let starts = Direction::ALL
            .map(|direction| hop_starts(self, direction).only_if(men_jump(self, direction)));
        let (mut one_way, mut two_ways) = (SquareSet::EMPTY, SquareSet::EMPTY);
        for start in starts {
            two_ways |= one_way & start;
            one_way |= start;
        }
        let victims = |from: SquareSet| -> [SquareSet; 4] {
            std::array::from_fn(|index| (from & starts[index]).step(Direction::ALL[index]))
        };
        let landings = |from: SquareSet| {
            let behind = victims(from).into_iter().zip(Direction::ALL);
            behind.fold(SquareSet::EMPTY, |all, (victims, direction)| all | victims.step(direction))
        };

        let first = landings(self.men(us));
        let second = landings(first);
        // Where men capture backward, one way from a second landing is the way back.
        let third = second & if rules.men_capture_backward() { two_ways } else { one_way };
        let doubts = self.kings(us)
            | first & two_ways
            | third
            | (first | second) & takeoffs(self)
            | second.only_if(rules.must_take_most());

        // No piece can be taken from both ends of one diagonal, so two sets hold all first hops.
        let [up_left, up_right, down_left, down_right] = victims(self.men(us));
        let [left, right] = Direction::forward(us)
            .map(|direction| men_steps(self, direction).only_if(first.is_empty()));
        let count = (left | up_left | down_right).len() + (right | up_right | down_left).len();
        doubts.is_empty().then_some(count)
    }
}

//! Perft goes through the tree in batches of positions. A question put to a whole batch compiles to
//! SIMD, and positions sorted by the answer take predictable branches.

use fearless_simd::{Level, Simd, dispatch};

use crate::capture::{hop_starts, men_jump, takeoffs};
use crate::generate::{men_steps, steps};
use crate::position::Board;
use crate::{Direction, MoveList, Position, SquareSet};

/// The positions in a batch: one for each bit of a mask.
const BATCH: usize = u64::BITS as usize;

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
        self.perft_with(Level::new(), depth)
    }

    fn perft_with(&self, level: Level, depth: u8) -> u64 {
        let Some(inner) = usize::from(depth).checked_sub(1) else { return 1 };
        let mut plies = vec![Vec::new(); inner];
        dispatch!(level, simd => count(simd, self, &[self.board()], &mut plies))
    }

    /// The number of legal moves, from the generator's own sets, or `None` if they must be listed to
    /// tell. There is no branch here, so a loop over many positions compiles to SIMD.
    ///
    /// Each of a man's first hops is one move, so long as the way on from it does not fork. This
    /// looks two hops ahead, and gives up at a fork, at a third hop, or if the mover has a king.
    #[inline(always)]
    fn quick_count(&self) -> Option<u32> {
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

/// The leaves below `boards`, which have the rules and turn of `like`. `plies` has a buffer for
/// each ply between them and the leaves.
fn count<S: Simd>(simd: S, like: &Position, boards: &[Board], plies: &mut [Vec<Board>]) -> u64 {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut moves = MoveList::default();
            let mut leaves = 0;
            for boards in boards.chunks(BATCH) {
                let batch = Batch { like: *like, boards };
                leaves += if let [children, deeper @ ..] = plies {
                    *children = batch.children(std::mem::take(children), &mut moves);
                    count(simd, &like.passed(), children, deeper)
                } else {
                    batch.count_moves(&mut moves)
                };
            }
            leaves
        },
    )
}

struct Batch<'a> {
    like: Position,
    boards: &'a [Board],
}

impl Batch<'_> {
    /// The boards after every move, in a buffer that is used again.
    #[inline(always)]
    fn children(&self, mut children: Vec<Board>, moves: &mut MoveList) -> Vec<Board> {
        children.clear();
        // Looking for a king's captures takes a branch, so positions with kings go the long way.
        let stepping = self.mask(
            #[inline(always)]
            |position| position.kings(position.turn()).is_empty() && !position.must_capture(),
        );
        for position in self.marked(stepping) {
            steps(
                &position,
                #[inline(always)]
                |mv| children.push(position.play_unchecked(mv).board()),
            );
        }
        for position in self.marked(!stepping) {
            position.list_moves(moves);
            for &mv in &*moves {
                children.push(position.play_unchecked(mv).board());
            }
        }
        children
    }

    #[inline(always)]
    fn count_moves(&self, moves: &mut MoveList) -> u64 {
        let mut total = 0;
        let uncounted = self.mask(
            #[inline(always)]
            |position| {
                let count = position.quick_count();
                total += u64::from(count.unwrap_or(0));
                count.is_none()
            },
        );
        for position in self.marked(uncounted) {
            position.list_moves(moves);
            total += moves.len() as u64;
        }
        total
    }

    /// A bit for each position that passes the test.
    #[inline(always)]
    fn mask(&self, mut test: impl FnMut(Position) -> bool) -> u64 {
        let mut mask = 0;
        for (index, &board) in self.boards.iter().enumerate() {
            mask |= u64::from(test(self.like.with_board(board))) << index;
        }
        mask
    }

    /// The positions whose bits are set.
    #[inline(always)]
    fn marked(&self, mut mask: u64) -> impl Iterator<Item = Position> {
        std::iter::from_fn(move || {
            let board = self.boards.get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(self.like.with_board(*board))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    #[test]
    fn every_cpu_level_counts_alike() {
        let best = Level::new();
        let levels = [
            Some(Level::baseline()),
            #[cfg(target_arch = "x86_64")]
            best.as_sse4_2().map(Level::Sse4_2),
            #[cfg(target_arch = "x86_64")]
            best.as_avx2().map(Level::Avx2),
        ];
        for rules in Rules::ALL {
            let kings =
                Position::from_fen(rules, "B:WK30,10,11,18,21,22:BK2,5,6,13,23,24").unwrap();
            for position in [Position::start(rules), kings] {
                for level in levels.into_iter().flatten() {
                    assert_eq!(position.perft_with(level, 7), position.perft_with(best, 7));
                }
            }
        }
    }
}

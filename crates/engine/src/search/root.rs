//! Iterative deepening, for one best move or several.

use std::cmp::Reverse;

use fearless_simd::Simd;
use kingme_rules::Move;

use super::Search;
use super::budget::Stopped;
use super::clock::Doubt;
use super::pruning::Candidate;
use super::window::Window;
use crate::node::Node;
use crate::{Analysis, Score};

/// From this depth on a score is steady enough to aim at.
const STEADY_DEPTH: u8 = 4;

impl<S: Simd> Search<'_, S> {
    /// The `wanted` best of some moves, the best first.
    pub(super) fn best_moves(
        mut self,
        root: &Node,
        moves: &[Move],
        wanted: usize,
        depth: u8,
        report: &mut dyn FnMut(&[Analysis]),
    ) -> Vec<Analysis> {
        let score = self.evaluate(root);
        let unsearched = |&best| Analysis { best, score, pv: vec![best], depth: 0, nodes: 0 };
        let mut moves: Vec<_> = moves.iter().map(unsearched).collect();
        let wanted = wanted.min(moves.len());
        // However the search ends, the moves stand in the best order that it knows.
        let (Ok(()) | Err(Stopped)) = self.deepen(root, &mut moves, wanted, depth, report);
        let searched = moves.iter().take_while(|found| found.depth > 0).count();
        moves.truncate(wanted.min(searched.max(1)));
        // A move that was overtaken in an unfinished pass still has its old score.
        let mut ceiling = Score::HIGHEST;
        for found in &mut moves {
            ceiling = ceiling.min(found.score);
            found.score = ceiling;
        }
        moves
    }

    fn deepen(
        &mut self,
        root: &Node,
        moves: &mut [Analysis],
        wanted: usize,
        most: u8,
        report: &mut dyn FnMut(&[Analysis]),
    ) -> Result<(), Stopped> {
        // Reductions can hide a quicker win, so a forced result is searched well past its length.
        let settled = |found: &Analysis| {
            found.score.plies_to_end().is_some_and(|plies| plies <= found.depth / 2)
        };
        let mut doubt = Doubt::default();
        for depth in 1..=most {
            if moves[..wanted].iter().all(settled) {
                break;
            }
            for place in 0..wanted {
                self.aspire(root, &mut moves[place..], depth)?;
            }
            let best = &mut moves[..wanted];
            best.sort_by_key(|found| Reverse(found.score));
            best.iter_mut().for_each(|found| found.nodes = self.budget.spent());
            report(best);
            if self.budget.is_time_to_move(doubt.after(&best[0])) {
                break;
            }
        }
        Ok(())
    }

    /// Brings the best of some moves to the front. A narrow window round the last score is cheap,
    /// and is widened until it holds the new one.
    fn aspire(&mut self, root: &Node, moves: &mut [Analysis], depth: u8) -> Result<(), Stopped> {
        let (last, mut reach) = (moves[0].score, self.margins.aspiration);
        let mut window = Window::WIDEST;
        if depth >= STEADY_DEPTH {
            window = Window { alpha: last.plus(-reach), beta: last.plus(reach) };
        }
        loop {
            let score = self.pass(root, moves, depth, window)?;
            reach = reach.saturating_mul(2);
            if score <= window.alpha {
                window.alpha = score.plus(-reach);
            } else if score >= window.beta {
                window.beta = score.plus(reach);
            } else {
                return Ok(());
            }
        }
    }

    /// Tries each move. One goes to the front only by beating all before it, so that even an
    /// unfinished pass can be trusted.
    fn pass(
        &mut self,
        root: &Node,
        moves: &mut [Analysis],
        depth: u8,
        mut window: Window,
    ) -> Result<Score, Stopped> {
        let mut highest = Score::LOWEST;
        for tried in 0..moves.len() {
            let best = moves[tried].best;
            let candidate = Candidate { mv: best, tried, depth: i16::from(depth) - 1, merit: 0 };
            let score = self.try_move(root, candidate, window)?;
            highest = highest.max(score);
            if score > window.alpha {
                let mut pv = vec![best];
                if score < window.beta {
                    pv.extend(self.plays[1].iter().rev());
                } else if tried == 0 {
                    // It is better than was thought, and its old line is still the best known.
                    break;
                }
                moves[tried] = Analysis { best, score, pv, depth, nodes: 0 };
                moves[..=tried].rotate_right(1);
                if score >= window.beta {
                    break;
                }
                window.alpha = score;
            }
        }
        Ok(highest)
    }
}

//! What happens once the depth is spent.

use fearless_simd::Simd;
use kingme_rules::MoveList;

use super::budget::Stopped;
use super::window::Window;
use super::{MAX_PLY, Search};
use crate::Score;
use crate::judge::faded;
use crate::node::Node;

impl<S: Simd> Search<'_, S> {
    /// A capture cannot be declined, so a position in which one is due has no value of its own: the
    /// exchange is followed to its end.
    #[inline(always)]
    pub(super) fn settle(&mut self, node: &Node, window: Window) -> Result<Score, Stopped> {
        if node.position.must_capture() && node.ply < MAX_PLY {
            tuned!(self.exchange(node, window))
        } else if node.position.can_move() {
            Ok(self.evaluate(node))
        } else {
            Ok(node.loss())
        }
    }

    #[inline(always)]
    fn exchange(&mut self, node: &Node, mut window: Window) -> Result<Score, Stopped> {
        let (mut best, mut captures) = (Score::LOWEST, MoveList::default());
        node.position.list_moves(&mut captures);
        for &mv in &captures {
            let score = -self.visit(&node.after(mv), 0, window.for_opponent())?;
            best = best.max(score);
            if score >= window.beta {
                break;
            }
            if score > window.alpha {
                window.alpha = score;
                self.extend_play(node.ply, mv);
            }
        }
        Ok(best)
    }

    /// The score of the node last entered, at a glance.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node) -> Score {
        let key = self.path.key(node);
        let worth = match self.memo.get(key) {
            Some(worth) => worth,
            None => {
                let worth = tuned!(self.judge.worth(self.simd, &node.position));
                self.memo.put(key, worth);
                worth
            }
        };
        faded(worth, node)
    }
}

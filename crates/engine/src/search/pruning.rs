//! Where the search saves its effort.

use kingme_rules::Move;

use super::Margins;
use super::ordering::gain;
use super::window::Window;
use crate::Score;
use crate::node::Node;

/// Up to this depth, a node's own evaluation says something of what a search would find.
pub(super) const SHALLOW: i16 = 3;

/// A shallow search that stands in for a deep one, if it passes `beta` by a margin.
pub(super) struct ProbCut {
    pub depth: i16,
    pub margin: i16,
}

impl Margins {
    /// Reverse futility pruning: whether a side stands so well that it will reach `beta`. With a
    /// piece under attack it may not.
    #[inline(always)]
    pub(super) fn is_reverse_futile(
        &self,
        node: &Node,
        standing: Score,
        depth: i16,
        window: Window,
    ) -> bool {
        standing >= window.beta.plus(self.reverse_futility + self.reverse_futility_per_ply * depth)
            && !node.position.is_threatened()
    }

    /// Futility pruning: whether a side stands so badly that, once its two likeliest moves have
    /// failed, all will.
    #[inline(always)]
    pub(super) fn is_futile(
        &self,
        standing: Score,
        tried: usize,
        depth: i16,
        window: Window,
    ) -> bool {
        tried >= 2 && standing.plus(self.futility + self.futility_per_ply * depth) <= window.alpha
    }

    #[inline(always)]
    pub(super) fn probcut(&self, depth: i16) -> Option<ProbCut> {
        (depth > SHALLOW).then_some(ProbCut {
            depth: depth * self.probcut_percent / 100,
            margin: self.probcut + self.probcut_per_ply * depth,
        })
    }

    /// Late move reductions: the plies by which a move's first search is cut short. They are more
    /// for a late move with a poor history, and fewer on the main line.
    #[inline(always)]
    pub(super) fn reduction(&self, candidate: Candidate, window: Window) -> i16 {
        const PLY: i32 = 1024;
        let Candidate { mv, tried, depth, merit } = candidate;
        if gain(mv) > 0 {
            return 0;
        }
        let late = log(depth as usize + 1) * log(tried + 1) * i32::from(self.reduction_growth) / 10;
        let trust = merit * i32::from(self.reduction_history) / PLY
            + i32::from(self.reduction_main_line) * i32::from(!window.is_closed());
        ((i32::from(self.reduction) + late - trust).div_euclid(PLY) as i16).min(depth - 1).max(0)
    }
}

/// A move about to be tried.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub mv: Move,
    /// How many of the node's moves have been tried before it.
    pub tried: usize,
    /// The depth that is left after it.
    pub depth: i16,
    /// How well it has done elsewhere.
    pub merit: i32,
}

/// To base 2, in eighths. Floating-point logarithms differ between platforms.
#[inline(always)]
fn log(n: usize) -> i32 {
    static LOGS: [u8; 128] = {
        let (mut logs, mut n) = ([0; 128], 1);
        while n < logs.len() {
            logs[n] = (n as u64).pow(8).ilog2() as u8;
            n += 1;
        }
        logs
    };
    LOGS[n.min(LOGS.len() - 1)].into()
}

//! Where the search saves its effort. Margins are in hundredths of a man.

use kingme_rules::Move;

use super::ordering::gain;
use super::window::Window;
use crate::Score;
use crate::node::Node;

/// Up to this depth, a node's own evaluation says something of what a search would find.
pub(super) const SHALLOW: i16 = 3;

/// Whether a side stands so well that it will reach `beta`. With a piece under attack it may not.
#[inline(always)]
pub(super) fn is_safe(node: &Node, standing: Score, depth: i16, window: Window) -> bool {
    standing >= window.beta.plus(12 + 10 * depth) && !node.position.is_threatened()
}

/// Whether a side stands so badly that, once its two likeliest moves have failed, all will.
#[inline(always)]
pub(super) fn is_hopeless(standing: Score, tried: usize, depth: i16, window: Window) -> bool {
    tried >= 2 && standing.plus(8 * depth) <= window.alpha
}

/// A shallow search that stands in for a deep one, if it passes `beta` by a margin.
pub(super) struct Probe {
    pub depth: i16,
    pub margin: i16,
}

impl Probe {
    #[inline(always)]
    pub fn instead_of(depth: i16) -> Option<Probe> {
        (depth > SHALLOW).then_some(Probe { depth: depth * 2 / 5, margin: 10 + 4 * depth })
    }
}

/// A move about to be tried.
#[derive(Clone, Copy)]
pub(super) struct Attempt {
    pub mv: Move,
    /// How many of the node's moves have been tried before it.
    pub tried: usize,
    /// The depth that is left after it.
    pub depth: i16,
    /// How well it has done elsewhere.
    pub merit: i32,
}

impl Attempt {
    /// The plies by which its first search is cut short: more for a late move with a poor history,
    /// and less on the main line.
    #[inline(always)]
    pub fn reduction(self, window: Window) -> i16 {
        const PLY: i32 = 1024;
        if gain(self.mv) > 0 {
            return 0;
        }
        let late = log(self.depth as usize + 1) * log(self.tried + 1) * 28 / 5;
        let less = late + PLY / 2 - self.merit / 16 - PLY * i32::from(!window.is_closed());
        (less.div_euclid(PLY) as i16).min(self.depth - 1).max(0)
    }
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

use kingme_rules::{Color, Move};

use crate::Score;
use crate::evaluation::evaluate;
use crate::key::Key;
use crate::node::Node;

/// How well a search sees what lies at the end of its depth. The lower levels see less.
#[derive(Clone, Copy)]
pub(crate) struct Sight {
    pub exchanges: Exchanges,
    /// The most by which it misjudges a position, in hundredths of a man.
    pub blur: u8,
    /// Decides which positions it likes too much, and which too little.
    pub taste: Key,
}

/// How far captures are followed once the depth is spent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exchanges {
    /// As a child looks: can the piece that I move be taken from in front? Jumps from behind, and
    /// threats to other pieces, go unseen.
    MovedPiece,
    /// One capture, but not what answers it.
    FirstCapture,
    /// To the end. A forced move costs no depth, either.
    Whole,
}

impl Sight {
    pub const PERFECT: Sight = Sight { exchanges: Exchanges::Whole, blur: 0, taste: Key(0) };

    /// Whether it notices the captures that are due after `last`, at a depth of zero or less.
    #[inline]
    pub fn notices(self, node: &Node, captures: &[Move], last: Move, depth: i16) -> bool {
        match self.exchanges {
            Exchanges::MovedPiece => {
                let (moved, black) = (last.to(), node.position.turn() == Color::Black);
                let in_front = |mv: &Move| (mv.from().row() < moved.row()) == black;
                depth == 0
                    && captures.iter().any(|mv| mv.captured().contains(moved) && in_front(mv))
            }
            Exchanges::FirstCapture => depth == 0,
            Exchanges::Whole => true,
        }
    }

    /// What it takes a node to be worth. A position is misjudged alike wherever it turns up.
    #[inline]
    pub fn judge(self, node: &Node) -> Score {
        let blur = i32::from(self.blur);
        let chance = i32::from(Key::of((self.taste.0, node.position)).0 as u16);
        let error = ((chance * (2 * blur + 1)) >> u16::BITS) - blur;
        evaluate(&node.position, node.counts, error)
    }
}

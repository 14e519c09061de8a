//! How the gentlest levels choose: a ply or two of minimax that stops before an exchange is over.

use kingme_rules::{Color, Line, Move};

use crate::evaluation::{Blur, faded};
use crate::node::{Node, Path};
use crate::{Analysis, Score, heuristic};

/// Which captures are noticed once the depth is spent. What answers them never is.
#[derive(Clone, Copy)]
pub(crate) enum Sight {
    /// As a child looks: can the piece that I move be taken from in front? Jumps from behind, and
    /// threats to other pieces, go unseen.
    MovedPiece,
    /// Any capture.
    FirstCapture,
}

pub(crate) fn glance(line: &Line, depth: u8, sight: Sight, blur: Blur) -> Option<Analysis> {
    let mut glance = Glance { depth, sight, blur, path: Path::to(line), nodes: 0 };
    let (score, pv) = glance.best(&Node::root(line));
    Some(Analysis { best: *pv.first()?, score, pv, depth, nodes: glance.nodes })
}

struct Glance {
    depth: u8,
    sight: Sight,
    blur: Blur,
    path: Path,
    nodes: u64,
}

impl Glance {
    /// A node's score, and the play that leads to it.
    fn best(&mut self, node: &Node) -> (Score, Vec<Move>) {
        let mut best = (node.loss(), Vec::new());
        for &mv in &node.position.legal_moves() {
            let (score, rest) = self.visit(&node.after(mv), mv);
            if -score > best.0 {
                best = (-score, [&[mv], &rest[..]].concat());
            }
        }
        best
    }

    fn visit(&mut self, node: &Node, last: Move) -> (Score, Vec<Move>) {
        self.nodes += 1;
        self.path.enter(node);
        let position = &node.position;
        if let Some(score) = self.path.ending(node) {
            (score, Vec::new())
        } else if node.ply < self.depth || !position.can_move() || self.notices(node, last) {
            self.best(node)
        } else {
            (faded(heuristic::evaluate(position, self.blur.error(position)), node), Vec::new())
        }
    }

    /// Whether it notices a capture that is due after `last`.
    fn notices(&self, node: &Node, last: Move) -> bool {
        let (moved, black) = (last.to(), node.position.turn() == Color::Black);
        let in_front =
            |mv: &Move| mv.captured().contains(moved) && (mv.from().row() < moved.row()) == black;
        node.ply == self.depth
            && match self.sight {
                Sight::MovedPiece => node.position.legal_moves().iter().any(in_front),
                Sight::FirstCapture => node.position.must_capture(),
            }
    }
}

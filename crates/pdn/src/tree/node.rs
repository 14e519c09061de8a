use kingme_rules::{Position, Route};
use smallvec::SmallVec;

use crate::Notes;

/// Names a node of one [`Tree`](crate::Tree). No edit changes it, and no later node is given it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(pub u32);

impl NodeId {
    /// The start position.
    pub const START: NodeId = NodeId(0);
}

/// A position in a game, and the move that led to it.
#[derive(Clone, Debug)]
pub struct Node {
    pub(super) parent: Option<NodeId>,
    pub(super) children: SmallVec<[NodeId; 4]>,
    pub(super) notes: Notes,
    route: Option<Route>,
    position: Position,
    /// The turns before this position, counted from the first mover's.
    pub(super) turns: usize,
}

impl Node {
    /// `route` is legal in the parent's position, and leads to this one.
    pub(super) fn new(
        parent: Option<(NodeId, &Node)>,
        route: Option<Route>,
        position: Position,
    ) -> Node {
        let before = parent.map_or(0, |(_, node)| node.turns);
        let is_reply = position.turn() != position.rules().first_mover();
        Node {
            parent: parent.map(|(id, _)| id),
            children: SmallVec::new(),
            notes: Notes::default(),
            route,
            position,
            turns: before + usize::from(is_reply == before.is_multiple_of(2)),
        }
    }

    /// The position after the move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The move. There is none at the start, nor where the pieces were set up anew.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// What is said of the move or, at the start, of the game.
    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// The position before, unless this is the start.
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// What follows: the line's own next move, then the variations that replace it.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// The number of a move from here: `12.` for the first mover's, and `12...` for the reply.
    pub fn next_number(&self) -> String {
        format!("{}{}", self.turns / 2 + 1, if self.turns.is_multiple_of(2) { "." } else { "..." })
    }
}

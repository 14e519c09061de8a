mod carry;
mod edit;
mod node;

use std::iter::successors;
use std::ops::Index;

use kingme_rules::{ClubRules, Line, Position, Route};

use crate::Notes;
pub use edit::EditError;
pub use node::{Node, NodeId};

/// A game's moves with their variations and notes, all legal under one rule set.
///
/// The nodes lie side by side and name each other by [`NodeId`], so that nothing done to a tree
/// recurses, however deep it is.
#[derive(Clone, Debug)]
pub struct Tree {
    /// A removed node leaves a gap, so that a stale id never names another move.
    nodes: Vec<Option<Node>>,
    /// The nodes that are there, but for the start.
    moves: usize,
}

impl Tree {
    /// The most moves and set-ups, variations included, that a game may be read with or edited to.
    pub const MOST_MOVES: usize = 10_000;

    /// A tree with no move yet.
    pub fn new(start: Position) -> Tree {
        Tree { nodes: vec![Some(Node::new(None, None, start))], moves: 0 }
    }

    /// The same with this number on its first move.
    pub(crate) fn numbered_from(start: Position, number: usize) -> Tree {
        let mut tree = Tree::new(start);
        tree.node_mut(NodeId::START).turns += 2 * (number - 1);
        tree
    }

    /// The number of its first move.
    pub(crate) fn first_number(&self) -> usize {
        self[NodeId::START].turns / 2 + 1
    }

    /// A node, if the tree has it. Indexing is for ids that are known to be there.
    pub fn get(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(id.0 as usize)?.as_ref()
    }

    /// The start, then the node after each move of the game itself.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::START), |&id| self[id].children.first().copied())
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.main_line().last().unwrap_or(NodeId::START)
    }

    /// Every node, each before those that follow it, and a line before its variations.
    pub fn walk(&self) -> impl Iterator<Item = NodeId> {
        self.walk_from(NodeId::START)
    }

    /// The moves that lead to a node, from the start or from the last set-up on the way.
    pub fn line_to(&self, id: NodeId, club: ClubRules) -> Option<Line> {
        let back = |node: &&Node| self.get(node.route().and(node.parent)?);
        let mut path: Vec<&Node> = successors(self.get(id), back).collect();
        let mut line = Line::with_club_rules(*path.pop()?.position(), club);
        for route in path.iter().rev().filter_map(|node| node.route()) {
            line.play(route.clone()).expect("a tree holds legal moves only");
        }
        Some(line)
    }

    /// Adds a move that is known to be legal, even if a variation already begins with it.
    pub(crate) fn push_move(&mut self, at: NodeId, route: Route) -> NodeId {
        let position = self[at].position().play_unchecked(route.as_move());
        self.push(at, Some(route), position)
    }

    pub(crate) fn push_set_up(&mut self, at: NodeId, position: Position) -> NodeId {
        self.push(at, None, position)
    }

    /// The notes of a node that is known to be there.
    pub(crate) fn notes_at(&mut self, id: NodeId) -> &mut Notes {
        &mut self.node_mut(id).notes
    }

    pub(crate) fn reserve(&mut self, moves: usize) {
        self.nodes.reserve(moves);
    }

    fn push(&mut self, at: NodeId, route: Option<Route>, position: Position) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Some(Node::new(Some((at, &self[at])), route, position)));
        self.node_mut(at).children.push(id);
        self.moves += 1;
        id
    }

    fn walk_from(&self, first: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![first];
        std::iter::from_fn(move || {
            waiting.pop().inspect(|&id| waiting.extend(self[id].children.iter().rev()))
        })
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        self.nodes[id.0 as usize].as_mut().expect("the node is in the tree")
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    /// Panics if the tree has no such node.
    fn index(&self, id: NodeId) -> &Node {
        self.get(id).expect("the node is in the tree")
    }
}

impl From<Line> for Tree {
    fn from(line: Line) -> Tree {
        let mut tree = Tree::new(line.positions()[0]);
        line.routes().iter().fold(NodeId::START, |at, route| tree.push_move(at, route.clone()));
        tree
    }
}

/// Trees are equal if they hold the same moves and notes in the same order, whatever their ids.
impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        fn content(node: &Node) -> impl PartialEq {
            (node.position(), node.route(), node.notes(), node.children.len())
        }
        self.walk().map(|id| content(&self[id])).eq(other.walk().map(|id| content(&other[id])))
    }
}

impl Eq for Tree {}

use std::collections::HashMap;
use std::iter::successors;
use std::ops::Index;

use kingme_rules::{ClubRules, Line, Position, Route, Rules, Square};
use smallvec::SmallVec;

use crate::{BadMove, Cause, Notes, Record};

/// A game's moves with their variations and notes, all legal under one rule set.
///
/// The nodes lie side by side and name each other by [`NodeId`], so that nothing done to a tree
/// recurses, however deep it is. Edits keep to the reader's limits on moves and nesting, so that what
/// they make can be read back.
///
/// ```
/// use kingme_pdn::{NodeId, Tree};
/// use kingme_rules::{Position, Rules};
///
/// let start = Position::start(Rules::Pool);
/// let mut tree = Tree::new(start);
/// let main = tree.play(NodeId::START, start.parse_move("11-15")?)?;
/// let variation = tree.play(NodeId::START, start.parse_move("9-13")?)?;
/// assert_eq!(tree.end(), main);
/// tree.promote(variation)?;
/// assert_eq!(tree.end(), variation);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

    /// Plays a move from a node: as the line's next move, or else as its last variation. If the move
    /// is already there, this gives its node.
    pub fn play(&mut self, at: NodeId, route: Route) -> Result<NodeId, EditError> {
        let node = self.find(at)?;
        if !node.position().routes().contains(&route) {
            return Err(EditError::Illegal);
        }
        let same = |&id: &NodeId| self[id].route().map(Route::as_move) == Some(route.as_move());
        if let Some(known) = node.children.iter().copied().find(same) {
            return Ok(known);
        }
        self.check_room(at)?;
        Ok(self.push_move(at, route))
    }

    /// A variation that makes a node's move again, which is how PDN tells what might have followed a
    /// game's last move. If there is one already, this gives its node.
    pub fn repeat(&mut self, id: NodeId) -> Result<NodeId, EditError> {
        let node = self.find(id)?;
        let (parent, route) = node.parent.zip(node.route().cloned()).ok_or(EditError::NoMove)?;
        let is_twin = |&other: &NodeId| other != id && self[other].route() == Some(&route);
        if let Some(twin) = self[parent].children.iter().copied().find(is_twin) {
            return Ok(twin);
        }
        self.check_room(parent)?;
        Ok(self.push_move(parent, route))
    }

    /// Sets the pieces up anew after a node, in place of a move.
    pub fn set_up(&mut self, at: NodeId, position: Position) -> Result<NodeId, EditError> {
        if self.find(at)?.position().rules() != position.rules() {
            return Err(EditError::OtherRules);
        }
        self.check_room(at)?;
        Ok(self.push_set_up(at, position))
    }

    /// Puts the variation that holds a node ahead of the line from which it branches. Gives `false`
    /// if the node was on the main line already, so repeating this until then brings it there.
    pub fn promote(&mut self, id: NodeId) -> Result<bool, EditError> {
        self.find(id)?;
        let Some((parent, rank)) = self.forks_above(id).next() else { return Ok(false) };
        self.node_mut(parent).children[..=rank].rotate_right(1);
        if self.nesting() > Record::MOST_NESTING {
            self.node_mut(parent).children[..=rank].rotate_left(1);
            return Err(EditError::TooDeep);
        }
        Ok(true)
    }

    /// Removes a move and all that follows it. Its first variation, if it has any, takes its place.
    pub fn remove(&mut self, id: NodeId) -> Result<(), EditError> {
        let parent = self.find(id)?.parent.ok_or(EditError::Start)?;
        self.node_mut(parent).children.retain(|child| *child != id);
        for gone in self.walk_from(id).collect::<Vec<_>>() {
            self.nodes[gone.0 as usize] = None;
            self.moves -= 1;
        }
        Ok(())
    }

    /// A node's comments and annotations, to change.
    pub fn notes_mut(&mut self, id: NodeId) -> Result<&mut Notes, EditError> {
        self.find(id)?;
        Ok(self.notes_at(id))
    }

    fn find(&self, id: NodeId) -> Result<&Node, EditError> {
        self.get(id).ok_or(EditError::NoSuchNode)
    }

    fn check_room(&self, at: NodeId) -> Result<(), EditError> {
        if self.moves >= Tree::MOST_MOVES {
            Err(EditError::TooLong)
        } else if !self[at].children.is_empty()
            && self.forks_above(at).count() >= Record::MOST_NESTING
        {
            Err(EditError::TooDeep)
        } else {
            Ok(())
        }
    }

    /// Where the way to a node turns into a variation, nearest first: the node, and which child.
    fn forks_above(&self, id: NodeId) -> impl Iterator<Item = (NodeId, usize)> {
        successors(Some(id), |&id| self[id].parent).filter_map(|id| {
            let parent = self[id].parent?;
            let rank = self[parent].children.iter().position(|&child| child == id)?;
            (rank > 0).then_some((parent, rank))
        })
    }

    /// How deep the brackets go when the tree is written.
    fn nesting(&self) -> usize {
        let (mut deepest, mut waiting) = (0, vec![(NodeId::START, 0)]);
        while let Some((id, depth)) = waiting.pop() {
            deepest = deepest.max(depth);
            let children = self[id].children.iter().enumerate();
            waiting.extend(children.map(|(rank, &child)| (child, depth + rank.min(1))));
        }
        deepest
    }

    /// The same moves under other rules. If it `turns`, the colors are exchanged and the board is turned round.
    pub(crate) fn carried_over(&self, rules: Rules, turns: bool) -> Result<Tree, Box<BadMove>> {
        let carry = |position: &Position| {
            let fen = if turns { position.turned().fen() } else { position.fen() };
            Position::from_fen(rules, &fen).expect("all rule sets have the same positions")
        };
        let mut tree =
            Tree::numbered_from(carry(self[NodeId::START].position()), self.first_number());
        // Each node's new id, and the moves that lead to it.
        let mut carried = HashMap::from([(NodeId::START, (NodeId::START, 0))]);
        for id in self.walk() {
            if let Some(parent) = self[id].parent() {
                let (at, plies) = carried[&parent];
                let next = match self[id].route() {
                    None => (tree.push_set_up(at, carry(self[id].position())), plies),
                    Some(route) => {
                        let name = |square: Square| {
                            rules.notation().name(if turns { square.turned() } else { square })
                        };
                        let text = Vec::from_iter(route.squares().into_iter().map(name))
                            .join(if route.jumps().is_empty() { "-" } else { "x" });
                        let (node, ply) = (&tree[at], plies + 1);
                        let refusal = |error| {
                            let legal = node
                                .position()
                                .routes()
                                .iter()
                                .map(|route| rules.write(route))
                                .collect();
                            BadMove {
                                written: format!("{} {text}", node.next_number()),
                                ply,
                                rules,
                                error,
                                legal,
                            }
                        };
                        let route = node.position().parse_move(&text).map_err(refusal)?;
                        (tree.push_move(at, route), ply)
                    }
                };
                carried.insert(id, next);
            }
            tree.notes_at(carried[&id].0).clone_from(self[id].notes());
        }
        Ok(tree)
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

/// Why a [`Tree`] refuses an edit, which then changes nothing.
///
/// ```
/// use kingme_pdn::{EditError, NodeId, Tree};
/// use kingme_rules::{Position, Rules};
///
/// let mut tree = Tree::new(Position::start(Rules::Pool));
/// assert_eq!(tree.remove(NodeId::START), Err(EditError::Start));
/// assert_eq!(tree.promote(NodeId(7)), Err(EditError::NoSuchNode));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum EditError {
    #[error("that move is no longer in the game")]
    NoSuchNode,
    #[error("that move is not legal in that position")]
    Illegal,
    #[error("that position is under other rules than the game's")]
    OtherRules,
    #[error("the start position cannot be removed")]
    Start,
    #[error("no move leads to that position")]
    NoMove,
    #[error("{}", Cause::TooLong)]
    TooLong,
    #[error("{}", Cause::TooDeep)]
    TooDeep,
}

/// Names a node of one [`Tree`]. No edit changes it, and no later node is given it.
///
/// ```
/// use kingme_pdn::{NodeId, Record};
///
/// let mut tree = Record::read(b"1. 11-15 *")?.tree().clone();
/// let last = tree.end();
/// tree.remove(last)?;
/// assert!(tree.get(last).is_none());
/// assert_eq!(tree.end(), NodeId::START);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(pub u32);

impl NodeId {
    /// The start position.
    pub const START: NodeId = NodeId(0);
}

/// A position in a game, and the move that led to it.
///
/// ```
/// use kingme_pdn::{NodeId, Record};
///
/// let record = Record::read(b"1. 11-15 *")?;
/// let node = &record.tree()[record.tree().end()];
/// assert_eq!(node.route().unwrap().to_string(), "11-15");
/// assert_eq!((node.parent(), node.next_number()), (Some(NodeId::START), "1...".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Node {
    parent: Option<NodeId>,
    children: SmallVec<[NodeId; 4]>,
    notes: Notes,
    route: Option<Route>,
    position: Position,
    /// The turns before this position, counted from the first mover's.
    turns: usize,
}

impl Node {
    /// `route` is legal in the parent's position, and leads to this one.
    fn new(parent: Option<(NodeId, &Node)>, route: Option<Route>, position: Position) -> Node {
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

use std::iter::successors;

use kingme_rules::{Position, Route};

use super::{Node, NodeId, Tree};
use crate::{Cause, Notes, Record};

/// Why a [`Tree`] refuses an edit, which then changes nothing.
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

/// Edits keep to the reader's limits on moves and nesting, so that what they make can be read back.
impl Tree {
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
}

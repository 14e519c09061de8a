//! The same moves, under other rules or seen from the other side.

use std::collections::HashMap;

use kingme_rules::{Position, Rules, Square};

use super::{NodeId, Tree};
use crate::BadMove;

impl Tree {
    /// If it `turns`, the colors are exchanged and the board is turned round.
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

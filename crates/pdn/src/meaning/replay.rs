//! Plays a sheet's branches into a tree. A fault ends its own branch only.

use kingme_rules::{MoveError, Notation, Position};

use super::Attempt;
use super::matching::next_move;
use super::view::View;
use crate::syntax::{Branch, Entry, Sheet};
use crate::text::{excerpt, unwrapped};
use crate::{BadMove, Cause, NodeId, PdnError, Tree};

pub(super) fn replay(sheet: &Sheet<'_>, view: View) -> Attempt {
    let mut tree = match start(sheet, view) {
        Ok(start) => Tree::numbered_from(start, sheet.first_number()),
        Err(error) => return Attempt { view, tree: None, progress: 0, fault: Some(error) },
    };
    tree.reserve(sheet.main_line().len());
    *tree.notes_at(NodeId::START) = sheet.preface.clone();
    let mut replay = Replay { sheet, view, tree, played: Vec::new(), fault: None };
    for branch in &sheet.branches {
        let played = replay.base(branch).map(|base| replay.play(branch, base));
        replay.played.push(played);
    }
    let progress = replay.played[0].as_ref().map_or(0, |main| main.nodes.len());
    let tree = if view.is_upside_down {
        replay.tree.carried_over(view.rules, true).ok()
    } else {
        Some(replay.tree)
    };
    Attempt { view, tree, progress, fault: replay.fault }
}

fn start(sheet: &Sheet<'_>, view: View) -> Result<Position, PdnError> {
    let Some(fen) = sheet.fen() else {
        sheet.tags.parse("SetUp", "0, as there is no FEN tag", |set| (set != "1").then_some(()))?;
        let start = Position::start(view.rules);
        return Ok(if view.is_upside_down { start.turned() } else { start });
    };
    // Where the side to move is `?`, the first move tells.
    let moves = sheet.after_start();
    let opens =
        |start: &Position| matches!(next_move(start, moves, view.lettering), Some((Ok(_), _)));
    let told = fen.strip_prefix('?').and_then(|lists| {
        ["W", "B"]
            .iter()
            .filter_map(|turn| view.position(&format!("{turn}{lists}")).ok())
            .find(opens)
    });
    told.map_or_else(|| view.position(fen), Ok).map_err(|error| {
        let set_up = sheet.opening_set_up().map(|entry| sheet.place(entry.offset));
        PdnError { place: set_up.or(sheet.tags.place("FEN")), cause: Cause::Fen(error) }
    })
}

struct Replay<'a> {
    sheet: &'a Sheet<'a>,
    view: View,
    tree: Tree,
    /// For each branch so far, unless a fault came before its place.
    played: Vec<Option<Played>>,
    fault: Option<PdnError>,
}

struct Played {
    /// The node that the branch follows.
    base: NodeId,
    /// The node of each entry, up to the first fault.
    nodes: Vec<NodeId>,
}

impl Replay<'_> {
    fn base(&mut self, branch: &Branch<'_>) -> Option<NodeId> {
        let Some((outer, entry)) = branch.fork else { return Some(NodeId::START) };
        let played = self.played[outer].as_ref()?;
        let Some(&replaced) = played.nodes.get(entry) else {
            return self.sheet.branches[outer].entries.is_empty().then_some(played.base);
        };
        let node = &self.tree[replaced];
        let before = node.parent().unwrap_or(replaced);
        let opens_at = |id: NodeId| {
            let found = next_move(self.tree[id].position(), &branch.entries, self.view.lettering);
            matches!(found, Some((Ok(_), _)))
        };
        // Books also bracket what might have followed. The side that moves tells the two apart.
        if opens_at(before) || !opens_at(replaced) {
            return Some(before);
        }
        // After a line's last move, that move is repeated, or the line itself would grow.
        match node.route().filter(|_| node.children().is_empty()).cloned() {
            Some(last) => Some(self.tree.push_move(before, last)),
            None => Some(replaced),
        }
    }

    fn play(&mut self, branch: &Branch<'_>, base: NodeId) -> Played {
        let (mut at, mut nodes) = (base, Vec::with_capacity(branch.entries.len()));
        if let Some(set_up) = self.sheet.opening_set_up().filter(|_| branch.fork.is_none()) {
            self.tree.notes_at(at).append(&set_up.notes);
            nodes.push(at);
        }
        while let entries @ [first, ..] = &branch.entries[nodes.len()..] {
            let Some((next, used)) = self.step(at, entries) else { break };
            let notes = self.tree.notes_at(next);
            notes.clone_from(&first.notes);
            entries[1..used].iter().for_each(|hop| notes.append(&hop.notes));
            nodes.resize(nodes.len() + used, next);
            at = next;
        }
        Played { base, nodes }
    }

    /// Gives the new node and the entries that it took up, or notes the fault.
    fn step(&mut self, at: NodeId, entries: &[Entry<'_>]) -> Option<(NodeId, usize)> {
        let (position, entry) = (*self.tree[at].position(), &entries[0]);
        let cause = match next_move(&position, entries, self.view.lettering) {
            Some((Ok(route), used)) => return Some((self.tree.push_move(at, route), used)),
            Some(_) if self.fault.is_some() => return None,
            Some((Err(error), _)) => Cause::Move(Box::new(self.bad_move(at, entry, error))),
            None => match self.view.set_up(entry.written, &position) {
                Ok(position) => return Some((self.tree.push_set_up(at, position), 1)),
                Err(error) => Cause::Fen(error),
            },
        };
        self.fault.get_or_insert_with(|| cause.at(self.sheet.place(entry.offset)));
        None
    }

    fn bad_move(&self, at: NodeId, entry: &Entry<'_>, error: MoveError) -> BadMove {
        let node = &self.tree[at];
        let lettered = entry.written.starts_with(char::is_alphabetic);
        let notation = if lettered { self.view.lettering } else { Notation::Numeric };
        let path = std::iter::successors(Some(node), |node| self.tree.get(node.parent()?));
        BadMove {
            written: format!("{} {}", node.next_number(), excerpt(&unwrapped(entry.written))),
            ply: path.filter_map(|node| node.route()).count() + 1,
            rules: self.view.rules,
            error,
            legal: node.position().routes().iter().map(|route| route.written(notation)).collect(),
        }
    }
}

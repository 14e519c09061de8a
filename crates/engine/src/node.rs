use kingme_rules::{ClubRules, DrawCounts, Line, Move, Position};

use crate::Score;
use crate::key::Key;

/// A draw count is disregarded until it is this many plies from its end.
pub(crate) const COUNT_HORIZON: u8 = 24;

/// A position as a search meets it.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub position: Position,
    pub counts: DrawCounts,
    /// Its distance from the root.
    pub ply: u8,
    /// The plies since a capture or a man's move, before which no position can stand again.
    reversible: u16,
}

impl Node {
    /// The end of a line.
    pub fn root(line: &Line) -> Node {
        let (position, mut counts) = (*line.position(), line.draw_counts());
        // Players who go on past a count want a game, not moves that all score as a draw.
        if counts.expired().is_some() {
            let club = if counts.repetition_draws() { ClubRules::On } else { ClubRules::Off };
            counts = DrawCounts::new(&position, club);
        }
        let played = line.positions().iter().zip(line.routes()).rev().take(u8::MAX.into());
        let reversible =
            played.take_while(|(before, route)| is_reversible(before, route.as_move())).count();
        Node { position, counts, ply: 0, reversible: reversible as u16 }
    }

    /// The node after one of this node's legal moves.
    #[inline(always)]
    pub fn after(&self, mv: Move) -> Node {
        let position = self.position.play_unchecked(mv);
        Node {
            position,
            counts: self.counts.after(&self.position, mv, &position),
            ply: self.ply + 1,
            reversible: if is_reversible(&self.position, mv) { self.reversible + 1 } else { 0 },
        }
    }

    /// The plies until a count draws the game, or the horizon if that is nearer.
    #[inline(always)]
    pub fn plies_left(&self) -> u8 {
        self.counts.plies_left().min(COUNT_HORIZON.into()) as u8
    }

    /// The score if the side to move has no move.
    #[inline(always)]
    pub fn loss(&self) -> Score {
        -Score::win_in(self.ply)
    }
}

#[inline(always)]
fn is_reversible(before: &Position, mv: Move) -> bool {
    !mv.is_capture() & before.kings(before.turn()).contains(mv.from())
}

/// The way to a node, as far back as a position could stand again.
pub(crate) struct Path {
    /// Begins every key, so that scores under other rules are never recalled.
    rules: Key,
    /// The root's key is in the middle, with the game's before it and the search's after it.
    keys: [Key; 2 * ROOT],
}

const ROOT: usize = 256;

impl Path {
    pub fn to(line: &Line) -> Path {
        let club = u64::from(line.draw_counts().repetition_draws());
        let rules = Key::START.with(2 * line.position().rules() as u64 + club);
        let mut keys = [Key::default(); 2 * ROOT];
        let recent =
            line.positions().iter().rev().take(usize::from(Node::root(line).reversible) + 1);
        for (key, position) in keys[..=ROOT].iter_mut().rev().zip(recent) {
            *key = rules.with_position(position);
        }
        Path { rules, keys }
    }

    /// Steps onto a node, and gives its key.
    #[inline(always)]
    pub fn enter(&mut self, node: &Node) -> Key {
        let key = self.rules.with_position(&node.position);
        self.keys[ROOT + usize::from(node.ply)] = key;
        key
    }

    /// The key of a node that is on the path.
    #[inline(always)]
    pub fn key(&self, node: &Node) -> Key {
        self.keys[ROOT + usize::from(node.ply)]
    }

    /// The score of the node last entered, if a draw rule ends the game there. A win outranks a
    /// count that ends on the same move.
    #[inline(always)]
    pub fn ending(&self, node: &Node) -> Option<Score> {
        (node.plies_left() == 0 || node.reversible >= 4 && self.repeats(node))
            .then(|| if node.position.can_move() { Score::DRAW } else { node.loss() })
    }

    /// A position of the game must stand for the third time. One that the search itself reached need
    /// only stand twice: whoever could force that can force it again.
    #[inline(always)]
    fn repeats(&self, node: &Node) -> bool {
        let here = ROOT + usize::from(node.ply);
        let mut returns = (2..usize::from(node.reversible) / 2 + 1)
            .map(|moves| here - 2 * moves)
            .filter(|&earlier| self.keys[earlier] == self.keys[here]);
        node.counts.repetition_draws()
            && returns.next().is_some_and(|earlier| earlier > ROOT || returns.next().is_some())
    }
}

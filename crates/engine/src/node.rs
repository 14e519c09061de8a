use kingme_rules::{ClubRules, DrawCounts, Line, Move, Position};

use crate::key::Key;

/// A position as the search meets it.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub position: Position,
    pub counts: DrawCounts,
    /// Its distance from the root.
    pub ply: u8,
    /// The plies since a capture or a man's move, before which no position can stand again.
    pub reversible: usize,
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
        let played = line.positions().iter().zip(line.routes()).rev();
        let reversible =
            played.take_while(|(before, route)| is_reversible(before, route.as_move())).count();
        Node { position, counts, ply: 0, reversible }
    }

    /// The node after one of this node's legal moves.
    #[inline]
    pub fn after(&self, mv: Move) -> Node {
        let position = self.position.play_unchecked(mv);
        Node {
            position,
            counts: self.counts.after(&self.position, mv, &position),
            ply: self.ply + 1,
            reversible: if is_reversible(&self.position, mv) { self.reversible + 1 } else { 0 },
        }
    }

    /// The counts are part of the key, because a win with ten moves in hand is a draw with two.
    #[inline]
    pub fn key(&self) -> Key {
        Key::of((self.position, self.counts))
    }

    /// Whether repetition draws here, given every position before this one, from the game's first.
    ///
    /// A position of the game must stand for the third time. One that the search itself reached need
    /// only stand twice: whoever could force that can force it again.
    #[inline]
    pub fn is_repetition(&self, earlier: &[Position]) -> bool {
        let mut returns = (4..self.reversible + 1)
            .step_by(2)
            .filter(|back| earlier[earlier.len() - back] == self.position);
        self.counts.repetition_draws()
            && returns.next().is_some_and(|back| back < self.ply.into() || returns.next().is_some())
    }
}

#[inline]
fn is_reversible(before: &Position, mv: Move) -> bool {
    !mv.is_capture() && before.kings(before.turn()).contains(mv.from())
}

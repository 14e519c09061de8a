use kingme_play::Game;
use kingme_rules::{Illegal, MoveError, Position, Route, Square, SquareSet};

use crate::request::why_no_move;

/// A move being entered square by square: the piece, then the hops made so far.
#[derive(Debug, Default)]
pub(super) struct Entry(Vec<Square>);

impl Entry {
    pub(super) fn path(&self) -> &[Square] {
        &self.0
    }

    /// Takes back the last square.
    pub(super) fn step_back(&mut self) {
        self.0.pop();
    }

    /// Adds a square. Gives the route once there is just one, or the reason that the square will not do.
    pub(super) fn touch(&mut self, square: Square, game: &Game) -> Result<Option<Route>, String> {
        if let Some(refusal) = why_no_move(game) {
            return Err(refusal.to_string());
        }
        // Before the end squares are looked at: this must not set off a capture that goes round.
        if self.0.last() == Some(&square) {
            self.step_back();
            return Ok(None);
        }
        let longer = Entry([&self.0[..], &[square]].concat());
        let onward = longer.ways(game);
        if let Some((route, _)) = onward.iter().find(|(_, rest)| rest.is_empty()) {
            return Ok(Some(route.clone()));
        }
        if !onward.is_empty() {
            *self = longer;
            return Ok(None);
        }
        let mut ending = self.ways(game).into_iter().map(|(route, _)| route);
        let mut ending =
            ending.by_ref().filter(|route| !self.0.is_empty() && route.as_move().to() == square);
        match ending.next() {
            Some(first) if ending.all(|other| other.as_move() == first.as_move()) => {
                Ok(Some(first))
            }
            None if Entry::default().next_squares(game).contains(square) => {
                self.0 = vec![square];
                Ok(None)
            }
            _ => Err(explain(game.position(), &longer.0)),
        }
    }

    /// The pieces that can move or, once one is chosen, the squares of its next hop.
    pub(super) fn next_squares(&self, game: &Game) -> SquareSet {
        self.ways(game).iter().filter_map(|(_, rest)| rest.first().copied()).collect()
    }

    /// Where the chosen piece can end its turn.
    pub(super) fn end_squares(&self, game: &Game) -> SquareSet {
        self.ways(game).iter().map(|(route, _)| route.as_move().to()).collect()
    }

    /// The pieces that the hops so far have jumped.
    pub(super) fn jumped(&self, game: &Game) -> SquareSet {
        let ways = self.ways(game);
        let jumps = ways.first().map(|(route, _)| route.jumps()).unwrap_or_default();
        jumps.iter().take(self.0.len().saturating_sub(1)).map(|jump| jump.over).collect()
    }

    /// The routes that begin this way, each with the squares that are still to be touched.
    fn ways(&self, game: &Game) -> Vec<(Route, Vec<Square>)> {
        let mut ways = Vec::new();
        for route in game.playable_routes() {
            for spelling in route.spellings() {
                ways.extend(
                    spelling.strip_prefix(&self.0[..]).map(|rest| (route.clone(), rest.to_vec())),
                );
            }
        }
        ways
    }
}

/// The rules explain moves, so a lone square is put to them as a move that goes nowhere.
fn explain(position: &Position, squares: &[Square]) -> String {
    let name = |&square: &Square| position.rules().notation().name(square);
    let names: Vec<String> = squares.iter().cycle().take(squares.len().max(2)).map(name).collect();
    match position.parse_move(&names.join("-")) {
        Err(MoveError::Illegal(Illegal::NotDiagonal, _)) if squares.len() == 1 => {
            format!("The piece on {} cannot move", names[0])
        }
        Err(error) => error.to_string(),
        Ok(_) => "The jumps so far do not lead there".into(),
    }
}

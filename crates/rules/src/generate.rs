//! The one move generator. Its captures go to a sink, which keeps either moves or routes.
//!
//! The hot paths are always inlined, so that they are compiled with the caller's CPU features.

use crate::capture::{CaptureSink, Jumpers};
use crate::{Direction, Jump, Move, MoveList, Position, Route, SquareSet};

impl Position {
    /// The legal moves, each once, always in the same order.
    #[inline(always)]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::default();
        self.list_moves(&mut moves);
        moves
    }

    /// Puts the [`legal_moves`](Position::legal_moves) into a list, in place of what it held. This
    /// saves a search the copying of a returned list.
    #[inline(always)]
    pub fn list_moves(&self, moves: &mut MoveList) {
        moves.clear();
        let jumpers = Jumpers::of(self);
        if jumpers.all().is_empty() {
            steps(
                self,
                #[inline(always)]
                |mv| moves.push(mv),
            );
        } else {
            jumpers.follow(self, moves);
            if self.rules().must_take_most() && moves.len() > 1 {
                keep_longest(moves);
            }
        }
    }

    /// Every route of every legal move, ordered by their squares. A capture that can go round in
    /// either direction has two.
    pub fn routes(&self) -> Vec<Route> {
        let mut routes = self.routes_of_any_length();
        if self.rules().must_take_most() {
            let moves = self.legal_moves();
            routes.retain(|route| moves.contains(&route.as_move()));
        }
        routes
    }

    /// A route for a move, or `None` if the move is not legal here.
    pub fn route(&self, mv: Move) -> Option<Route> {
        self.routes().into_iter().find(|route| route.as_move() == mv)
    }

    /// Whether the side to move has a capture, and so must make one.
    #[inline(always)]
    pub fn must_capture(&self) -> bool {
        !Jumpers::of(self).all().is_empty()
    }

    /// Whether the opponent could capture if it were its turn.
    #[inline(always)]
    pub fn is_threatened(&self) -> bool {
        self.passed().must_capture()
    }

    /// Whether the side to move has a legal move. It is quicker than listing them.
    #[inline(always)]
    pub fn can_move(&self) -> bool {
        let us = self.turn();
        let mut reached = SquareSet::EMPTY;
        for direction in Direction::forward(us) {
            reached |= self.pieces(us).step(direction) | self.kings(us).step(direction.opposite());
        }
        !(reached & self.empty()).is_empty() || self.must_capture()
    }

    /// The routes that would be legal if the choice of capture were free.
    pub(crate) fn routes_of_any_length(&self) -> Vec<Route> {
        let mut found = Routes::default();
        Jumpers::of(self).follow(self, &mut found);
        let mut routes = found.routes;
        if routes.is_empty() {
            steps(self, |mv| routes.push(Route::new(mv, Vec::new())));
        }
        routes.sort_by_cached_key(Route::squares);
        routes
    }
}

fn keep_longest(moves: &mut MoveList) {
    let all = std::mem::take(moves);
    let most = all.iter().map(|mv| mv.captured().len()).max();
    all.iter().filter(|mv| Some(mv.captured().len()) == most).for_each(|&mv| moves.push(mv));
}

/// The squares to which men can step in one of their forward directions.
#[inline(always)]
pub(crate) fn men_steps(position: &Position, direction: Direction) -> SquareSet {
    position.men(position.turn()).step(direction) & position.empty()
}

/// Reports every move that would be legal if there were no capture.
#[inline(always)]
pub(crate) fn steps(position: &Position, mut report: impl FnMut(Move)) {
    let (us, empty) = (position.turn(), position.empty());
    let far_row = SquareSet::crowning_row(us);
    for direction in Direction::forward(us) {
        for to in men_steps(position, direction) {
            report(Move::new(to.behind(direction), to, SquareSet::EMPTY, far_row.contains(to)));
        }
    }
    for from in position.kings(us) {
        for direction in Direction::ALL {
            for to in position.rules().king_steps(from, direction, empty) {
                report(Move::new(from, to, SquareSet::EMPTY, false));
            }
        }
    }
}

impl CaptureSink for MoveList {
    #[inline(always)]
    fn capture(&mut self, mv: Move) {
        // Two routes to one move go round a loop, so a single jump needs no check.
        if !mv.captured().has_several() || !self.contains(&mv) {
            self.push(mv);
        }
    }
}

#[derive(Default)]
struct Routes {
    routes: Vec<Route>,
    so_far: Vec<Jump>,
}

impl CaptureSink for Routes {
    fn capture(&mut self, mv: Move) {
        self.routes.push(Route::new(mv, self.so_far.clone()));
    }

    fn enter(&mut self, jump: Jump) {
        self.so_far.push(jump);
    }

    fn leave(&mut self) {
        self.so_far.pop();
    }
}

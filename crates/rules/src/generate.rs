//! The one move generator. It reports to a [`Sink`], which keeps either moves or routes.

use crate::{Direction, Jump, Move, MoveList, Position, Route, Square, SquareSet};

impl Position {
    /// The legal moves, each once.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::default();
        generate(self, &mut moves);
        if self.rules().must_take_most() {
            let most = most_taken(moves.iter().copied());
            moves.0.retain(|mv| mv.captured().len() == most);
        }
        moves
    }

    /// Every route of every legal move, ordered by their squares. A capture that can go round in
    /// either direction has two.
    pub fn routes(&self) -> Vec<Route> {
        let mut routes = self.routes_of_any_length();
        if self.rules().must_take_most() {
            let most = most_taken(routes.iter().map(Route::as_move));
            routes.retain(|route| route.as_move().captured().len() == most);
        }
        routes
    }

    /// A route for a move, or `None` if the move is not legal here.
    pub fn route(&self, mv: Move) -> Option<Route> {
        self.routes().into_iter().find(|route| route.as_move() == mv)
    }

    /// Whether the side to move has a capture, and so must make one.
    #[inline]
    pub fn must_capture(&self) -> bool {
        !capturers(self).is_empty()
    }

    /// Whether the opponent could capture if it were its turn.
    #[inline]
    pub fn is_threatened(&self) -> bool {
        self.passed().must_capture()
    }

    /// Whether the side to move has a legal move. It is quicker than listing them.
    #[inline]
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
        generate(self, &mut found);
        found.routes.sort_by_cached_key(Route::squares);
        found.routes
    }
}

fn most_taken(moves: impl Iterator<Item = Move>) -> u32 {
    moves.map(|mv| mv.captured().len()).max().unwrap_or(0)
}

trait Sink {
    fn step(&mut self, mv: Move);
    fn capture(&mut self, mv: Move);
    fn enter(&mut self, _jump: Jump) {}
    fn leave(&mut self) {}
}

impl Sink for MoveList {
    #[inline]
    fn step(&mut self, mv: Move) {
        self.0.push(mv);
    }

    #[inline]
    fn capture(&mut self, mv: Move) {
        if !self.contains(&mv) {
            self.0.push(mv);
        }
    }
}

#[derive(Default)]
struct Routes {
    routes: Vec<Route>,
    so_far: Vec<Jump>,
}

impl Sink for Routes {
    fn step(&mut self, mv: Move) {
        self.routes.push(Route::new(mv, Vec::new()));
    }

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

#[inline]
fn generate(position: &Position, sink: &mut impl Sink) {
    let capturers = capturers(position);
    if capturers.is_empty() {
        steps(position, sink);
    }
    for from in capturers {
        let capture = Capture { position, from, open: position.empty() | from.into() };
        let king = position.kings(position.turn()).contains(from);
        capture.jump_on(from, king, SquareSet::EMPTY, None, sink);
    }
}

/// The pieces of the side to move that can jump, found for all of them at once.
#[inline]
fn capturers(position: &Position) -> SquareSet {
    let (us, rules, empty) = (position.turn(), position.rules(), position.empty());
    let kings = position.kings(us);
    let mut found = SquareSet::EMPTY;
    for direction in Direction::ALL {
        let back = direction.opposite();
        let exposed = empty.step(back) & position.pieces(!us);
        let jumpers = if men_jump(position, direction) { position.pieces(us) } else { kings };
        found |= exposed.step(back) & jumpers;
        if rules.kings_fly() && !kings.is_empty() {
            found |= exposed.slide(back, empty).step(back) & kings;
        }
    }
    found
}

#[inline]
fn men_jump(position: &Position, direction: Direction) -> bool {
    position.rules().men_capture_backward()
        || Direction::forward(position.turn()).contains(&direction)
}

#[inline]
fn steps(position: &Position, sink: &mut impl Sink) {
    let (us, empty) = (position.turn(), position.empty());
    let far_row = SquareSet::crowning_row(us);
    for direction in Direction::forward(us) {
        let targets = position.men(us).step(direction) & empty;
        for (from, to) in targets.step(direction.opposite()).zip(targets) {
            sink.step(Move::new(from, to, SquareSet::EMPTY, far_row.contains(to)));
        }
    }
    for from in position.kings(us) {
        for direction in Direction::ALL {
            for to in reach(from.into(), direction, empty, position.rules().kings_fly()) {
                sink.step(Move::new(from, to, SquareSet::EMPTY, false));
            }
        }
    }
}

#[inline]
fn reach(from: SquareSet, direction: Direction, open: SquareSet, flies: bool) -> SquareSet {
    if flies { from.slide(direction, open) } else { from.step(direction) & open }
}

/// One piece's capture in progress.
struct Capture<'a> {
    position: &'a Position,
    from: Square,
    /// The square that the piece left is open. Those of jumped pieces are not, until the turn ends.
    open: SquareSet,
}

impl Capture<'_> {
    /// Follows every jump from `at` to its ends, and says whether there was one.
    fn jump_on(
        &self,
        at: Square,
        king: bool,
        taken: SquareSet,
        except: Option<Direction>,
        sink: &mut impl Sink,
    ) -> bool {
        let flies = king && self.position.rules().kings_fly();
        let prey = self.position.pieces(!self.position.turn()) - taken;
        let mut jumped = false;
        for direction in Direction::ALL {
            if Some(direction) == except || !(king || men_jump(self.position, direction)) {
                continue;
            }
            let mut run_up = SquareSet::from(at);
            if flies {
                run_up |= run_up.slide(direction, self.open);
            }
            let victim = run_up.step(direction) & prey;
            let landings = reach(victim, direction, self.open, flies);
            if let (Some(over), false) = (victim.first(), landings.is_empty()) {
                self.land(over, direction, landings, king, taken | victim, sink);
                jumped = true;
            }
        }
        jumped
    }

    /// Goes on from each landing square that allows it. Only if none does may the piece stop.
    fn land(
        &self,
        over: Square,
        direction: Direction,
        landings: SquareSet,
        king: bool,
        taken: SquareSet,
        sink: &mut impl Sink,
    ) {
        let us = self.position.turn();
        let far_row = SquareSet::crowning_row(us);
        let just_behind = SquareSet::from(over).step(direction);
        let mut goes_on = false;
        for to in landings {
            let king = king || self.position.rules().crowns_in_passing() && far_row.contains(to);
            // Straight on is the same jump from every landing square: follow it from the first.
            let except = (!just_behind.contains(to)).then_some(direction);
            sink.enter(Jump { over, to });
            goes_on |= self.jump_on(to, king, taken, except, sink);
            sink.leave();
        }
        if goes_on {
            return;
        }
        let was_man = self.position.men(us).contains(self.from);
        for to in landings {
            sink.enter(Jump { over, to });
            sink.capture(Move::new(
                self.from,
                to,
                taken,
                was_man && (king || far_row.contains(to)),
            ));
            sink.leave();
        }
    }
}

//! The generator's captures: which pieces can jump, and where their jumps lead.
//!
//! A hop is a jump over a neighbor to the square just behind it. A flight is a flying king's jump.

use crate::{Direction, Jump, Move, Position, Square, SquareSet};

/// Hears of each capture, and of the jumps on the way to it.
pub(crate) trait CaptureSink {
    fn capture(&mut self, mv: Move);
    fn enter(&mut self, _jump: Jump) {}
    fn leave(&mut self) {}
}

/// The pieces of the side to move that can jump, found for all of them at once.
pub(crate) struct Jumpers {
    hopping: SquareSet,
    flying: SquareSet,
}

impl Jumpers {
    #[inline(always)]
    pub(crate) fn of(position: &Position) -> Jumpers {
        let (us, empty) = (position.turn(), position.empty());
        let kings = position.kings(us);
        let (mut hopping, mut flying) = (SquareSet::EMPTY, SquareSet::EMPTY);
        for direction in Direction::ALL {
            let able = kings | position.pieces(us).only_if(men_jump(position, direction));
            hopping |= hop_starts(position, direction) & able;
        }
        if position.rules().kings_fly() && !kings.is_empty() {
            for back in Direction::ALL {
                let exposed = empty.step(back) & position.pieces(!us);
                flying |= exposed.ray(back, empty) & kings;
            }
        }
        Jumpers { hopping, flying }
    }

    #[inline(always)]
    pub(crate) fn all(&self) -> SquareSet {
        self.hopping | self.flying
    }

    /// Reports every route of every capture.
    // The calls that are not inlined get a `{ copy }`, which lets the original stay in registers.
    #[inline(always)]
    pub(crate) fn follow(&self, position: &Position, sink: &mut impl CaptureSink) {
        for from in self.all() {
            let capture = Capture::new(position, from);
            if self.flying.contains(from) {
                { capture }.fly_on(from, SquareSet::EMPTY, None, sink);
            } else {
                let landings = capture.hops(from, SquareSet::EMPTY);
                capture.hop(from, landings, SquareSet::EMPTY, sink);
            }
        }
    }
}

/// The squares just behind the `prey` that stands next to `from`.
#[inline(always)]
fn hops(from: SquareSet, direction: Direction, prey: SquareSet) -> SquareSet {
    (from.step(direction) & prey).step(direction)
}

/// The squares that have an opposing piece next to them in this direction, and room behind it.
#[inline(always)]
pub(crate) fn hop_starts(position: &Position, direction: Direction) -> SquareSet {
    hops(position.empty(), direction.opposite(), position.pieces(!position.turn()))
}

#[inline(always)]
pub(crate) fn men_jump(position: &Position, direction: Direction) -> bool {
    let [left, right] = Direction::forward(position.turn());
    position.rules().men_capture_backward() | (direction == left) | (direction == right)
}

/// The squares on which a man turns into a flying king in mid-capture.
#[inline(always)]
pub(crate) fn takeoffs(position: &Position) -> SquareSet {
    SquareSet::crowning_row(position.turn()).only_if(position.rules().crowns_in_passing())
}

/// One piece's capture in progress. The rules are held as sets, which take no branch to apply.
#[derive(Clone, Copy)]
struct Capture {
    from: Square,
    /// The square that the piece left is open. Those of jumped pieces are not, until the turn ends.
    open: SquareSet,
    prey: SquareSet,
    /// What it may hop over going up the board, and going down.
    hop_prey: [SquareSet; 2],
    /// Empty for a king.
    crowning_row: SquareSet,
    takeoffs: SquareSet,
}

impl Capture {
    #[inline(always)]
    fn new(position: &Position, from: Square) -> Capture {
        let (us, king) = (position.turn(), position.kings(position.turn()).contains(from));
        let prey = position.pieces(!us);
        Capture {
            from,
            open: position.empty() | from.into(),
            prey,
            hop_prey: [
                prey.only_if(king | men_jump(position, Direction::UpLeft)),
                prey.only_if(king | men_jump(position, Direction::DownLeft)),
            ],
            crowning_row: SquareSet::crowning_row(us).only_if(!king),
            takeoffs: takeoffs(position),
        }
    }

    /// The squares to which the piece can hop from `at`.
    #[inline(always)]
    fn hops(&self, at: Square, taken: SquareSet) -> SquareSet {
        let mut landings = SquareSet::EMPTY;
        for (index, direction) in Direction::ALL.into_iter().enumerate() {
            landings |= hops(at.into(), direction, self.hop_prey[index / 2] - taken);
        }
        landings & self.open
    }

    /// Follows the hops from `at` to their ends.
    #[inline(always)]
    fn hop(&self, at: Square, landings: SquareSet, taken: SquareSet, sink: &mut impl CaptureSink) {
        for to in landings {
            let over = at.midway(to);
            let taken = taken | over.into();
            sink.enter(Jump { over, to });
            let goes_on = if self.takeoffs.contains(to) {
                { *self }.fly_on(to, taken, None, sink)
            } else {
                let next = self.hops(to, taken);
                if !next.is_empty() {
                    { *self }.hop_on(to, next, taken, sink);
                }
                !next.is_empty()
            };
            if !goes_on {
                sink.capture(Move::new(self.from, to, taken, self.crowning_row.contains(to)));
            }
            sink.leave();
        }
    }

    /// [`hop`](Self::hop) as a call, so that only the first hop is inlined.
    #[inline(never)]
    fn hop_on(
        &self,
        at: Square,
        landings: SquareSet,
        taken: SquareSet,
        sink: &mut impl CaptureSink,
    ) {
        self.hop(at, landings, taken, sink);
    }

    /// Follows every flight from `at` to its ends, and says whether there was one.
    fn fly_on(
        &self,
        at: Square,
        taken: SquareSet,
        except: Option<Direction>,
        sink: &mut impl CaptureSink,
    ) -> bool {
        let mut jumped = false;
        for direction in Direction::ALL {
            let victim = SquareSet::from(at).ray(direction, self.open) & (self.prey - taken);
            if !(victim.step(direction) & self.open).is_empty() && Some(direction) != except {
                self.land(victim, direction, taken | victim, sink);
                jumped = true;
            }
        }
        jumped
    }

    /// Goes on from each landing square that allows it. Only if none does may the king stop.
    fn land(
        &self,
        victim: SquareSet,
        direction: Direction,
        taken: SquareSet,
        sink: &mut impl CaptureSink,
    ) {
        let Some(over) = victim.first() else { return };
        let landings = victim.slide(direction, self.open);
        let mut goes_on = false;
        for to in landings {
            // Straight on is the same jump from every landing square: follow it from the first.
            let except = (to.behind(direction) != over).then_some(direction);
            sink.enter(Jump { over, to });
            goes_on |= self.fly_on(to, taken, except, sink);
            sink.leave();
        }
        if goes_on {
            return;
        }
        for to in landings {
            sink.enter(Jump { over, to });
            // A man flies only once it has been crowned in passing.
            sink.capture(Move::new(self.from, to, taken, !self.crowning_row.is_empty()));
            sink.leave();
        }
    }
}

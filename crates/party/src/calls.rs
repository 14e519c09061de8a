//! Guests who wait call the winner. Nothing but the credit is at stake.

use std::cmp::Reverse;

use kingme_rules::Color;

use crate::{Bout, Finish, GuestId, Party};

/// Once so many glasses are gone, a call would be no guess.
const GLASSES_BEFORE_CALLS_CLOSE: u32 = 5;
const GLASSES_AT_THE_START: u32 = 24;

/// One guest's calls in the games that somebody won or drew.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Calls {
    pub guest: GuestId,
    pub right: u32,
    pub made: u32,
}

impl Bout {
    /// Whether guests may still call it, or change their call.
    pub fn takes_calls(&self) -> bool {
        let pieces = Color::ALL.map(|side| self.tally().pieces(side));
        let left: u32 = pieces.iter().map(|pieces| pieces.men + pieces.kings).sum();
        self.finish().is_none() && GLASSES_AT_THE_START - left < GLASSES_BEFORE_CALLS_CLOSE
    }

    /// The side that a guest has called to win.
    pub fn call_of(&self, guest: GuestId) -> Option<Color> {
        self.calls.get(&guest).copied()
    }

    /// How many have called a side.
    pub fn calls_for(&self, side: Color) -> usize {
        self.calls.values().filter(|&&called| called == side).count()
    }
}

impl Party {
    /// Those who have called a winner, the best first: by right calls, and then by fewer wrong ones.
    pub fn callers(&self) -> Vec<Calls> {
        let caller = |guest| {
            let verdicts = self.bouts().iter().filter_map(|bout| {
                let finish = bout.finish().filter(|&finish| finish != Finish::Abandoned)?;
                Some(finish == Finish::Won(bout.call_of(guest)?))
            });
            verdicts.fold(Calls { guest, right: 0, made: 0 }, |so_far, is_right| Calls {
                guest,
                right: so_far.right + u32::from(is_right),
                made: so_far.made + 1,
            })
        };
        let mut callers = Vec::from_iter(self.listed().map(caller).filter(|it| it.right > 0));
        callers.sort_by_key(|caller| (Reverse(caller.right), caller.made));
        callers
    }
}

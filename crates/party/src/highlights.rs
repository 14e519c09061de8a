//! What is worth a cheer: wins and good moves, and never drinks.

use kingme_drinks::Tap;
use kingme_rules::Color;

use crate::{Event, Finish, GuestId, Party};

/// One move can make four.
const MOMENTS_KEPT: usize = 4;

/// Something that a guest has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The party's version when it happened.
    pub version: usize,
    /// Who did it.
    pub guest: GuestId,
    /// What.
    pub feat: Feat,
}

/// What a [`Moment`] marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// One jump has taken so many glasses: two or more.
    Jump(u32),
    /// A man was crowned.
    Crown,
    /// A game was won.
    Win,
    /// So many games were won in a row: two or more.
    Streak(u32),
}

/// The evening's best. It holds no amounts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recap {
    /// The games played to their end.
    pub games: usize,
    /// By wins.
    pub champion: Option<Honor>,
    /// By glasses taken in one jump.
    pub jump: Option<Honor>,
    /// By wins in a row.
    pub streak: Option<Honor>,
    /// By right calls.
    pub caller: Option<Honor>,
}

/// The highest count of something, and all who have reached it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Honor {
    pub guests: Vec<GuestId>,
    pub count: u32,
}

impl Party {
    /// The latest few, the last last. An undo takes none back: by then it has been seen.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// The evening's best so far, as the games now stand on record.
    pub fn recap(&self) -> Recap {
        let best_jump = |guest| {
            let own = self.sides_of(guest).flat_map(|(bout, side)| {
                bout.jumps().filter(move |&(jumper, _)| jumper == side).map(|(_, taken)| taken)
            });
            own.max().unwrap_or(0)
        };
        let callers = self.callers();
        let right_calls = |guest| {
            let best = callers
                .iter()
                .take_while(|it| (it.right, it.made) == (callers[0].right, callers[0].made));
            best.filter(|it| it.guest == guest).map(|it| it.right).sum()
        };
        let finishes = self.bouts().iter().filter_map(|bout| bout.finish());
        Recap {
            games: finishes.filter(|&finish| finish != Finish::Abandoned).count(),
            champion: self.honor(1, |guest| self.record(guest).wins),
            jump: self.honor(2, best_jump),
            streak: self.honor(2, |guest| self.streaks(guest).max().unwrap_or(0)),
            caller: self.honor(1, right_calls),
        }
    }

    pub(crate) fn note_moments(&mut self, event: &Event) {
        let Some(bout) = self.bouts().last() else { return };
        let mut feats: Vec<(Color, Feat)> = Vec::new();
        match *event {
            Event::Stepped { ref taps, .. } => {
                let jump = bout.last_jump().filter(|&(_, taken)| taken > 1);
                feats.extend(jump.map(|(side, taken)| (side, Feat::Jump(taken))));
                if let Some(&Tap::Crowned(side)) = taps.last() {
                    feats.push((side, Feat::Crown));
                }
            }
            Event::Ended { finish: Finish::Won(side) } => {
                let streak =
                    self.streaks(bout.lineup.players[side]).last().filter(|&wins| wins > 1);
                feats.push((side, Feat::Win));
                feats.extend(streak.map(|wins| (side, Feat::Streak(wins))));
            }
            _ => return,
        }
        let (version, players) = (self.version(), bout.lineup.players);
        let moment = |(side, feat): (Color, Feat)| Moment { version, guest: players[side], feat };
        self.moments.extend(feats.into_iter().map(moment));
        self.moments.drain(..self.moments.len().saturating_sub(MOMENTS_KEPT));
    }

    /// A guest's wins in a row, after each game that they have played to its end.
    fn streaks(&self, guest: GuestId) -> impl Iterator<Item = u32> {
        let results = self.sides_of(guest).filter_map(|(bout, side)| {
            let finish = bout.finish().filter(|&finish| finish != Finish::Abandoned)?;
            Some(finish == Finish::Won(side))
        });
        results.scan(0, |wins, has_won| {
            *wins = if has_won { *wins + 1 } else { 0 };
            Some(*wins)
        })
    }

    fn honor(&self, least: u32, count_of: impl Fn(GuestId) -> u32) -> Option<Honor> {
        let counts = Vec::from_iter(self.listed().map(|guest| (guest, count_of(guest))));
        let count = counts.iter().map(|&(_, count)| count).max().filter(|&most| most >= least)?;
        let guests = counts.iter().filter(|it| it.1 == count).map(|it| it.0).collect();
        Some(Honor { guests, count })
    }
}

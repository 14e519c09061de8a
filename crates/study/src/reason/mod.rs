//! A plain sentence for a mistake. It claims only what can be seen in the engine's lines.

mod pressure;
mod slow;

use std::fmt;
use std::ops::RangeInclusive;

use kingme_engine::Score;
use kingme_rules::{Position, Route, Rules, SquareSet};
use serde::{Deserialize, Serialize};
use slow::Scales;

use crate::material::{after, settled, victims};
use crate::review::LOST;
use crate::shot::number;
use crate::{Outlook, Severity, Shot, chances};

/// How far into a line a thing may lie and still be told of. Further on, a search's line is a guess.
const HORIZON: usize = 22;
/// The plies of a line in which nothing is captured for good.
const GLIMPSE: usize = 6;
/// From these chances up a side is winning, and from their complement down it is losing.
pub(crate) const WINNING: f32 = 0.75;
const LEVEL: RangeInclusive<f32> = 0.45..=0.55;

/// What kind of thing is wrong with a move. Its JSON is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum Cause {
    /// Pieces are taken at once.
    Capture,
    Shot,
    Breakthrough,
    TrappedKing,
    Undefended,
    LongDiagonal,
    OnlyLosingMoves,
    /// All moves but one come to lose a piece.
    Cramped,
    Outpost,
    /// Pieces are lost later, in none of those ways.
    Loss,
    ForcedLoss,
    MissedShot,
    MissedGain,
    MissedWin,
    /// The lines show no more than a change in chances.
    Chances,
}

impl Cause {
    /// Whether the opponent's answer shows it. Otherwise only the better move can.
    pub fn is_punished(self) -> bool {
        !matches!(self, Cause::MissedShot | Cause::MissedGain | Cause::MissedWin)
    }
}

/// What a line shows.
struct Story {
    cause: Cause,
    words: String,
    /// How much of the line it takes.
    plies: usize,
    /// The pieces that it is about, where they stand after the line's first move.
    marks: SquareSet,
}

pub(crate) struct Reason {
    rules: Rules,
    pub cause: Cause,
    /// What the move does.
    words: String,
    /// The same for one who does not know what a shot is.
    plainly: Option<String>,
    /// The play that the words speak of.
    pub evidence: Vec<Route>,
    /// The pieces that they speak of, where they stand after the move.
    pub marks: SquareSet,
}

impl Reason {
    /// `best` and `played` are the mover's, and each begins with its move.
    pub fn new(position: &Position, best: &Outlook, played: &Outlook) -> Reason {
        let (next, replies) = (after(position, &played.play[..1]), &played.play[1..]);
        let (mover, scales) = (position.turn(), Scales::new(position));
        let reason = |cause, words: &str, evidence: &[Route], marks| Reason {
            rules: position.rules(),
            cause,
            words: words.into(),
            plainly: None,
            evidence: evidence.into(),
            marks,
        };
        let plain =
            |cause, words: &str| reason(cause, words, &shown(&next, replies), SquareSet::EMPTY);
        let taking =
            |cause, words: &str, play| reason(cause, words, play, victims(&next, play, mover));
        let (had, left) = (chances(best.score), chances(played.score));
        // A capture that only takes back what the move itself took is no gain.
        let costs = |shot: &Shot| {
            let end = settled(&next, &shot.play);
            end.winner().is_some() || scales.change(&end) < 0
        };

        if next.can_move() && played.score.plies_to_end() == Some(1) && replies.len() == 1 {
            return taking(Cause::Capture, "loses at once", replies);
        }
        if let Some(shot) = &Shot::along(&next, replies).filter(costs) {
            let cause = if shot.is_sacrifice() { Cause::Shot } else { Cause::Capture };
            let plainly = (cause == Cause::Shot && shot.taken > shot.given).then(|| {
                let (given, taken) = (number(shot.given), number(shot.taken));
                format!("lets your opponent give {given} and take {taken}")
            });
            return Reason {
                plainly,
                ..taking(cause, &allowing(shot, &played.play[0]), &shot.play)
            };
        }
        if let Some(shot) = Shot::along(position, &best.play).filter(Shot::is_sacrifice) {
            return reason(
                Cause::MissedShot,
                &format!("misses {shot}"),
                &shot.play,
                SquareSet::EMPTY,
            );
        }
        let [taken, most] = [played, best].map(|it| it.play[0].as_move().captured().len());
        if taken < most && scales.change(&settled(position, &played.play[..1])) < 0 {
            let words = format!("takes {} where {} could be taken", number(taken), number(most));
            return reason(Cause::MissedGain, &words, &best.play[..1], SquareSet::EMPTY);
        }
        // After a smaller slip, a piece that goes was given for something.
        let is_serious = left < LOST || had - left >= Severity::SERIOUS_LOSS;
        let holds = |it: &Position| !(it.kings(mover) & SquareSet::LONG_DIAGONAL).is_empty();
        let keeps_it = holds(position) && holds(&after(position, &best.play[..1]));
        let loss = scales.loss(&played.play, &best.play).filter(|_| is_serious);
        // A man that gets through is why the long diagonal matters.
        let is_the_cause = loss.as_ref().is_none_or(|it| it.cause == Cause::Breakthrough);
        if position.rules().kings_fly() && keeps_it && !holds(&next) && is_the_cause {
            let marks = played.play[0].as_move().to().into();
            return Reason { marks, ..plain(Cause::LongDiagonal, "gives up the long diagonal") };
        }
        if let Some(story) = loss {
            return reason(story.cause, &story.words, &played.play[1..story.plies], story.marks);
        }
        if let Some(plies) = played.score.plies_to_end().filter(|_| left < 0.5) {
            return plain(Cause::ForcedLoss, &format!("loses by force, in {}", moves(plies)));
        }
        if let Some(plies) = best.score.plies_to_end().filter(|_| best.score > Score::DRAW) {
            let words = format!("misses a win in {}", moves(plies.saturating_add(1)));
            return reason(
                Cause::MissedWin,
                &words,
                &shown(position, &best.play),
                SquareSet::EMPTY,
            );
        }
        let (was_ahead, is_behind) = (had > *LEVEL.end(), left < *LEVEL.start());
        let suffered = || {
            pressure::suffered(position, &played.play, &best.play)
                .filter(|_| is_serious && is_behind)
        };
        let missed = || {
            pressure::missed(position, &best.play, &played.play).filter(|_| is_serious && was_ahead)
        };
        let gain = scales.gain(&best.play, &played.play).filter(|_| was_ahead);
        match gain.or_else(suffered).or_else(missed) {
            Some(Story { cause, words, plies, marks }) => {
                let evidence =
                    if cause.is_punished() { &played.play[1..plies] } else { &best.play[..plies] };
                reason(cause, &words, evidence, marks)
            }
            None => plain(Cause::Chances, in_general(had, left)),
        }
    }

    /// As it is said to the player, with no moves in it.
    pub fn sentence(&self) -> String {
        format!("This {}.", self.plainly.as_ref().unwrap_or(&self.words))
    }
}

/// For a move whose line shows nothing but a change of chances.
fn in_general(had: f32, left: f32) -> &'static str {
    let is_losing = |chances| chances < 1.0 - WINNING;
    if is_losing(left) && !is_losing(had) {
        "leads to a losing position"
    } else if had < *LEVEL.start() {
        "makes a worse position harder to hold"
    } else if had >= WINNING && left < WINNING {
        "lets a winning position slip"
    } else if left < *LEVEL.start() {
        "leaves the opponent the better position"
    } else if LEVEL.contains(&left) {
        "gives up the advantage"
    } else {
        "gives up part of the advantage"
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)?;
        self.evidence.iter().enumerate().try_for_each(|(ply, route)| {
            write!(f, "{} {}", if ply == 0 { ":" } else { "" }, self.rules.write(route))
        })
    }
}

/// The start of a line: its shot if it has one, and otherwise a few moves that end in peace.
pub(crate) fn shown(position: &Position, play: &[Route]) -> Vec<Route> {
    if let Some(shot) = Shot::along(position, play) {
        return shot.play;
    }
    let is_quiet = |&plies: &usize| !after(position, &play[..plies]).must_capture();
    play[..(GLIMPSE..play.len()).find(is_quiet).unwrap_or(play.len())].into()
}

pub(crate) fn allowing(shot: &Shot, played: &Route) -> String {
    if shot.is_sacrifice() {
        format!("allows {shot}")
    } else if played.as_move().is_capture() {
        "is the wrong capture".into()
    } else if shot.given == 0 {
        format!("gives away {}", shot.booty())
    } else if shot.taken > shot.given || shot.kings_taken > 0 {
        format!("loses {}", shot.booty())
    } else {
        format!("allows {}", shot.booty())
    }
}

/// The winner's moves among so many plies, the first of which is the winner's.
fn moves(plies: u8) -> String {
    match plies.div_ceil(2) {
        1 => "one move".into(),
        moves => format!("{moves} moves"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_general_reason_fits_the_chances() {
        for (had, left, words) in [
            (0.50, 0.20, "leads to a losing position"),
            (0.22, 0.10, "makes a worse position harder to hold"),
            (0.42, 0.30, "makes a worse position harder to hold"),
            (0.90, 0.50, "lets a winning position slip"),
            (0.55, 0.40, "leaves the opponent the better position"),
            (0.62, 0.499, "gives up the advantage"),
            (0.72, 0.60, "gives up part of the advantage"),
        ] {
            assert_eq!(super::in_general(had, left), words);
        }
    }
}

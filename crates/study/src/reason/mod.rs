//! A plain sentence for a mistake. It claims only what can be seen in the engine's lines.

use std::fmt;
use std::ops::RangeInclusive;

use kingme_engine::Score;
use kingme_rules::{Position, Route, Rules};

use crate::material::{MAN, after, captures_due, lead};
use crate::review::LOST;
use crate::shot::number;
use crate::{Outlook, Shot, chances};

/// How far into a line a loss may lie and still be told of. Further on, a search's line is a guess.
const HORIZON: usize = 12;
/// The plies of a line in which nothing is captured for good.
const GLIMPSE: usize = 6;
/// From these chances up a side is winning, and from their complement down it is losing.
const WINNING: f32 = 0.75;
const LEVEL: RangeInclusive<f32> = 0.45..=0.55;

pub(crate) struct Reason {
    rules: Rules,
    /// What the move does.
    words: String,
    /// The play that the words speak of, if they speak of any.
    evidence: Vec<Route>,
    /// The opponent's answer to the move, as far as it is worth showing.
    pub refutation: Vec<Route>,
}

impl Reason {
    /// `best` and `played` are the mover's, and each begins with its move.
    pub fn new(position: &Position, best: &Outlook, played: &Outlook) -> Reason {
        let (next, replies) = (after(position, &played.play[..1]), &played.play[1..]);
        let punished = |words: String, play: Vec<Route>| Reason {
            rules: position.rules(),
            words,
            evidence: play.clone(),
            refutation: play,
        };
        let plain = |words: &str| punished(words.into(), shown(&next, replies));
        let is_worse = chances(played.score) < 0.5;
        // A capture that only takes back what the move itself took is no gain.
        let costs = |shot: &Shot| {
            let end = settled(&next, &shot.play);
            end.winner().is_some() || lead(&end, position.turn()) < lead(position, position.turn())
        };

        if next.can_move() && played.score.plies_to_end() == Some(1) && replies.len() == 1 {
            return punished("loses at once".into(), replies.into());
        }
        if let Some(shot) = Shot::along(&next, replies).filter(costs) {
            return punished(allowing(&shot, &played.play[0]), shot.play);
        }
        if let Some(shot) = Shot::along(position, &best.play).filter(Shot::is_sacrifice) {
            return Reason { evidence: shot.play.clone(), ..plain(&format!("misses {shot}")) };
        }
        // With better chances than this, the piece was given for something.
        let is_lost = chances(played.score) < LOST;
        if let Some((plies, words)) = slow_loss(position, played).filter(|_| is_lost) {
            return punished(words, played.play[1..plies].into());
        }
        if let Some(plies) = played.score.plies_to_end().filter(|_| is_worse) {
            return plain(&format!("loses by force, in {}", moves(plies)));
        }
        if let Some(plies) = best.score.plies_to_end().filter(|_| best.score > Score::DRAW) {
            let words = format!("misses a win in {}", moves(plies.saturating_add(1)));
            return Reason { evidence: shown(position, &best.play), ..plain(&words) };
        }
        plain(in_general(chances(best.score), chances(played.score)))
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

fn allowing(shot: &Shot, played: &Route) -> String {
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

/// The first point in a line from which the mover stays behind in pieces, and what has been lost there.
fn slow_loss(position: &Position, played: &Outlook) -> Option<(usize, String)> {
    let (mover, play) = (position.turn(), &played.play[..played.play.len().min(HORIZON)]);
    let change = |end: &Position| lead(end, mover) - lead(position, mover);
    let quiet = (2..=play.len()).map(|plies| (plies, after(position, &play[..plies])));
    let quiet: Vec<_> = quiet.filter(|(_, end)| !end.must_capture()).collect();
    let (plies, end) = quiet.iter().rev().take_while(|(_, end)| change(end) < 0).last()?;

    let lost = |side| position.pieces(side).len() - end.pieces(side).len();
    let words = match lost(mover).saturating_sub(lost(!mover)) {
        0 if end.kings(!mover).len() > position.kings(!mover).len() => {
            "lets a man through to the king row".into()
        }
        0 => return None,
        1 if change(end) == -MAN => "leads to the loss of a man".into(),
        1 => "leads to the loss of a piece".into(),
        pieces => format!("leads to the loss of {} pieces", number(pieces)),
    };
    Some((*plies, words))
}

fn settled(position: &Position, play: &[Route]) -> Position {
    let end = after(position, play);
    after(&end, &captures_due(&end))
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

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
use crate::shot::in_words;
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
        let case = Case::new(position, best, played);
        // What is plainest to see comes first.
        case.loses_at_once()
            .or_else(|| case.allows_shot())
            .or_else(|| case.misses_shot())
            .or_else(|| case.takes_too_few())
            .or_else(|| case.loses_later())
            .or_else(|| case.decides_the_game())
            .or_else(|| case.shifts_the_pressure())
            .unwrap_or_else(|| case.answered(Cause::Chances, in_general(case.had, case.left)))
    }

    /// As it is said to the player, with no moves in it.
    pub fn sentence(&self) -> String {
        format!("This {}.", self.plainly.as_ref().unwrap_or(&self.words))
    }
}

/// A move beside a better one. Each method that gives an optional reason looks for one kind.
struct Case<'a> {
    position: &'a Position,
    best: &'a Outlook,
    played: &'a Outlook,
    /// The position after the move, and the play from there.
    next: Position,
    replies: &'a [Route],
    scales: Scales<'a>,
    /// The mover's chances with the better move, and with this one.
    had: f32,
    left: f32,
}

impl<'a> Case<'a> {
    fn new(position: &'a Position, best: &'a Outlook, played: &'a Outlook) -> Case<'a> {
        Case {
            position,
            best,
            played,
            next: after(position, &played.play[..1]),
            replies: &played.play[1..],
            scales: Scales::new(position),
            had: chances(best.score),
            left: chances(played.score),
        }
    }

    fn loses_at_once(&self) -> Option<Reason> {
        let ends = self.played.score.plies_to_end() == Some(1) && self.replies.len() == 1;
        (ends && self.next.can_move())
            .then(|| self.taking(Cause::Capture, "loses at once", self.replies))
    }

    fn allows_shot(&self) -> Option<Reason> {
        // A capture that only takes back what the move itself took is no gain.
        let costs = |shot: &Shot| {
            let end = settled(&self.next, &shot.play);
            end.winner().is_some() || self.scales.change(&end) < 0
        };
        let shot = Shot::along(&self.next, self.replies).filter(costs)?;
        let cause = if shot.is_sacrifice() { Cause::Shot } else { Cause::Capture };
        let plainly = (cause == Cause::Shot && shot.taken > shot.given).then(|| {
            let (given, taken) = (in_words(shot.given), in_words(shot.taken));
            format!("lets your opponent give {given} and take {taken}")
        });
        let words = allowing(&shot, &self.played.play[0]);
        Some(Reason { plainly, ..self.taking(cause, &words, &shot.play) })
    }

    fn misses_shot(&self) -> Option<Reason> {
        let shot = Shot::along(self.position, &self.best.play).filter(Shot::is_sacrifice)?;
        Some(self.reason(Cause::MissedShot, &format!("misses {shot}"), &shot.play))
    }

    fn takes_too_few(&self) -> Option<Reason> {
        let [taken, most] =
            [self.played, self.best].map(|it| it.play[0].as_move().captured().len());
        (taken < most && self.scales.change(&settled(&self.next, &[])) < 0).then(|| {
            let words =
                format!("takes {} where {} could be taken", in_words(taken), in_words(most));
            self.reason(Cause::MissedGain, &words, &self.best.play[..1])
        })
    }

    fn loses_later(&self) -> Option<Reason> {
        let loss =
            self.scales.loss(&self.played.play, &self.best.play).filter(|_| self.is_serious());
        // A man that gets through is why the long diagonal matters.
        let may_be_the_diagonal = loss.as_ref().is_none_or(|it| it.cause == Cause::Breakthrough);
        let diagonal = self.leaves_the_long_diagonal().filter(|_| may_be_the_diagonal);
        diagonal.or_else(|| loss.map(|story| self.telling(story)))
    }

    fn leaves_the_long_diagonal(&self) -> Option<Reason> {
        let (position, mover) = (self.position, self.position.turn());
        let holds = |it: &Position| !(it.kings(mover) & SquareSet::LONG_DIAGONAL).is_empty();
        let could_keep_it = holds(position) && holds(&after(position, &self.best.play[..1]));
        (position.rules().kings_fly() && could_keep_it && !holds(&self.next)).then(|| Reason {
            marks: self.played.play[0].as_move().to().into(),
            ..self.answered(Cause::LongDiagonal, "gives up the long diagonal")
        })
    }

    fn decides_the_game(&self) -> Option<Reason> {
        if let Some(plies) = self.played.score.plies_to_end().filter(|_| self.left < 0.5) {
            let words = format!("loses by force, in {}", moves(plies));
            return Some(self.answered(Cause::ForcedLoss, &words));
        }
        let plies = self.best.score.plies_to_end().filter(|_| self.best.score > Score::DRAW)?;
        let words = format!("misses a win in {}", moves(plies.saturating_add(1)));
        Some(self.reason(Cause::MissedWin, &words, &shown(self.position, &self.best.play)))
    }

    fn shifts_the_pressure(&self) -> Option<Reason> {
        let (position, best, played) = (self.position, &self.best.play, &self.played.play);
        let (was_ahead, is_behind) = (self.had > *LEVEL.end(), self.left < *LEVEL.start());
        let is_serious = self.is_serious();
        let gain = self.scales.gain(best, played).filter(|_| was_ahead);
        let suffered =
            || pressure::suffered(position, played, best).filter(|_| is_serious && is_behind);
        let missed =
            || pressure::missed(position, best, played).filter(|_| is_serious && was_ahead);
        gain.or_else(suffered).or_else(missed).map(|story| self.telling(story))
    }

    /// After a smaller mistake, a piece that goes was given for something.
    fn is_serious(&self) -> bool {
        self.left < LOST || self.had - self.left >= Severity::SERIOUS_LOSS
    }

    fn reason(&self, cause: Cause, words: &str, evidence: &[Route]) -> Reason {
        Reason {
            rules: self.position.rules(),
            cause,
            words: words.into(),
            plainly: None,
            evidence: evidence.into(),
            marks: SquareSet::EMPTY,
        }
    }

    /// A reason that shows the start of the opponent's answer.
    fn answered(&self, cause: Cause, words: &str) -> Reason {
        self.reason(cause, words, &shown(&self.next, self.replies))
    }

    /// A reason that marks the pieces which the opponent's play takes.
    fn taking(&self, cause: Cause, words: &str, play: &[Route]) -> Reason {
        let marks = victims(&self.next, play, self.position.turn());
        Reason { marks, ..self.reason(cause, words, play) }
    }

    fn telling(&self, Story { cause, words, plies, marks }: Story) -> Reason {
        let evidence = if cause.is_punished() {
            &self.played.play[1..plies]
        } else {
            &self.best.play[..plies]
        };
        Reason { marks, ..self.reason(cause, &words, evidence) }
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
    use super::*;

    /// The reason for a line that loses, beside one that draws.
    fn reason(rules: Rules, fen: &str, best: &str, played: &str) -> Reason {
        let start = Position::from_fen(rules, fen).unwrap();
        let outlook = |moves: &str, score| {
            let mut play = Vec::new();
            for text in moves.split(' ') {
                play.push(after(&start, &play).parse_move(text).unwrap());
            }
            Outlook { score, play }
        };
        let (best, played) =
            (outlook(best, Score::DRAW), outlook(played, Score::from_hundredths(-200)));
        Reason::new(&start, &best, &played)
    }

    #[test]
    fn the_long_diagonal_is_given_up_by_a_flying_king_that_could_have_kept_it() {
        let leaving = |rules, best| reason(rules, "B:WK12,K20,K28:BK22", best, "22-17 12-8");
        let given_up = leaving(Rules::Pool, "22-25");
        assert_eq!(given_up.to_string(), "gives up the long diagonal: 12-8");
        assert_eq!((given_up.cause, given_up.marks), (Cause::LongDiagonal, SquareSet::of(&[17])));
        assert_eq!(leaving(Rules::Pool, "22-26").cause, Cause::Chances);
        assert_eq!(leaving(Rules::English, "22-25").cause, Cause::Chances);
    }

    #[test]
    fn a_loss_that_tells_only_once_the_opponent_has_a_king_marks_the_man_lost_before() {
        let played = "5-1 4-8 21-17 13x22 1-5 28-32";
        let loss = reason(Rules::Pool, "W:W5,21:B4,13,28", "5-1", played);
        assert_eq!((loss.cause, loss.marks), (Cause::Loss, SquareSet::of(&[21])));
    }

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
            assert_eq!(in_general(had, left), words);
        }
    }
}

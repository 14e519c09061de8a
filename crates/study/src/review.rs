use std::sync::atomic::{AtomicBool, Ordering};

use kingme_engine::{Score, TableStore};
use kingme_pdn::Verdict;
use kingme_rules::{Color, Line, Outcome, Position, Route, Square};
use serde::{Deserialize, Serialize};

use crate::outlook::extended;
use crate::praise::praise;
use crate::{Cause, Mistake, Outlook, Severity, chances};

/// Each position gets this search. Nodes rather than time, so that a game always gets the same review.
pub(crate) const NODES: u64 = 300_000;
/// No move is blamed until a search this deep agrees.
pub const DEEPER_NODES: u64 = 1_200_000;
/// A move that seems to lose or gain this much gets that search.
const SUSPECT_LOSS: f32 = 0.8 * Severity::LEAST_LOSS;
/// A side with chances below this has a lost game.
pub(crate) const LOST: f32 = 0.3;

/// A line's moves, judged from the first on.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    line: Line,
    /// The line as far as it has been judged.
    judged: Line,
    /// Of the position at the end of that, once a move has been.
    outlook: Option<Outlook>,
    moves: Vec<ReviewedMove>,
}

/// What a [`Review`] says of one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The side that made it.
    pub side: Color,
    /// That side's score after it.
    pub score: Score,
    /// What was wrong with it. A forced move has no mistake, however it turned out.
    pub mistake: Option<Mistake>,
    /// What was good about it, as the words that follow it: "begins a two-for-one shot".
    pub praise: Option<String>,
}

impl Review {
    /// A review that has judged no move yet.
    pub fn new(line: Line) -> Review {
        Review::with_moves(line, Vec::new(), None)
    }

    /// One that has judged its line's first moves, and has this outlook after them.
    fn with_moves(line: Line, moves: Vec<ReviewedMove>, outlook: Option<Outlook>) -> Review {
        let mut judged = line.clone();
        while judged.routes().len() > moves.len() {
            judged.undo();
        }
        Review { line, judged, outlook, moves }
    }

    /// The line under review.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The moves that have been judged, in order.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// Whether every move has been judged.
    pub fn is_complete(&self) -> bool {
        self.moves.len() == self.line.routes().len()
    }

    /// Judges the next move, in a tenth of a second or so. If `stop` is set meanwhile, nothing changes.
    pub fn advance(&mut self, tables: &TableStore, stop: &AtomicBool) {
        let Some(route) = self.line.routes().get(self.moves.len()) else { return };
        let is_last = self.moves.len() + 1 == self.line.routes().len();
        let judge = Judge { line: &self.judged, is_last, tables, stop };
        let (mut reviewed, outlook) = judge.judge(route, self.outlook.clone());
        let ply = self.moves.len();
        let goes_on = ply >= 2
            && self.moves[ply - 2].praise.is_some()
            && self.line.routes()[ply - 1].as_move().is_capture();
        if reviewed.mistake.is_none() && !goes_on {
            reviewed.praise = praise(&self.judged, &self.line.routes()[ply..], &outlook);
        }
        if !stop.load(Ordering::Relaxed) {
            self.judged = extended(&self.judged, route);
            self.outlook = Some(outlook.for_opponent());
            self.moves.push(reviewed);
        }
    }

    /// Judges one move at the end of a line. It panics if the move is not legal there.
    pub fn judge(
        line: &Line,
        route: &Route,
        tables: &TableStore,
        stop: &AtomicBool,
    ) -> ReviewedMove {
        Judge { line, is_last: true, tables, stop }.judge(route, None).0
    }

    /// The index of the move that lost the game: the last mistake before the side that ends up lost
    /// stayed so. There is none until the review is complete, nor if no one move is to blame, nor if the
    /// game's `verdict` says that that side did not lose.
    pub fn losing_move(&self, verdict: Option<Verdict>) -> Option<usize> {
        let last = self.moves.last().filter(|_| self.is_complete())?;
        let loser = Color::ALL.into_iter().find(|&side| last.chances_of(side) < LOST)?;
        if verdict.is_some_and(|verdict| verdict != Verdict::Win(!loser)) {
            return None;
        }
        let alive =
            self.moves.iter().rposition(|it| it.chances_of(loser) >= 0.5 - Severity::LEAST_LOSS);
        let since = self.moves.iter().enumerate().skip(alive.map_or(0, |index| index + 1));
        let mut mistakes = since
            .filter(|(_, it)| it.side == loser)
            .filter_map(|(index, it)| it.mistake.as_ref().map(|mistake| (index, mistake)));
        let is_decisive = |it: &Mistake| {
            it.chances_before >= LOST
                && (it.chances_after < LOST || it.severity > Severity::Inaccuracy)
        };
        mistakes.rfind(|(_, it)| is_decisive(it)).map(|(index, _)| index)
    }

    /// What it has found so far.
    pub fn findings(&self) -> Findings {
        let write = |play: &[Route]| play.iter().map(Route::to_string).collect();
        let stored = |it: &Mistake| StoredMistake {
            severity: it.severity,
            chances: [it.chances_before, it.chances_after],
            reason: it.reason.clone(),
            why: it.why.clone(),
            cause: it.cause,
            marks: it.marks.iter().map(Square::number).collect(),
            better: write(&it.better),
            refutation: write(&it.refutation),
        };
        Findings {
            moves: self
                .moves()
                .iter()
                .map(|it| (it.score, it.mistake.as_ref().map(stored), it.praise.clone()))
                .collect(),
            outlook: self.outlook.as_ref().map(|it| (it.score, write(&it.play))),
        }
    }

    /// The review that found these of this line. If they do not fit it, the review begins afresh.
    pub fn resume(line: Line, findings: &Findings) -> Review {
        let (moves, outlook) = findings.along(line.positions()).unwrap_or_default();
        Review::with_moves(line, moves, outlook)
    }
}

impl ReviewedMove {
    /// A side's [`chances`] after the move.
    pub(crate) fn chances_of(&self, side: Color) -> f32 {
        chances(self.score_of(side))
    }

    /// A side's score after the move.
    pub(crate) fn score_of(&self, side: Color) -> Score {
        if side == self.side { self.score } else { -self.score }
    }
}

/// Weighs the moves at the end of a line.
struct Judge<'a> {
    line: &'a Line,
    /// Whether the game stops after this move. Records play on past a draw rule, so only then is it one.
    is_last: bool,
    tables: &'a TableStore,
    stop: &'a AtomicBool,
}

impl Judge<'_> {
    /// What to say of a move, and its mover's outlook by it. `known` is the outlook before it.
    fn judge(&self, played: &Route, known: Option<Outlook>) -> (ReviewedMove, Outlook) {
        let position = self.line.position();
        let mut after = self.after(played, NODES);
        let has_choice = position.legal_moves().len() > 1;
        let before = known.or_else(|| has_choice.then(|| self.before(NODES)));
        let loss = before.map_or(0.0, |before| chances(before.score) - chances(after.score));
        // No move gains chances, so a gain too means that one of the two searches was wrong.
        if loss.abs() >= SUSPECT_LOSS {
            after = self.after(played, DEEPER_NODES);
        }
        let mut mistake = None;
        if has_choice && loss >= SUSPECT_LOSS {
            // Both moves are searched alike, so that neither gains by being seen less far.
            let best = self.before(DEEPER_NODES).play.into_iter().next();
            mistake = best.filter(|best| best.as_move() != played.as_move()).and_then(|best| {
                let better = self.after(&best, DEEPER_NODES);
                Mistake::between(position, &better, &after, self.tables, self.stop)
            });
        }
        (ReviewedMove { side: position.turn(), score: after.score, mistake, praise: None }, after)
    }

    fn before(&self, nodes: u64) -> Outlook {
        Outlook::of(self.line, nodes, self.tables, self.stop)
    }

    fn after(&self, route: &Route, nodes: u64) -> Outlook {
        if self.is_last && matches!(extended(self.line, route).outcome(), Some(Outcome::Draw(_))) {
            return Outlook { score: Score::DRAW, play: vec![route.clone()] };
        }
        Outlook::after(self.line, route, nodes, self.tables, self.stop)
    }
}

/// All that a [`Review`] has found so far, apart from its line: to be sent or stored, and taken up again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// Each with its praise.
    moves: Vec<Finding>,
    /// The score and the expected play after the last of them.
    outlook: Option<(Score, Vec<String>)>,
}

type Finding = (Score, Option<StoredMistake>, Option<String>);

/// A [`Mistake`], with its moves as text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredMistake {
    severity: Severity,
    chances: [f32; 2],
    reason: String,
    why: String,
    cause: Cause,
    marks: Vec<u8>,
    better: Vec<String>,
    refutation: Vec<String>,
}

impl Findings {
    fn along(&self, positions: &[Position]) -> Option<(Vec<ReviewedMove>, Option<Outlook>)> {
        let end = *positions.get(self.moves.len())?;
        let reviewed = |((score, stored, praise), step): (&Finding, &[Position])| {
            let mistake = match stored {
                Some(stored) => Some(stored.between(step[0], step[1])?),
                None => None,
            };
            Some(ReviewedMove {
                side: step[0].turn(),
                score: *score,
                mistake,
                praise: praise.clone(),
            })
        };
        let moves =
            self.moves.iter().zip(positions.windows(2)).map(reviewed).collect::<Option<_>>()?;
        let (score, play) = self.outlook.as_ref()?;
        Some((moves, Some(Outlook { score: *score, play: read(end, play)? })))
    }
}

impl StoredMistake {
    fn between(&self, before: Position, after: Position) -> Option<Mistake> {
        Some(Mistake {
            severity: self.severity,
            chances_before: self.chances[0],
            chances_after: self.chances[1],
            reason: self.reason.clone(),
            why: self.why.clone(),
            cause: self.cause,
            marks: self.marks.iter().copied().filter_map(Square::new).collect(),
            better: read(before, &self.better)?,
            refutation: read(after, &self.refutation)?,
        })
    }
}

fn read(mut position: Position, play: &[String]) -> Option<Vec<Route>> {
    let next = |text: &String| {
        let route = position.parse_move(text).ok()?;
        position = position.play_unchecked(route.as_move());
        Some(route)
    };
    play.iter().map(next).collect()
}

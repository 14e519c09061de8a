//! A review apart from its line, to be sent or stored and taken up again.

use kingme_engine::Score;
use kingme_rules::{Line, Position, Route, Square};
use serde::{Deserialize, Serialize};

use crate::{Cause, Mistake, Outlook, Review, ReviewedMove, Severity};

/// All that a [`Review`] has found so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// Each with its praise.
    moves: Vec<Finding>,
    /// The score and the expected play after the last of them.
    outlook: Option<(Score, Vec<String>)>,
}

type Finding = (Score, Option<Remark>, Option<String>);

/// A [`Mistake`], with its moves as text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Remark {
    severity: Severity,
    chances: [f32; 2],
    reason: String,
    why: String,
    cause: Cause,
    marks: Vec<u8>,
    better: Vec<String>,
    refutation: Vec<String>,
}

impl Review {
    /// What it has found so far.
    pub fn findings(&self) -> Findings {
        let write = |play: &[Route]| play.iter().map(Route::to_string).collect();
        let remark = |it: &Mistake| Remark {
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
                .map(|it| (it.score, it.mistake.as_ref().map(remark), it.praise.clone()))
                .collect(),
            outlook: self.outlook().map(|it| (it.score, write(&it.play))),
        }
    }

    /// The review that found these of this line. If they do not fit it, the review begins afresh.
    pub fn resume(line: Line, findings: &Findings) -> Review {
        let (moves, outlook) = findings.along(line.positions()).unwrap_or_default();
        Review::after(line, moves, outlook)
    }
}

impl Findings {
    fn along(&self, positions: &[Position]) -> Option<(Vec<ReviewedMove>, Option<Outlook>)> {
        let end = *positions.get(self.moves.len())?;
        let reviewed = |((score, remark, praise), step): (&Finding, &[Position])| {
            let mistake = match remark {
                Some(remark) => Some(remark.between(step[0], step[1])?),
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

impl Remark {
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

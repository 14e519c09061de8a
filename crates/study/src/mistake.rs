use std::fmt;
use std::sync::atomic::AtomicBool;

use kingme_engine::TableStore;
use kingme_pdn::Annotation;
use kingme_rules::{Position, Route, SquareSet};

use crate::material::after;
use crate::reason::{Reason, shown};
use crate::{Cause, Outlook, chances};

/// How much of its side's winning chances a move loses. It prints as a noun: "blunder".
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// 10 points in a hundred, or more.
    Inaccuracy,
    /// 18 or more.
    Mistake,
    /// 30 or more, as when a man is lost from an even game.
    Blunder,
}

impl Severity {
    pub(crate) const LEAST_LOSS: f32 = 0.10;
    pub(crate) const SERIOUS_LOSS: f32 = 0.18;

    fn of(loss: f32) -> Option<Severity> {
        match loss {
            0.30.. => Some(Severity::Blunder),
            Severity::SERIOUS_LOSS.. => Some(Severity::Mistake),
            Severity::LEAST_LOSS.. => Some(Severity::Inaccuracy),
            _ => None,
        }
    }

    /// `?!`, `?` or `??`.
    pub fn annotation(self) -> Annotation {
        match self {
            Severity::Inaccuracy => Annotation::DUBIOUS,
            Severity::Mistake => Annotation::MISTAKE,
            Severity::Blunder => Annotation::BLUNDER,
        }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Severity::Inaccuracy => "inaccuracy",
            Severity::Mistake => "mistake",
            Severity::Blunder => "blunder",
        })
    }
}

/// A move that was clearly worse than another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// How bad it was.
    pub severity: Severity,
    /// Its side's [`chances`] with the better move.
    pub chances_before: f32,
    /// And with this one.
    pub chances_after: f32,
    /// The words that follow the move: "allows a two-for-one shot: 19-15 10x19 24x8".
    pub reason: String,
    /// The same as it is said to its player: "This lets your opponent give one and take two."
    pub why: String,
    /// Its kind.
    pub cause: Cause,
    /// The pieces that the reason is about, where they stand after the move.
    pub marks: SquareSet,
    /// The better move, and the play that would have followed it.
    pub better: Vec<Route>,
    /// The play that punishes it, from the opponent's reply on.
    pub refutation: Vec<Route>,
}

impl Mistake {
    /// Compares two moves in a position, each at the head of its outlook.
    pub fn between(
        position: &Position,
        best: &Outlook,
        played: &Outlook,
        tables: &TableStore,
        stop: &AtomicBool,
    ) -> Option<Mistake> {
        let (chances_before, chances_after) = (chances(best.score), chances(played.score));
        let severity = Severity::of(chances_before - chances_after)?;
        let mut reason = Reason::new(position, best, played);
        if reason.cause == Cause::Chances && severity > Severity::Inaccuracy {
            let [best, played] = [best, played].map(|it| it.lengthened(position, tables, stop));
            reason = Reason::new(position, &best, &played);
        }
        let (better, refutation) = if reason.cause.is_punished() {
            (shown(position, &best.play), reason.evidence.clone())
        } else {
            let next = after(position, &played.play[..1]);
            (reason.evidence.clone(), shown(&next, &played.play[1..]))
        };
        Some(Mistake {
            severity,
            chances_before,
            chances_after,
            reason: reason.to_string(),
            why: reason.sentence(),
            cause: reason.cause,
            marks: reason.marks,
            better,
            refutation,
        })
    }
}

//! A puzzle in play. On its solution nothing is searched. Off it, the engine judges and replies.

use std::sync::atomic::AtomicBool;

use kingme_engine::{Score, TableStore};
use kingme_rules::Line;
use kingme_study::{Outlook, chances};

use super::Puzzle;
use crate::attempt::{awaits_reply, follow, play, replay};
use crate::{Attempt, Error, Judgement, Stage};

const NODES: u64 = 1_500_000;

impl Puzzle {
    /// A move that keeps these [`chances`] wins. A collection has only puzzles whose shot is well above
    /// that, and whose other first moves are well below.
    pub const WINNING: f32 = 0.82;

    /// Plays both sides' moves, and then the opponent's reply if one is due.
    pub fn attempt(
        &self,
        moves: &[impl AsRef<str>],
        tables: &TableStore,
        stop: &AtomicBool,
    ) -> Result<Attempt, Error> {
        let mut line = replay(self.start, moves)?;
        let (judgement, stage) = match follow(&mut line, self.solution()) {
            Some(stage) => (Judgement::Right, stage),
            None => stray(&mut line, |line| Outlook::of(line, NODES, tables, stop)),
        };
        let task = match (&stage, judgement) {
            (Stage::Playing { .. }, _) if moves.is_empty() => "Find the shot".into(),
            (Stage::Playing { .. }, _) => "Keep going".into(),
            (Stage::Solved, Judgement::Right) => format!("Solved: {}", self.shot),
            (Stage::Solved, _) => "Solved, in another way".into(),
            (Stage::Failed, _) => "The win is gone".into(),
        };
        Ok(Attempt {
            line,
            judgement: (!moves.is_empty()).then_some(judgement),
            stage,
            task,
            explanation: None,
        })
    }
}

/// Play goes on for as long as the player wins and the opponent has to capture, so it always ends.
fn stray(line: &mut Line, search: impl Fn(&Line) -> Outlook) -> (Judgement, Stage) {
    let wins = |score: Score| chances(score) >= Puzzle::WINNING;
    if awaits_reply(line) {
        let Outlook { score, play: expected, .. } = search(line);
        if wins(-score) && !line.position().must_capture() {
            return (Judgement::WinsAsWell, Stage::Solved);
        }
        expected.into_iter().take(1).for_each(|reply| play(line, reply));
        if !wins(-score) {
            return (Judgement::Misses, Stage::Failed);
        }
    }
    let outlook = search(line);
    match outlook.play.into_iter().next().filter(|_| wins(outlook.score)) {
        Some(hint) => (Judgement::WinsAsWell, Stage::Playing { hint, moves_left: None }),
        None => (Judgement::Misses, Stage::Failed),
    }
}

use std::sync::atomic::AtomicBool;

use kingme_engine::TableStore;
use kingme_rules::{Line, Position, Route, SquareSet};
use kingme_study::{DEEPER_NODES, Mistake, Outlook, Shot};

use crate::attempt::replay;
use crate::{Attempt, Error, Explanation, Judgement, Opening, Puzzle, Stage};

/// A try and the better move each get this search.
const NODES: u64 = 600_000;
/// The better move itself needs only enough to show its point.
const SHOWING_NODES: u64 = 50_000;

/// What a card asks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Question {
    /// For a good move, where the player once made a bad one.
    Mistake {
        position: Position,
        played: Route,
        better: Route,
    },
    Shot(&'static Puzzle),
    /// For the next move of an opening.
    Opening {
        opening: &'static Opening,
        position: Position,
    },
}

impl Question {
    /// Where it is asked.
    pub fn position(&self) -> &Position {
        match self {
            Question::Mistake { position, .. } | Question::Opening { position, .. } => position,
            Question::Shot(puzzle) => puzzle.start(),
        }
    }

    /// Plays both sides' moves, and then the opponent's reply if one is due.
    pub fn attempt(
        &self,
        moves: &[impl AsRef<str>],
        tables: &TableStore,
        stop: &AtomicBool,
    ) -> Result<Attempt, Error> {
        let start = *self.position();
        match self {
            Question::Shot(puzzle) => puzzle.attempt(moves, tables, stop),
            _ if moves.len() > 1 => Err(Error::Over),
            Question::Opening { opening, .. } => {
                Ok(opening.follow(replay(start, moves)?, 1, 0, stop))
            }
            Question::Mistake { played, better, .. } => {
                Ok(improve(replay(start, moves)?, played, better, tables, stop))
            }
        }
    }
}

fn improve(
    line: Line,
    played: &Route,
    better: &Route,
    tables: &TableStore,
    stop: &AtomicBool,
) -> Attempt {
    let start = line.positions()[0];
    let written = start.rules().write(played);
    let Some(tried) = line.routes().first() else {
        let stage = Stage::Playing { hint: better.clone(), moves_left: None };
        let task = format!("You played {written}. Find a better move");
        return Attempt { line, judgement: None, stage, task, explanation: None };
    };
    let search = |route, nodes| Outlook::after(&Line::new(start), route, nodes, tables, stop);
    let is_best = tried.as_move() == better.as_move();
    let is_played = tried.as_move() == played.as_move();
    // The move of the game gets the review's search, and so its reason.
    let nodes = if is_played { DEEPER_NODES } else { NODES };
    let outlook = search(tried, if is_best { SHOWING_NODES } else { nodes });
    let mistake = (!is_best)
        .then(|| Mistake::between(&start, &search(better, nodes), &outlook, tables, stop))
        .flatten();
    let judgement = match &mistake {
        _ if is_played => Judgement::AsPlayed,
        Some(_) => Judgement::Weak,
        None => Judgement::Good,
    };
    let (stage, task, explanation) = if judgement.is_sound() {
        let shot =
            Shot::along(&start, &outlook.play).filter(Shot::is_sacrifice).map(|shot| Explanation {
                why: format!("This begins {shot}."),
                marks: SquareSet::EMPTY,
                play: shot.play[1..].into(),
            });
        (Stage::Solved, format!("Better than {written}"), shot)
    } else {
        (Stage::Failed, "There is a better move".into(), mistake.map(Explanation::from))
    };
    Attempt { line, judgement: Some(judgement), stage, task, explanation }
}

use kingme_rules::{Line, Position, Route, SquareSet};
use kingme_study::Mistake;

use crate::{Error, Judgement};

/// An exercise as far as it has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// The play, with the opponent's reply to the last move.
    pub line: Line,
    /// Of the player's last move, once there is one.
    pub judgement: Option<Judgement>,
    /// Where it stands.
    pub stage: Stage,
    /// What is left to do, or how it ended, in words.
    pub task: String,
    /// Why the last move of the line is right or wrong, where play can show that.
    pub explanation: Option<Explanation>,
}

/// A sentence, and the play that bears it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// "This lets your opponent give one and take two."
    pub why: String,
    /// The pieces that it is about.
    pub marks: SquareSet,
    /// What follows.
    pub play: Vec<Route>,
}

impl From<Mistake> for Explanation {
    fn from(Mistake { why, cause, marks, refutation, .. }: Mistake) -> Explanation {
        Explanation { why, marks, play: if cause.is_punished() { refutation } else { Vec::new() } }
    }
}

/// Where an [`Attempt`] stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The player is to move.
    Playing {
        /// The best move.
        hint: Route,
        /// In a drill: the moves that the shortest win takes, if it surely comes in time, or that are
        /// left to hold.
        moves_left: Option<u16>,
    },
    /// The goal is reached.
    Solved,
    /// It no longer can be.
    Failed,
}

/// Both sides' moves from a start.
pub(crate) fn replay(start: Position, moves: &[impl AsRef<str>]) -> Result<Line, Error> {
    let mut line = Line::new(start);
    for text in moves {
        if is_over(&line) {
            return Err(Error::Over);
        }
        let route = line.position().parse_move(text.as_ref())?;
        play(&mut line, route);
    }
    Ok(line)
}

/// Plays on along a solution, if the line has kept to it, and says where that leaves the player.
pub(crate) fn follow(line: &mut Line, solution: &[Route]) -> Option<Stage> {
    let keeps_to_it = |(made, right): (&Route, &Route)| made.as_move() == right.as_move();
    let made = line.routes();
    if made.len() > solution.len() || !made.iter().zip(solution).all(keeps_to_it) {
        return None;
    }
    if let Some(reply) = solution.get(line.routes().len()).filter(|_| awaits_reply(line)) {
        play(line, reply.clone());
    }
    let next = solution.get(line.routes().len());
    Some(next.map_or(Stage::Solved, |hint| Stage::Playing { hint: hint.clone(), moves_left: None }))
}

/// Whether the last move was the player's.
pub(crate) fn awaits_reply(line: &Line) -> bool {
    !line.routes().len().is_multiple_of(2)
}

pub(crate) fn is_over(line: &Line) -> bool {
    line.position().winner().is_some() || line.draw_counts().expired().is_some()
}

pub(crate) fn play(line: &mut Line, route: Route) {
    line.play(route).expect("the route is this position's");
}

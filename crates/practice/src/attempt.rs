use kingme_rules::{Line, Position, Route};
use kingme_tablebase::{Prover, Tablebase, Verdict};

use crate::opponent::reply;
use crate::prospect::Prospect;
use crate::{Drill, Error, Goal, Judgement};

/// For one attempt: a second or two of work, which few positions need.
const PROOF_BUDGET: u32 = 400_000;

/// A drill as far as it has been played. Only a win or a count ends its game: the tables know no
/// repetition, and their verdicts are to be exact.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// The play, with the opponent's reply to the last move.
    pub line: Line,
    /// Of the player's last move, once there is one.
    pub judgement: Option<Judgement>,
    /// Where it stands.
    pub stage: Stage,
}

/// Where an [`Attempt`] stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The player is to move.
    Playing {
        /// The best move.
        hint: Route,
        /// The moves that the shortest win takes, if it surely comes in time, or that are left to hold.
        moves_left: Option<u16>,
    },
    /// The goal is reached.
    Solved,
    /// It no longer can be.
    Failed,
}

impl Attempt {
    /// Plays both sides' moves from a start, and then the opponent's reply if one is due.
    pub fn new(
        drill: &Drill,
        start: Position,
        moves: &[impl AsRef<str>],
        tables: &Tablebase,
    ) -> Result<Attempt, Error> {
        drill.check_start(&start, tables)?;
        let mut line = Line::new(start);
        for text in moves {
            if is_over(&line) {
                return Err(Error::Over);
            }
            let route = line.position().parse_move(text.as_ref())?;
            play(&mut line, route);
        }
        let prover = &mut Prover::new(tables, PROOF_BUDGET);
        let judgement = judge_last_move(drill.goal, line.clone(), prover)?;
        if line.position().turn() != start.turn() && !is_over(&line) {
            let reply = reply(&line, judge(&line, prover)?, tables);
            let route = reply.and_then(|mv| line.position().route(mv)).ok_or(Error::NoTables)?;
            play(&mut line, route);
        }
        let stage = Stage::new(drill.goal, &line, judgement, prover)?;
        Ok(Attempt { line, judgement, stage })
    }
}

impl Stage {
    fn new(
        goal: Goal,
        line: &Line,
        judgement: Option<Judgement>,
        prover: &mut Prover,
    ) -> Result<Stage, Error> {
        let made = line.routes().len().div_ceil(2) as u16;
        let has_won = matches!(judgement, Some(Judgement::Wins { moves: 1, .. }));
        match goal {
            _ if judgement.is_some_and(|it| !it.is_sound()) => return Ok(Stage::Failed),
            Goal::Hold(moves) if made >= moves || is_over(line) => return Ok(Stage::Solved),
            Goal::Win if has_won => return Ok(Stage::Solved),
            Goal::Win if is_over(line) => return Ok(Stage::Failed),
            Goal::Win | Goal::Hold(_) => {}
        }
        let verdict = judge(line, prover)?;
        let hint = verdict.best.and_then(|mv| line.position().route(mv)).ok_or(Error::NoTables)?;
        let moves_left = match (goal, verdict.into()) {
            (Goal::Hold(moves), _) => Some(moves - made),
            (Goal::Win, Prospect::Win(plies)) => Some(plies.div_ceil(2)),
            (Goal::Win, Prospect::Unproven) => None,
            (Goal::Win, _) => return Ok(Stage::Failed),
        };
        Ok(Stage::Playing { hint, moves_left })
    }
}

fn judge_last_move(
    goal: Goal,
    mut line: Line,
    prover: &mut Prover,
) -> Result<Option<Judgement>, Error> {
    if line.routes().len().is_multiple_of(2) && line.undo().is_none() {
        return Ok(None);
    }
    let after = Prospect::of_move_into(judge(&line, prover)?);
    line.undo();
    Ok(Some(Judgement::new(goal, judge(&line, prover)?.into(), after)))
}

fn judge(line: &Line, prover: &mut Prover) -> Result<Verdict, Error> {
    prover.judge(line.position(), line.draw_counts()).ok_or(Error::NoTables)
}

fn is_over(line: &Line) -> bool {
    line.position().winner().is_some() || line.draw_counts().expired().is_some()
}

fn play(line: &mut Line, route: Route) {
    line.play(route).expect("the route is this position's");
}

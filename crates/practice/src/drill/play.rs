//! A drill in play. Only a win or a count ends its game: the tables know no repetition, and their
//! verdicts are to be exact.

use kingme_rules::{Line, Position};
use kingme_tablebase::{Prover, Tablebase, Verdict};

use super::opponent::reply;
use super::prospect::Prospect;
use crate::attempt::{is_over, play, replay};
use crate::{Attempt, Drill, Error, Goal, Judgement, Stage};

/// For one attempt: a second or two of work, which few positions need.
const PROOF_BUDGET: u32 = 400_000;

impl Drill {
    /// Plays both sides' moves from a start, and then the opponent's reply if one is due.
    pub fn attempt(
        &self,
        start: Position,
        moves: &[impl AsRef<str>],
        tables: &Tablebase,
    ) -> Result<Attempt, Error> {
        self.check_start(&start, tables)?;
        let mut line = replay(start, moves)?;
        let prover = &mut Prover::new(tables, PROOF_BUDGET);
        let judgement = judge_last_move(self.goal, line.clone(), prover)?;
        if line.position().turn() != start.turn() && !is_over(&line) {
            let reply = reply(&line, judge(&line, prover)?, tables);
            let route = reply.and_then(|mv| line.position().route(mv)).ok_or(Error::NoTables)?;
            play(&mut line, route);
        }
        let stage = Stage::new(self.goal, &line, judgement, prover)?;
        Ok(Attempt { line, judgement, task: task(self.goal, &stage), stage, explanation: None })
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

fn task(goal: Goal, stage: &Stage) -> String {
    match (goal, stage) {
        (Goal::Win, Stage::Playing { moves_left: Some(moves), .. }) => format!("Win in {moves}"),
        (Goal::Win, Stage::Playing { .. }) => "Hurry to beat the count".into(),
        (Goal::Hold(_), Stage::Playing { moves_left: Some(moves @ 2..), .. }) => {
            format!("Hold out for {moves} moves")
        }
        (Goal::Hold(_), Stage::Playing { .. }) => "Hold out for one more move".into(),
        (Goal::Win, Stage::Solved) => "Solved: you won".into(),
        (Goal::Hold(_), Stage::Solved) => "Solved: you held the draw".into(),
        (Goal::Win, Stage::Failed) => "The win is gone".into(),
        (Goal::Hold(_), Stage::Failed) => "The draw is gone".into(),
    }
}

impl Judgement {
    /// From the player's prospect before the move, and by it.
    fn new(goal: Goal, before: Prospect, after: Prospect) -> Judgement {
        match (goal, after) {
            (_, Prospect::Loss(plies)) => Judgement::Loses(plies / 2),
            (_, Prospect::InDanger) => Judgement::MayLose,
            (Goal::Hold(_), _) => Judgement::Holds,
            (Goal::Win, Prospect::Win(plies)) => {
                let best = if let Prospect::Win(best) = before { best } else { plies };
                Judgement::Wins { moves: plies.div_ceil(2), quickest: best.div_ceil(2) }
            }
            (Goal::Win, Prospect::Unproven) => Judgement::MayWin,
            (Goal::Win, Prospect::TooLate) => Judgement::TooSlow,
            (Goal::Win, Prospect::Draw) => Judgement::Slips,
        }
    }
}

use kingme_practice::{Attempt, Drill, Goal, Stage};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Side;
use super::board::{MoveView, RouteView, board, labels};

/// A drill's play so far. `{}` asks for a fresh position.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct DrillPlay {
    /// The `start` of an earlier answer.
    pub(crate) start: Option<String>,
    /// Both sides' moves since then, with your new one last.
    pub(crate) moves: Option<Vec<String>>,
}

/// A drill after your move and the reply to it.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DrillState {
    /// The position that was dealt, as FEN.
    start: String,
    rules: &'static str,
    /// Yours.
    side: Side,
    /// The names of squares 1 to 32.
    labels: Vec<String>,
    moves: Vec<MoveView>,
    /// Squares 1 to 32 as they stand now.
    board: String,
    stage: StageName,
    /// While `playing`: your moves in the shortest sure win, or those that you still have to hold out for.
    moves_left: Option<u16>,
    /// What is left to do, or how it ended, in words.
    task: String,
    /// What your last move did, as the words that follow it: "wins in 7".
    judgement: Option<String>,
    /// Every way to make a legal move. Empty unless `playing`.
    legal: Vec<RouteView>,
    /// The best of them.
    hint: Option<RouteView>,
    /// The move counts that matter, in words.
    counts: Vec<String>,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum StageName {
    Playing,
    Solved,
    Failed,
}

impl DrillState {
    pub(crate) fn new(drill: &Drill, attempt: &Attempt) -> DrillState {
        let line = &attempt.line;
        let (start, position) = (line.positions()[0], line.position());
        let (stage, hint, moves_left) = match &attempt.stage {
            Stage::Playing { hint, moves_left } => (StageName::Playing, Some(hint), *moves_left),
            Stage::Solved => (StageName::Solved, None, None),
            Stage::Failed => (StageName::Failed, None, None),
        };
        let played = line.positions().iter().zip(line.routes());
        let counts =
            line.draw_counts().running().filter(|count| count.matters() && position.can_move());
        DrillState {
            start: start.fen(),
            rules: drill.rules.name(),
            side: start.turn().into(),
            labels: labels(drill.rules),
            moves: played.map(|(before, route)| MoveView::new(before, route)).collect(),
            board: board(position),
            stage,
            moves_left,
            task: task(drill.goal, &attempt.stage),
            judgement: attempt.judgement.map(|it| it.to_string()),
            legal: hint.map_or(Vec::new(), |_| RouteView::all(position, &position.routes())),
            hint: hint.map(|route| RouteView::new(position, route)),
            counts: counts.map(|count| count.to_string()).collect(),
        }
    }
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

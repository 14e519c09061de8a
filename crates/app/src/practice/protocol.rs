use kingme_practice::{Attempt, Explanation, Grade, Puzzle, Stage};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::question::QuestionView;
use crate::views::{MoveView, RouteView, Side, board, labels, numbers};

/// A drill's play so far. `{}` asks for a fresh position.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct DrillPlay {
    /// The `start` of an earlier answer.
    pub(crate) start: Option<String>,
    /// Both sides' moves since then, with your new one last.
    pub(crate) moves: Option<Vec<String>>,
}

/// The play so far in a puzzle or a step of the lesson. `{}` asks for its position.
#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct ExercisePlay {
    /// Both sides' moves, with your new one last.
    pub(crate) moves: Option<Vec<String>>,
}

/// The play so far on a question.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct QuestionPlay {
    pub(crate) question: QuestionView,
    /// Both sides' moves, with your new one last.
    pub(crate) moves: Option<Vec<String>>,
}

/// The play so far in the drill of an opening.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct OpeningPlay {
    /// `pool` or `english`.
    pub(crate) rules: String,
    /// As `GET /api/openings` gives it.
    pub(crate) name: String,
    /// Yours.
    pub(crate) side: Side,
    /// Both sides' moves from your first turn, with your new one last.
    pub(crate) moves: Option<Vec<String>>,
}

/// The built-in puzzles: pool's, then English ones, each from easy to hard.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct PuzzleList {
    puzzles: Vec<ListedPuzzle>,
}

#[derive(Debug, Serialize, ToSchema)]
struct ListedPuzzle {
    id: &'static str,
    rules: &'static str,
    /// `easy`, `medium` or `hard`.
    grade: &'static str,
    /// Such as `two-for-one`.
    themes: Vec<&'static str>,
    fen: String,
}

impl PuzzleList {
    pub(crate) fn all() -> PuzzleList {
        let listed = |(grade, puzzle): (Grade, &'static Puzzle)| ListedPuzzle {
            id: puzzle.id(),
            rules: puzzle.start().rules().name(),
            grade: grade.name(),
            themes: puzzle.themes().map(|theme| theme.names().0).collect(),
            fen: puzzle.start().fen(),
        };
        PuzzleList {
            puzzles: Puzzle::RULES.into_iter().flat_map(Puzzle::graded).map(listed).collect(),
        }
    }
}

/// An exercise, after your move and the reply to it.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ExerciseState {
    /// The first position, as FEN.
    start: String,
    rules: String,
    /// Yours.
    side: Side,
    /// The names of squares 1 to 32.
    labels: Vec<String>,
    moves: Vec<MoveView>,
    /// Squares 1 to 32 as they stand now.
    board: String,
    /// The same as FEN.
    fen: String,
    stage: StageName,
    /// While `playing` a drill: your moves in the shortest sure win, or those that you still have to hold out for.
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
    explanation: Option<ExplanationView>,
}

/// Why the last move is right or wrong.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ExplanationView {
    /// "This lets your opponent give one and take two."
    why: String,
    /// The squares of the pieces that it is about.
    marks: Vec<u8>,
    /// The play that bears it out.
    play: Vec<MoveView>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum StageName {
    Playing,
    Solved,
    Failed,
}

impl ExerciseState {
    pub(crate) fn new(attempt: &Attempt) -> ExerciseState {
        let line = &attempt.line;
        let (start, position) = (line.positions()[0], line.position());
        let (stage, hint, moves_left) = match &attempt.stage {
            Stage::Playing { hint, moves_left } => (StageName::Playing, Some(hint), *moves_left),
            Stage::Solved => (StageName::Solved, None, None),
            Stage::Failed => (StageName::Failed, None, None),
        };
        let counts =
            line.draw_counts().running().filter(|count| count.matters() && position.can_move());
        ExerciseState {
            start: start.fen(),
            rules: start.rules().name().into(),
            side: start.turn().into(),
            labels: labels(start.rules()).into(),
            moves: MoveView::all(&start, line.routes()),
            board: board(position),
            fen: position.fen(),
            stage,
            moves_left,
            task: attempt.task.clone(),
            judgement: attempt.judgement.map(|it| it.to_string()),
            legal: hint.map_or(Vec::new(), |_| RouteView::all(position, &position.routes())),
            hint: hint.map(|route| RouteView::new(position, route)),
            counts: counts.map(|count| count.to_string()).collect(),
            explanation: attempt.explanation.as_ref().map(|Explanation { why, marks, play }| {
                ExplanationView {
                    why: why.clone(),
                    marks: numbers(*marks),
                    play: MoveView::all(position, play),
                }
            }),
        }
    }
}

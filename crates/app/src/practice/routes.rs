//! The API of the exercises. Each request holds the whole play.

use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use kingme_engine::TableStore;
use kingme_practice::{Drill, Puzzle, Question, Step};
use kingme_rules::Position;
use utoipa_axum::router::OpenApiRouter;
use web_time::Instant;

use super::protocol::{
    DrillPlay, ExercisePlay, ExerciseState, OpeningPlay, PuzzleList, QuestionPlay,
};
use super::question::SentQuestion;
use super::searches::{DrillAttempt, Hitch, OpeningAttempt, QuestionAttempt};
use crate::client::{Client, Expense};
use crate::error::ApiError;
use crate::http::{Answer, Body, Id, described};
use crate::id::random_seed;
use crate::platform::Runtime;
use crate::search::Search;

/// Within what a page waits for an answer.
const LONGEST_WAIT: Duration = Duration::from_secs(15);
const POLL: Duration = Duration::from_millis(200);

pub(super) fn routes(runtime: Runtime) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(described!(play_step))
        .routes(described!(list_puzzles))
        .routes(described!(play_puzzle))
        .routes(described!(play_drill))
        .routes(described!(play_question))
        .routes(described!(play_opening))
        .with_state(runtime)
}

/// Get a step of a lesson, or have a move in it judged and answered.
#[utoipa::path(post, path = "/api/lesson/{id}", security(()), request_body = ExercisePlay, responses((status = 200, body = ExerciseState, description = "The step")))]
async fn play_step(
    Id(Named(step)): Id<Named<Step>>,
    Body(play): Body<ExercisePlay>,
) -> Answer<ExerciseState> {
    let attempt = step.attempt(&play.moves.unwrap_or_default());
    Ok(Json(ExerciseState::new(&attempt.map_err(Hitch::from)?)))
}

/// List the shot puzzles.
#[utoipa::path(get, path = "/api/puzzles", security(()), responses((status = 200, body = PuzzleList, description = "The puzzles")))]
async fn list_puzzles() -> Json<PuzzleList> {
    Json(PuzzleList::all())
}

/// Get a puzzle, or have a move in it judged and answered.
#[utoipa::path(post, path = "/api/puzzles/{id}", security(()), request_body = ExercisePlay, responses((status = 200, body = ExerciseState, description = "The puzzle")))]
async fn play_puzzle(
    State(runtime): State<Runtime>,
    client: Client,
    Id(Named(puzzle)): Id<Named<Puzzle>>,
    Body(play): Body<ExercisePlay>,
) -> Answer<ExerciseState> {
    attempt_question(&runtime, &client, Question::Shot(puzzle), play.moves).await
}

/// Get a card's question, or have a move in it judged and answered.
#[utoipa::path(post, path = "/api/questions", security(()), request_body = QuestionPlay, responses((status = 200, body = ExerciseState, description = "The question")))]
async fn play_question(
    State(runtime): State<Runtime>,
    client: Client,
    Body(play): Body<QuestionPlay>,
) -> Answer<ExerciseState> {
    attempt_question(&runtime, &client, play.question.read()?, play.moves).await
}

async fn attempt_question(
    runtime: &Runtime,
    client: &Client,
    question: Question,
    moves: Option<Vec<String>>,
) -> Answer<ExerciseState> {
    let attempt =
        QuestionAttempt { question: SentQuestion(question), moves: moves.unwrap_or_default() };
    if attempt.moves.is_empty() {
        return Ok(Json(attempt.run(&TableStore::default(), &AtomicBool::new(false))?));
    }
    let _permit = client.spend(Expense::Search)?;
    Ok(Json(runtime.search(&attempt).await??))
}

/// Begin the drill of an opening, or have a move in it judged and answered from the book.
#[utoipa::path(post, path = "/api/openings/drill", security(()), request_body = OpeningPlay, responses((status = 200, body = ExerciseState, description = "The drill")))]
async fn play_opening(
    State(runtime): State<Runtime>,
    client: Client,
    Body(play): Body<OpeningPlay>,
) -> Answer<ExerciseState> {
    let _permit = client.spend(Expense::Search)?;
    Ok(Json(runtime.search(&OpeningAttempt(play, random_seed())).await??))
}

/// Get a position of an endgame drill, or have a move in it judged and answered.
///
/// The first request for a rule set waits while its tables are built.
#[utoipa::path(post, path = "/api/drills/{id}", security(()), request_body = DrillPlay, responses((status = 200, body = ExerciseState, description = "The drill")))]
async fn play_drill(
    State(runtime): State<Runtime>,
    client: Client,
    Id(Named(drill)): Id<Named<Drill>>,
    Body(play): Body<DrillPlay>,
) -> Answer<ExerciseState> {
    let _permit = client.spend(Expense::Search)?;
    let (start, moves) = (play.start, play.moves.unwrap_or_default());
    match &start {
        Some(fen) => drop(Position::from_fen(drill.rules, fen)?),
        None if moves.is_empty() => {}
        None => return Err(ApiError::bad("Moves need the start that they were played from")),
    }
    let attempt = DrillAttempt { name: drill.name.into(), start, seed: random_seed(), moves };
    let deadline = Instant::now() + LONGEST_WAIT;
    loop {
        match runtime.search(&attempt).await? {
            Err(Hitch::Preparing) if Instant::now() < deadline => runtime.sleep(POLL).await,
            answer => return Ok(Json(answer?)),
        }
    }
}

/// The exercise that a path names.
struct Named<T: 'static>(&'static T);

trait Exercise: 'static {
    const FIND: fn(&str) -> Option<&'static Self>;
}

impl Exercise for Drill {
    const FIND: fn(&str) -> Option<&'static Drill> = Drill::named;
}

impl Exercise for Puzzle {
    const FIND: fn(&str) -> Option<&'static Puzzle> = Puzzle::with_id;
}

impl Exercise for Step {
    const FIND: fn(&str) -> Option<&'static Step> = Step::named;
}

impl<T: Exercise> FromStr for Named<T> {
    type Err = ApiError;

    fn from_str(name: &str) -> Result<Named<T>, ApiError> {
        T::FIND(name).map(Named).ok_or(ApiError::NoSuchExercise)
    }
}

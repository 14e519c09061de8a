//! The API of the exercises. The server keeps nothing: each request holds the whole play.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use axum::extract::State;
use axum::{Extension, Json};
use kingme_engine::TableStore;
use kingme_practice::{Attempt, Drill, Error, Puzzle, Step};
use kingme_rules::Position;
use tokio::time::{Instant, sleep};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answers::Answer;
use super::extract::{Body, Named};
use crate::app::App;
use crate::error::ApiError;
use crate::guard::Client;
use crate::id::random_seed;
use crate::protocol::{DrillPlay, ExercisePlay, ExerciseState, PuzzleList};

/// Within what a page waits for an answer.
const LONGEST_WAIT: Duration = Duration::from_secs(15);
const POLL: Duration = Duration::from_millis(200);

pub(super) fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(play_step))
        .routes(routes!(list_puzzles))
        .routes(routes!(play_puzzle))
        .routes(routes!(play_drill))
}

/// Get a step of the lesson, or have a move in it judged and answered.
#[utoipa::path(post, path = "/api/lesson/{id}", security(()), request_body = ExercisePlay, responses((status = 200, body = ExerciseState, description = "The step")))]
async fn play_step(
    Named(step): Named<Step>,
    Body(play): Body<ExercisePlay>,
) -> Answer<ExerciseState> {
    let attempt = step.attempt(&play.moves.unwrap_or_default());
    Ok(Json(ExerciseState::new(&attempt.map_err(ApiError::RefusedInExercise)?)))
}

/// List the shot puzzles.
#[utoipa::path(get, path = "/api/puzzles", security(()), responses((status = 200, body = PuzzleList, description = "The puzzles")))]
async fn list_puzzles() -> Json<PuzzleList> {
    Json(PuzzleList::all())
}

/// Get a puzzle, or have a move in it judged and answered.
#[utoipa::path(post, path = "/api/puzzles/{id}", security(()), request_body = ExercisePlay, responses((status = 200, body = ExerciseState, description = "The puzzle")))]
async fn play_puzzle(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    Named(puzzle): Named<Puzzle>,
    Body(play): Body<ExercisePlay>,
) -> Answer<ExerciseState> {
    let moves = play.moves.unwrap_or_default();
    let attempt = if moves.is_empty() {
        puzzle.attempt(&moves, &TableStore::default(), &AtomicBool::new(false))
    } else {
        app.search(client, move |tables, stop| puzzle.attempt(&moves, tables, stop)).await?
    };
    Ok(Json(ExerciseState::new(&attempt.map_err(ApiError::RefusedInExercise)?)))
}

/// Get a position of an endgame drill, or have a move in it judged and answered.
///
/// The first request for a rule set waits while its tables are built.
#[utoipa::path(post, path = "/api/drills/{id}", security(()), request_body = DrillPlay, responses((status = 200, body = ExerciseState, description = "The drill")))]
async fn play_drill(
    State(app): State<Arc<App>>,
    Extension(Client(ip)): Extension<Client>,
    Named(drill): Named<Drill>,
    Body(play): Body<DrillPlay>,
) -> Answer<ExerciseState> {
    let _counted = app.throttle.search(ip)?;
    let deadline = Instant::now() + LONGEST_WAIT;
    loop {
        let play = play.clone();
        match app.searches.run(move |store, _| attempt(drill, play, store)).await? {
            Err(ApiError::Preparing) if Instant::now() < deadline => sleep(POLL).await,
            answer => return answer.map(|attempt| Json(ExerciseState::new(&attempt))),
        }
    }
}

fn attempt(drill: &Drill, play: DrillPlay, store: &TableStore) -> Result<Attempt, ApiError> {
    let read = |fen: String| Position::from_fen(drill.rules, &fen);
    let (start, moves) = (play.start.map(read).transpose()?, play.moves.unwrap_or_default());
    if start.is_none() && !moves.is_empty() {
        return Err(ApiError::bad("Moves need the start that they were played from"));
    }
    let is_building = store.prepare_for(&drill.example_position());
    let tables = store.tables_for(&drill.example_position()).ok_or(Error::NoTables);
    let attempt = tables.and_then(|tables| {
        let start = start.map_or_else(|| drill.deal(random_seed(), &tables), Ok)?;
        drill.attempt(start, &moves, &tables)
    });
    attempt.map_err(|error| match error {
        Error::NoTables if is_building => ApiError::Preparing,
        Error::NoTables => ApiError::NoTables,
        refusal => ApiError::RefusedInExercise(refusal),
    })
}

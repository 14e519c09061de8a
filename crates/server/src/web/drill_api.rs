//! The API of the endgame drills. The server keeps nothing: each request holds the whole play.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::{Extension, Json};
use kingme_engine::TableStore;
use kingme_practice::{Attempt, Drill, Error};
use kingme_rules::Position;
use tokio::time::{Instant, sleep};

use super::answers::Answer;
use super::extract::{Body, Named};
use crate::app::App;
use crate::error::ApiError;
use crate::guard::Client;
use crate::id::random_seed;
use crate::protocol::{DrillPlay, DrillState};

/// Within what a page waits for an answer.
const LONGEST_WAIT: Duration = Duration::from_secs(15);
const POLL: Duration = Duration::from_millis(200);

/// Get a position of an endgame drill, or have a move in it judged and answered.
///
/// The first request for a rule set waits while its tables are built.
#[utoipa::path(post, path = "/api/drills/{id}", security(()), request_body = DrillPlay, responses((status = 200, body = DrillState, description = "The drill")))]
pub(super) async fn play_drill(
    State(app): State<Arc<App>>,
    Extension(Client(ip)): Extension<Client>,
    Named(drill): Named,
    Body(play): Body<DrillPlay>,
) -> Answer<DrillState> {
    let _counted = app.throttle.hint(ip)?;
    let deadline = Instant::now() + LONGEST_WAIT;
    loop {
        let play = play.clone();
        match app.searches.run(move |store, _| attempt(drill, play, store)).await? {
            Err(ApiError::Preparing) if Instant::now() < deadline => sleep(POLL).await,
            answer => return answer.map(|attempt| Json(DrillState::new(drill, &attempt))),
        }
    }
}

fn attempt(drill: &Drill, play: DrillPlay, store: &TableStore) -> Result<Attempt, ApiError> {
    let read = |fen: String| Position::from_fen(drill.rules, &fen).map_err(ApiError::bad);
    let (start, moves) = (play.start.map(read).transpose()?, play.moves.unwrap_or_default());
    if start.is_none() && !moves.is_empty() {
        return Err(ApiError::bad("Moves need the start that they were played from"));
    }
    // The first call starts the build. The second comes last, so that it sees one that has ended.
    store.tables_for(&drill.example_position());
    let is_building = store.is_building(drill.rules);
    let tables = store.tables_for(&drill.example_position()).ok_or(Error::NoTables);
    let attempt = tables.and_then(|tables| {
        let start = start.map_or_else(|| drill.deal(random_seed(), &tables), Ok)?;
        Attempt::new(drill, start, &moves, &tables)
    });
    attempt.map_err(|error| match error {
        Error::NoTables if is_building => ApiError::Preparing,
        Error::NoTables => ApiError::NoTables,
        refusal => ApiError::RefusedInDrill(refusal),
    })
}

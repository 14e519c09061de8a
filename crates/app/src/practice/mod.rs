//! The lesson, the puzzles and the drills.

mod progress;
pub(crate) mod protocol;
mod routes;
mod searches;

pub(crate) use progress::Progress;
use utoipa_axum::router::OpenApiRouter;

use crate::platform::Runtime;
use crate::search::{Runner, run};
use crate::store::Store;

pub(crate) const SEARCHES: &[Runner] =
    &[run::<searches::PuzzleAttempt>, run::<searches::DrillAttempt>];

pub(crate) fn routes(runtime: Runtime, store: Store) -> OpenApiRouter {
    routes::routes(runtime).merge(progress::routes(store))
}

//! The lessons, the puzzles, the drills and the cards.

pub(crate) mod cards;
mod progress;
pub(crate) mod protocol;
mod question;
mod routes;
mod searches;
pub(crate) mod today;

pub(crate) use cards::Card;
pub(crate) use progress::Progress;
use utoipa_axum::router::OpenApiRouter;

use crate::platform::Runtime;
use crate::search::{Runner, run};
use crate::store::Store;

pub(crate) const SEARCHES: &[Runner] = &[
    run::<searches::QuestionAttempt>,
    run::<searches::OpeningAttempt>,
    run::<searches::DrillAttempt>,
];

pub(crate) fn routes(runtime: Runtime, store: Store) -> OpenApiRouter {
    routes::routes(runtime)
        .merge(cards::routes(store.clone()))
        .merge(today::routes(store.clone()))
        .merge(progress::routes(store))
}

//! What the book, a visitor's own games and their library say of each move in a position.

use std::cmp::Reverse;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use kingme_engine::Book;
use kingme_practice::Opening;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;

use crate::client::Anyone;
use crate::games::Games;
use crate::http::{Answer, Params, described};
use crate::store::Store;
use crate::studies::StudyStore;
use crate::trail::{Census, Results};
use crate::views::{Play, RouteView};

pub(crate) fn routes(games: Arc<Games>, store: Store) -> OpenApiRouter {
    OpenApiRouter::new().routes(described!(explore)).with_state((games, store))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Spot {
    /// `pool` by default.
    rules: Option<String>,
    /// The start by default.
    fen: Option<String>,
}

/// A position in the explorer.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Exploration {
    /// The opening that it is, if that has a name.
    name: Option<&'static str>,
    /// Every legal move: the book's first, from the best down.
    moves: Vec<ExploredMove>,
}

/// Games are counted by the position after it, in whatever order they came there within 30 plies.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ExploredMove {
    route: RouteView,
    /// The opening that it makes.
    name: Option<&'static str>,
    /// The book's score for the mover, in men.
    score: Option<f64>,
    /// That in a word: `best`, `good`, `playable`, `weak` or `losing`.
    verdict: Option<&'static str>,
    /// Your own finished games, as they went for you.
    yours: Results,
    /// Your library's, as they went for the mover.
    library: Results,
}

/// Explore an opening.
#[utoipa::path(get, path = "/api/openings", params(Spot), security((), ("token" = [])), responses((status = 200, body = Exploration, description = "The moves")))]
async fn explore(
    State((games, store)): State<(Arc<Games>, Store)>,
    Anyone(visitor): Anyone,
    Params(Spot { rules, fen }): Params<Spot>,
) -> Answer<Exploration> {
    let position = *Play { rules, fen, ..Play::default() }.line()?.position();
    let (rules, mut routes) = (position.rules(), position.routes());
    let book = Book::of(rules).map_or(Vec::new(), |book| book.moves(&position));
    let score = |mv| book.iter().find(|&&(it, _)| it == mv).map(|&(_, score)| score);
    routes.sort_by_key(|route| Reverse(score(route.as_move())));
    let after = Vec::from_iter(routes.iter().map(|route| position.play_unchecked(route.as_move())));

    let (mut yours, mut library) = (Census::of(after.clone()), Census::of(after.clone()));
    if let Some(visitor) = visitor {
        yours = games.store.census(visitor, rules, yours).await?;
        library = StudyStore(store).census(visitor, (rules, position.turn()), library).await?;
    }
    let moves = routes.iter().enumerate().map(|(index, route)| {
        let men = score(route.as_move()).map(|score| score.men());
        ExploredMove {
            route: RouteView::new(&position, route),
            name: Opening::at(&after[index]).map(|it| it.name),
            score: men,
            verdict: men.map(|men| Opening::verdict(men, book[0].1.men())),
            yours: yours.0[index].1,
            library: library.0[index].1,
        }
    });
    Ok(Json(Exploration { name: Opening::at(&position).map(|it| it.name), moves: moves.collect() }))
}

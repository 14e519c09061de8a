//! The application: kingme's API, its protocol and its SQL, whatever they run on.
//!
//! A [`Platform`] runs it: the server, or a browser's worker. It gives [`start`] a [`Database`], and
//! passes each request to the router with a [`Caller`] that says who is asking.
//!
//! `games`, `parties`, `clubs`, `people`, `studies` and `practice` each hold their own routes, protocol types and queries,
//! and `everything` saves them all in one file. The other modules are the small services that they share. Protocol types are public as JSON: fields
//! may be added, and never changed. `/api/openapi.json` and the pages' types are generated from them.
//!
//! This crate is a part of the `kingme` program, and no library: any release may change it.

mod client;
mod clubs;
mod code;
mod error;
mod everything;
mod explorer;
mod forecast;
mod games;
mod http;
mod id;
mod live;
#[cfg(not(target_family = "wasm"))]
mod openapi;
mod parties;
mod people;
mod platform;
mod practice;
mod printing;
mod register;
mod saved;
mod search;
mod socket;
mod store;
mod studies;
#[cfg(test)]
mod tests;
mod trail;
#[cfg(test)]
mod typescript;
mod views;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use axum::{Extension, Router};
pub use client::{Caller, Expense, Permit};
pub use error::{ApiError, Problem};
pub use id::{Token, TokenHash};
use kingme_engine::TableStore;
pub use platform::{Lane, Platform, Task, Work};
pub use search::Order;
pub use socket::{Conversation, Socket};
pub use store::{
    Change, Database, OneConnection, Priority, Query, SchemaError, StoreError, Traces, schema,
};
use utoipa_axum::router::OpenApiRouter;
pub use views::{DrinkView, RouteView, board, qr_code};

use crate::clubs::Clubs;
use crate::everything::Everything;
use crate::games::{GameStore, Games};
use crate::http::Bodies;
use crate::parties::Parties;
use crate::people::People;
use crate::platform::Runtime;
use crate::store::Store;
use crate::studies::Studies;

/// The limits that hold for everybody. Those that are counted for each visitor are the [`Caller`]'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The size of a JSON body.
    pub body_bytes: usize,
    /// Those who follow one game or party without a part in it.
    pub watchers: usize,
    /// How long a player may be away before their opponent can claim the game.
    pub absence: Duration,
    /// How long an unused game or party stays in memory.
    pub idle: Duration,
    /// The studies in one library.
    pub library_games: usize,
}

impl Bounds {
    /// What holds unless a server is told otherwise.
    pub const USUAL: Bounds = Bounds {
        body_bytes: 16 * 1024,
        watchers: 200,
        absence: Duration::from_secs(180),
        idle: Duration::from_secs(60),
        library_games: 100_000,
    };
}

/// Starts the application, and gives its routes. The database must have the [latest schema](schema::upgrade).
pub async fn start(
    platform: Arc<dyn Platform>,
    database: Arc<dyn Database>,
    bounds: Bounds,
) -> Result<Router, StoreError> {
    let (runtime, store) = (Runtime::new(platform), Store::new(database));
    let game_store = GameStore::open(store.clone()).await?;
    let parties = Parties::new(&runtime, &store, bounds, |venue| {
        Games::new(&runtime, game_store, bounds, venue)
    });
    let games = parties.games().clone();
    let store = store.giving_way();
    let clubs = Clubs::new(&runtime, &store, bounds, &games);
    games.start_clocks().await;
    let studies = Studies::new(&runtime, &store, bounds, games.clone());

    // A device has one person, and so has nobody to link.
    let (routes, register) = if cfg!(target_family = "wasm") {
        (OpenApiRouter::new(), Arc::default())
    } else {
        let people = People::open(&runtime, &store, parties.clone(), clubs.clone()).await?;
        (people::routes(people.clone()), people.register.clone())
    };
    let routes = routes
        .merge(client::routes())
        .merge(forecast::routes())
        .merge(games::routes(games.clone()))
        .merge(parties::routes(parties.clone()))
        .merge(clubs::routes(clubs.clone()))
        .merge(explorer::routes(games.clone(), store.clone()))
        .merge(socket::routes(games, parties.clone(), clubs.clone()))
        .merge(studies::routes(studies))
        .merge(practice::routes(runtime.clone(), store.clone()))
        .merge(printing::routes(runtime.clone()))
        .merge(everything::routes(Everything {
            runtime: runtime.clone(),
            store,
            parties,
            clubs,
            most_in_a_library: bounds.library_games,
        }));
    #[cfg(not(target_family = "wasm"))]
    let routes = openapi::with_description(routes);
    Ok(Router::from(routes)
        .method_not_allowed_fallback(async || ApiError::WrongMethod)
        .fallback(async || ApiError::NoSuchPage)
        .layer(Extension(register))
        .layer(Extension(Bodies::new(runtime, bounds.body_bytes))))
}

/// Runs the search that an order names, for [`Platform::search`]. It has no answer to an order from
/// another version of kingme.
pub fn carry_out(order: &Order, tables: &TableStore, stop: &AtomicBool) -> Option<String> {
    let mut searches =
        [games::SEARCHES, studies::SEARCHES, practice::SEARCHES].into_iter().flatten();
    searches.find_map(|search| search(order, tables, stop))
}

//! The API of a visitor's library as a whole.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{Request, State};
use axum::response::Response;
use axum::{Extension, Json};
use futures_util::{StreamExt, stream};
use kingme_pdn::Reader;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answers::{Answer, PDN, download};
use super::extract::{Params, read_body};
use crate::app::App;
use crate::error::ApiError;
use crate::guard::{Client, Visitor};
use crate::limits::Kind;
use crate::protocol::{Deleted, ImportReport, LibraryPage, LibrarySearch};
use crate::study::{Upload, shelve};

const PAGE: u32 = 24;
/// A download holds so many games in memory at a time.
const GAMES_IN_A_CHUNK: usize = 50;
const SMALL_UPLOAD_BYTES: u64 = 1 << 20;
/// The largest file, over a poor connection.
const LONGEST_UPLOAD: Duration = Duration::from_secs(300);

pub(super) fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(search_library, import_games, delete_from_library))
        .routes(routes!(get_library_pdn))
}

/// Search your library, 24 studies at a time.
#[utoipa::path(get, path = "/api/library", params(LibrarySearch), responses((status = 200, body = LibraryPage, description = "The studies")))]
async fn search_library(
    State(app): State<Arc<App>>,
    Visitor(owner): Visitor,
    Params(search): Params<LibrarySearch>,
) -> Answer<LibraryPage> {
    search.check()?;
    let (total, studies) = app.store.search_library(owner, &search, PAGE).await?;
    Ok(Json(LibraryPage { total, studies }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
struct Reading {
    /// Read every game under these rules, whatever its tags and moves show.
    rules: Option<String>,
}

/// Import games into your library.
///
/// The body is a PDN file in any usual encoding, a bare list of moves, or a FEN: 32 MiB at most.
#[utoipa::path(post, path = "/api/library", params(Reading), request_body(content = String, content_type = "text/plain"), responses((status = 200, body = ImportReport, description = "What became of each game")))]
async fn import_games(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    Visitor(owner): Visitor,
    Params(Reading { rules }): Params<Reading>,
    request: Request,
) -> Answer<ImportReport> {
    let rules = rules.map(|name| name.parse()).transpose().map_err(ApiError::bad)?;
    // Counted from here on, because the file is held in memory.
    let _counted = app.throttle.search(client.0)?;
    let is_large =
        request.body().size_hint().upper().is_none_or(|bytes| bytes > SMALL_UPLOAD_BYTES);
    let place = is_large.then(|| app.large_uploads.try_acquire()).transpose();
    let _place = place.map_err(|_| ApiError::TooMany("large uploads at once"))?;
    let file = read_body(request, Reader::MOST_UPLOAD_BYTES, LONGEST_UPLOAD).await?;
    let most = app.limits.count(Kind::LibraryGames);
    let mut upload =
        app.searches.run_long(move |_, stop| Upload::read(&file, rules, most, stop)).await??;

    let (added, first) = shelve(&app, client, owner, std::mem::take(&mut upload.sheets)).await?;
    Ok(Json(ImportReport::new(upload, added, first)))
}

/// Delete every study that a search finds. With no parameter, that is all of yours.
#[utoipa::path(delete, path = "/api/library", params(LibrarySearch), responses((status = 200, body = Deleted, description = "How many")))]
async fn delete_from_library(
    State(app): State<Arc<App>>,
    Visitor(owner): Visitor,
    Params(search): Params<LibrarySearch>,
) -> Answer<Deleted> {
    search.check_whole()?;
    Ok(Json(Deleted { deleted: app.store.delete_from_library(owner, &search).await? }))
}

/// Download every study that a search finds, as one PDN file.
#[utoipa::path(get, path = "/api/library/pdn", params(LibrarySearch), responses((status = 200, body = String, content_type = "text/plain", description = "The records")))]
async fn get_library_pdn(
    State(app): State<Arc<App>>,
    Visitor(owner): Visitor,
    Params(search): Params<LibrarySearch>,
) -> Result<Response, ApiError> {
    search.check_whole()?;
    let keys = app.store.keys_in_library(owner, &search).await?;
    let chunks: Vec<Vec<i64>> = keys.chunks(GAMES_IN_A_CHUNK).map(Vec::from).collect();
    let file = stream::iter(chunks).then(move |keys| {
        let app = app.clone();
        async move { app.store.pdn_at(owner, keys).await }
    });
    Ok(download(PDN, "kingme-library.pdn", Body::from_stream(file)))
}

//! The API of a visitor's library as a whole.

use std::sync::Arc;

use axum::Json;
use axum::body::HttpBody;
use axum::extract::{Request, State};
use axum::response::Response;
use futures_util::stream;
use kingme_pdn::Reader;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;

use crate::client::{Client, Expense, Visitor};
use crate::error::ApiError;
use crate::http::{Answer, Bodies, PDN, Params, described, download, streamed};
use crate::studies::protocol::{Deleted, ImportReport, LibraryPage, LibrarySearch};
use crate::studies::{Studies, Upload, count};

const PAGE: u32 = 24;

pub(super) fn routes() -> OpenApiRouter<Arc<Studies>> {
    OpenApiRouter::new()
        .routes(described!(search_library, import_games, delete_from_library))
        .routes(described!(get_library_pdn))
}

/// Search your library, 24 studies at a time.
#[utoipa::path(get, path = "/api/library", params(LibrarySearch), responses((status = 200, body = LibraryPage, description = "The studies")))]
async fn search_library(
    State(studies): State<Arc<Studies>>,
    Visitor(owner): Visitor,
    Params(search): Params<LibrarySearch>,
) -> Answer<LibraryPage> {
    search.check()?;
    let (total, studies) = studies.store.search_library(owner, &search, PAGE).await?;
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
    State(studies): State<Arc<Studies>>,
    client: Client,
    _: Visitor,
    Params(Reading { rules }): Params<Reading>,
    request: Request,
) -> Answer<ImportReport> {
    let rules = rules.map(|name| name.parse()).transpose().map_err(ApiError::bad)?;
    let _permit = client.spend(Expense::Upload(request.body().size_hint().upper()))?;
    let file = Bodies::file(request, Reader::MOST_UPLOAD_BYTES).await?;
    let mut upload = Upload::read(&studies.runtime, file, rules, studies.most_in_a_library).await?;

    let (added, first) = studies.shelve(&client, std::mem::take(&mut upload.sheets)).await?;
    Ok(Json(ImportReport::new(upload, added, first)))
}

/// Delete every study that a search finds. With no parameter, that is all of yours.
#[utoipa::path(delete, path = "/api/library", params(LibrarySearch), responses((status = 200, body = Deleted, description = "How many")))]
async fn delete_from_library(
    State(studies): State<Arc<Studies>>,
    Visitor(owner): Visitor,
    Params(search): Params<LibrarySearch>,
) -> Answer<Deleted> {
    search.check_whole()?;
    let keys = studies.store.keys_in_library(owner, &search).await?;
    let what = format!("of {} studies were deleted", keys.len());
    let deleted = studies.store.delete_at(owner, keys).await;
    Ok(Json(Deleted { deleted: count(deleted, what)? }))
}

/// Download every study that a search finds, as one PDN file.
#[utoipa::path(get, path = "/api/library/pdn", params(LibrarySearch), responses((status = 200, body = String, content_type = "text/plain", description = "The records")))]
async fn get_library_pdn(
    State(studies): State<Arc<Studies>>,
    client: Client,
    Visitor(owner): Visitor,
    Params(search): Params<LibrarySearch>,
) -> Result<Response, ApiError> {
    search.check_whole()?;
    let keys = studies.store.keys_in_library(owner, &search).await?;
    let file = stream::try_unfold(keys.into_iter(), move |keys| {
        let studies = studies.clone();
        async move { studies.store.next_pdn(owner, keys).await }
    });
    Ok(download(PDN, "kingme-library.pdn", streamed(&client, file)?))
}

//! The API of a visitor's library as a whole.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;

use axum::Json;
use axum::body::HttpBody;
use axum::extract::{Request, State};
use axum::response::Response;
use data_encoding::HEXLOWER;
use futures_util::{Stream, TryStreamExt, stream};
use jiff::Timestamp;
use kingme_pdn::{Encoding, Reader};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;

use crate::client::{Client, Expense, Visitor};
use crate::error::ApiError;
use crate::games::GameList;
use crate::http::{Answer, Bodies, Body, PDN, Params, described, download, streamed};
use crate::id::PersonId;
use crate::store::{CutShort, StoreError};
use crate::studies::import::Manner;
use crate::studies::protocol::{Deleted, ImportReport, LibraryPage, LibrarySearch, Restored, Undo};
use crate::studies::{Doubles, Studies, Upload, count};
use crate::views::local_date;

const PAGE: u32 = 24;

pub(super) fn routes() -> OpenApiRouter<Arc<Studies>> {
    OpenApiRouter::new()
        .routes(described!(search_library, import_games, delete_from_library))
        .routes(described!(list_played))
        .routes(described!(undo_deletion))
        .routes(described!(get_library_pdn))
        .routes(described!(get_plain_library))
}

/// Search your library, 24 studies at a time.
#[utoipa::path(get, path = "/api/library", params(LibrarySearch), responses((status = 200, body = LibraryPage, description = "The studies")))]
async fn search_library(
    State(studies): State<Arc<Studies>>,
    Visitor(owner): Visitor,
    Params(search): Params<LibrarySearch>,
) -> Answer<LibraryPage> {
    search.check()?;
    Ok(Json(studies.store.search_library(owner, &search, PAGE).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
struct PlayedSearch {
    /// Words, or their beginnings, from one player's name.
    player: Option<String>,
    /// How many games to leave out from the start.
    skip: Option<usize>,
}

/// List your finished games that are no study yet, 24 at a time.
#[utoipa::path(get, path = "/api/library/played", params(PlayedSearch), responses((status = 200, body = GameList, description = "The games")))]
async fn list_played(
    State(studies): State<Arc<Studies>>,
    Visitor(owner): Visitor,
    Params(PlayedSearch { player, skip }): Params<PlayedSearch>,
) -> Answer<GameList> {
    let mut ids =
        studies.store.played_games(owner, player).await?.into_iter().skip(skip.unwrap_or(0));
    let games =
        studies.games.store.listed(ids.by_ref().take(PAGE as usize).collect(), owner).await?;
    Ok(Json(GameList { games, more: ids.next().is_some() }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
struct Reading {
    /// Read every game under these rules, whatever its tags and moves show.
    rules: Option<String>,
    /// Import nothing if several rule sets fit equally well, and name them in `in_doubt`.
    ask: Option<bool>,
    /// The answer to that: the rules of each game that they fit and no tag settles.
    likely: Option<String>,
    /// Such as `windows-1251`. By default it is guessed.
    encoding: Option<String>,
    /// Also add the games that the library has with other notes.
    doubles: Option<bool>,
}

/// Import games into your library.
///
/// The body is a PDN file in any usual encoding, a bare list of moves, or a FEN: 32 MiB at most.
#[utoipa::path(post, path = "/api/library", params(Reading), request_body(content = String, content_type = "text/plain"), responses((status = 200, body = ImportReport, description = "What became of each game")))]
async fn import_games(
    State(studies): State<Arc<Studies>>,
    client: Client,
    _: Visitor,
    Params(Reading { rules, ask, likely, encoding, doubles }): Params<Reading>,
    request: Request,
) -> Answer<ImportReport> {
    let manner = Manner {
        rules: parsed(rules)?,
        likely: parsed(likely)?,
        encoding: parsed(encoding)?,
        asks: ask == Some(true),
    };
    let _permit = client.spend(Expense::Upload(request.body().size_hint().upper()))?;
    let file = Bodies::file(request, Reader::MOST_UPLOAD_BYTES).await?;
    let mut upload =
        Upload::read(&studies.runtime, file, manner, studies.most_in_a_library).await?;

    let doubles = if doubles == Some(true) { Doubles::Add } else { Doubles::Leave };
    let shelved = studies.shelve(&client, std::mem::take(&mut upload.sheets), doubles).await?;
    Ok(Json(ImportReport::new(upload, &shelved)))
}

fn parsed<T: FromStr<Err: Display>>(name: Option<String>) -> Result<Option<T>, ApiError> {
    name.map(|name| name.parse()).transpose().map_err(ApiError::bad)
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
    // A merge brings in studies of any age.
    if search.found.is_some_and(|found| keys.len() > found.total) {
        return Err(ApiError::NotNow(
            "Your library has changed since then, so nothing was deleted",
        ));
    }
    let mut binned = 0;
    if search.found.is_some() {
        let (bin, thrown) = studies.store.throw_away(owner, keys.clone()).await;
        let undo = Some(HEXLOWER.encode(&bin.0));
        match thrown {
            // A bin needs room, and making room is then the point.
            Err(CutShort { done, cause: StoreError::Full }) => {
                studies.store.empty_bins(Some(owner)).await?;
                binned = done.iter().sum();
            }
            Err(CutShort { done, cause }) if done.is_empty() => return Err(cause.into()),
            Ok(done) | Err(CutShort { done, .. }) => {
                return Ok(Json(Deleted { deleted: done.iter().sum(), undo }));
            }
        }
    }
    let deleted = binned + count(studies.store.delete_at(owner, keys).await, what)?;
    Ok(Json(Deleted { deleted, undo: None }))
}

/// Bring back what a deletion with `found` took.
#[utoipa::path(post, path = "/api/library/undo", request_body = Undo, responses((status = 200, body = Restored, description = "How many")))]
async fn undo_deletion(
    State(studies): State<Arc<Studies>>,
    Visitor(owner): Visitor,
    Body(Undo { undo }): Body<Undo>,
) -> Answer<Restored> {
    const TOO_LATE: ApiError = ApiError::NotNow("That deletion can no longer be undone");
    let bin = HEXLOWER
        .decode(undo.as_bytes())
        .ok()
        .and_then(|bytes| bytes.try_into().ok())
        .ok_or(TOO_LATE)?;
    let restored = studies.store.take_out(PersonId(bin), owner).await?.ok_or(TOO_LATE)?;
    Ok(Json(Restored { restored: count(restored, "studies came back".into())? }))
}

/// Download every study that a search finds, as one PDN file.
#[utoipa::path(get, path = "/api/library/pdn", params(LibrarySearch), responses((status = 200, body = String, content_type = "text/plain", description = "The records")))]
async fn get_library_pdn(
    State(studies): State<Arc<Studies>>,
    client: Client,
    Visitor(owner): Visitor,
    Params(search): Params<LibrarySearch>,
) -> Result<Response, ApiError> {
    let name = format!("kingme-library-{}.pdn", local_date(Timestamp::now()));
    Ok(download(PDN, &name, streamed(&client, chunks(studies, owner, &search).await?)?))
}

/// Download the same with only the main lines and the standard tags.
#[utoipa::path(get, path = "/api/library/plain", params(LibrarySearch), responses((status = 200, body = String, content_type = "text/plain", description = "The records")))]
async fn get_plain_library(
    State(studies): State<Arc<Studies>>,
    client: Client,
    Visitor(owner): Visitor,
    Params(search): Params<LibrarySearch>,
) -> Result<Response, ApiError> {
    let plain = |chunk: Vec<u8>| {
        let games = Reader::new(&chunk[..]).encoded_as(Some(Encoding::UTF_8)).flatten().flatten();
        games.flat_map(|import| (import.record.to_plain() + "\n").into_bytes()).collect()
    };
    let runtime = studies.runtime.clone();
    let file = chunks(studies, owner, &search).await?.and_then(move |chunk| {
        let runtime = runtime.clone();
        async move { runtime.work(move || plain(chunk)).await }
    });
    let name = format!("kingme-library-{}-plain.pdn", local_date(Timestamp::now()));
    Ok(download(PDN, &name, streamed(&client, file)?))
}

async fn chunks(
    studies: Arc<Studies>,
    owner: PersonId,
    search: &LibrarySearch,
) -> Result<impl Stream<Item = Result<Vec<u8>, ApiError>> + use<>, ApiError> {
    search.check_whole()?;
    let keys = studies.store.keys_in_library(owner, search).await?;
    Ok(stream::try_unfold(keys.into_iter(), move |keys| {
        let studies = studies.clone();
        async move { Ok(studies.store.next_pdn(owner, keys).await?) }
    }))
}

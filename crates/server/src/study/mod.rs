//! Studies: the records in a visitor's library. Each is stored as PDN, and read again for every edit.

mod edit;
mod import;
mod reviews;
mod sheet;

pub(crate) use import::{Upload, record_of};
use kingme_pdn::{Reader, Record};
use kingme_rules::Rules;
pub(crate) use reviews::Reviews;
pub(crate) use sheet::{Sheet, Source, search_key};

use crate::app::App;
use crate::error::ApiError;
use crate::guard::Client;
use crate::id::{StudyId, TokenHash};
use crate::limits::Kind;
use crate::protocol::LibrarySearch;
use crate::store::StoreError;

/// A study as the database has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stored {
    pub(crate) id: StudyId,
    pub(crate) owner: TokenHash,
    /// The number of edits so far.
    pub(crate) version: u32,
    pub(crate) rules: Rules,
    pub(crate) pdn: String,
}

impl Stored {
    pub(crate) async fn load(app: &App, id: StudyId) -> Result<Stored, ApiError> {
        app.store.load_study(id).await?.ok_or(ApiError::NoSuchStudy)
    }

    /// It may be a megabyte, so the thread's other tasks are first handed on.
    pub(crate) fn record(&self) -> Result<Record, StoreError> {
        tokio::task::block_in_place(|| read(&self.pdn, self.rules)).map_err(StoreError::Damaged)
    }

    pub(crate) fn owned_by(self, visitor: TokenHash) -> Result<Stored, ApiError> {
        let refusal = ApiError::Forbidden("This study is somebody else's: make a copy of it");
        if self.owner == visitor { Ok(self) } else { Err(refusal) }
    }
}

/// Reads PDN that kingme wrote.
fn read(pdn: &str, rules: Rules) -> Result<Record, String> {
    match Reader::new(pdn.as_bytes()).under(Some(rules)).next() {
        Some(Ok(game)) => game.map(|import| import.record).map_err(|bad| bad.error.to_string()),
        _ => Err("it is not PDN".into()),
    }
}

/// Imports the games that a library lacks. Gives their number, and the study of the first game.
pub(crate) async fn shelve(
    app: &App,
    client: Client,
    owner: TokenHash,
    sheets: Vec<Sheet>,
) -> Result<(usize, Option<StudyId>), ApiError> {
    let Some(first) = sheets.first().map(|sheet| sheet.source) else { return Ok((0, None)) };
    let new = app.store.not_imported(owner, sheets).await?;
    make_room(app, client, owner, &new).await?;
    let added = app.store.import(owner, new).await?;
    Ok((added, app.store.study_from(owner, first).await?))
}

/// Refuses studies for which a library or an address has no room.
pub(crate) async fn make_room(
    app: &App,
    Client(ip): Client,
    owner: TokenHash,
    sheets: &[Sheet],
) -> Result<(), ApiError> {
    let (held, _) = app.store.search_library(owner, &LibrarySearch::default(), 0).await?;
    let most = app.limits.count(Kind::LibraryGames);
    if !sheets.is_empty() && held + sheets.len() > most {
        return Err(ApiError::LibraryFull(most));
    }
    app.throttle.shelve(ip, sheets.iter().map(|sheet| kilobytes(&sheet.pdn)).sum())
}

pub(crate) fn kilobytes(pdn: &str) -> usize {
    pdn.len().div_ceil(1024)
}

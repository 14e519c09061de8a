//! Studies: the records in a visitor's library. Each is stored as PDN, and read again for every edit.

mod edit;
mod import;
pub(crate) mod protocol;
mod routes;
mod searches;
mod sheet;
mod store;
mod turns;
mod upkeep;
mod words;

use std::sync::Arc;

use import::{Upload, record_of};
use kingme_pdn::{Encoding, Reader, Record};
use kingme_rules::Rules;
use protocol::LibrarySearch;
pub(crate) use routes::routes;
pub(crate) use sheet::Sheet;
use sheet::Source;
pub(crate) use store::{SavedStudy, StudyStore, heirs};
use turns::Turns;
use words::search_key;

use crate::Bounds;
use crate::client::{Client, Expense};
use crate::error::ApiError;
use crate::games::Games;
use crate::id::{PersonId, StudyId};
use crate::platform::{Lane, Runtime};
use crate::search::{Runner, Search, run};
use crate::store::{CutShort, Store, StoreError};

pub(crate) const SEARCHES: &[Runner] =
    &[run::<searches::Analysis>, run::<searches::Judgement>, run::<searches::ReviewSlice>];

/// All libraries.
pub(crate) struct Studies {
    runtime: Runtime,
    store: StudyStore,
    games: Arc<Games>,
    most_in_a_library: usize,
    turns: Turns,
}

impl Studies {
    pub(crate) fn new(
        runtime: &Runtime,
        store: &Store,
        bounds: Bounds,
        games: Arc<Games>,
    ) -> Arc<Studies> {
        let studies = Arc::new(Studies {
            runtime: runtime.clone(),
            store: StudyStore(store.clone()),
            games,
            most_in_a_library: bounds.library_games,
            turns: Turns::default(),
        });
        runtime.spawn(studies.clone().keep_up());
        studies
    }

    async fn load(&self, id: StudyId) -> Result<Stored, ApiError> {
        self.store.load_study(id).await?.ok_or(ApiError::NoSuchStudy)
    }

    async fn search<S: Search>(&self, client: &Client, search: &S) -> Result<S::Found, ApiError> {
        let _permit = client.spend(Expense::Search)?;
        let _turn = match search.lane() {
            Lane::Long => Some(self.turns.take(client.visitor().ok()).await),
            Lane::Short => None,
        };
        self.runtime.search(search).await
    }

    /// It may be a megabyte.
    fn record(&self, stored: &Stored) -> Result<Record, StoreError> {
        self.runtime.block(|| read(&stored.pdn, stored.rules)).map_err(StoreError::Damaged)
    }

    /// Imports the games that a library lacks.
    async fn shelve(
        &self,
        client: &Client,
        sheets: Vec<Sheet>,
        doubles: Doubles,
    ) -> Result<Shelved, ApiError> {
        let Some(first) = sheets.first().map(|sheet| (sheet.source, sheet.identity)) else {
            return Ok(Shelved::default());
        };
        let owner = client.visitor()?;
        let (mut new, twins) = self.store.not_imported(owner, sheets).await?;
        let differing = if doubles == Doubles::Add { 0 } else { twins.len() };
        new.extend(twins.into_iter().skip(differing));
        self.make_room(client, &new).await?;
        let what = format!("of {} new games were kept", new.len());
        let added = count(self.store.import(owner, new).await, what)?;
        Ok(Shelved { added, differing, first: self.store.study_of(owner, first).await? })
    }

    /// Refuses studies for which a library or an address has no room.
    async fn make_room(&self, client: &Client, sheets: &[Sheet]) -> Result<(), ApiError> {
        let held =
            self.store.search_library(client.visitor()?, &LibrarySearch::default(), 0).await?.total;
        if !sheets.is_empty() && held + sheets.len() > self.most_in_a_library {
            return Err(ApiError::LibraryFull(self.most_in_a_library));
        }
        client
            .spend(Expense::Kilobytes(sheets.iter().map(|sheet| kilobytes(&sheet.pdn)).sum()))
            .map(drop)
    }
}

/// What to do with a game that a library has with other notes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Doubles {
    Leave,
    Add,
}

/// What became of some sheets.
#[derive(Default)]
pub(crate) struct Shelved {
    pub(crate) added: usize,
    /// Those that were left out as doubles.
    pub(crate) differing: usize,
    /// The study of the first.
    pub(crate) first: Option<StudyId>,
}

/// A study as the database has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stored {
    pub(crate) id: StudyId,
    pub(crate) owner: PersonId,
    /// The number of edits so far.
    pub(crate) version: u32,
    pub(crate) rules: Rules,
    pub(crate) pdn: String,
    /// Whether its main line is as it came from a file or a game.
    pub(crate) is_imported: bool,
}

impl Stored {
    pub(crate) fn owned_by(self, visitor: PersonId) -> Result<Stored, ApiError> {
        let refusal = ApiError::Forbidden("This study is somebody else's: make a copy of it");
        if self.owner == visitor { Ok(self) } else { Err(refusal) }
    }
}

/// Reads PDN that kingme wrote.
fn read(pdn: &str, rules: Rules) -> Result<Record, String> {
    match Reader::new(pdn.as_bytes()).under(Some(rules)).encoded_as(Some(Encoding::UTF_8)).next() {
        Some(Ok(game)) => game.map(|import| import.record).map_err(|bad| bad.error.to_string()),
        _ => Err("it is not PDN".into()),
    }
}

/// The rows that bulk work has changed. If it was cut short, the error tells of them.
fn count(changes: Result<Vec<usize>, CutShort<usize>>, what: String) -> Result<usize, ApiError> {
    let sum = |changes: Vec<usize>| changes.into_iter().sum();
    changes
        .map(sum)
        .map_err(|CutShort { done, cause }| ApiError::from(cause).after(sum(done), what))
}

fn kilobytes(pdn: &str) -> usize {
    pdn.len().div_ceil(1024)
}

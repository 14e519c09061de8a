use std::ops::ControlFlow;

use axum::Json;
use axum::body::HttpBody;
use axum::extract::{Request, State};
use rusqlite::Connection;
use serde::Serialize;
use utoipa::ToSchema;

use super::Everything;
use super::file::{Item, MOST_BYTES, Reader};
use crate::client::{Client, Expense, Visitor};
use crate::error::ApiError;
use crate::http::{Answer, Bodies};
use crate::id::PersonId;
use crate::saved::{Arrival, load, meet_kin};
use crate::store::CutShort;

/// So much of a file is unpacked at a time.
const BYTES_IN_A_BATCH: usize = 64 << 10;

/// What became of a saved file.
#[derive(Clone, Copy, Debug, Default, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LoadReport {
    games: Loaded,
    parties: Loaded,
    clubs: Loaded,
    studies: Loaded,
    exercises: Loaded,
    cards: Loaded,
}

#[derive(Clone, Copy, Debug, Default, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Loaded {
    added: usize,
    /// Those that were here, and of which the file had a later state.
    updated: usize,
    /// Those that were here as the file has them, or in a later state.
    known: usize,
}

#[derive(Clone, Copy)]
enum Shelf {
    Games,
    Parties,
    Clubs,
    Studies,
    Exercises,
    Cards,
}

/// Add a saved file to what you have.
///
/// The body is the file: 64 MiB at most. All of it is checked before any is stored. What you have
/// already is not added again, so after an interruption, send it again.
#[utoipa::path(post, path = "/api/everything", request_body(content = Vec<u8>, content_type = "application/octet-stream"), responses((status = 200, body = LoadReport, description = "What was added")))]
pub(super) async fn load_everything(
    State(everything): State<Everything>,
    client: Client,
    Visitor(owner): Visitor,
    request: Request,
) -> Answer<LoadReport> {
    let _permit = client.spend(Expense::Upload(request.body().size_hint().upper()))?;
    let file = Bodies::file(request, MOST_BYTES).await?;
    let checked = everything.runtime.work_through(Reader::new(file.clone())?, check).await?;
    client.spend(Expense::Kilobytes(checked.unpacked.div_ceil(1024)))?;

    let mut report = LoadReport::default();
    match everything.add(Reader::new(file)?, owner, &mut report).await {
        Ok(()) => Ok(Json(report)),
        Err(error) => Err(error.after(report.changes(), "of the things in the file were loaded")),
    }
}

fn check(reader: &mut Reader) -> Result<ControlFlow<()>, ApiError> {
    Ok(reader.item()?.map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(())))
}

impl Everything {
    async fn add(
        &self,
        mut reader: Reader,
        owner: PersonId,
        report: &mut LoadReport,
    ) -> Result<(), ApiError> {
        const HELD: &str = "SELECT count(*) FROM studies WHERE owner = ?";
        let held: u32 =
            self.store.read(move |db| Ok(db.query_row(HELD, [owner.0], |row| row.get(0))?)).await?;
        loop {
            let room = self.most_in_a_library.saturating_sub(held as usize + report.studies.added);
            let batch;
            (batch, reader) =
                self.runtime.work(move || (next_batch(&mut reader, room.max(1)), reader)).await?;
            let batch = batch?;
            if batch.is_empty() {
                return Ok(());
            }
            let (stored, outcome) = match self
                .store
                .write_each(batch, move |db, item| store(db, owner, item, room > 0))
                .await
            {
                Ok(stored) => (stored, Ok(())),
                Err(CutShort { done, cause }) => (done, Err(cause)),
            };
            for arrivals in stored {
                for (shelf, arrival) in
                    arrivals.ok_or(ApiError::LibraryFull(self.most_in_a_library))?
                {
                    self.reload(shelf, &arrival)?;
                    report.count(shelf, &arrival);
                }
            }
            outcome?;
        }
    }

    fn reload(&self, shelf: Shelf, arrival: &Arrival) -> Result<(), ApiError> {
        match (shelf, arrival) {
            (Shelf::Games, Arrival::Updated(id)) => self.parties.games().reload(id.parse()?),
            (Shelf::Parties, Arrival::Updated(id)) => self.parties.reload(id.parse()?),
            (Shelf::Clubs, Arrival::Updated(id)) => self.clubs.reload(id.parse()?),
            _ => {}
        }
        Ok(())
    }
}

fn next_batch(reader: &mut Reader, most: usize) -> Result<Vec<Item>, ApiError> {
    let (mut batch, end) = (Vec::new(), reader.unpacked + BYTES_IN_A_BATCH);
    while reader.unpacked < end
        && batch.len() < most
        && let Some(item) = reader.item()?
    {
        batch.push(item);
    }
    Ok(batch)
}

/// Stores nothing, and gives `None`, for a new study if the library has no room.
fn store(
    db: &Connection,
    owner: PersonId,
    item: &Item,
    has_room: bool,
) -> rusqlite::Result<Option<Vec<(Shelf, Arrival)>>> {
    Ok(Some(match item {
        Item::Game(game) => vec![(Shelf::Games, load(game, db, owner)?)],
        Item::Party(party) => vec![(Shelf::Parties, load(party, db, owner)?)],
        Item::Club(club) => vec![(Shelf::Clubs, load(club, db, owner)?)],
        Item::Study(study) if study.is_imported_already(db, owner)? => {
            vec![(Shelf::Studies, Arrival::Known)]
        }
        Item::Study(study) if has_room => vec![(Shelf::Studies, load(study, db, owner)?)],
        Item::Study(study) => match meet_kin(study, db, owner)? {
            Some(arrival) => vec![(Shelf::Studies, arrival)],
            None => return Ok(None),
        },
        Item::Card(card) => vec![(Shelf::Cards, card.add(db, owner)?)],
        Item::Progress(progress) => {
            progress.add(db, owner)?.into_iter().map(|it| (Shelf::Exercises, it)).collect()
        }
    }))
}

impl LoadReport {
    fn count(&mut self, shelf: Shelf, arrival: &Arrival) {
        let loaded = match shelf {
            Shelf::Games => &mut self.games,
            Shelf::Parties => &mut self.parties,
            Shelf::Clubs => &mut self.clubs,
            Shelf::Studies => &mut self.studies,
            Shelf::Exercises => &mut self.exercises,
            Shelf::Cards => &mut self.cards,
        };
        *match arrival {
            Arrival::Added => &mut loaded.added,
            Arrival::Updated(_) => &mut loaded.updated,
            Arrival::Known => &mut loaded.known,
        } += 1;
    }

    fn changes(&self) -> usize {
        [self.games, self.parties, self.clubs, self.studies, self.exercises, self.cards]
            .iter()
            .map(|it| it.added + it.updated)
            .sum()
    }
}

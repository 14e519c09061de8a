use std::sync::atomic::{AtomicBool, Ordering};

use axum::Json;
use axum::body::{Bytes, HttpBody};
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
use crate::saved::{Arrival, load};

/// So much of a file shares a commit. Every game's moves wait for the same writer, so it is little.
const BYTES_IN_A_BATCH: usize = 256 << 10;

/// What became of a saved file.
#[derive(Clone, Copy, Debug, Default, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LoadReport {
    games: Loaded,
    parties: Loaded,
    studies: Loaded,
    exercises: Loaded,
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
    Studies,
    Exercises,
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
    let whole = file.clone();
    let unpacked = everything.runtime.work(move |stop| check(whole, stop)).await??;
    client.spend(Expense::Kilobytes(unpacked.div_ceil(1024)))?;

    let mut report = LoadReport::default();
    match everything.add(Reader::new(file)?, owner, &mut report).await {
        Ok(()) => Ok(Json(report)),
        Err(error) if report.is_unchanged() => Err(error),
        Err(error) => Err(ApiError::Unfinished(Box::new(error))),
    }
}

/// Gives the size of a file that is sound, unpacked.
fn check(file: Bytes, stop: &AtomicBool) -> Result<usize, ApiError> {
    let mut reader = Reader::new(file)?;
    while reader.item()?.is_some() {
        if stop.load(Ordering::Relaxed) {
            return Err(ApiError::Interrupted);
        }
    }
    Ok(reader.unpacked)
}

impl Everything {
    async fn add(
        &self,
        mut reader: Reader,
        owner: PersonId,
        report: &mut LoadReport,
    ) -> Result<(), ApiError> {
        let count = move |db: &Connection| {
            Ok(db.query_row("SELECT count(*) FROM studies WHERE owner = ?", [owner.0], |row| {
                row.get::<_, u32>(0)
            })?)
        };
        let held = self.store.read(count).await? as usize;
        loop {
            let batch = self.runtime.block(|| next_batch(&mut reader))?;
            if batch.is_empty() {
                return Ok(());
            }
            let (most, room) = (
                self.most_in_a_library,
                self.most_in_a_library.saturating_sub(held + report.studies.added),
            );
            let arrivals = self.store.write(move |db| store(db, owner, &batch, room)).await?;
            for (shelf, arrival) in arrivals.ok_or(ApiError::LibraryFull(most))? {
                match (shelf, &arrival) {
                    (Shelf::Games, Arrival::Updated(id)) => {
                        self.parties.games().reload(id.parse()?);
                    }
                    (Shelf::Parties, Arrival::Updated(id)) => self.parties.reload(id.parse()?),
                    _ => {}
                }
                report.count(shelf, &arrival);
            }
        }
    }
}

fn next_batch(reader: &mut Reader) -> Result<Vec<Item>, ApiError> {
    let (mut batch, end) = (Vec::new(), reader.unpacked + BYTES_IN_A_BATCH);
    while reader.unpacked < end
        && let Some(item) = reader.item()?
    {
        batch.push(item);
    }
    Ok(batch)
}

/// Stores nothing, and gives `None`, if the library has `room` for fewer studies than are new.
fn store(
    db: &Connection,
    owner: PersonId,
    batch: &[Item],
    room: usize,
) -> rusqlite::Result<Option<Vec<(Shelf, Arrival)>>> {
    db.execute_batch("SAVEPOINT batch")?;
    let mut arrivals = Vec::new();
    for item in batch {
        match item {
            Item::Game(game) => arrivals.push((Shelf::Games, load(game, db, owner)?)),
            Item::Party(party) => arrivals.push((Shelf::Parties, load(party, db, owner)?)),
            Item::Study(study) if study.is_imported_already(db, owner)? => {
                arrivals.push((Shelf::Studies, Arrival::Known));
            }
            Item::Study(study) => arrivals.push((Shelf::Studies, load(study, db, owner)?)),
            Item::Progress(progress) => arrivals
                .extend(progress.add(db, owner)?.into_iter().map(|it| (Shelf::Exercises, it))),
        }
    }
    let fits =
        arrivals.iter().filter(|it| matches!(it, (Shelf::Studies, Arrival::Added))).count() <= room;
    db.execute_batch(if fits { "RELEASE batch" } else { "ROLLBACK TO batch; RELEASE batch" })?;
    Ok(fits.then_some(arrivals))
}

impl LoadReport {
    fn count(&mut self, shelf: Shelf, arrival: &Arrival) {
        let loaded = match shelf {
            Shelf::Games => &mut self.games,
            Shelf::Parties => &mut self.parties,
            Shelf::Studies => &mut self.studies,
            Shelf::Exercises => &mut self.exercises,
        };
        *match arrival {
            Arrival::Added => &mut loaded.added,
            Arrival::Updated(_) => &mut loaded.updated,
            Arrival::Known => &mut loaded.known,
        } += 1;
    }

    fn is_unchanged(&self) -> bool {
        [self.games, self.parties, self.studies, self.exercises]
            .iter()
            .all(|it| it.added + it.updated == 0)
    }
}

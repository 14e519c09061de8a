use std::vec::IntoIter;

use axum::extract::State;
use axum::response::Response;
use futures_util::stream;
use jiff::Timestamp;
use rusqlite::Connection;

use super::Everything;
use super::file::{Item, Writer, line};
use crate::client::{Client, Visitor};
use crate::clubs::SavedClub;
use crate::error::ApiError;
use crate::games::SavedGame;
use crate::http::{CHUNK_BYTES, download, streamed};
use crate::id::PersonId;
use crate::parties::SavedParty;
use crate::practice::{Card, Progress};
use crate::saved::{Saved, Thing};
use crate::store::StoreError;
use crate::studies::SavedStudy;
use crate::views::local_date;

/// A file on its way out.
struct Saving {
    owner: PersonId,
    things: IntoIter<Thing>,
    writer: Writer,
}

/// Download your games, the parties that you host, the clubs that you direct, your studies, your progress and your cards, as one file.
#[utoipa::path(get, path = "/api/everything", responses((status = 200, body = Vec<u8>, content_type = "application/octet-stream", description = "The file")))]
pub(super) async fn save_everything(
    State(everything): State<Everything>,
    client: Client,
    Visitor(owner): Visitor,
) -> Result<Response, ApiError> {
    let saving = everything.store.read(move |db| Saving::begin(db, owner)).await?;
    let chunks =
        stream::try_unfold(Some(saving), move |saving| next_chunk(everything.clone(), saving));
    let name = format!("kingme-{}.kingme", local_date(Timestamp::now()));
    Ok(download("application/octet-stream", &name, streamed(&client, chunks)?))
}

async fn next_chunk(
    everything: Everything,
    saving: Option<Saving>,
) -> Result<Option<(Vec<u8>, Option<Saving>)>, ApiError> {
    let Some(mut saving) = saving else { return Ok(None) };
    let (items, mut saving) =
        everything.store.read(move |db| Ok((saving.next_items(db)?, saving))).await?;
    if items.is_empty() {
        return Ok(Some((saving.writer.finish(), None)));
    }
    let pack = move || {
        for (item, line) in items {
            match item.check() {
                Ok(()) => saving.writer.write(&line),
                // It would have the whole file refused.
                Err(cause) => tracing::error!("not saved: {cause}"),
            }
        }
        Some((saving.writer.take(), Some(saving)))
    };
    everything.runtime.work(pack).await
}

impl Saving {
    fn begin(db: &Connection, owner: PersonId) -> Result<Saving, StoreError> {
        let mut writer = Writer::new();
        writer.write(&line(&Item::Progress(Progress::read(db, owner)?)));
        for card in Card::all(db, owner)?.into_iter().filter(|card| card.check().is_ok()) {
            writer.write(&line(&Item::Card(card)));
        }
        let things = [
            Thing::all(db, SavedGame::ALL, owner, Thing::Game)?,
            Thing::all(db, SavedParty::ALL, owner, Thing::Party)?,
            Thing::all(db, SavedClub::ALL, owner, Thing::Club)?,
            Thing::all(db, SavedStudy::ALL, owner, Thing::Study)?,
        ];
        Ok(Saving { owner, things: things.concat().into_iter(), writer })
    }

    /// Each with its line.
    fn next_items(&mut self, db: &Connection) -> Result<Vec<(Item, String)>, StoreError> {
        let (mut items, mut bytes) = (Vec::new(), 0);
        while bytes < CHUNK_BYTES
            && let Some(thing) = self.things.next()
        {
            let item = match thing {
                Thing::Game(id) => fetch(db, self.owner, &id.to_string())?.map(Item::Game),
                Thing::Party(id) => fetch(db, self.owner, &id.to_string())?.map(Item::Party),
                Thing::Club(id) => fetch(db, self.owner, &id.to_string())?.map(Item::Club),
                Thing::Study(id) => fetch(db, self.owner, &id.to_string())?.map(Item::Study),
            };
            if let Some(item) = item {
                let line = line(&item);
                bytes += line.len();
                items.push((item, line));
            }
        }
        Ok(items)
    }
}

/// Nothing, if it is damaged or has been deleted meanwhile.
fn fetch<S: Saved>(db: &Connection, owner: PersonId, id: &str) -> Result<Option<S>, StoreError> {
    let is_there =
        db.prepare_cached(&format!("SELECT 1 FROM {} WHERE id = ?", S::TABLE))?.exists([id])?;
    match is_there.then(|| S::read(db, owner, id)).transpose() {
        Err(StoreError::Damaged(cause)) => {
            Ok(None).inspect(|_| tracing::error!("not saved: {cause}"))
        }
        found => found,
    }
}

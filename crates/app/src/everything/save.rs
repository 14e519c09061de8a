use axum::body::Body;
use axum::extract::State;
use axum::response::Response;
use futures_util::stream;
use jiff::Timestamp;
use rusqlite::Connection;

use super::Everything;
use super::file::{Item, Writer};
use crate::client::Visitor;
use crate::error::ApiError;
use crate::games::SavedGame;
use crate::http::download;
use crate::id::PersonId;
use crate::parties::SavedParty;
use crate::practice::Progress;
use crate::saved::{Saved, ids};
use crate::store::StoreError;
use crate::studies::SavedStudy;
use crate::views::local_date;

/// A download holds so many in memory at a time.
const ITEMS_IN_A_CHUNK: usize = 20;

/// Reads one item, unless it has been deleted meanwhile.
type Fetch = Box<dyn Fn(&Connection) -> Result<Option<Item>, StoreError> + Send>;

/// Download your games, the parties that you host, your studies and your progress, as one file.
#[utoipa::path(get, path = "/api/everything", responses((status = 200, body = Vec<u8>, content_type = "application/octet-stream", description = "The file")))]
pub(super) async fn save_everything(
    State(everything): State<Everything>,
    Visitor(owner): Visitor,
) -> Result<Response, ApiError> {
    let fetches = everything.store.read(move |db| Ok(list(db, owner)?)).await?.into_iter();
    let chunks =
        stream::try_unfold((fetches, Some(Writer::new())), move |(mut fetches, writer)| {
            let everything = everything.clone();
            async move {
                let Some(mut writer) = writer else { return Ok::<_, StoreError>(None) };
                let next: Vec<Fetch> = fetches.by_ref().take(ITEMS_IN_A_CHUNK).collect();
                if next.is_empty() {
                    return Ok(Some((writer.finish(), (fetches, None))));
                }
                let read = move |db: &Connection| {
                    next.iter().filter_map(|fetch| fetch(db).transpose()).collect()
                };
                let mut items: Vec<Item> = everything.store.read(read).await?;
                let bytes = everything.runtime.block(|| {
                    // It would have the whole file refused.
                    items.retain(|item| {
                        item.check()
                            .inspect_err(|cause| tracing::error!("not saved: {cause}"))
                            .is_ok()
                    });
                    writer.write(&items)
                });
                Ok(Some((bytes, (fetches, Some(writer)))))
            }
        });
    let name = format!("kingme-{}.kingme", local_date(Timestamp::now()));
    Ok(download("application/octet-stream", &name, Body::from_stream(chunks)))
}

fn list(db: &Connection, owner: PersonId) -> rusqlite::Result<Vec<Fetch>> {
    let progress: Fetch = Box::new(move |db| Ok(Some(Item::Progress(Progress::read(db, owner)?))));
    let games = each::<SavedGame>(db, owner, Item::Game)?;
    let parties = each::<SavedParty>(db, owner, Item::Party)?;
    let studies = each::<SavedStudy>(db, owner, Item::Study)?;
    Ok([progress].into_iter().chain(games).chain(parties).chain(studies).collect())
}

fn each<S: Saved + 'static>(
    db: &Connection,
    owner: PersonId,
    item: fn(S) -> Item,
) -> rusqlite::Result<Vec<Fetch>> {
    let fetch = |id: String| -> Fetch {
        Box::new(move |db| {
            let is_there = db
                .prepare_cached(&format!("SELECT 1 FROM {} WHERE id = ?", S::TABLE))?
                .exists([&id])?;
            match is_there.then(|| S::read(db, owner, &id)).transpose() {
                Err(StoreError::Damaged(cause)) => {
                    Ok(None).inspect(|_| tracing::error!("not saved: {cause}"))
                }
                found => Ok(found?.map(item)),
            }
        })
    };
    Ok(ids::<S>(db, owner)?.into_iter().map(fetch).collect())
}

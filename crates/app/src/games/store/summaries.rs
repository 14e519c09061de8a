//! Games as lists show them. A long game's entry is stored as its *summary*, so it is replayed once for each change.

use std::time::Duration;

use rusqlite::Connection;
use sha2::{Digest, Sha256};

use super::read::load;
use super::{GameStore, duration, millis};
use crate::games::protocol::{Listed, ListedJson};
use crate::id::PersonId;
use crate::store::{StoreError, damaged, date, json, rows, run};

/// Raise this when a [`Listed`] changes, so that all are made again. A new version of kingme does the same.
const FORM: u32 = 3;
/// A game with fewer events is quicker to replay than to store.
const FEWEST_EVENTS: i64 = 100;

/// What a summary must have been made from.
struct Source {
    key: i64,
    updated: i64,
    events: i64,
    stamp: [u8; 32],
}

impl GameStore {
    /// A game that is damaged is logged and left out, so that it hides no other.
    pub(crate) async fn listed(
        &self,
        ids: Vec<String>,
        viewer: PersonId,
    ) -> Result<Vec<ListedJson>, StoreError> {
        let (store, now) = (self.store.giving_way(), self.now());
        let find = move |db: &Connection, id: &String| {
            let found = find(db, id, viewer, now)
                .inspect_err(|error| tracing::error!("game {id}: {error}"));
            Ok(found.ok().flatten().map(|found| (id.clone(), found)))
        };
        let (mut listed, mut new) = (Vec::new(), Vec::new());
        for (id, (entry, stamp)) in store.read_each(ids, find).await?.into_iter().flatten() {
            new.extend(stamp.map(|stamp| (id, stamp, entry.clone())));
            listed.push(entry);
        }
        let keep = move |db: &Connection, (id, stamp, entry): &(String, [u8; 32], ListedJson)| {
            // Or a name that has just been deleted could be stored again.
            let Some(Source { key, .. }) = source(db, id)?.filter(|source| source.stamp == *stamp)
            else {
                return Ok(());
            };
            run(
                db,
                "REPLACE INTO summaries VALUES (?, ?, ?, ?, ?)",
                (key, viewer.0, stamp, millis(now), json(entry)?),
            )
        };
        // A full disk has its lists too.
        let _ = store.write_each(new, keep).await;
        Ok(listed)
    }
}

/// An entry, with its stamp if it is new and worth storing.
type Found = (ListedJson, Option<[u8; 32]>);

fn find(
    db: &Connection,
    id: &str,
    viewer: PersonId,
    now: Duration,
) -> Result<Option<Found>, StoreError> {
    const SQL: &str =
        "SELECT time, listed FROM summaries WHERE game = ? AND viewer = ? AND stamp = ?";
    let Some(Source { key, updated, events, stamp }) = source(db, id)? else { return Ok(None) };
    if let Some((time, stored)) = rows::<(i64, String)>(db, SQL, (key, viewer.0, stamp))?.pop()
        && let Ok(stored) = serde_json::from_str::<ListedJson>(&stored)
    {
        return Ok(Some((stored.after(now.saturating_sub(duration(time))), None)));
    }
    let Some(seated) = load(db, id.parse().map_err(damaged)?)? else { return Ok(None) };
    let listed = Listed::new(&seated, viewer, now, date(updated)?);
    Ok(Some((listed.into(), (events >= FEWEST_EVENTS).then_some(stamp))))
}

fn source(db: &Connection, id: &str) -> rusqlite::Result<Option<Source>> {
    const SQL: &str = "SELECT key, updated, (SELECT coalesce(max(version), 0) FROM events WHERE game = key),
        json_array(rematch, (SELECT json_group_array(json_array(side, hex(holder), name)) FROM seats WHERE game = key))
        FROM games WHERE id = ?";
    Ok(rows::<(i64, i64, i64, String)>(db, SQL, [id])?.pop().map(|(key, updated, events, rest)| {
        let all = format!("{} {FORM} {updated} {events} {rest}", env!("CARGO_PKG_VERSION"));
        Source { key, updated, events, stamp: Sha256::digest(all).into() }
    }))
}

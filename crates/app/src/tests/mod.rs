//! What is stored, across all features, and what the tests of each run on.

mod clubs;
mod parties;
mod platform;
mod progress;
mod samples;
mod studies;
mod versions;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub(crate) use platform::{Plain, client};
use rusqlite::Connection;
use samples::{Sample, samples};
use tempfile::TempDir;

use crate::games::GameStore;
use crate::id::PersonId;
use crate::parties::PartyStore;
use crate::store::{OneConnection, Store, StoreError};
use crate::studies::StudyStore;

const FILE: &str = "kingme.db";
/// Fixtures from version 6 have a linked device, and a recovery phrase.
const PEOPLE: &str = "INSERT INTO devices VALUES (unhex(format('%.64c', '7')), unhex(format('%.64c', '8')), 'Firefox on Linux', 1);
    INSERT INTO recovery_phrases (hash, person) VALUES (unhex(format('%.64c', '9')), unhex(format('%.64c', '8')))";

/// Every feature's queries, on one database.
pub(crate) struct Stores {
    all: Store,
    pub(crate) games: GameStore,
    parties: PartyStore,
    studies: StudyStore,
}

async fn open(folder: &Path) -> Stores {
    let connection = Connection::open(folder.join(FILE)).unwrap();
    let all = Store::new(Arc::new(OneConnection::new(connection).unwrap()));
    let games = GameStore::open(all.clone()).await.unwrap();
    Stores { games, parties: PartyStore(all.clone()), studies: StudyStore(all.clone()), all }
}

pub(crate) async fn store() -> (Stores, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (open(folder.path()).await, folder)
}

async fn execute(store: &Stores, sql: &'static str) -> Result<(), StoreError> {
    store.all.write(move |db| db.execute_batch(sql)).await
}

async fn filled_store() -> (Stores, TempDir) {
    let (store, folder) = store().await;
    for sample in samples() {
        sample.store(&store).await;
    }
    parties::store_sample_party(&store).await;
    clubs::store_sample_club(&store).await;
    studies::store_sample_studies(&store).await;
    progress::store_sample_progress(&store).await;
    store.all.write(|db| db.execute_batch(PEOPLE)).await.unwrap();
    (store, folder)
}

#[tokio::test]
async fn what_is_stored_is_what_is_loaded() {
    let (store, _folder) = filled_store().await;
    for Sample { end, .. } in samples() {
        assert_eq!(store.games.load(end.id).await.unwrap(), Some(end));
    }
}

#[tokio::test]
async fn a_full_database_keeps_nothing_of_a_change_and_recovers() {
    let (store, _folder) = store().await;
    execute(&store, "PRAGMA max_page_count = 1").await.unwrap();
    let mut seated = samples().remove(0).start;
    let mut stored = 0;
    let error = loop {
        seated = seated.next(Duration::ZERO);
        match store.games.create(seated.clone()).await {
            Ok(()) if stored < 1000 => stored += 1,
            result => break result,
        }
    };
    assert_eq!(error, Err(StoreError::Full));
    assert_eq!(store.games.load(seated.id).await, Ok(None));
    assert_eq!(store.games.games_of(samples::ANN, None, 0, 1000).await.unwrap().0.len(), stored);

    execute(&store, "PRAGMA max_page_count = 1000000").await.unwrap();
    store.games.create(seated).await.unwrap();
}

async fn stored_uptime(store: &Stores) -> i64 {
    let time =
        store.all.read(|db| Ok(db.query_row("SELECT time FROM uptime", [], |row| row.get(0))?));
    time.await.unwrap()
}

#[tokio::test]
async fn the_heartbeat_writes_only_while_a_clock_runs() {
    let (store, _folder) = filled_store().await;
    tokio::time::sleep(Duration::from_millis(2)).await;
    execute(&store, "UPDATE uptime SET time = 0").await.unwrap();
    store.games.heartbeat(Duration::from_secs(3600)).await.unwrap();
    assert!(stored_uptime(&store).await > 0);

    execute(&store, "UPDATE uptime SET time = 0; UPDATE games SET clock_running = 0")
        .await
        .unwrap();
    store.games.heartbeat(Duration::from_secs(3600)).await.unwrap();
    assert_eq!(stored_uptime(&store).await, 0);
}

#[tokio::test]
async fn a_damaged_game_is_named_and_hides_no_other() {
    let (store, _folder) = filled_store().await;
    let listed =
        async |visitor: PersonId| store.games.games_of(visitor, None, 0, 99).await.unwrap().0.len();
    let before = listed(samples::ANN).await;
    execute(&store, r#"UPDATE events SET event = '{"moved":"1-32"}' WHERE game = 1"#)
        .await
        .unwrap();
    assert!(matches!(store.games.load(samples()[0].end.id).await, Err(StoreError::Damaged(_))));
    assert_eq!(listed(samples::ANN).await, before - 1);
}

#[tokio::test]
async fn a_request_that_was_under_way_gives_nothing_to_one_who_has_departed() {
    let (store, _folder) = store().await;
    let seated = samples().remove(0).start;
    store.games.create(seated.clone()).await.unwrap();
    store
        .all
        .write(|db| db.execute("INSERT INTO departed VALUES (?)", [samples::ANN.0]))
        .await
        .unwrap();
    assert_eq!(store.games.create(seated.next(Duration::ZERO)).await, Err(StoreError::Departed));
    assert_eq!(store.games.seat(seated.id, seated.seats, None).await, Err(StoreError::Departed));
}

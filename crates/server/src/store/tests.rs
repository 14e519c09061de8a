mod fixtures;
mod parties;
mod samples;
mod studies;

use samples::{Sample, samples};
use tempfile::TempDir;

use super::*;
use crate::id::TokenHash;

fn store() -> (Store, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Store::open(folder.path()).unwrap(), folder)
}

async fn execute(store: &Store, sql: &'static str) -> Result<(), StoreError> {
    store.writer.write(move |db| db.execute_batch(sql)).await
}

async fn filled_store() -> (Store, TempDir) {
    let (store, folder) = store();
    for sample in samples() {
        sample.store(&store).await;
    }
    parties::store_sample_party(&store).await;
    studies::store_sample_studies(&store).await;
    (store, folder)
}

#[tokio::test]
async fn what_is_stored_is_what_is_loaded() {
    let (store, _folder) = filled_store().await;
    for Sample { end, .. } in samples() {
        assert_eq!(store.load(end.id).await.unwrap(), Some(end));
    }
}

/// A killed process cannot show this: the system still writes out what it was given.
#[tokio::test]
async fn a_commit_waits_for_the_disk() {
    let (store, _folder) = store();
    let (found, level) = std::sync::mpsc::channel();
    let read = move |db: &Connection| {
        db.pragma_query_value(None, "synchronous", |row| row.get::<_, u8>(0))
            .map(|it| found.send(it).unwrap())
    };
    store.writer.write(read).await.unwrap();
    assert_eq!(level.recv(), Ok(2), "FULL");
}

#[tokio::test]
async fn a_full_database_keeps_nothing_of_a_change_and_recovers() {
    let (store, _folder) = store();
    execute(&store, "PRAGMA max_page_count = 1").await.unwrap();
    let mut table = samples().remove(0).start;
    let mut stored = 0;
    let error = loop {
        table = table.next();
        match store.create(table.clone()).await {
            Ok(()) if stored < 1000 => stored += 1,
            result => break result,
        }
    };
    assert_eq!(error, Err(StoreError::Full));
    assert_eq!(store.load(table.id).await, Ok(None));
    assert_eq!(store.games_of(samples::ANN, None, 0, 1000).await.unwrap().len(), stored);

    execute(&store, "PRAGMA max_page_count = 1000000").await.unwrap();
    store.create(table).await.unwrap();
}

#[tokio::test]
async fn a_bad_change_fails_alone_among_those_that_share_its_commit() {
    let (store, _folder) = store();
    let (release, released) = std::sync::mpsc::channel::<()>();
    let (started, has_started) = tokio::sync::oneshot::channel();
    let started = std::sync::Mutex::new(Some(started));
    // Holds the writer, so that the next three changes are all waiting when it looks.
    let held = store.writer.write(move |_| {
        started.lock().unwrap().take().map(|started| started.send(()));
        let _ = released.recv();
        Ok(())
    });
    let batch = async {
        has_started.await.unwrap();
        tokio::join!(
            biased;
            execute(&store, "UPDATE uptime SET time = time + 1"),
            execute(&store, "UPDATE uptime SET time = time + 10; DELETE FROM nowhere"),
            execute(&store, "UPDATE uptime SET time = time + 100"),
            async { drop(release) },
        )
    };
    let (_, (first, bad, last, ())) = tokio::join!(held, batch);
    assert!(first.is_ok() && bad.is_err() && last.is_ok());
    assert_eq!(stored_uptime(&store).await, 101);
}

async fn stored_uptime(store: &Store) -> i64 {
    let time = store.read(|db| Ok(db.query_row("SELECT time FROM uptime", [], |row| row.get(0))?));
    time.await.unwrap()
}

#[tokio::test]
async fn the_heartbeat_writes_only_while_a_clock_runs() {
    let (store, _folder) = filled_store().await;
    tokio::time::sleep(Duration::from_millis(2)).await;
    execute(&store, "UPDATE uptime SET time = 0").await.unwrap();
    store.heartbeat().await.unwrap();
    assert!(stored_uptime(&store).await > 0);

    execute(&store, "UPDATE uptime SET time = 0; UPDATE games SET clock_running = 0")
        .await
        .unwrap();
    store.heartbeat().await.unwrap();
    assert_eq!(stored_uptime(&store).await, 0);
}

#[tokio::test]
async fn a_damaged_game_is_named_and_hides_no_other() {
    let (store, _folder) = filled_store().await;
    let listed =
        async |visitor: TokenHash| store.games_of(visitor, None, 0, 99).await.unwrap().len();
    let before = listed(samples::ANN).await;
    execute(&store, r#"UPDATE events SET event = '{"moved":"1-32"}' WHERE game = 1"#)
        .await
        .unwrap();
    assert!(matches!(store.load(samples()[0].end.id).await, Err(StoreError::Damaged(_))));
    assert_eq!(listed(samples::ANN).await, before - 1);
}

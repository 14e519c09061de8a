use tempfile::TempDir;

use super::*;

fn store() -> (Files, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Files::open(folder.path()).unwrap(), folder)
}

async fn execute(store: &Files, sql: &'static str) -> Result<(), StoreError> {
    store.write(Box::new(move |db| db.execute_batch(sql)), Priority::Play, Traces::Any).await
}

async fn stored_uptime(store: &Files) -> i64 {
    store
        .play_reader
        .lock()
        .await
        .query_row("SELECT time FROM uptime", [], |row| row.get(0))
        .unwrap()
}

/// A killed process cannot show this: the system still writes out what it was given.
#[tokio::test]
async fn a_commit_waits_for_the_disk() {
    let (store, _folder) = store();
    let (found, level) = std::sync::mpsc::channel();
    let read = move |db: &Connection| {
        let setting = |name| db.pragma_query_value(None, name, |row| row.get::<_, u8>(0));
        found.send((setting("synchronous")?, setting("fullfsync")?)).unwrap();
        Ok(())
    };
    store.write(Box::new(read), Priority::Play, Traces::Any).await.unwrap();
    assert_eq!(level.recv(), Ok((2, 1)), "FULL, and on macOS too");
}

#[tokio::test]
async fn a_bad_change_fails_alone_among_those_that_share_its_commit() {
    let (store, _folder) = store();
    let (release, released) = std::sync::mpsc::channel::<()>();
    let (started, has_started) = tokio::sync::oneshot::channel();
    let started = std::sync::Mutex::new(Some(started));
    // Holds the writer, so that the next three changes are all waiting when it looks.
    let held = store.write(
        Box::new(move |_| {
            started.lock().unwrap().take().map(|started| started.send(()));
            let _ = released.recv();
            Ok(())
        }),
        Priority::Play,
        Traces::Any,
    );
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

#[tokio::test]
async fn what_is_erased_stays_in_no_file() {
    let (store, folder) = store();
    let holds_the_name = || {
        let mut files =
            std::fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
        files.any(|file| {
            String::from_utf8_lossy(&std::fs::read(file).unwrap_or_default()).contains("Quentin")
        })
    };
    execute(&store, "INSERT INTO parties (id, host, created) VALUES ('Quentin', x'00', 0)")
        .await
        .unwrap();
    assert!(holds_the_name());

    let backup = Connection::open(folder::database(folder.path())).unwrap();
    backup.execute_batch("BEGIN; SELECT count(*) FROM parties").unwrap();
    store
        .write(Box::new(|db| db.execute_batch("DELETE FROM parties")), Priority::Play, Traces::None)
        .await
        .unwrap();
    assert!(holds_the_name(), "a reader keeps the old pages");
    drop(backup);
    execute(&store, "").await.unwrap();
    assert!(!holds_the_name());
}

#[tokio::test]
async fn play_goes_before_other_work_that_came_earlier() {
    let (store, _folder) = store();
    let ((release, released), (done, order)) =
        (std::sync::mpsc::channel::<()>(), std::sync::mpsc::channel());
    let note = |name: &'static str, priority| {
        let done = done.clone();
        store.write(Box::new(move |_| done.send(name).or(Ok(()))), priority, Traces::Any)
    };
    let held =
        store.write(Box::new(move |_| released.recv().or(Ok(()))), Priority::Other, Traces::Any);
    let _ = tokio::join!(biased; held, note("import", Priority::Other), note("move", Priority::Play), async { drop(release) });
    assert_eq!(Vec::from_iter(order.try_iter()), ["move", "import"]);
}

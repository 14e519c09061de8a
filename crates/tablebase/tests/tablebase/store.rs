use std::time::Duration;
use std::{fs, thread};

use kingme_rules::{Position, Rules};
use kingme_tablebase::{TableStore, Value};

use crate::{build, file, position};

const RULES: Rules = Rules::English;

fn wait_for(store: &TableStore) {
    while store.prepare_for(&Position::start(RULES)) {
        thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn it_builds_and_mends_four_pieces_once_the_ending_is_near() {
    let folder = tempfile::tempdir().unwrap();
    build(folder.path(), RULES, 2);
    fs::write(file(folder.path(), RULES, "K-K"), "spoilt").unwrap();
    let store = TableStore::building(folder.path());
    assert_eq!(store.tables_for(&Position::start(RULES)).unwrap().most_pieces(), 2);
    assert!(!store.prepare_for(&Position::start(RULES)));
    let [trouble] = &store.new_troubles()[..] else { panic!("one file is spoilt") };
    assert!(trouble.starts_with("not using ") && trouble.contains("K-K.kmtb"), "{trouble}");
    assert!(store.new_troubles().is_empty());

    let ending = position(RULES, "B:W21-26:B1-6");
    store.tables_for(&ending);
    wait_for(&store);
    let tables = store.tables_for(&ending).unwrap();
    assert!(tables.is_complete(4) && tables.most_pieces() == 4);
    assert_eq!(tables.probe(&position(RULES, "B:WK18:BK15")), Some(Value::Win(1)));
}

#[test]
fn a_store_that_only_reads_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let store = TableStore::reading(folder.path());
    assert!(store.tables_for(&position(RULES, "B:WK18:BK15")).is_none());
    wait_for(&store);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_build_that_fails_is_told_of() {
    let no_folder = tempfile::NamedTempFile::new().unwrap();
    let (store, ending) = (TableStore::building(no_folder.path()), position(RULES, "B:WK18:BK15"));
    store.tables_for(&ending);
    wait_for(&store);
    assert!(store.tables_for(&ending).is_none());
    let troubles = store.new_troubles();
    assert!(
        troubles.iter().any(|it| it.starts_with("no endgame tables were built: ")),
        "{troubles:?}"
    );
}

#[test]
fn a_store_in_memory_answers_from_a_whole_bundle_as_the_files_do() {
    let (folder, store) = (tempfile::tempdir().unwrap(), TableStore::in_memory());
    let (bundle, ending) =
        (TableStore::bundle(folder.path(), RULES).unwrap(), position(RULES, "B:WK19,21:BK10,K11"));
    store.expect(RULES);
    assert!(store.prepare_for(&ending) && store.tables_for(&ending).is_none());
    assert!(
        !store.receive(RULES, &bundle[..bundle.len() - 1]) && !store.receive(Rules::Pool, &bundle)
    );
    assert!(!store.prepare_for(&ending) && store.tables_for(&ending).is_none());

    assert!(store.receive(RULES, &bundle));
    let value = |store: &TableStore| store.tables_for(&ending).unwrap().probe(&ending).unwrap();
    assert_eq!(value(&store), value(&TableStore::reading(folder.path())));
}

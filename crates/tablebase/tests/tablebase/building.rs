use std::fs::{self, File};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use kingme_rules::Rules;
use kingme_tablebase::{Build, BuildError, Material, Tablebase};
use tempfile::{TempDir, tempdir};

use crate::{build, file, shared_data_dir, tables};

const RULES: Rules = Rules::Russian;

fn assert_as_if_undisturbed(data_dir: &TempDir) {
    for name in tables(RULES).materials().iter().map(Material::to_string) {
        let read = |data_dir| fs::read(file(data_dir, RULES, &name)).unwrap();
        assert!(read(data_dir.path()) == read(&shared_data_dir(RULES)), "{name} differs");
    }
}

#[test]
fn a_stopped_build_leaves_whole_tables_and_resumes() {
    let (data_dir, stop) = (tempdir().unwrap(), AtomicBool::new(false));
    let first = Build::plan(data_dir.path(), RULES, 3).unwrap();
    let result = first.run(&stop, |now| stop.store(now.done > first.positions() / 2, Relaxed));
    assert!(matches!(result, Err(BuildError::Stopped)));
    let part = Tablebase::open(data_dir.path(), RULES);
    assert!(part.is_complete(2) && !part.is_complete(3));
    part.verify(|_, result| result.unwrap());

    // As a kill in mid-write leaves them, in this release and in the first.
    let drafts = [".KM-K.kmtb.x7Tq2b", "build.part"].map(|name| first.folder().join(name));
    drafts.iter().for_each(|draft| fs::write(draft, "KINGME").unwrap());
    let rest = Build::plan(data_dir.path(), RULES, 3).unwrap().threads(NonZeroUsize::MIN);
    assert!(rest.positions() < first.positions());
    let mut done = Vec::new();
    rest.run(&AtomicBool::new(false), |now| done.push(now.done)).unwrap();
    assert!(done.is_sorted() && done.last() == Some(&rest.positions()));
    assert!(drafts.iter().all(|draft| !draft.exists()));
    assert_as_if_undisturbed(&data_dir);
    assert_eq!(Build::plan(data_dir.path(), RULES, 3).unwrap().positions(), 0);
}

#[test]
fn builds_of_one_folder_share_it() {
    let data_dir = tempdir().unwrap();
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| assert!(build(data_dir.path(), RULES, 3).is_complete(3)));
        }
    });
    assert_as_if_undisturbed(&data_dir);
}

#[test]
fn a_build_waits_for_the_lock_and_can_be_stopped_there() {
    let (data_dir, stop) = (tempdir().unwrap(), AtomicBool::new(false));
    let plan = Build::plan(data_dir.path(), RULES, 2).unwrap();
    fs::create_dir_all(plan.folder()).unwrap();
    let lock = File::create(plan.folder().join("build.lock")).unwrap();
    lock.lock().unwrap();
    let result = plan.run(&stop, |now| stop.store(now.waiting, Relaxed));
    assert!(matches!(result, Err(BuildError::Stopped)));
    assert_eq!(Tablebase::open(data_dir.path(), RULES).most_pieces(), 0);
}

#[test]
fn a_damaged_table_is_built_again() {
    let data_dir = tempdir().unwrap();
    build(data_dir.path(), RULES, 3);
    let path = file(data_dir.path(), RULES, "K-KM");
    let mut bytes = fs::read(&path).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(&path, bytes).unwrap();

    let plan = Build::plan(data_dir.path(), RULES, 3).unwrap();
    assert_eq!(plan.replaces().iter().map(|problem| &problem.path).collect::<Vec<_>>(), [&path]);
    plan.run(&AtomicBool::new(false), |_| {}).unwrap();
    assert_as_if_undisturbed(&data_dir);
}

#[test]
fn impossible_requests_name_their_cause() {
    let data_dir = tempdir().unwrap();
    let refusal = Build::plan(data_dir.path(), RULES, 7).err().unwrap();
    assert_eq!(refusal.to_string(), "tables have from 2 to 6 pieces, not 7");

    fs::write(data_dir.path().join("tablebases"), "").unwrap();
    let plan = Build::plan(data_dir.path(), RULES, 2).unwrap();
    let refusal = plan.run(&AtomicBool::new(false), |_| {}).unwrap_err();
    assert_eq!(refusal.to_string(), format!("cannot write {}", plan.folder().display()));
}

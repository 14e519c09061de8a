//! Self-play and training, on runs small enough to repeat.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use kingme_engine::Evaluation;
use kingme_lab::{SelfPlay, Training, WorkError};
use kingme_network::{Learner, Network};
use kingme_rules::Rules;
use tempfile::tempdir;

fn self_play(folder: &Path, batches: u32) -> SelfPlay {
    SelfPlay {
        rules: Rules::Pool,
        evaluation: Evaluation::Heuristic,
        nodes: 20.try_into().unwrap(),
        fewest_pieces: 0,
        tables: None,
        batches: batches.try_into().unwrap(),
        seed: 1,
        folder: folder.into(),
    }
}

fn training(folder: &Path, out: &str) -> Training {
    let epochs = 3.try_into().unwrap();
    Training {
        folders: vec![folder.into()],
        from: None,
        split: true,
        blend: false,
        rate: 0.003,
        epochs,
        seed: 1,
        out: folder.join(out),
    }
}

fn batch(folder: &Path, number: u32) -> Vec<u8> {
    fs::read(folder.join(format!("{number:06}.samples"))).unwrap()
}

#[test]
fn self_play_goes_on_from_what_it_has_and_mends_what_is_damaged() {
    let [whole, resumed] = [(); 2].map(|()| tempdir().unwrap());
    let samples = self_play(whole.path(), 3).run(|| {}).unwrap();
    self_play(resumed.path(), 2).run(|| {}).unwrap();
    let kept = resumed.path().join("000000.samples");
    let written = fs::metadata(&kept).unwrap().modified().unwrap();
    fs::write(resumed.path().join("000001.samples"), &batch(whole.path(), 1)[..100]).unwrap();

    assert_eq!(self_play(resumed.path(), 3).run(|| {}).unwrap(), samples);
    assert!((0..3).all(|number| batch(whole.path(), number) == batch(resumed.path(), number)));
    assert!(batch(whole.path(), 0) != batch(whole.path(), 1));
    assert_eq!(fs::metadata(&kept).unwrap().modified().unwrap(), written);
}

#[test]
fn games_that_are_cut_short_give_fewer_samples() {
    let samples = |fewest_pieces| {
        let folder = tempdir().unwrap();
        SelfPlay { fewest_pieces, ..self_play(folder.path(), 1) }.run(|| {}).unwrap()
    };
    assert!(samples(20) < samples(0) / 2);
}

#[test]
fn a_folder_takes_the_games_of_one_seed_and_one_set_of_rules() {
    let folder = tempdir().unwrap();
    let first = self_play(folder.path(), 1);
    first.run(|| {}).unwrap();
    for other in [
        SelfPlay { seed: 2, ..first.clone() },
        SelfPlay { rules: Rules::English, ..first.clone() },
        SelfPlay { evaluation: Evaluation::Learned, ..first.clone() },
    ] {
        assert!(matches!(other.run(|| {}), Err(WorkError::OtherSettings(_))));
    }
}

#[test]
fn a_folder_with_other_files_is_left_alone() {
    let folder = tempdir().unwrap();
    self_play(folder.path(), 1).run(|| {}).unwrap();
    let letter = folder.path().join("net.work/letter.txt");
    fs::create_dir(letter.parent().unwrap()).unwrap();
    fs::write(&letter, "mine").unwrap();
    assert!(matches!(training(folder.path(), "net").run(|_| {}), Err(WorkError::NotEmpty(_))));
    assert!(letter.exists());
}

#[test]
fn training_that_is_cut_short_goes_on_to_the_same_network() {
    let folder = tempdir().unwrap();
    self_play(folder.path(), 2).run(|| {}).unwrap();
    let batches = training(folder.path(), "whole").run(|_| {}).unwrap().batches;

    let cut = training(folder.path(), "cut");
    let killed = catch_unwind(AssertUnwindSafe(|| cut.run(|now| assert!(now.done < batches))));
    assert!(killed.is_err() && !cut.out.exists());
    let other = Training { seed: 2, ..cut.clone() }.run(|_| {});
    assert!(matches!(other, Err(WorkError::OtherSettings(_))));

    let mut repeated = 0;
    cut.run(|_| repeated += 1).unwrap();
    assert_eq!(repeated, batches / 3);
    assert!(fs::read(&cut.out).unwrap() == fs::read(folder.path().join("whole")).unwrap());
    assert!(!folder.path().join("cut.work").exists());
}

#[test]
fn a_blend_is_halfway_between_the_old_network_and_the_new() {
    let folder = tempdir().unwrap();
    self_play(folder.path(), 1).run(|| {}).unwrap();
    let old = Evaluation::Learned.network(Rules::Pool).unwrap().clone();
    let [new, blended] = [false, true].map(|blend| {
        let from = Some(old.clone());
        let training = Training { from, blend, rate: 0.1, ..training(folder.path(), "net") };
        training.run(|_| {}).unwrap();
        Network::read(&training.out).unwrap()
    });
    let [mut from_old, mut from_new] =
        [Learner::from_network(&old).split(), Learner::from_network(&new)];
    from_new.blend(&from_old.network());
    from_old.blend(&new);
    assert!(blended != new && blended == from_old.network() && blended == from_new.network());
}

#[test]
fn training_names_an_empty_folder_and_a_damaged_file() {
    let folder = tempdir().unwrap();
    let run = || training(folder.path(), "net").run(|_| {}).unwrap_err();
    assert!(matches!(run(), WorkError::NoSamples(path) if path == folder.path()));
    fs::write(folder.path().join("000000.samples"), "KMS1 and no more").unwrap();
    assert!(matches!(run(), WorkError::File(path, _) if path.ends_with("000000.samples")));
}

use std::fs;

use kingme_rules::Rules;
use kingme_tablebase::{Fault, Material, Tablebase, Value};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use tempfile::{TempDir, tempdir};

use crate::{build, file, position, random, shared_data_dir, tables};

/// Written by version 1 of the format. Never replace it.
const FIXTURE: &[u8] = include_bytes!("fixtures/version-1/pool/KM-M.kmtb");

fn holding(rules: Rules, name: &str, bytes: &[u8]) -> (TempDir, Tablebase) {
    let data_dir = tempdir().unwrap();
    let path = file(data_dir.path(), rules, name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
    let tables = Tablebase::open(data_dir.path(), rules);
    (data_dir, tables)
}

fn problems(tables: &Tablebase) -> Vec<(std::path::PathBuf, Fault)> {
    tables.problems().into_iter().map(|it| (it.path, it.fault)).collect()
}

#[test]
fn a_file_of_version_1_is_still_read() {
    let (_data_dir, old) = holding(Rules::Pool, "KM-M", FIXTURE);
    let mut rng = Pcg64::seed_from_u64(4);
    let positions = (0..20_000).map(|_| random::position(&mut rng, Rules::Pool, 3));
    let held: Vec<_> = positions.filter(|position| old.probe(position).is_some()).collect();
    assert!(held.len() > 1_000);
    for position in held {
        assert_eq!(old.probe(&position), tables(Rules::Pool).probe(&position), "{position:?}");
    }
}

/// The fixture has one piece of a kind. This pins the order of several, too.
#[test]
fn the_bytes_of_version_1_are_still_written() {
    let mut names: Vec<_> =
        tables(Rules::Pool).materials().iter().map(Material::to_string).collect();
    names.sort();
    let mut all = crc32fast::Hasher::new();
    for name in names {
        all.update(&fs::read(file(&shared_data_dir(Rules::Pool), Rules::Pool, &name)).unwrap());
    }
    assert_eq!(all.finalize(), 0x9eb7_ca91);
}

#[test]
fn a_foreign_file_is_named_and_not_used() {
    let later_version = [&FIXTURE[..8], &[2], &FIXTURE[9..]].concat();
    let too_long = [FIXTURE, &[0]].concat();
    let cases = [
        (Rules::Russian, "KM-M", FIXTURE, Fault::OtherRules(Rules::Pool)),
        (Rules::Pool, "M-KM", FIXTURE, Fault::OtherMaterial),
        (Rules::Pool, "copy of KM-M", FIXTURE, Fault::NotATable),
        (Rules::Pool, "KM-M", b"<!doctype html>", Fault::NotATable),
        (Rules::Pool, "KM-M", &later_version, Fault::Version(2)),
        (Rules::Pool, "KM-M", &[], Fault::Length),
        (Rules::Pool, "KM-M", &FIXTURE[..FIXTURE.len() - 1], Fault::Length),
        (Rules::Pool, "KM-M", &too_long, Fault::Length),
    ];
    for (rules, name, bytes, fault) in cases {
        let (data_dir, tables) = holding(rules, name, bytes);
        assert_eq!(problems(&tables), [(file(data_dir.path(), rules, name), fault)]);
        assert_eq!(tables.most_pieces(), 0);
    }
}

#[test]
fn a_flipped_bit_is_found_wherever_it_is() {
    for at in (0..48).chain((48..FIXTURE.len()).step_by(37)) {
        let mut bytes = FIXTURE.to_vec();
        bytes[at] ^= 1 << (at % 8);
        let (_data_dir, tables) = holding(Rules::Pool, "KM-M", &bytes);
        assert!(tables.materials().into_iter().all(|material| tables.stats(material).is_err()));
        assert_eq!(tables.problems().len(), 1, "byte {at}");
    }
}

#[test]
fn damage_that_only_a_probe_finds_costs_one_table() {
    let data_dir = tempdir().unwrap();
    let tables = build(data_dir.path(), Rules::Pool, 2);
    let path = file(data_dir.path(), Rules::Pool, "K-K");
    let mut bytes = fs::read(&path).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(&path, bytes).unwrap();
    assert!(tables.problems().is_empty() && tables.is_complete(2));

    assert_eq!(tables.clone().probe(&position(Rules::Pool, "W:WK1:BK29")), None);
    assert_eq!(problems(&tables), [(path, Fault::Page(0))]);
    assert!(!tables.is_complete(2));
    assert_eq!(tables.probe(&position(Rules::Pool, "B:W13:B5")), Some(Value::Loss(2)));
}

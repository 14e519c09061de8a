//! Books of shallow searches.

use std::fs;
use std::path::Path;

use kingme_engine::{Ballot, Book, Evaluation};
use kingme_lab::{BookGrowth, WorkError};
use kingme_rules::{Position, Rules};
use tempfile::tempdir;

fn grow(file: &Path, positions: usize) -> Result<Book, WorkError> {
    let (rules, evaluation, nodes) = (Rules::Pool, Evaluation::Learned, 300.try_into().unwrap());
    BookGrowth { rules, evaluation, nodes, positions, file: file.into() }.run(|_| {})
}

#[test]
fn a_book_that_grew_in_two_runs_is_the_same_as_one_that_grew_in_one() {
    let folder = tempdir().unwrap();
    let [whole, resumed] = ["whole", "resumed"].map(|name| folder.path().join(name));
    let first = grow(&resumed, 1).unwrap();
    assert_eq!(first.ballots().len(), Ballot::lines(Rules::Pool).len());
    assert!(first.exits().len() < 500);
    assert!((600..700).contains(&grow(&resumed, 600).unwrap().exits().len()));
    grow(&whole, 600).unwrap();
    assert_eq!(fs::read(whole).unwrap(), fs::read(resumed).unwrap());
}

#[test]
fn good_lines_go_deep_and_bad_ones_drop_out() {
    let book = grow(&tempdir().unwrap().path().join("book"), 900).unwrap();
    let plies = |from: &Position| book.choose(from, 0).map_or(0, |found| found.pv.len());
    let lost = book.ballots().into_iter().filter(|ballot| ballot.score.men().abs() > 1.5);
    let lost = lost.map(|ballot| plies(ballot.line.position())).max().unwrap();
    assert!(plies(&Position::start(Rules::Pool)) > Ballot::PLIES + lost);
}

#[test]
fn a_file_that_is_no_book_is_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "notes").unwrap();
    assert!(matches!(grow(file.path(), 1), Err(WorkError::File(..))));
    assert_eq!(fs::read(&file).unwrap(), b"notes");
}

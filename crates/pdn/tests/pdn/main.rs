//! Records, written and read.

mod editing;
mod files;
mod inference;
mod limits;
mod notation;
mod random;
mod sheets;
mod single;
mod slips;
mod writing;

use kingme_pdn::{BadGame, Import, Reader, Record};

fn games(file: impl AsRef<[u8]>) -> Vec<Result<Import, BadGame>> {
    Reader::new(file.as_ref()).map(Result::unwrap).collect()
}

fn only(text: &str) -> Result<Import, BadGame> {
    let mut games = games(text);
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0)
}

fn record(text: &str) -> Record {
    only(text).unwrap_or_else(|error| panic!("{error} in {text}")).record
}

fn fault(text: &str) -> String {
    only(text).map(|import| import.record.to_string()).unwrap_err().to_string()
}

/// What a record writes below its tags, on one line.
fn moves(record: &Record) -> String {
    record.to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

/// Each game's plies, or `None` for a bad one.
fn plies(file: &str) -> Vec<Option<usize>> {
    games(file).into_iter().map(|game| Some(game.ok()?.record.plies())).collect()
}

//! What comes into a library: a file, a pasted text, or a game that was played here.

use std::io::Cursor;
use std::ops::ControlFlow;

use axum::body::Bytes;
use kingme_pdn::{BadGame, Basis, Cause, Import, Reader, Record, Tags, Tree};
use kingme_rules::{Position, Rules};

use super::Sheet;
use super::protocol::Fault;
use crate::error::ApiError;
use crate::games::SeatedGame;
use crate::platform::Runtime;
use crate::store::StoreError;

/// An answer lists so many faults, and counts the rest.
const MOST_FAULTS: usize = 100;

/// All that was read from one upload.
#[derive(Default)]
pub(crate) struct Upload {
    pub(crate) sheets: Vec<Sheet>,
    /// How many games were read under which rules, and why.
    pub(crate) readings: Vec<(Rules, Basis, usize)>,
    pub(crate) faults: Vec<Fault>,
    pub(crate) failed: usize,
}

/// An upload that is being read.
struct Reading {
    games: Reader<Cursor<Bytes>>,
    most_games: usize,
    upload: Upload,
}

impl Reading {
    fn step(&mut self) -> Result<ControlFlow<()>, ApiError> {
        let Some(game) = self.games.next() else { return Ok(ControlFlow::Break(())) };
        match game.map_err(unreadable)? {
            Ok(Import { number, record, basis, .. }) => self.upload.add(number, &record, basis),
            Err(bad) => self.upload.fail(|| fault(&bad)),
        }
        if self.upload.sheets.len() > self.most_games {
            return Err(ApiError::LibraryFull(self.most_games));
        }
        Ok(ControlFlow::Continue(()))
    }
}

impl Upload {
    /// Reads PDN, a bare list of moves, or a FEN. It stops at more games than a library holds.
    pub(crate) async fn read(
        runtime: &Runtime,
        bytes: Bytes,
        rules: Option<Rules>,
        most_games: usize,
    ) -> Result<Upload, ApiError> {
        let mut upload = Upload::default();
        if let Some(fen) = as_fen(&bytes) {
            let start = Position::from_fen(rules.unwrap_or_default(), fen)?;
            let basis = rules.map_or(Basis::Default, |_| Basis::Given);
            upload.add(1, &Record::new(Tree::new(start), None), basis);
            return Ok(upload);
        }
        let reading =
            Reading { games: Reader::new(Cursor::new(bytes)).under(rules), most_games, upload };
        let Reading { upload, .. } = runtime.work_through(reading, Reading::step).await?;
        if upload.sheets.len() + upload.failed == 0 {
            let advice = "Moves are written like 11-15 22-18 15x22";
            return Err(unreadable(format!("{}. {advice}", Cause::NoGame)));
        }
        Ok(upload)
    }

    fn add(&mut self, number: usize, record: &Record, basis: Basis) {
        match Sheet::new(record) {
            Ok(sheet) => self.sheets.push(sheet),
            Err(cause) => {
                let message = format!("game {number}, written out in full: {cause}");
                return self.fail(|| Fault {
                    message,
                    line: None,
                    column: None,
                    plies: 0,
                    pdn: None,
                });
            }
        }
        let same = |it: &&mut (Rules, Basis, usize)| (it.0, it.1) == (record.rules(), basis);
        match self.readings.iter_mut().find(same) {
            Some((.., games)) => *games += 1,
            None => self.readings.push((record.rules(), basis, 1)),
        }
    }

    fn fail(&mut self, fault: impl FnOnce() -> Fault) {
        self.failed += 1;
        if self.faults.len() < MOST_FAULTS {
            self.faults.push(fault());
        }
    }
}

fn unreadable(cause: impl std::fmt::Display) -> ApiError {
    ApiError::bad(format!("That cannot be read: {cause}"))
}

fn fault(bad: &BadGame) -> Fault {
    let partial = bad.partial.as_ref().map(|it| &it.record).filter(|record| record.plies() > 0);
    Fault {
        message: bad.to_string(),
        line: bad.error.place.map(|place| place.line),
        column: bad.error.place.map(|place| place.column),
        plies: partial.map_or(0, Record::plies),
        pdn: partial.map(Record::to_string),
    }
}

/// The text, if it is one line that begins as a FEN does.
fn as_fen(bytes: &[u8]) -> Option<&str> {
    let is_wrapping = |c: char| c.is_whitespace() || "\u{feff}\"“”".contains(c);
    let text = str::from_utf8(bytes).ok()?.trim_matches(is_wrapping);
    let (turn, _) = text.split_once(':').filter(|_| !text.contains('\n'))?;
    ["W", "B", "w", "b"].contains(&turn.trim()).then_some(text)
}

/// A game's moves, players and result. Its drinks and its settings are no part of a study.
pub(crate) fn record_of(seated: &SeatedGame) -> Result<Record, ApiError> {
    if !seated.is_open_to_study() {
        return Err(ApiError::NotNow("A game between two devices can be studied once it is over"));
    }
    let saved = Record::read(seated.game.to_pdn(&seated.heading()).as_bytes())
        .map_err(|error| StoreError::Damaged(error.to_string()))?;
    let mut record = Record::new(saved.line(), saved.verdict());
    for (name, value) in saved.tags().iter().filter(|(name, _)| !name.starts_with(Tags::OURS)) {
        record.tags_mut().set(name, value).map_err(ApiError::bad)?;
    }
    record.tags_mut().set_club_rules(seated.game.settings().club_rules);
    Ok(record)
}

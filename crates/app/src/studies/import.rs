//! What comes into a library: a file, a pasted text, or a game that was played here.

use std::io::Cursor;
use std::ops::ControlFlow;

use axum::body::Bytes;
use kingme_pdn::{BadGame, Basis, Cause, Encoding, Import, Reader, Record, Tags};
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
    pub(crate) warnings: Vec<String>,
    pub(crate) in_doubt: Vec<Rules>,
    pub(crate) guessed_encoding: Option<Encoding>,
}

/// How an upload is to be read. What is not given is worked out.
#[derive(Clone, Copy)]
pub(crate) struct Manner {
    pub(crate) rules: Option<Rules>,
    /// For the games that no tag or move settles.
    pub(crate) likely: Option<Rules>,
    pub(crate) encoding: Option<Encoding>,
    /// Whether to stop before reading, if the rules are in doubt.
    pub(crate) asks: bool,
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
            Ok(import) => {
                self.upload.warn(&import);
                self.upload.add(import.number, &import.record, import.basis);
            }
            Err(bad) => {
                bad.partial.iter().for_each(|partial| self.upload.warn(partial));
                self.upload.fail(|| fault(&bad));
            }
        }
        if self.upload.sheets.len() > self.most_games {
            return Err(ApiError::LibraryFull(self.most_games));
        }
        Ok(ControlFlow::Continue(()))
    }
}

impl Upload {
    /// Reads PDN, score sheets or FENs. It stops at more games than a library holds.
    pub(crate) async fn read(
        runtime: &Runtime,
        bytes: Bytes,
        manner: Manner,
        most_games: usize,
    ) -> Result<Upload, ApiError> {
        if let Some(fen) = as_fen(&bytes) {
            Position::from_fen(Rules::default(), fen)?;
        }
        let reader = || Reader::new(Cursor::new(bytes.clone())).under(manner.rules);
        let weigh = |reader: &mut Reader<_>| {
            Ok(if reader.weigh().map_err(unreadable)? {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            })
        };
        let weighed = runtime.work_through(reader().encoded_as(manner.encoding), weigh).await?;
        let (evidence, encoding) =
            (weighed.evidence().clone().preferring(manner.likely), weighed.encoding());
        let upload = Upload {
            in_doubt: if manner.rules.is_none() && evidence.is_worth_asking() {
                evidence.rules_in_doubt()
            } else {
                Vec::new()
            },
            guessed_encoding: encoding
                .filter(|encoding| manner.encoding.is_none() && !encoding.is_unicode()),
            ..Upload::default()
        };
        if manner.asks && !upload.in_doubt.is_empty() {
            return Ok(upload);
        }
        let reading =
            Reading { games: reader().encoded_as(encoding).knowing(evidence), most_games, upload };
        let Reading { upload, .. } = runtime.work_through(reading, Reading::step).await?;
        if upload.sheets.len() + upload.failed == 0 {
            let advice = "Moves are written like 11-15 22-18 15x22";
            return Err(unreadable(format!("{}. {advice}", Cause::NoGame)));
        }
        Ok(upload)
    }

    fn warn(&mut self, Import { number, record, .. }: &Import) {
        let room = MOST_FAULTS - self.warnings.len();
        self.warnings.extend(
            record.warnings().iter().take(room).map(|warning| format!("game {number}, {warning}")),
        );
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

/// The text, if it is one word that begins as a FEN does. A bad one is refused as a position, and not listed as a game's fault.
fn as_fen(bytes: &[u8]) -> Option<&str> {
    let is_wrapping = |c: char| c.is_whitespace() || "\u{feff}\"“”".contains(c);
    let text = str::from_utf8(bytes).ok()?.trim_matches(is_wrapping);
    let (turn, _) = text.split_once(':').filter(|_| !text.contains(char::is_whitespace))?;
    let turn = turn.to_uppercase();
    ["W", "B"].contains(&turn.as_str()).then_some(text)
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

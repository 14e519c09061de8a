use std::fmt;

use jiff::Timestamp;
use kingme_pdn::Basis;
use kingme_rules::{Position, Rules};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Heading;
use crate::error::ApiError;
use crate::studies::{Shelved, Upload};
use crate::views::{Side, board};

/// Which of your studies. Letter case, accents, punctuation and the order of words do not matter.
#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub(crate) struct LibrarySearch {
    /// Words, or their beginnings, from one player's name.
    pub(crate) player: Option<String>,
    /// The same from the event.
    pub(crate) event: Option<String>,
    #[param(inline)]
    pub(crate) result: Option<ResultChoice>,
    /// How many studies a list leaves out from its start.
    pub(crate) skip: Option<u32>,
    /// A list's `found`: leaves out whatever has been added or changed since that list. A deletion can then be undone.
    #[param(value_type = Option<String>)]
    pub(crate) found: Option<Found>,
}

/// What a search found at one moment: how many, the latest change among them, and the last to be stored.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Found {
    pub(crate) total: usize,
    pub(crate) updated: i64,
    pub(crate) key: i64,
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.total, self.updated, self.key)
    }
}

impl TryFrom<String> for Found {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Found, &'static str> {
        match Vec::from_iter(text.split('.').map(str::parse::<i64>))[..] {
            [Ok(total @ 0..), Ok(updated), Ok(key)] => {
                Ok(Found { total: total as usize, updated, key })
            }
            _ => Err("it is not what a list gave"),
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ResultChoice {
    /// The first mover won.
    FirstWon,
    SecondWon,
    Draw,
    Unfinished,
    /// The `player` won.
    Won,
    Lost,
}

/// Some of the studies that a search finds, the latest first.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LibraryPage {
    pub(crate) total: usize,
    pub(crate) studies: Vec<LibraryEntry>,
    /// Stands for all that it found. Pass it on with the same search, to download or delete just those.
    pub(crate) found: String,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LibraryEntry {
    id: String,
    heading: Heading,
    rules: &'static str,
    /// Such as "Pool Checkers".
    title: &'static str,
    first_mover: Side,
    /// The length of its main line.
    plies: u32,
    /// Where that ends.
    board: String,
    /// When it last changed, in RFC 3339.
    updated: String,
}

/// What became of an upload.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ImportReport {
    added: usize,
    /// The games that had been imported before, and were left as they are.
    known: usize,
    /// Those of them that have other notes here than in the library. `doubles=true` adds them too.
    differing: usize,
    /// The games that could not be read.
    failed: usize,
    /// The id of the first game that could.
    first: Option<String>,
    /// Which rules were taken.
    readings: Vec<Reading>,
    /// The first hundred failures.
    faults: Vec<Fault>,
    /// The first hundred slips that cost no game, each with its game and place.
    warnings: Vec<String>,
    /// The rule sets that fit equally well, if the file does not decide between them. With `ask`, nothing was then added.
    in_doubt: Vec<RulesView>,
    /// The encoding, if it had to be guessed.
    guessed_encoding: Option<String>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RulesView {
    rules: &'static str,
    title: &'static str,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Reading {
    games: usize,
    rules: &'static str,
    /// The rules and the reason for them: "Pool Checkers, inferred from the moves".
    text: String,
    /// Whether they were worked out, and not stated.
    inferred: bool,
}

/// A game that could not be read.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Fault {
    /// Its number, and the place and cause of its first fault.
    pub(crate) message: String,
    /// That place, from 1.
    pub(crate) line: Option<usize>,
    pub(crate) column: Option<usize>,
    /// How many moves came before that.
    pub(crate) plies: usize,
    /// Those moves as a record, which can be imported.
    pub(crate) pdn: Option<String>,
}

/// How many studies were deleted.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Deleted {
    pub(crate) deleted: usize,
    /// If `found` was given, and the storage is not full: what `POST /api/library/undo` takes for ten minutes.
    pub(crate) undo: Option<String>,
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Undo {
    pub(crate) undo: String,
}

/// How many studies came back.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Restored {
    pub(crate) restored: usize,
}

impl LibrarySearch {
    pub(crate) fn check(&self) -> Result<(), ApiError> {
        let is_personal = matches!(self.result, Some(ResultChoice::Won | ResultChoice::Lost));
        if is_personal && self.player.is_none() {
            return Err(ApiError::bad("Name the player whose wins or losses you want"));
        }
        Ok(())
    }

    /// For a request that concerns all that the search finds.
    pub(crate) fn check_whole(&self) -> Result<(), ApiError> {
        self.skip.map_or(self.check(), |_| Err(ApiError::bad("Only a list takes `skip`")))
    }
}

impl LibraryEntry {
    pub(crate) fn new(
        id: String,
        heading: Heading,
        last: &Position,
        plies: u32,
        updated: Timestamp,
    ) -> LibraryEntry {
        let rules = last.rules();
        LibraryEntry {
            id,
            heading,
            rules: rules.name(),
            title: rules.title(),
            first_mover: rules.first_mover().into(),
            plies,
            board: board(last),
            updated: updated.to_string(),
        }
    }
}

impl ImportReport {
    /// For an upload whose sheets have gone to the store, unless they are still in it.
    pub(crate) fn new(
        upload: Upload,
        Shelved { added, differing, first }: &Shelved,
    ) -> ImportReport {
        let reading = |&(rules, basis, games): &(Rules, Basis, usize)| Reading {
            games,
            rules: rules.name(),
            text: format!("{}, {basis}", rules.title()),
            inferred: basis.is_inferred(),
        };
        let readings: Vec<Reading> = upload.readings.iter().map(reading).collect();
        ImportReport {
            added: *added,
            known: readings.iter().map(|it| it.games).sum::<usize>() - upload.sheets.len() - added,
            differing: *differing,
            warnings: upload.warnings,
            in_doubt: upload
                .in_doubt
                .iter()
                .map(|rules| RulesView { rules: rules.name(), title: rules.title() })
                .collect(),
            guessed_encoding: upload.guessed_encoding.map(|encoding| encoding.to_string()),
            failed: upload.failed,
            first: first.map(|id| id.to_string()),
            readings,
            faults: upload.faults,
        }
    }
}

//! The saved file: lines of JSON in gzip, whose checksum tells a whole file from a cut one.

use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read, Write};

use axum::body::Bytes;
use flate2::Compression;
use flate2::bufread::MultiGzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use crate::clubs::SavedClub;
use crate::error::ApiError;
use crate::games::SavedGame;
use crate::parties::SavedParty;
use crate::practice::{Card, Progress};
use crate::saved::Saved;
use crate::studies::SavedStudy;

const VERSION: u32 = 1;
pub(super) const MOST_BYTES: usize = 64 << 20;
const MOST_UNPACKED_BYTES: usize = 1 << 30;
/// The longest party, with its games, takes a few megabytes, and the fullest club 15.
const LONGEST_LINE: usize = 16 << 20;
const LONGEST_HEADING: usize = 1 << 10;

/// The first line.
#[derive(Serialize, Deserialize)]
struct Heading {
    kingme_everything: u32,
}

/// Each later line.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Item {
    Game(SavedGame),
    Party(SavedParty),
    Club(SavedClub),
    Study(SavedStudy),
    Progress(Progress),
    Card(Card),
}

impl Item {
    pub(super) fn check(&self) -> Result<(), String> {
        let (what, checked) = match self {
            Item::Game(game) => ("game", game.check()),
            Item::Party(party) => ("party", party.check()),
            Item::Club(club) => ("club", club.check()),
            Item::Study(study) => ("study", study.check()),
            Item::Card(card) => ("card", card.check()),
            Item::Progress(_) => return Ok(()),
        };
        checked.map_err(|cause| format!("a {what} cannot be opened ({cause})"))
    }
}

pub(super) fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these types are all JSON") + "\n"
}

pub(super) struct Writer(GzEncoder<Vec<u8>>);

impl Writer {
    pub(super) fn new() -> Writer {
        let mut writer = Writer(GzEncoder::new(Vec::new(), Compression::default()));
        writer.write(&line(&Heading { kingme_everything: VERSION }));
        writer
    }

    pub(super) fn write(&mut self, line: &str) {
        self.0.write_all(line.as_bytes()).expect("memory takes every write");
    }

    /// Gives as much of the file as is ready.
    pub(super) fn take(&mut self) -> Vec<u8> {
        std::mem::take(self.0.get_mut())
    }

    /// Gives the rest.
    pub(super) fn finish(self) -> Vec<u8> {
        self.0.finish().expect("memory takes every write")
    }
}

pub(super) struct Reader {
    lines: BufReader<MultiGzDecoder<Cursor<Bytes>>>,
    /// How many bytes it has unpacked.
    pub(super) unpacked: usize,
    number: usize,
}

impl Reader {
    pub(super) fn new(file: Bytes) -> Result<Reader, ApiError> {
        let is_gzip = file.starts_with(&[0x1f, 0x8b]);
        let mut reader = Reader {
            lines: BufReader::new(MultiGzDecoder::new(Cursor::new(file))),
            unpacked: 0,
            number: 0,
        };
        let first = if is_gzip { reader.line(LONGEST_HEADING)? } else { Vec::new() };
        match serde_json::from_slice(&first) {
            Ok(Heading { kingme_everything: VERSION }) => Ok(reader),
            Ok(_) => Err(refusal("was saved by a newer kingme. Load it there, or update this one")),
            Err(_) => Err(refusal(
                "is not one that kingme saved. Score sheets and PDN files open under Study",
            )),
        }
    }

    /// The next item, checked.
    pub(super) fn item(&mut self) -> Result<Option<Item>, ApiError> {
        let line = self.line(LONGEST_LINE)?;
        if self.unpacked > MOST_UNPACKED_BYTES {
            return Err(refusal("holds too much: the limit is 1 GiB unpacked"));
        }
        if line.is_empty() {
            return Ok(None);
        }
        let item = serde_json::from_slice(&line).map_err(|error| error.to_string());
        let checked = item.and_then(|item: Item| item.check().map(|()| Some(item)));
        checked.map_err(|cause| {
            refusal(&format!("is damaged: in its line {}, {cause:.200}", self.number))
        })
    }

    /// Empty at the end. A longer one is cut, and so is no JSON.
    fn line(&mut self, longest: usize) -> Result<Vec<u8>, ApiError> {
        let mut line = Vec::new();
        self.unpacked += self
            .lines
            .by_ref()
            .take(longest as u64)
            .read_until(b'\n', &mut line)
            .map_err(unreadable)?;
        self.number += 1;
        Ok(line)
    }
}

#[expect(clippy::needless_pass_by_value, reason = "for `map_err`")]
fn unreadable(error: io::Error) -> ApiError {
    refusal(match error.kind() {
        ErrorKind::UnexpectedEof => "is cut short. Save it or copy it again",
        _ => "is damaged. Save it or copy it again",
    })
}

fn refusal(why: &str) -> ApiError {
    ApiError::bad(format!("Nothing was loaded: that file {why}"))
}

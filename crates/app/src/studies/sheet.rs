use kingme_pdn::{Cause, Record, Verdict};
use kingme_rules::{Color, Position, Route};
use sha2::{Digest, Sha256};

use super::protocol::Heading;
use crate::trail::Trail;

/// A record made ready to store: its PDN, and what it is found and listed by.
#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub(crate) pdn: String,
    pub(crate) source: Source,
    /// The same for two sheets of one game, whatever their notes and variations.
    pub(crate) identity: i64,
    pub(crate) trail: Trail,
    pub(crate) heading: Heading,
    /// Where its main line ends.
    pub(crate) last: Position,
    pub(crate) plies: u32,
    pub(crate) winner: Option<Color>,
}

/// Tells one imported game from another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Source(pub(crate) [u8; 32]);

impl Source {
    pub(crate) fn of(pdn: &str) -> Source {
        Source(Sha256::digest(pdn).into())
    }
}

impl Sheet {
    /// Refuses a record that would be too large to read back.
    pub(crate) fn new(record: &Record) -> Result<Sheet, Cause> {
        let pdn = record.to_string();
        if pdn.len() >= Record::MOST_BYTES {
            return Err(Cause::TooLarge);
        }
        Ok(Sheet {
            source: Source::of(&pdn),
            identity: identity(record),
            trail: Trail::of(record.tree().main_line().map(|id| record.tree()[id].position())),
            pdn,
            heading: Heading::of(record),
            last: *record.tree()[record.tree().end()].position(),
            plies: record.plies() as u32,
            winner: match record.verdict() {
                Some(Verdict::Win(winner)) => Some(winner),
                _ => None,
            },
        })
    }
}

/// It goes by what a plain export keeps, in which `?` stands for a missing tag and some signs are changed.
fn identity(record: &Record) -> i64 {
    let mut hash = Sha256::new().chain_update(record.rules().name()).chain_update(record.result());
    for name in ["Event", "Site", "Date", "Round", "White", "Black"] {
        let value = record.tags().get(name).unwrap_or_default();
        hash.update(value.replace(|c: char| !c.is_alphanumeric(), "") + "\n");
    }
    for node in record.tree().main_line().map(|id| &record.tree()[id]) {
        match node.route().map(Route::as_move) {
            Some(step) => {
                hash.update([
                    step.from().number(),
                    step.to().number(),
                    step.captured().len() as u8,
                ]);
            }
            None => hash.update(node.position().fen()),
        }
    }
    hash.finalize().iter().take(8).fold(0, |number, &byte| number << 8 | i64::from(byte))
}

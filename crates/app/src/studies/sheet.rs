use icu_normalizer::DecomposingNormalizerBorrowed;
use kingme_pdn::{Cause, Record, Verdict};
use kingme_rules::{Color, Position};
use sha2::{Digest, Sha256};

use super::protocol::Heading;

/// A record made ready to store: its PDN, and what it is found and listed by.
#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub(crate) pdn: String,
    pub(crate) source: Source,
    pub(crate) heading: Heading,
    /// Where its main line ends.
    pub(crate) last: Position,
    pub(crate) plies: u32,
    pub(crate) winner: Option<Color>,
}

/// Tells one imported game from another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Source(pub(crate) [u8; 32]);

impl Sheet {
    /// Refuses a record that would be too large to read back.
    pub(crate) fn new(record: &Record) -> Result<Sheet, Cause> {
        let pdn = record.to_string();
        if pdn.len() >= Record::MOST_BYTES {
            return Err(Cause::TooLarge);
        }
        Ok(Sheet {
            source: Source(Sha256::digest(&pdn).into()),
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

/// A text as searches compare it: in lower case, with no accents, and with spaces for punctuation.
pub(crate) fn search_key(text: &str) -> String {
    let is_accent = |c: &char| matches!(c, '\u{300}'..='\u{36f}');
    let decomposed = DecomposingNormalizerBorrowed::new_nfkd().normalize(text);
    let letters = decomposed.chars().filter(|c| !is_accent(c)).flat_map(char::to_lowercase);
    letters.map(|c| if c.is_ascii_punctuation() || c == '’' { ' ' } else { c }).collect()
}

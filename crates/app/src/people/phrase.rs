use std::str::FromStr;
use std::sync::LazyLock;

use sha2::{Digest, Sha256};

use crate::error::ApiError;
use crate::id::random_seed;

/// 256 words that are easy to spell. A phrase's hash is of their places, so the list never changes.
static WORDS: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("words.txt").split_whitespace().collect());

/// Eight words that bring a person back: 64 random bits. It has no `Debug` or `Display`, so that it cannot slip into a log.
pub(super) struct RecoveryPhrase([u8; 8]);

impl RecoveryPhrase {
    pub(super) fn new() -> RecoveryPhrase {
        RecoveryPhrase(random_seed().to_le_bytes())
    }

    pub(super) fn reveal(&self) -> String {
        self.0.map(|place| WORDS[usize::from(place)]).join(" ")
    }

    pub(super) fn hash(&self) -> [u8; 32] {
        Sha256::digest(self.0).into()
    }
}

/// Case, punctuation and numbers between the words do not matter.
impl FromStr for RecoveryPhrase {
    type Err = ApiError;

    fn from_str(text: &str) -> Result<RecoveryPhrase, ApiError> {
        let typed = Vec::from_iter(
            text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()),
        );
        let words = <[&str; 8]>::try_from(typed).map_err(|typed| {
            ApiError::bad(format!("A recovery phrase has 8 words, and that has {}", typed.len()))
        })?;
        let mut places = [0; 8];
        for (index, word) in words.into_iter().enumerate() {
            let place = WORDS.iter().position(|known| known.eq_ignore_ascii_case(word));
            let unknown = || {
                ApiError::bad(format!(
                    "Word {} is not one that phrases have: check its spelling",
                    index + 1
                ))
            };
            places[index] = place.ok_or_else(unknown)? as u8;
        }
        Ok(RecoveryPhrase(places))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_reads_as_people_write_it_and_its_words_stay_as_they_are() {
        assert!(WORDS.len() == 256 && WORDS.is_sorted_by(|a, b| a < b));
        assert_eq!(
            data_encoding::HEXLOWER.encode(&Sha256::digest(WORDS.join(" "))[..4]),
            "84e024cb"
        );
        let typed = "1. Acorn, 2. ALLEY\r\n3) anchor-zebra\u{a0}zipper acorn acorn alley.";
        assert_eq!(typed.parse::<RecoveryPhrase>().unwrap().0, [0, 1, 2, 254, 255, 0, 0, 1]);
        let slip = typed.replace("zebra", "zerba").parse::<RecoveryPhrase>().map(drop).unwrap_err();
        assert!(slip.to_string().starts_with("Word 4 "));
    }
}

use std::fmt;
use std::str::FromStr;

use crate::error::ApiError;
use crate::id::random_seed;

/// With no vowels, a code spells no word, and has nothing that looks like a digit.
const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";

/// What a guest types to find a party: one of 64 million, so wrong guesses must be limited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PartyCode([u8; 6]);

impl PartyCode {
    pub(crate) fn new() -> PartyCode {
        PartyCode(std::array::from_fn(|_| LETTERS[(random_seed() % LETTERS.len() as u64) as usize]))
    }
}

impl fmt::Display for PartyCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.0))
    }
}

/// Case, spaces and hyphens do not matter.
impl FromStr for PartyCode {
    type Err = ApiError;

    fn from_str(text: &str) -> Result<PartyCode, ApiError> {
        let typed = text.replace(|c: char| c.is_whitespace() || c == '-', "").to_ascii_uppercase();
        let code = typed.into_bytes().try_into().ok().map(PartyCode);
        code.filter(|code| code.0.iter().all(|letter| LETTERS.contains(letter)))
            .ok_or(ApiError::bad("A party's code is six letters, with no vowels or digits"))
    }
}

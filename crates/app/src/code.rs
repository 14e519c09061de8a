use std::fmt;
use std::str::FromStr;

use crate::error::ApiError;
use crate::id::random_seed;

/// With no vowels, a code spells no word, and has nothing that looks like a digit.
const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";

/// Something short to type, which is not too long to guess: so wrong guesses must be limited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Code<const LENGTH: usize>([u8; LENGTH]);

/// It finds a party: one of 64 million.
pub(crate) type PartyCode = Code<6>;
/// It links a device: one of 25 billion.
pub(crate) type LinkCode = Code<8>;
/// It lets somebody into a club, and lasts: so it is as long.
pub(crate) type ClubCode = Code<8>;

impl<const LENGTH: usize> Code<LENGTH> {
    pub(crate) fn new() -> Code<LENGTH> {
        Code(std::array::from_fn(|_| LETTERS[(random_seed() % LETTERS.len() as u64) as usize]))
    }
}

impl<const LENGTH: usize> fmt::Display for Code<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.0))
    }
}

/// Case, spaces and hyphens do not matter.
impl<const LENGTH: usize> FromStr for Code<LENGTH> {
    type Err = ApiError;

    fn from_str(text: &str) -> Result<Code<LENGTH>, ApiError> {
        let typed = text.replace(|c: char| c.is_whitespace() || c == '-', "").to_ascii_uppercase();
        let code = typed.into_bytes().try_into().ok().map(Code);
        code.filter(|code| code.0.iter().all(|letter| LETTERS.contains(letter))).ok_or_else(|| {
            ApiError::bad(format!("That code has {LENGTH} letters, with no vowels or digits"))
        })
    }
}

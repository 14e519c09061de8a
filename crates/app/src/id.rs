//! Names that nobody can guess.

use std::fmt;
use std::str::FromStr;

use data_encoding::{BASE32_DNSSEC, BASE64URL_NOPAD};
use jiff::{SignedDuration, Timestamp};
use sha2::{Digest, Sha256};

use crate::error::ApiError;

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system gives random bytes");
    bytes
}

pub(crate) fn random_seed() -> u64 {
    u64::from_le_bytes(random())
}

/// A game's name. Whoever knows it may watch, and take a free seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameId([u8; 10]);

impl GameId {
    pub(crate) fn new() -> GameId {
        GameId(random())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        BASE32_DNSSEC.encode_display(&self.0).fmt(f)
    }
}

impl FromStr for GameId {
    type Err = ApiError;

    fn from_str(text: &str) -> Result<GameId, ApiError> {
        let bytes = BASE32_DNSSEC.decode(text.as_bytes()).ok().and_then(|b| b.try_into().ok());
        bytes.map(GameId).ok_or(ApiError::NoSuchGame)
    }
}

/// A name like a game's, with the refusal for a text that is none.
macro_rules! name {
    ($(#[$doc:meta])* $name:ident, $missing:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) struct $name(GameId);

        impl $name {
            pub(crate) fn new() -> $name {
                $name(GameId::new())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ApiError;

            fn from_str(text: &str) -> Result<$name, ApiError> {
                text.parse().map($name).map_err(|_| ApiError::$missing)
            }
        }
    };
}

name! {
    /// A party's name. Whoever knows it may watch, and join.
    PartyId, NoSuchParty
}
name! {
    /// A study's name. Whoever knows it may read it, and make a copy.
    StudyId, NoSuchStudy
}
name! {
    /// A club's name. It lets nobody in.
    ClubId, NoSuchClub
}
name! {
    /// What a tournament's public link holds. Whoever knows it may follow that tournament.
    PublicId, NoSuchTournament
}

/// A secret. It has no `Debug` or `Display`, so that it cannot slip into a log.
pub struct Token([u8; 32]);

/// All that is kept of a [`Token`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TokenHash(pub [u8; 32]);

/// Whose a seat, a party or a study is. A device that was never linked is a person of its own, named by its token's hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PersonId(pub(crate) [u8; 32]);

impl PersonId {
    /// It holds the other person's seat in a game that was loaded from a file.
    pub(crate) const NOBODY: PersonId = PersonId([0; 32]);
    /// It holds the seats of those who have deleted all that was theirs.
    pub(crate) const GONE: PersonId = PersonId([0xff; 32]);

    pub(crate) fn new() -> PersonId {
        PersonId(random())
    }
}

impl Token {
    /// One that nobody has had.
    pub fn random() -> Token {
        Token(random())
    }

    /// The token that was revealed as this text.
    pub fn read(text: &str) -> Option<Token> {
        BASE64URL_NOPAD.decode(text.as_bytes()).ok()?.try_into().ok().map(Token)
    }

    /// The key in a link that moves a seat.
    pub(crate) fn read_link_key(text: &str) -> Result<TokenHash, ApiError> {
        let key =
            Token::read(text).ok_or(ApiError::bad("That link is incomplete: copy all of it"))?;
        Ok(key.hash())
    }

    /// The text for its holder.
    pub fn reveal(&self) -> String {
        BASE64URL_NOPAD.encode(&self.0)
    }

    /// What it is known by.
    pub fn hash(&self) -> TokenHash {
        TokenHash(Sha256::digest(self.0).into())
    }
}

/// A one-time key that moves a seat to another device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Transfer {
    pub(crate) key: TokenHash,
    pub(crate) expires: Timestamp,
}

impl Transfer {
    pub(crate) const SPENT: ApiError =
        ApiError::Forbidden("That link has been used or has expired: make a new one");
    const LASTS: SignedDuration = SignedDuration::from_mins(10);

    /// The key to hand out, and what is kept of it.
    pub(crate) fn new() -> (Token, Transfer) {
        let key = Token::random();
        let transfer = Transfer { key: key.hash(), expires: Timestamp::now() + Transfer::LASTS };
        (key, transfer)
    }

    pub(crate) fn has_expired(self) -> bool {
        Timestamp::now() >= self.expires
    }

    pub(crate) fn opens_with(self, key: TokenHash) -> bool {
        self.key == key && !self.has_expired()
    }
}

/// Tells a command that is sent again from a new one. Two visitors may pick the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CommandKey(pub(crate) i64);

impl CommandKey {
    pub(crate) fn new(sender: TokenHash, id: &str) -> CommandKey {
        let digest = Sha256::new().chain_update(sender.0).chain_update(id).finalize();
        CommandKey(i64::from_le_bytes(std::array::from_fn(|index| digest[index])))
    }
}

use std::fmt;
use std::str::FromStr;

use kingme_engine::{Level, UnknownLevel};
use kingme_hub::{Program, ProgramError};

/// One side of a match. A number is read as a level, and anything else as a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    /// One of our levels, in this process.
    Level(Level),
    /// A Hub engine.
    Engine(Program),
}

/// Why a text names no [`Player`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayerError {
    /// It is a number, and no level's.
    #[error(transparent)]
    Level(#[from] UnknownLevel),
    /// It is no command.
    #[error(transparent)]
    Engine(#[from] ProgramError),
}

impl FromStr for Player {
    type Err = PlayerError;

    fn from_str(text: &str) -> Result<Player, PlayerError> {
        Ok(match text.trim().parse::<i128>() {
            Ok(_) => Player::Level(text.parse()?),
            Err(_) => Player::Engine(text.parse()?),
        })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Level(level) => write!(f, "level {level}"),
            Player::Engine(program) => program.fmt(f),
        }
    }
}

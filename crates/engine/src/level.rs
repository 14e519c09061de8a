use std::fmt;
use std::str::FromStr;

/// How well the computer plays, from 1 to 8. It reads and prints as its number.
///
/// ```
/// use kingme_engine::Level;
///
/// let level: Level = "1".parse()?;
/// assert_eq!(level.name(), "Beginner");
/// assert!(level < Level::default());
/// # Ok::<(), kingme_engine::UnknownLevel>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "u8", into = "u8"))]
pub struct Level(u8);

impl Level {
    /// Every level, the weakest first.
    pub const ALL: [Level; 8] =
        [Level(1), Level(2), Level(3), Level(4), Level(5), Level(6), Level(7), Level(8)];

    /// The level with this number, if it is from 1 to 8.
    pub const fn new(number: u8) -> Option<Level> {
        match number {
            1..=8 => Some(Level(number)),
            _ => None,
        }
    }

    /// Its number, from 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Whether it asks for endgame tables. The levels that do not can be beaten in any ending.
    #[doc(hidden)]
    pub const fn uses_tables(self) -> bool {
        self.0 >= 7
    }

    /// Its name for people: one word, such as "Beginner".
    pub const fn name(self) -> &'static str {
        const NAMES: [&str; 8] =
            ["Beginner", "Novice", "Casual", "Steady", "Sharp", "Strong", "Expert", "Master"];
        NAMES[self.0 as usize - 1]
    }
}

/// Level 3, a friendly opponent for a newcomer.
impl Default for Level {
    fn default() -> Level {
        Level(3)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A number or a text that is no level's.
///
/// ```
/// use kingme_engine::Level;
///
/// let error = "9".parse::<Level>().unwrap_err();
/// assert_eq!(error.to_string(), "a level is a number from 1 to 8");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from 1 to 8")]
#[non_exhaustive]
pub struct UnknownLevel;

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Level, UnknownLevel> {
        text.trim().parse().ok().and_then(Level::new).ok_or(UnknownLevel)
    }
}

impl TryFrom<u8> for Level {
    type Error = UnknownLevel;

    fn try_from(number: u8) -> Result<Level, UnknownLevel> {
        Level::new(number).ok_or(UnknownLevel)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}

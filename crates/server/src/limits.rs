use std::num::NonZeroU32;
use std::str::FromStr;
use std::time::Duration;

use kingme_app::Bounds;

use crate::ConfigError;

/// What visitors may use. The defaults are well above a room of 50 guests behind one address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits([NonZeroU32; TABLE.len()]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    BodyBytes,
    MessageBytes,
    GamesPerHour,
    Connections,
    MessagesPerSecond,
    Watchers,
    EngineJobs,
    Searches,
    AbsenceSeconds,
    IdleSeconds,
    LibraryGames,
    LibraryKbPerHour,
    WrongGuessesPerHour,
    Capacity,
    Downloads,
}

/// Each limit's name and default, in the order of [`Kind`].
const TABLE: [(Kind, &str, u32); 15] = [
    (Kind::BodyBytes, "body-bytes", Bounds::USUAL.body_bytes as u32),
    (Kind::MessageBytes, "message-bytes", 4 * 1024),
    (Kind::GamesPerHour, "games-per-hour", 1000),
    (Kind::Connections, "connections", 1000),
    (Kind::MessagesPerSecond, "messages-per-second", 500),
    (Kind::Watchers, "watchers", Bounds::USUAL.watchers as u32),
    (Kind::EngineJobs, "engine-jobs", 100),
    (Kind::Searches, "searches", 16),
    (Kind::AbsenceSeconds, "absence-seconds", Bounds::USUAL.absence.as_secs() as u32),
    (Kind::IdleSeconds, "idle-seconds", Bounds::USUAL.idle.as_secs() as u32),
    (Kind::LibraryGames, "library-games", Bounds::USUAL.library_games as u32),
    (Kind::LibraryKbPerHour, "library-kb-per-hour", 200_000),
    (Kind::WrongGuessesPerHour, "wrong-guesses-per-hour", 30),
    (Kind::Capacity, "capacity", 18_000),
    (Kind::Downloads, "downloads", 16),
];

impl Default for Limits {
    fn default() -> Limits {
        Limits(TABLE.map(|(.., value)| NonZeroU32::new(value).unwrap_or(NonZeroU32::MIN)))
    }
}

impl Limits {
    /// Changes one limit.
    pub fn set(&mut self, limit: Limit) {
        self.0[limit.0 as usize] = limit.1;
    }

    pub(crate) fn get(&self, kind: Kind) -> NonZeroU32 {
        self.0[kind as usize]
    }

    pub(crate) fn count(&self, kind: Kind) -> usize {
        self.get(kind).get() as usize
    }

    /// Those that the application keeps to by itself.
    pub(crate) fn bounds(&self) -> Bounds {
        Bounds {
            body_bytes: self.count(Kind::BodyBytes),
            watchers: self.count(Kind::Watchers),
            absence: self.seconds(Kind::AbsenceSeconds),
            idle: self.seconds(Kind::IdleSeconds),
            library_games: self.count(Kind::LibraryGames),
        }
    }

    fn seconds(&self, kind: Kind) -> Duration {
        Duration::from_secs(self.get(kind).get().into())
    }
}

/// One limit's new value, read from `name=number`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit(Kind, NonZeroU32);

impl FromStr for Limit {
    type Err = ConfigError;

    fn from_str(text: &str) -> Result<Limit, ConfigError> {
        const HIGHEST: u32 = 100_000_000;
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        let Some(&(kind, ..)) = TABLE.iter().find(|row| row.1 == name.trim()) else {
            let names = TABLE.map(|row| row.1).join(", ");
            return Err(ConfigError(format!(
                "write NAME=NUMBER, where the name is one of {names}"
            )));
        };
        let value = value.trim().parse().ok().filter(|value: &NonZeroU32| value.get() <= HIGHEST);
        value
            .map(|value| Limit(kind, value))
            .ok_or_else(|| ConfigError(format!("a limit is a whole number from 1 to {HIGHEST}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_sets_its_own_limit() {
        for (kind, name, default) in TABLE {
            let mut limits = Limits::default();
            assert_eq!(limits.get(kind).get(), default);
            limits.set(format!("{name}=7").parse().unwrap());
            assert_eq!(limits.count(kind), 7);
        }
    }
}

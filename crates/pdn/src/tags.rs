use kingme_rules::{ClubRules, Color};

use crate::game_type::RULES_TAG;
use crate::text::{excerpt, plain, unwrapped};
use crate::{Cause, PdnError, Place};

/// The tags that a record writes from its moves and result, and so cannot be set.
const DERIVED: [&str; 5] = ["Result", "GameType", RULES_TAG, "SetUp", "FEN"];

/// The tags that are known to say nothing of how a game is to be read.
const DESCRIPTIONS: [&str; 16] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "Red",
    "P1",
    "P2",
    "Annotator",
    "TimeControl",
    "WhiteElo",
    "BlackElo",
    "Opening",
    "Source",
    "Time",
];

/// A record's tags, in order. Names match in either letter case.
///
/// ```
/// use kingme_pdn::Record;
///
/// let mut record = Record::read(b"[Black \"Ann\"] 1. 11-15 *")?;
/// assert_eq!(record.tags().get("black"), Some("Ann"));
/// record.tags_mut().set("Event", "Club night")?;
/// assert!(record.to_string().starts_with("[Event \"Club night\"]"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tags(Vec<Tag>);

#[derive(Clone, Debug)]
struct Tag {
    name: String,
    value: String,
    /// Where it was read.
    place: Option<Place>,
}

/// A name that cannot be given to a tag.
///
/// ```
/// use kingme_pdn::Tags;
///
/// // A record writes this tag from its verdict.
/// let error = Tags::default().set("Result", "1-0").unwrap_err();
/// assert!(error.to_string().contains("none of Result"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a tag's name is letters, digits and _, and none of {}", DERIVED.join(", "))]
#[non_exhaustive]
pub struct TagNameError;

impl Tags {
    /// How the names of kingme's own tags begin.
    pub const OURS: &str = "Kingme";
    /// The tag that turns pool's club rules off.
    pub const CLUB_RULES: &str = "KingmeClubRules";
    /// The most that a game may have when it is read.
    pub const MOST: usize = 200;

    /// A tag's value.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.find(name).map(|tag| tag.value.as_str())
    }

    /// Gives a tag a value, which is kept on one line.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), TagNameError> {
        if name.is_empty() || !name.chars().all(is_name_char) || is_derived(name) {
            return Err(TagNameError);
        }
        self.remove(name);
        self.0.push(Tag { name: name.into(), value: unwrapped(value), place: None });
        Ok(())
    }

    /// Takes a tag away, if it is there.
    pub fn remove(&mut self, name: &str) {
        self.0.retain(|tag| !tag.name.eq_ignore_ascii_case(name));
    }

    /// Every name and value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|tag| (tag.name.as_str(), tag.value.as_str()))
    }

    /// The names of kingme's own tags.
    pub fn ours(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(name, _)| name).filter(|name| is_ours(name))
    }

    /// Whether the game is under pool's club rules.
    pub fn club_rules(&self) -> Result<ClubRules, PdnError> {
        let stated = self.parse(Tags::CLUB_RULES, "on or off", |value| match value {
            "on" => Some(ClubRules::On),
            "off" => Some(ClubRules::Off),
            _ => None,
        });
        stated.map(Option::unwrap_or_default)
    }

    /// Says whether the game is under pool's club rules.
    pub fn set_club_rules(&mut self, club: ClubRules) {
        self.remove(Tags::CLUB_RULES);
        if club == ClubRules::Off {
            self.0.push(Tag { name: Tags::CLUB_RULES.into(), value: "off".into(), place: None });
        }
    }

    /// Reads a tag that holds keywords or numbers, if it is there. `read` is given the value in lower
    /// case with plain hyphens; where it gives `None`, the error says what was `expected`.
    pub fn parse<T>(
        &self,
        name: &str,
        expected: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, PdnError> {
        let read = |value| read(&plain(value)).ok_or_else(|| self.fault(name, expected));
        self.get(name).map(read).transpose()
    }

    /// The error for a tag whose value is not what was `expected`.
    pub fn fault(&self, name: &str, expected: &str) -> PdnError {
        let value = excerpt(self.get(name).unwrap_or_default());
        let cause = Cause::TagValue { name: excerpt(name), value, expected: expected.into() };
        PdnError { place: self.place(name), cause }
    }

    pub(crate) fn place(&self, name: &str) -> Option<Place> {
        self.find(name)?.place
    }

    pub(crate) fn add(&mut self, name: &str, value: &str, place: Place) -> Result<(), Cause> {
        let value = unwrapped(value);
        match self.get(name) {
            Some(earlier) if earlier != value => Err(Cause::RepeatedTag(excerpt(name))),
            Some(_) => Ok(()),
            None if self.0.len() == Tags::MOST => Err(Cause::TooManyTags),
            None => {
                self.0.push(Tag { name: name.into(), value, place: Some(place) });
                Ok(())
            }
        }
    }

    pub(crate) fn remove_derived(&mut self) {
        self.0.retain(|tag| !is_derived(&tag.name));
    }

    /// Gives each player's tags, such as `White` and `WhiteElo`, to the other color.
    pub(crate) fn swap_players(&mut self) {
        for Tag { name, .. } in &mut self.0 {
            let lower = name.to_ascii_lowercase();
            let swap = [("white", "Black"), ("black", "White")]
                .into_iter()
                .find_map(|(color, other)| Some((lower.find(color)?, other)));
            if let Some((at, other)) = swap.filter(|_| !lower.starts_with("kingme")) {
                name.replace_range(at..at + other.len(), other);
            }
        }
    }

    /// Takes `P1`, `P2` and `Red` for the players whom no other tag names. `Red` moves first unless that seat is taken.
    /// Gives the side that `Red` has got.
    pub(crate) fn seat_players(&mut self, first_mover: Color) -> Option<Color> {
        let mut red = None;
        for (name, seats) in [
            ("P1", &[first_mover][..]),
            ("P2", &[!first_mover]),
            ("Red", &[first_mover, !first_mover]),
        ] {
            let free = seats
                .iter()
                .map(|&seat| if seat == Color::Black { "Black" } else { "White" })
                .find(|seat| self.get(seat).is_none());
            if let Some((seat, tag)) =
                free.zip(self.0.iter_mut().find(|tag| tag.name.eq_ignore_ascii_case(name)))
            {
                tag.name = seat.into();
                red = (name == "Red").then_some(if seat == "Black" {
                    Color::Black
                } else {
                    Color::White
                });
            }
        }
        red
    }

    fn find(&self, name: &str) -> Option<&Tag> {
        self.0.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }
}

pub(crate) fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

pub(crate) fn is_description(name: &str) -> bool {
    DESCRIPTIONS.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Whether the game could be misread if this tag were.
pub(crate) fn is_decisive(name: &str) -> bool {
    is_derived(name) || name.eq_ignore_ascii_case("Variant") || is_ours(name)
}

fn is_ours(name: &str) -> bool {
    name.get(..Tags::OURS.len()).is_some_and(|start| start.eq_ignore_ascii_case(Tags::OURS))
}

fn is_derived(name: &str) -> bool {
    DERIVED.iter().any(|derived| derived.eq_ignore_ascii_case(name))
}

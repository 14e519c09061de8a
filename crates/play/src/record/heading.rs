use kingme_pdn::{PdnError, Tags};
use kingme_rules::{ByColor, Color};

use super::set;
use crate::{Name, Settings};

/// What a record says of a game that the game itself does not know.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    /// The players. The computer, if it has no name, is written as "kingme level 3".
    pub names: ByColor<Option<Name>>,
    /// The year, month and day.
    pub date: Option<(i16, i8, i8)>,
}

impl Heading {
    pub(super) fn write(&self, settings: &Settings, tags: &mut Tags) {
        set(tags, "Event", settings.kind.title());
        let date = self.date.map(|(year, month, day)| format!("{year:04}.{month:02}.{day:02}"));
        set(tags, "Date", date.as_deref().unwrap_or("????.??.??"));
        for color in Color::ALL {
            let name = self.names[color].as_ref().map(Name::to_string);
            set(tags, &color.to_string(), &name.unwrap_or_else(|| nameless(settings, color)));
        }
    }

    pub(super) fn read(tags: &Tags, settings: &Settings) -> Result<Heading, PdnError> {
        let mut heading = Heading { date: tags.get("Date").and_then(date), ..Heading::default() };
        for color in Color::ALL {
            let tag = color.to_string();
            let name = tags.get(&tag).unwrap_or_default();
            if !["", "?", &nameless(settings, color)].contains(&name) {
                let name = name.chars().take(Name::LONGEST).collect::<String>().parse();
                heading.names[color] = Some(name.map_err(|_| tags.fault(&tag, "visible text"))?);
            }
        }
        Ok(heading)
    }
}

fn nameless(settings: &Settings, color: Color) -> String {
    settings.players.computer(color).map_or("?".into(), |level| format!("kingme level {level}"))
}

/// Only a whole date with the year first: any other order would be a guess.
fn date(text: &str) -> Option<(i16, i8, i8)> {
    let parts: Vec<&str> = text.split(|c: char| !c.is_ascii_digit()).collect();
    let [year, month, day] = parts[..] else { return None };
    let date = (year.parse().ok()?, month.parse().ok()?, day.parse().ok()?);
    (year.len() == 4 && matches!(date, (_, 1..=12, 1..=31))).then_some(date)
}

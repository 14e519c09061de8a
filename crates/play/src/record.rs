//! A game as PDN. `docs/formats.md` describes the tags.

mod drinkers;
mod drinks;
mod ending;
mod heading;
mod reckoning;
mod settings;

use std::time::Duration;

use kingme_drinks::Ledger;
use kingme_pdn::{PdnError, Record, Tags};
use kingme_rules::{Color, MoveText, Rules};

use crate::{DrawMode, Event, Game, Settings};
pub use heading::Heading;
pub use reckoning::Reckoning;

/// Why a file is not a game that can be played on, or tallied.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum RecordError {
    #[error(transparent)]
    Pdn(#[from] PdnError),
    #[error("the moves go on after the game has ended, with move {next} ({ending})")]
    PlayedOn { next: String, ending: String },
    #[error("the result does not fit the moves, which end the game otherwise ({0})")]
    WrongResult(String),
    #[error(
        "the drink note after move {0} is not like [%drink done], [%drink pass] or [%drink 1 done + 1 pass], or does not fit what is due"
    )]
    DrinkNote(String),
    #[error(
        "its tags say that the game is {}, but Shot Glass Checkers is English checkers (GameType 21)",
        .0.title()
    )]
    OtherGame(Rules),
}

impl Game {
    /// The largest file that [`from_pdn`](Game::from_pdn) takes.
    pub const MOST_PDN_BYTES: usize = Record::MOST_BYTES;

    /// The game as a PDN record. It holds all but an open offer and the time left on the clocks.
    pub fn to_pdn(&self, heading: &Heading) -> String {
        self.to_pdn_for(&Color::ALL, None, heading)
    }

    /// The same for a reader who plays only these sides. Of the others it has no limit, pass or water.
    /// A party's game is given its `ledger` there.
    pub fn to_pdn_for(
        &self,
        reader: &[Color],
        ledger: Option<&Ledger>,
        heading: &Heading,
    ) -> String {
        let verdict = self.ending().map(ending::verdict);
        let mut record = Record::new(self.line().clone(), verdict);
        heading.write(self.settings(), record.tags_mut());
        settings::write(self.settings(), record.tags_mut());
        ending::write(self, record.tags_mut());
        drinkers::write(self, reader, record.tags_mut());
        if let Some(ledger) = self.ledger().or(ledger) {
            drinks::write(self, ledger, reader, &mut record);
        }
        record.to_string()
    }

    /// The game in a PDN file, ready to be played on. Another program's record gives a game between
    /// two people.
    pub fn from_pdn(bytes: &[u8]) -> Result<(Game, Heading), RecordError> {
        let record = Record::read(bytes)?;
        refuse_unknown(record.tags())?;
        let settings = settings::read(&record)?;
        let heading = Heading::read(record.tags(), &settings)?;
        let game = match Game::restore(&record, settings.clone()) {
            // A record that plays through a draw rule shows that the draw had to be claimed.
            Err(_) if record.tags().get(settings::DRAWS).is_none() => {
                Game::restore(&record, Settings { draws: DrawMode::Claimed, ..settings })
            }
            restored => restored,
        };
        Ok((game?, heading))
    }

    fn restore(record: &Record, settings: Settings) -> Result<Game, RecordError> {
        let mut game = Game::new(settings).expect("a position's own FEN reads back");
        for route in record.line().routes() {
            if let Some(ending) = game.ending() {
                let next = record.numbered_move(game.plies()).unwrap_or_default();
                return Err(RecordError::PlayedOn { next, ending: ending::describe(ending) });
            }
            drinks::assume_done(&mut game);
            game.take_in(&Event::Moved(MoveText::from(route)));
            drinks::read_note(&mut game, record)?;
        }
        ending::read(&mut game, record)?;
        drinks::read_tags(&mut game, record.tags())?;
        Ok(game)
    }

    fn take_in(&mut self, event: &Event) {
        self.replay(event, Duration::ZERO).expect("the event was checked against the game");
    }
}

/// A tag of ours that this version does not know is misspelt, or changes the game in some new way.
fn refuse_unknown(tags: &Tags) -> Result<(), PdnError> {
    let known = || {
        settings::TAGS
            .iter()
            .chain(drinkers::TAGS.as_flattened())
            .chain(&drinks::TAGS)
            .chain([&ending::TAG])
    };
    match tags.ours().find(|name| !known().any(|known| known.eq_ignore_ascii_case(name))) {
        Some(name) => Err(tags.fault(name, "left out: this version of kingme has no such tag")),
        None => Ok(()),
    }
}

fn set(tags: &mut Tags, name: &str, value: &str) {
    tags.set(name, value).expect("our tags have proper names");
}

/// The items of a tag that is a list.
fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}

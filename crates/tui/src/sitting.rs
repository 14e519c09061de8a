use std::path::Path;
use std::time::Duration;

use kingme_engine::TableStore;
use kingme_play::{Command, Game, Heading, Refusal};
use kingme_rules::Color;

use crate::save_file::{self, SaveFile};
use crate::wording::shown;
use crate::{Error, FileFault};

/// A game, who plays it, and the file that it is saved in.
#[derive(Debug)]
pub struct Sitting {
    game: Game,
    heading: Heading,
    /// The bytes that the game was resumed from, if it was.
    resumed: Vec<u8>,
    file: Option<SaveFile>,
    saved_version: usize,
    tossed: bool,
    tablebases: TableStore,
}

impl Sitting {
    /// A game that is not saved anywhere.
    pub fn new(game: Game, heading: Heading) -> Sitting {
        Sitting {
            saved_version: game.version(),
            game,
            heading,
            resumed: Vec::new(),
            file: None,
            tossed: false,
            tablebases: TableStore::default(),
        }
    }

    /// Has the full screen say that a toss gave the players their sides.
    #[must_use]
    pub fn after_a_toss(self) -> Sitting {
        Sitting { tossed: true, ..self }
    }

    /// Gives the computer and its hints these endgame tables.
    #[must_use]
    pub fn with_tablebases(self, tablebases: TableStore) -> Sitting {
        Sitting { tablebases, ..self }
    }

    /// The game in a PDN file. It is not saved anywhere until [`save_to`](Sitting::save_to) says where.
    pub fn resume(path: &Path) -> Result<Sitting, Error> {
        let failed = |fault| Error::Resume(path.into(), fault);
        let resumed = save_file::read(path).map_err(|error| failed(error.into()))?;
        let (game, heading) =
            Game::from_pdn(&resumed).map_err(|error| failed(FileFault::Record(error.into())))?;
        Ok(Sitting { resumed, ..Sitting::new(game, heading) })
    }

    /// Keeps the game in a file from now on. It fails at once if the file cannot be written, or holds
    /// anything but what this game was resumed from.
    pub fn save_to(&mut self, path: &Path) -> Result<(), Error> {
        let file = SaveFile::open(path, &self.resumed, &self.pdn());
        self.file = Some(file.map_err(|fault| Error::Save(path.into(), fault))?);
        Ok(())
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn tablebases(&self) -> &TableStore {
        &self.tablebases
    }

    /// A player's name, or else their color.
    pub(crate) fn name(&self, color: Color) -> String {
        self.heading.names[color].as_ref().map_or(color.to_string(), ToString::to_string)
    }

    pub(crate) fn toss(&self) -> Option<&'static str> {
        let lost = self.game.settings().players.computer(self.game.position().turn()).is_some();
        self.tossed.then_some(if lost {
            "The toss: the computer starts"
        } else {
            "The toss: you start"
        })
    }

    pub(crate) fn pdn(&self) -> String {
        self.game.to_pdn(&self.heading)
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(SaveFile::path)
    }

    /// Whether leaving now would lose a game under way.
    pub(crate) fn has_play_to_lose(&self) -> bool {
        self.game.ending().is_none() && self.game.version() != self.saved_version
    }

    /// Carries out a command, and says what happened. Call [`save`](Sitting::save) before showing it.
    pub(crate) fn apply(&mut self, command: &Command) -> Result<String, Refusal> {
        let event = self.game.apply(command, Duration::ZERO)?;
        Ok(self.tell(command.by, &event))
    }

    /// Brings the file up to date, if there is one. Returns a note for the player, if one is needed.
    pub(crate) fn save(&mut self) -> Result<Option<String>, Error> {
        let version = self.game.version();
        let Some(file) = self.file.as_mut().filter(|_| version != self.saved_version) else {
            return Ok(None);
        };
        let written = file.write(&self.game.to_pdn(&self.heading));
        let original = written.map_err(|fault| Error::Save(file.path().into(), fault))?;
        self.saved_version = version;
        Ok(original.map(|path| format!("The file as it was is kept in {}", shown(&path))))
    }
}

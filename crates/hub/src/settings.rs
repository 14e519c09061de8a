use std::io;
use std::num::NonZeroU8;
use std::time::Duration;

use kingme_engine::{Engine, Evaluation, Limits, Margins, Network, TableStore};
use kingme_rules::{Line, Position, Rules};

use crate::complaint::Complaint;
use crate::level::read_level;
use crate::message::Message;
use crate::numbering::Numbering;
use crate::search::{Mode, Search};

const MOST_HASH_MB: u16 = 1024;
const MOST_THREADS: u8 = 64;

/// What the client has said that the next search is to be.
pub(crate) struct Settings {
    rules: Rules,
    hash_mb: u16,
    threads: NonZeroU8,
    /// With the value that named it.
    evaluation: (String, Evaluation),
    tables: TableStore,
    uses_tables: bool,
    uses_book: bool,
    numbering: Numbering,
    margins: Margins,
    /// `None` after a refused position: a move for the one before it would be worse than no move.
    line: Option<Line>,
    limits: Limits,
    /// What the `level` lines since the last search add up to.
    new_limits: Option<Limits>,
}

impl Settings {
    pub fn new(tables: TableStore) -> Settings {
        Settings {
            rules: Rules::default(),
            hash_mb: Engine::TABLE_MB,
            threads: NonZeroU8::MIN,
            evaluation: ("learned".into(), Evaluation::Learned),
            tables,
            uses_tables: true,
            uses_book: false,
            numbering: Numbering::default(),
            margins: Margins::default(),
            line: Some(Line::new(Position::start(Rules::default()))),
            limits: Limits::time(Duration::from_secs(1)),
            new_limits: None,
        }
    }

    pub fn set_hash_mb(&mut self, megabytes: u16) {
        self.hash_mb = megabytes;
    }

    pub fn hash_mb(&self) -> u16 {
        self.hash_mb
    }

    /// The `param` lines.
    pub fn params(&self) -> [Message; 8] {
        let param = |name| Message::new("param").with("name", name);
        let switch = |name, on: bool| param(name).with("value", on).with("type", "bool");
        let variant = param("variant").with("value", self.rules).with("type", "enum");
        let numbering =
            param("numbering").with("value", self.numbering.name()).with("type", "enum");
        let hash = param("hash").with("value", self.hash_mb).with("type", "int");
        let threads = param("threads").with("value", self.threads).with("type", "int");
        [
            variant.with("values", Rules::ALL.map(Rules::name).join(" ")),
            hash.with("min", 1).with("max", MOST_HASH_MB),
            threads.with("min", 1).with("max", MOST_THREADS),
            param("evaluation").with("value", &self.evaluation.0).with("type", "string"),
            switch("tablebases", self.uses_tables),
            switch("book", self.uses_book),
            numbering.with("values", Numbering::ALL.map(Numbering::name).join(" ")),
            param("margins").with("value", self.margins).with("type", "string"),
        ]
    }

    /// Checks a line, and takes from it whatever is a setting.
    pub fn note(&mut self, message: &Message) -> Result<(), Complaint> {
        if message.command == "pos" {
            self.line = None;
        }
        if let Some(flaw) = message.flaw {
            return Err(flaw.into());
        }
        match message.command.as_str() {
            "pos" => self.line = Some(self.numbering.read_line(self.rules, message)?),
            "level" => {
                let limits = read_level(message, self.new_limits.unwrap_or_default())?;
                self.new_limits = limits.or(self.new_limits);
            }
            "set-param" => self.set_param(message)?,
            _ => {}
        }
        Ok(())
    }

    fn set_param(&mut self, message: &Message) -> Result<(), Complaint> {
        let value = message.get("value").ok_or(Complaint::Missing("value"));
        match message.get("name").ok_or(Complaint::Missing("name"))? {
            "variant" => {
                self.rules = value?.parse()?;
                self.line = Some(Line::new(Position::start(self.rules)));
            }
            "hash" => {
                let value = value?;
                let size = value.parse().ok().filter(|size| (1..=MOST_HASH_MB).contains(size));
                let expected = format!("1 to {MOST_HASH_MB} megabytes");
                self.hash_mb = size.ok_or_else(|| Complaint::value("hash", expected, value))?;
            }
            "threads" => {
                let value = value?;
                let threads = value.parse().ok().filter(|n: &NonZeroU8| n.get() <= MOST_THREADS);
                let expected = format!("1 to {MOST_THREADS}");
                self.threads =
                    threads.ok_or_else(|| Complaint::value("threads", expected, value))?;
            }
            "evaluation" => {
                let value = value?;
                self.evaluation =
                    (value.into(), read_evaluation(value).map_err(Complaint::Evaluation)?);
            }
            "tablebases" => self.uses_tables = read_switch("tablebases", value?)?,
            "book" => self.uses_book = read_switch("book", value?)?,
            "numbering" => {
                let (value, expected) = (value?, Numbering::ALL.map(Numbering::name).join(" or "));
                let numbering = Numbering::ALL.into_iter().find(|it| it.name() == value);
                self.numbering =
                    numbering.ok_or_else(|| Complaint::value("numbering", expected, value))?;
            }
            "margins" => {
                let value = value?;
                let refuse = |expected: String| Complaint::value("margins", expected, value);
                self.margins = value.parse().map_err(refuse)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// The search that `go` starts. With no new `level`, it has the limits of the last one.
    pub fn search(&mut self, mode: Mode) -> Result<Search, Complaint> {
        self.limits = self.new_limits.take().unwrap_or(self.limits);
        let line = self.line.clone().ok_or(Complaint::NoPosition)?;
        let (threads, evaluation) = (self.threads, self.evaluation.1.clone());
        let tables = if self.uses_tables { self.tables.clone() } else { TableStore::default() };
        let Settings { limits, uses_book, numbering, margins, .. } = *self;
        Ok(Search {
            line,
            limits,
            mode,
            threads,
            evaluation,
            tables,
            uses_book,
            numbering,
            margins,
        })
    }
}

fn read_switch(name: &'static str, value: &str) -> Result<bool, Complaint> {
    value.to_ascii_lowercase().parse().map_err(|_| Complaint::value(name, "true or false", value))
}

/// The evaluation that a value of the `evaluation` parameter names: `learned`, `heuristic`, or the
/// file of a network.
pub fn read_evaluation(name: &str) -> io::Result<Evaluation> {
    match name {
        "learned" => Ok(Evaluation::Learned),
        "heuristic" => Ok(Evaluation::Heuristic),
        _ => Network::read(name.as_ref()).map(Evaluation::Network).map_err(|cause| {
            let name = crate::message::excerpt(name, 200);
            io::Error::other(format!("cannot read the network {name}: {cause}"))
        }),
    }
}

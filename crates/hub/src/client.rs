use std::io;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use kingme_engine::Limits;
use kingme_rules::{Line, Route, Rules};

use crate::Program;
use crate::level::{write_clock, write_level};
use crate::message::{Message, excerpt};
use crate::numbering::Numbering;
use crate::process::{Process, Wait};

/// A Hub engine that runs as a child process.
///
/// Each call waits for `patience` at most, and gives up soon after `stop` is set. After a [`Fault`]
/// the engine's state is unknown: drop it, and start another. Dropping it ends the engine and, on
/// Unix, its whole process group. That group gets no Ctrl-C from the terminal.
///
/// ```standalone_crate
/// use std::io::{stdin, stdout};
/// use std::sync::atomic::AtomicBool;
/// use std::time::Duration;
///
/// use kingme_engine::{Limits, TableStore};
/// use kingme_hub::{Client, Program, serve};
/// use kingme_rules::{Line, Position, Rules};
///
/// // This program is its own engine.
/// if std::env::args().any(|word| word == "hub") {
///     return Ok(serve(stdin().lock(), stdout(), TableStore::default())?);
/// }
/// let program: Program = format!("\"{}\" hub", std::env::current_exe()?.display()).parse()?;
/// let (patience, stop) = (Duration::from_secs(60), AtomicBool::new(false));
/// let mut client = Client::start(&program, Rules::Pool, patience, &stop)?;
/// let line = Line::new(Position::from_fen(Rules::Pool, "W:W15:B19")?);
/// assert_eq!(client.think(&line, Limits::depth(2), patience, &stop)?.to_string(), "15x24");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Client {
    process: Process,
    men: Option<f64>,
}

impl Client {
    /// Starts an engine, and sets it up for these rules. One that declares no variants is taken to
    /// play them.
    pub fn start(
        program: &Program,
        rules: Rules,
        patience: Duration,
        stop: &AtomicBool,
    ) -> Result<Client, Fault> {
        let process = Process::start(program.command()).map_err(Fault::Start)?;
        let client = Client { process, men: None };
        let wait = &mut Wait::new(patience, stop);
        client.set_params(program, rules, wait)?;
        client.process.send(Message::new("init"));
        loop {
            let message = client.process.receive(wait)?;
            match message.command.as_str() {
                "ready" => return Ok(client),
                "error" => {
                    let cause = message.get("message").unwrap_or("it gave no reason");
                    return Err(Fault::Refused(excerpt(cause, 200)));
                }
                _ => {}
            }
        }
    }

    fn set_params(&self, program: &Program, rules: Rules, wait: &mut Wait) -> Result<(), Fault> {
        self.process.send(Message::new("hub"));
        let (mut has_variants, mut undeclared) = (false, Vec::from_iter(&program.params));
        loop {
            let message = self.process.receive(wait)?;
            match (message.command.as_str(), message.get("name")) {
                ("wait", _) => break,
                ("param", Some("variant")) => {
                    let listed = |names: &str| names.split_whitespace().any(|n| n == rules.name());
                    if !message.get("values").is_none_or(listed) {
                        return Err(Fault::Variant(rules));
                    }
                    has_variants = true;
                }
                ("param", Some(name)) => undeclared.retain(|param| param.name != name),
                _ => {}
            }
        }
        // The engine would ignore it, and a match would measure something other than was meant.
        if let Some(param) = undeclared.first() {
            return Err(Fault::Param(param.name.clone()));
        }
        let params = program.params.iter().map(|param| (&*param.name, &*param.value));
        for (name, value) in
            has_variants.then_some(("variant", rules.name())).into_iter().chain(params)
        {
            self.process.send(Message::new("set-param").with("name", name).with("value", value));
        }
        Ok(())
    }

    /// Has the engine forget the last game, and waits until it has.
    pub fn new_game(&mut self, patience: Duration, stop: &AtomicBool) -> Result<(), Fault> {
        self.process.send(Message::new("new-game"));
        self.process.send(Message::new("ping"));
        self.process.expect("pong", &mut Wait::new(patience, stop)).map(drop)
    }

    /// The engine's move at the end of a line, which is always a legal one.
    pub fn think(
        &mut self,
        line: &Line,
        limits: Limits,
        patience: Duration,
        stop: &AtomicBool,
    ) -> Result<Route, Fault> {
        self.go(line, write_level(limits), &mut Wait::new(patience, stop))
    }

    /// The same, in what the engine cares to spend of a clock.
    #[doc(hidden)]
    pub fn think_on_clock(
        &mut self,
        line: &Line,
        left: Duration,
        increment: Duration,
        patience: Duration,
        stop: &AtomicBool,
    ) -> Result<Route, Fault> {
        self.go(line, write_clock(left, increment), &mut Wait::new(patience, stop))
    }

    /// The last score that the engine gave for its last move, in men.
    #[doc(hidden)]
    pub fn men(&self) -> Option<f64> {
        self.men
    }

    fn go(&mut self, line: &Line, level: Message, wait: &mut Wait) -> Result<Route, Fault> {
        let numbering = Numbering::default();
        self.process.send(numbering.write_line(line));
        self.process.send(level);
        self.process.send(Message::new("go think"));
        self.men = None;
        let done = loop {
            let message = self.process.receive(wait)?;
            match (message.command.as_str(), message.get("score")) {
                ("done", _) => break message,
                ("info", Some(score)) => self.men = score.parse().ok(),
                _ => {}
            }
        };
        let text = done.get("move").filter(|text| !text.is_empty()).ok_or(Fault::NoMove)?;
        numbering.read_move(line.position(), text).ok_or_else(|| Fault::Illegal(excerpt(text, 40)))
    }
}

/// Why an engine gave no usable answer. It prints as what the engine did: "gave no answer in time".
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use std::time::Duration;
///
/// use kingme_hub::{Client, Fault};
/// use kingme_rules::Rules;
///
/// let (program, patience) = ("./no-such-engine".parse()?, Duration::from_secs(1));
/// let fault = Client::start(&program, Rules::Pool, patience, &AtomicBool::new(false)).unwrap_err();
/// assert!(matches!(fault, Fault::Start(_)));
/// assert!(fault.to_string().starts_with("cannot be started"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The system could not run its program.
    #[error("cannot be started: {0}")]
    Start(io::Error),
    /// It lists its variants, and these rules are not among them.
    #[error("does not play {0}")]
    Variant(Rules),
    /// It declares no parameter of this name.
    #[error("has no parameter called {0}")]
    Param(String),
    /// It answered its settings with this error.
    #[error("refused its settings: {0}")]
    Refused(String),
    /// Its output closed.
    #[error("ended without an answer")]
    Dead,
    /// Its time ran out.
    #[error("gave no answer in time")]
    Late,
    /// It said `done` and named no move.
    #[error("gave no move")]
    NoMove,
    /// It named this, which is no legal move.
    #[error("played {0}, which is not legal")]
    Illegal(String),
    /// The caller's stop flag was set, which is no fault of the engine's.
    #[error("was stopped")]
    Stopped,
}

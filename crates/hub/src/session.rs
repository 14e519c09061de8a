use std::io::{self, BufRead, Write};
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope, ScopedJoinHandle};

use kingme_engine::{Engine, TableStore};

use crate::complaint::Complaint;
use crate::message::{Message, Voice};
use crate::search::{Mode, Search};
use crate::settings::Settings;

/// Plays the engine's end until `quit`, or until the input closes. Either stops a search, which
/// still gives its move.
///
/// A bad line is answered with an `error` line. Only a failure to read or write is an error here.
pub fn serve(
    mut input: impl BufRead,
    output: impl Write + Send,
    tables: TableStore,
) -> io::Result<()> {
    let shared = Shared {
        voice: Voice::new(output),
        engine: Mutex::default(),
        stop: AtomicBool::new(false),
    };
    thread::scope(|scope| {
        let settings = Settings::new(tables);
        let mut session =
            Session { scope, shared: &shared, settings, table_mb: Engine::TABLE_MB, running: None };
        while let Some(message) = Message::read(&mut input)?.filter(|m| m.command != "quit") {
            session.obey(&message)?;
        }
        session.stop()
    })
}

/// What the session lends to the thread that searches.
struct Shared<'a> {
    voice: Voice<'a>,
    /// Made when it is first needed, by which time the size of its table is known.
    engine: Mutex<Option<Engine>>,
    stop: AtomicBool,
}

impl Shared<'_> {
    fn engine(&self) -> MutexGuard<'_, Option<Engine>> {
        self.engine.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Session<'scope, 'env, 'output> {
    scope: &'scope Scope<'scope, 'env>,
    shared: &'env Shared<'output>,
    settings: Settings,
    /// The size of the table that the engine has.
    table_mb: u16,
    /// The last search, and its thread. A pondering one holds back its `done` line, and returns it.
    running: Option<(Search, ScopedJoinHandle<'scope, io::Result<Option<Message>>>)>,
}

impl Session<'_, '_, '_> {
    fn obey(&mut self, message: &Message) -> io::Result<()> {
        let voice = &self.shared.voice;
        if let Err(complaint) = self.settings.note(message) {
            return voice.say(&complaint.message());
        }
        match message.command.as_str() {
            "hub" => {
                let id = Message::new("id").with("name", "kingme");
                voice.say(&id.with("version", env!("CARGO_PKG_VERSION")))?;
                self.settings.params().iter().try_for_each(|param| voice.say(param))?;
                voice.say(&Message::new("wait"))
            }
            "init" => self.forget().and_then(|()| voice.say(&Message::new("ready"))),
            "new-game" => self.forget(),
            "go" => self.go(Mode::of(message)),
            "ponder-hit" => self.ponder_hit(),
            "stop" => self.stop(),
            "ping" => voice.say(&Message::new("pong")),
            _ => Ok(()),
        }
    }

    /// Gives the engine an empty table, of the size that is now set if there is memory for that.
    fn forget(&mut self) -> io::Result<()> {
        self.stop()?;
        let (mut engine, wanted) = (self.shared.engine(), self.settings.hash_mb());
        let engine =
            engine.get_or_insert_with(|| Engine::with_table_mb(wanted.min(Engine::TABLE_MB)));
        if engine.renew(wanted).is_ok() {
            self.table_mb = wanted;
            return Ok(());
        }
        self.settings.set_hash_mb(self.table_mb);
        self.shared.voice.say(&Complaint::NoMemory { wanted, kept: self.table_mb }.message())
    }

    fn go(&mut self, mode: Mode) -> io::Result<()> {
        self.stop()?;
        match self.settings.search(mode) {
            Ok(search) => self.start(search),
            Err(complaint) => {
                // Every `go` gets its `done`, or the client would wait forever.
                self.shared.voice.say(&complaint.message())?;
                self.shared.voice.say(&Message::new("done"))
            }
        }
    }

    /// Starts again on the clock. The table soon brings the search back to where it was.
    fn ponder_hit(&mut self) -> io::Result<()> {
        let Some((search, _)) = &self.running else { return Ok(()) };
        if search.mode != Mode::Ponder {
            return Ok(());
        }
        let search = Search { mode: Mode::Think, ..search.clone() };
        self.join()?;
        self.start(search)
    }

    fn start(&mut self, search: Search) -> io::Result<()> {
        if self.shared.engine().is_none() {
            self.forget()?;
        }
        let (shared, job) = (self.shared, search.clone());
        shared.stop.store(false, Ordering::Relaxed);
        let thread = thread::Builder::new().spawn_scoped(self.scope, move || {
            let mut engine = shared.engine();
            let engine = engine.get_or_insert_with(Engine::new);
            let done = job.run(engine, &shared.stop, &shared.voice)?;
            match job.mode {
                Mode::Ponder => Ok(Some(done)),
                Mode::Think | Mode::Analyze => shared.voice.say(&done).map(|()| None),
            }
        })?;
        self.running = Some((search, thread));
        Ok(())
    }

    /// Ends the search, if there is one, with its `done` line.
    fn stop(&mut self) -> io::Result<()> {
        self.join()?.map_or(Ok(()), |done| self.shared.voice.say(&done))
    }

    fn join(&mut self) -> io::Result<Option<Message>> {
        let Some((_, thread)) = self.running.take() else { return Ok(None) };
        self.shared.stop.store(true, Ordering::Relaxed);
        thread.join().unwrap_or_else(|panic| resume_unwind(panic))
    }
}

/// The scope waits for the search, which must therefore be stopped on the way out of an error too.
impl Drop for Session<'_, '_, '_> {
    fn drop(&mut self) {
        self.shared.stop.store(true, Ordering::Relaxed);
    }
}

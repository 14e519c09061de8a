//! The real terminal: taking it over, hearing from it, and giving it back.

use std::io::{self, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{panic, thread};

use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};

/// How long a signal, or the computer's move, may go unnoticed.
const PATIENCE: Duration = Duration::from_millis(40);

static TAKEN_OVER: AtomicBool = AtomicBool::new(false);

pub(super) struct Terminal {
    /// Its own `drop` prints when it fails, and so panics once the terminal has hung up.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<Stdout>>>,
    events: mpsc::Receiver<io::Result<Event>>,
    /// The signal that asked the program to stop, or 0.
    signal: Arc<AtomicUsize>,
}

impl Terminal {
    pub(super) fn open() -> io::Result<Terminal> {
        let signal = Arc::new(AtomicUsize::new(0));
        #[cfg(unix)]
        for number in signal_hook::consts::TERM_SIGNALS.iter().chain(&[signal_hook::consts::SIGHUP])
        {
            signal_hook::flag::register_usize(*number, Arc::clone(&signal), *number as usize)?;
        }
        // Before the message is printed, or it would vanish with the alternate screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));

        let screen =
            ManuallyDrop::new(ratatui::Terminal::new(CrosstermBackend::new(io::stdout()))?);
        terminal::enable_raw_mode()?;
        TAKEN_OVER.store(true, Ordering::SeqCst);
        let opened = Terminal { screen, events: listen(), signal };
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            terminal::Clear(terminal::ClearType::All),
            EnableMouseCapture
        )?;
        Ok(opened)
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.screen.draw(draw).map(drop)
    }

    /// Waits a moment for a key, a click or a change of size.
    pub(super) fn next_event(&self) -> io::Result<Option<Event>> {
        self.events.recv_timeout(PATIENCE).ok().transpose()
    }

    pub(super) fn is_told_to_stop(&self) -> bool {
        self.signal.load(Ordering::SeqCst) != 0
    }

    /// Gives the terminal back. If a signal came, the process then ends as that signal ends it.
    pub(super) fn close(self) {
        restore();
        #[cfg(unix)]
        if self.is_told_to_stop() {
            let number = self.signal.load(Ordering::SeqCst) as i32;
            let _ = signal_hook::low_level::emulate_default_handler(number);
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Reads on a thread of its own, because crossterm never returns from a terminal that has hung up.
fn listen() -> mpsc::Receiver<io::Result<Event>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        while TAKEN_OVER.load(Ordering::SeqCst) {
            let read = event::poll(PATIENCE).and_then(|ready| ready.then(event::read).transpose());
            if read.transpose().is_some_and(|event| sender.send(event).is_err()) {
                break;
            }
        }
    });
    receiver
}

/// Each step is tried whatever became of the last: there is nobody left to tell of a failure.
fn restore() {
    if TAKEN_OVER.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

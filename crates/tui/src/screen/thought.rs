use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use kingme_engine::TableStore;
use kingme_play::{Command, Game};
use kingme_rules::Route;

use crate::Sitting;

/// The computer waits this long at least, so that each move can be seen before the next.
const PACE: Duration = Duration::from_millis(450);

/// A search on its own thread. Dropping it calls the search off.
pub(super) struct Thought {
    thread: JoinHandle<Option<Idea>>,
    not_before: Instant,
    _stop: Stop,
}

/// What a search comes up with.
pub(super) enum Idea {
    Command(Command),
    Hint(Route),
}

struct Stop(Arc<AtomicBool>);

impl Drop for Stop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Thought {
    pub(super) fn of_computer(sitting: &Sitting) -> Thought {
        Thought::start(sitting, PACE, |game, tables, stop| {
            game.computer_command(tables, stop).map(Idea::Command)
        })
    }

    pub(super) fn of_hint(sitting: &Sitting) -> Thought {
        Thought::start(sitting, Duration::ZERO, |game, tables, stop| {
            game.hint(tables, stop).map(Idea::Hint)
        })
    }

    pub(super) fn is_ready(&self) -> bool {
        self.thread.is_finished() && Instant::now() >= self.not_before
    }

    /// Waits for the search, if it is still running.
    pub(super) fn finish(self) -> Option<Idea> {
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn start(
        sitting: &Sitting,
        pace: Duration,
        think: fn(&Game, &TableStore, &AtomicBool) -> Option<Idea>,
    ) -> Thought {
        let (game, tables) = (sitting.game().clone(), sitting.tablebases().clone());
        let flag = Arc::new(AtomicBool::new(false));
        let stop = Stop(Arc::clone(&flag));
        let thread = thread::spawn(move || think(&game, &tables, &flag));
        Thought { thread, not_before: Instant::now() + pace, _stop: stop }
    }
}

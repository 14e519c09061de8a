use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use kingme_play::{Command, Game};
use kingme_rules::Route;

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
    pub(super) fn of_computer(game: &Game) -> Thought {
        Thought::start(game, PACE, |game, stop| game.computer_command(stop).map(Idea::Command))
    }

    pub(super) fn of_hint(game: &Game) -> Thought {
        Thought::start(game, Duration::ZERO, |game, stop| game.hint(stop).map(Idea::Hint))
    }

    pub(super) fn is_ready(&self) -> bool {
        self.thread.is_finished() && Instant::now() >= self.not_before
    }

    /// Waits for the search, if it is still running.
    pub(super) fn finish(self) -> Option<Idea> {
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn start(
        game: &Game,
        pace: Duration,
        think: fn(&Game, &AtomicBool) -> Option<Idea>,
    ) -> Thought {
        let (game, flag) = (game.clone(), Arc::new(AtomicBool::new(false)));
        let stop = Stop(Arc::clone(&flag));
        let thread = thread::spawn(move || think(&game, &flag));
        Thought { thread, not_before: Instant::now() + pace, _stop: stop }
    }
}

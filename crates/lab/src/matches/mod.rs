//! Two players over pairs of games. `docs/hub.md` has the method.

mod adjudication;
mod error;
mod game;
mod openings;
mod pair;
mod player;
mod report;
mod seat;
mod sprt;
mod tally;

use std::collections::BTreeMap;
use std::num::{NonZeroU8, NonZeroU64};
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{io, thread};

pub(crate) use adjudication::Calm;
pub use error::MatchError;
use kingme_rules::Rules;
use openings::Opening;
pub(crate) use openings::openings;
pub use pair::Pair;
pub use player::{Player, PlayerError};
pub use report::MatchReport;
use seat::Seat;
pub use sprt::{Sprt, SprtError};

/// How often the wait for a pair looks at the caller's stop flag.
const GLANCE: Duration = Duration::from_millis(20);

/// A match. Each opening is played twice, with the colors swapped.
#[derive(Clone, Debug)]
pub struct Match {
    /// A and B. Results are A's.
    pub players: [Player; 2],
    /// The rule set.
    pub rules: Rules,
    /// What an engine may spend on a move. A level has a budget of its own.
    pub pace: Pace,
    /// How long an engine may take over a move, beyond the pace's time if it has one.
    pub grace: Duration,
    /// Whether an ending that both engines find level is called a draw.
    pub adjudicate: bool,
    /// How many pairs to play, held to [`Match::PAIRS`].
    pub pairs: u32,
    /// A test that ends the match as soon as it is decided.
    pub sprt: Option<Sprt>,
    /// How many games are in play at once. The results do not depend on it, unless they do on time.
    pub concurrency: NonZeroU8,
    /// Chooses the openings, and varies the levels' play.
    pub seed: u64,
}

/// What an engine may spend on a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// This long.
    Time(Duration),
    /// What it likes of a clock, which starts each game at `start` and gains `increment` before each move.
    #[expect(missing_docs)]
    Clock { start: Duration, increment: Duration },
    /// This many positions, by its own count.
    Nodes(NonZeroU64),
}

type Played = Result<Pair, MatchError>;

impl Match {
    /// How many pairs a match may have. No opening is used twice, and there are enough for these.
    pub const PAIRS: RangeInclusive<u32> = 1..=20_000;

    /// Plays the match, and shows `watch` each pair in order, with the figures so far.
    ///
    /// Setting `stop` ends it early, with the figures of the pairs that were shown. However it ends,
    /// every engine has ended first.
    pub fn run(
        &self,
        stop: &AtomicBool,
        watch: impl FnMut(&Pair, &MatchReport) -> io::Result<()>,
    ) -> Result<MatchReport, MatchError> {
        let pairs = self.pairs.clamp(*Match::PAIRS.start(), *Match::PAIRS.end());
        let deck = Mutex::new(openings(self.rules, self.seed).take(pairs as usize));
        let deal = || deck.lock().unwrap_or_else(PoisonError::into_inner).next();
        let over = AtomicBool::new(false);
        thread::scope(|scope| {
            let _over = SetOnDrop(&over);
            let (sender, played) = mpsc::channel();
            for _ in 0..pairs.min(self.concurrency.get().into()) {
                let (sender, over) = (sender.clone(), &over);
                thread::Builder::new()
                    .spawn_scoped(scope, move || self.work(deal, &sender, over))
                    .map_err(MatchError::System)?;
            }
            drop(sender);
            self.collect(&played, stop, watch)
        })
    }

    /// Plays pairs on one board, with engines of its own, until none is left or the match is over.
    fn work(&self, deal: impl Fn() -> Option<Opening>, played: &Sender<Played>, over: &AtomicBool) {
        let take = |side| Seat::take(self, &self.players[side], over);
        let mut seats = match take(0).and_then(|a| Ok([a, take(1)?])) {
            Ok(seats) => seats,
            Err(error) => return drop(played.send(Err(error))),
        };
        while let Some(opening) = deal()
            && let Some(pair) = Pair::play(&opening, &mut seats)
            && played.send(Ok(pair)).is_ok()
        {}
    }

    /// Counts pairs in the order that they were dealt. In the order that they end, short games
    /// would come first, and bias a test that stops early.
    fn collect(
        &self,
        played: &Receiver<Played>,
        stop: &AtomicBool,
        mut watch: impl FnMut(&Pair, &MatchReport) -> io::Result<()>,
    ) -> Result<MatchReport, MatchError> {
        let (mut report, mut early) = (MatchReport::new(self), BTreeMap::new());
        while !stop.load(Ordering::Relaxed) && !report.is_decided() {
            if let Some(pair) = early.remove(&(report.pairs() + 1)) {
                report.add(&pair);
                watch(&pair, &report).map_err(MatchError::Watch)?;
                continue;
            }
            match played.recv_timeout(GLANCE) {
                Ok(pair) => early.extend([pair.map(|pair| (pair.number, pair))?]),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Ok(report)
    }
}

/// Tells the boards that the match is over, on every way out of it.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::num::NonZeroU8;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use kingme_engine::{Analysis, Book, Engine, Evaluation, Limits, Margins, TableStore};
use kingme_rules::Line;

use crate::complaint::Complaint;
use crate::message::{Message, Voice};
use crate::numbering::Numbering;

/// Enough to put a score on a move that must be played anyway.
const DEPTH_WHEN_FORCED: u8 = 4;

/// What a `go` command asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// A move to play, so no time is spent on a forced one.
    Think,
    /// A search on the opponent's time, which has no limit.
    Ponder,
    /// A search to the limits, whatever the position.
    Analyze,
}

impl Mode {
    pub fn of(go: &Message) -> Mode {
        match (go.get("ponder"), go.get("analyze")) {
            (Some(_), _) => Mode::Ponder,
            (_, Some(_)) => Mode::Analyze,
            _ => Mode::Think,
        }
    }
}

/// One search.
#[derive(Clone)]
pub(crate) struct Search {
    pub line: Line,
    pub limits: Limits,
    pub mode: Mode,
    pub threads: NonZeroU8,
    pub evaluation: Evaluation,
    pub tables: TableStore,
    pub uses_book: bool,
    pub numbering: Numbering,
    pub margins: Margins,
}

impl Search {
    /// Searches, with an `info` line for each depth, and gives the `done` line.
    pub fn run(
        &self,
        engine: &mut Engine,
        stop: &AtomicBool,
        voice: &Voice,
    ) -> io::Result<Message> {
        let (start, position) = (Instant::now(), self.line.position());
        let rules = position.rules();
        let mut reported = None;
        engine.set_threads(self.threads);
        engine.set_evaluation(self.evaluation.clone());
        engine.set_tablebases(self.tables.clone());
        engine.set_margins(self.margins);
        let report = |best: &[Analysis]| {
            let analysis = &best[0];
            match voice.say(&self.info(analysis, start)) {
                Ok(()) => reported = Some(analysis.nodes),
                // Nobody is listening. The next line to be said meets the error again.
                Err(_) => stop.store(true, Ordering::Relaxed),
            }
        };
        let found = self.book_move().or_else(|| {
            engine.analyse(&self.line, NonZeroU8::MIN, self.limits(), stop, report).pop()
        });
        for trouble in self.tables.new_troubles() {
            voice.say(&Message::new("info").with("message", trouble))?;
        }
        let done = Message::new("done");
        let Some(found) = found else {
            voice.say(&Complaint::GameOver(position.turn()).message())?;
            return Ok(done);
        };
        if reported != Some(found.nodes) {
            voice.say(&self.info(&found, start))?;
        }
        let moves = ["move", "ponder"].into_iter().zip(found.pv);
        Ok(moves.fold(done, |done, (key, mv)| done.with(key, self.numbering.write_move(rules, mv))))
    }

    fn book_move(&self) -> Option<Analysis> {
        let position = self.line.position();
        let is_wanted = self.uses_book && self.mode == Mode::Think;
        is_wanted
            .then(|| Book::of(position.rules()))??
            .choose(position, RandomState::new().hash_one(0))
    }

    fn limits(&self) -> Limits {
        let forced = self.line.position().legal_moves().len() == 1;
        match self.mode {
            Mode::Ponder => Limits::default(),
            Mode::Think if forced && self.limits.time.is_some() => {
                self.limits.or(Limits::depth(DEPTH_WHEN_FORCED))
            }
            Mode::Think | Mode::Analyze => self.limits,
        }
    }

    fn info(&self, analysis: &Analysis, start: Instant) -> Message {
        let seconds = start.elapsed().as_secs_f64();
        let millions_a_second = analysis.nodes as f64 / (seconds * 1e6).max(1.0);
        Message::new("info")
            .with("depth", analysis.depth)
            .with("score", format_args!("{:.2}", analysis.score.men()))
            .with("nodes", analysis.nodes)
            .with("time", format_args!("{seconds:.3}"))
            .with("nps", format_args!("{millions_a_second:.1}"))
            .with("pv", self.numbering.write_moves(self.line.position().rules(), &analysis.pv))
    }
}

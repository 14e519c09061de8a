use std::io;
use std::num::NonZeroU8;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use kingme_engine::{Analysis, Engine, Evaluation, Limits, TableStore};
use kingme_rules::{Line, Rules};

use crate::message::Message;
use crate::mistake::Mistake;
use crate::numbering::{write_move, write_moves};
use crate::voice::Voice;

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
        let mut found = engine.analyse(&self.line, NonZeroU8::MIN, self.limits(), stop, |best| {
            let analysis = &best[0];
            match voice.say(&info(rules, analysis, start)) {
                Ok(()) => reported = Some(analysis.nodes),
                // Nobody is listening. The next line to be said meets the error again.
                Err(_) => stop.store(true, Ordering::Relaxed),
            }
        });
        for trouble in self.tables.new_troubles() {
            voice.say(&Message::new("info").with("message", trouble))?;
        }
        let done = Message::new("done");
        let Some(found) = found.pop() else {
            voice.say(&Mistake::GameOver(position.turn()).message())?;
            return Ok(done);
        };
        if reported != Some(found.nodes) {
            voice.say(&info(rules, &found, start))?;
        }
        let moves = ["move", "ponder"].into_iter().zip(found.pv);
        Ok(moves.fold(done, |done, (key, mv)| done.with(key, write_move(rules, mv))))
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
}

fn info(rules: Rules, analysis: &Analysis, start: Instant) -> Message {
    let seconds = start.elapsed().as_secs_f64();
    let millions_a_second = analysis.nodes as f64 / (seconds * 1e6).max(1.0);
    Message::new("info")
        .with("depth", analysis.depth)
        .with("score", format_args!("{:.2}", analysis.score.men()))
        .with("nodes", analysis.nodes)
        .with("time", format_args!("{seconds:.3}"))
        .with("nps", format_args!("{millions_a_second:.1}"))
        .with("pv", write_moves(rules, &analysis.pv))
}

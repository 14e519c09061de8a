//! A fixed amount of search, for its speed and its signature.

use std::fmt;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use kingme_rules::{Line, Position, Rules};
use web_time::Instant;

use crate::{Engine, Limits};

/// An opening, two middle games and an ending, none with a capture due under any rules.
const POSITIONS: [&str; 4] = [
    "B:W21-32:B1-12",
    "W:W18,21,22,23,25,26,27,28,30,31,32:B1,2,3,5,6,7,9,11,12,14,16",
    "B:W19,21,22,23,26,28,30,32:B1,3,5,7,10,12,13,14",
    "W:WK4,21,24,28,30:B5,9,12,13,K31",
];

/// What searching the same positions under some rule sets took.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Bench {
    /// The positions visited. It is the same on every CPU, and any change to the engine's play shows in it.
    pub nodes: u64,
    /// The time that the searches took.
    pub time: Duration,
}

impl Bench {
    /// Searches to this depth on one thread, each position with a new engine.
    pub fn run(rule_sets: &[Rules], depth: u8) -> Bench {
        let mut bench = Bench { nodes: 0, time: Duration::ZERO };
        let limits = Limits::depth(depth);
        for (&rules, fen) in rule_sets.iter().flat_map(|rules| POSITIONS.map(|fen| (rules, fen))) {
            let line = Line::new(Position::from_fen(rules, fen).expect("these are positions"));
            let (mut engine, start) = (Engine::new(), Instant::now());
            let found = engine.search(&line, limits, &AtomicBool::new(false));
            bench.time += start.elapsed();
            bench.nodes += found.map_or(0, |found| found.nodes);
        }
        bench
    }

    /// The speed.
    pub fn nodes_a_second(&self) -> u64 {
        (self.nodes as f64 / self.time.as_secs_f64()) as u64
    }
}

impl fmt::Display for Bench {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} nodes\n{} nodes a second", self.nodes, self.nodes_a_second())
    }
}

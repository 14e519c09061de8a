//! Whole matches, between levels and against engines that misbehave.

#[cfg(unix)]
mod faults;
mod levels;

use std::num::{NonZeroU8, NonZeroU64};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use kingme_lab::{Match, Pace};
use kingme_pdn::Record;
use kingme_rules::Rules;
use serde_json::Value;

fn terms(a: &str, b: &str, pairs: u32) -> Match {
    Match {
        players: [a.parse().unwrap(), b.parse().unwrap()],
        rules: Rules::Pool,
        pace: Pace::Nodes(NonZeroU64::MIN),
        grace: Duration::from_secs(60),
        adjudicate: false,
        pairs,
        sprt: None,
        concurrency: NonZeroU8::MIN,
        seed: 1,
    }
}

/// All that a match tells its caller.
struct Told {
    report: Value,
    /// Each game, written as PDN and read back.
    games: Vec<Record>,
    #[cfg_attr(not(unix), expect(dead_code, reason = "the faulty engines are shell scripts"))]
    forfeits: Vec<String>,
}

fn play(terms: &Match) -> Told {
    let (mut games, mut forfeits) = (Vec::new(), Vec::new());
    let report = terms.run(&AtomicBool::new(false), |pair, _| {
        games.extend(pair.records().map(|game| Record::read(game.to_string().as_bytes()).unwrap()));
        forfeits.extend(pair.forfeits());
        Ok(())
    });
    Told { report: serde_json::to_value(report.unwrap()).unwrap(), games, forfeits }
}

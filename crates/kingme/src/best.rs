//! `kingme best`

use std::io::{self, Write};
use std::num::NonZeroU8;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::ensure;
use clap::value_parser;
use kingme_engine::{Analysis, Engine, Level, Limits};
use kingme_rules::{Line, Position, Route};

use crate::data_dir::{DataDir, warn_of_troubles};
use crate::position_args::PositionArgs;

/// Nodes rather than time, so that the same question always gets the same answer.
const DEFAULT_NODES: u64 = 3_000_000;
const DAY_IN_MS: u64 = 24 * 60 * 60 * 1000;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,

    /// Play as this level does, from 1 to 8
    #[arg(long, value_name = "N", group = "limit")]
    level: Option<Level>,

    /// Search for this many milliseconds, a day's at most
    #[arg(long, value_name = "N", group = "limit", value_parser = value_parser!(u64).range(1..=DAY_IN_MS))]
    time_ms: Option<u64>,

    /// Search this many plies deep, from 1 to 100
    #[arg(long, value_name = "N", group = "limit", value_parser = value_parser!(u8).range(1..=100))]
    depth: Option<u8>,

    /// Search this many positions [default: 3000000, if no other limit is given]
    #[arg(long, value_name = "N", group = "limit", value_parser = value_parser!(u64).range(1..=u64::MAX))]
    nodes: Option<u64>,

    /// Give this many best moves, each with its score and play
    #[arg(long, value_name = "N", default_value = "1", conflicts_with = "level")]
    lines: NonZeroU8,

    /// Search on this many threads
    #[arg(long, value_name = "N", default_value = "1", conflicts_with = "level")]
    threads: NonZeroU8,

    /// Vary the choice that --level makes; the same seed gives the same move
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    data_dir: DataDir,

    /// Print one JSON object for each move
    #[arg(long)]
    json: bool,
}

impl Args {
    fn limits(&self) -> Limits {
        let time = self.time_ms.map(|ms| Limits::time(Duration::from_millis(ms)));
        // Clap lets only one through.
        let given = time.or(self.depth.map(Limits::depth));
        given.unwrap_or(Limits::nodes(self.nodes.unwrap_or(DEFAULT_NODES)))
    }
}

#[derive(serde::Serialize)]
struct Answer {
    r#move: String,
    fen: String,
    score: f64,
    pv: Vec<String>,
}

impl Answer {
    fn new(position: &Position, analysis: &Analysis) -> Answer {
        let pv: Vec<String> = analysis.routes(position).iter().map(Route::to_string).collect();
        let fen = position.play_unchecked(analysis.best).fen();
        Answer { r#move: pv[0].clone(), fen, score: analysis.score.men(), pv }
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let position = args.position.position()?;
    let (line, never) = (Line::new(position), AtomicBool::new(false));
    let tables = args.data_dir.tables();
    let found = match args.level {
        Some(level) => {
            Vec::from_iter(kingme_engine::choose(&line, level, args.seed, &tables, &never))
        }
        None => {
            let mut engine = Engine::new();
            engine.set_threads(args.threads);
            engine.set_tablebases(tables.clone());
            engine.analyse(&line, args.lines, args.limits(), &never, |_| {})
        }
    };
    warn_of_troubles(&tables)?;
    ensure!(!found.is_empty(), "the game is over: {} has no legal move", position.turn());

    for analysis in &found {
        let answer = Answer::new(&position, analysis);
        let text = if args.json {
            serde_json::to_string(&answer)?
        } else {
            let Answer { r#move: route, fen, score, pv } = answer;
            format!("move {route}\nfen {fen}\nscore {score:.2}\npv {}", pv.join(" "))
        };
        writeln!(io::stdout(), "{text}")?;
    }
    Ok(())
}

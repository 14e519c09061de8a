//! `kingme lab match`

use std::fs::File;
use std::io::{self, Write};
use std::num::{NonZeroU8, NonZeroU64};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, bail};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use kingme_hub::Param;
use kingme_lab::{Match, MatchError, MatchReport, Pace, Pair, Player, Sprt};
use kingme_rules::Rules;
use signal_hook::consts::TERM_SIGNALS;

use crate::lab::within;

const DAY_IN_MS: u64 = 24 * 60 * 60 * 1000;
/// Where no bar can be drawn, progress is a line for this many pairs.
const PAIRS_PER_LINE: u32 = 10;

#[derive(clap::Args)]
pub struct Args {
    /// A level from 1 to 8, or the command of a Hub engine, such as "kingme hub"
    a: Player,
    /// Its opponent, given in the same way
    b: Player,

    /// The rule set: pool, pool-forward, english, russian or brazilian
    #[arg(long, value_name = "R", default_value_t)]
    rules: Rules,

    /// How many openings to play, each from both sides [default: 50; with --sprt, 20000]
    #[arg(long, value_name = "N", value_parser = within(&Match::PAIRS))]
    pairs: Option<u32>,

    /// Give an engine this many milliseconds a move
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..=DAY_IN_MS))]
    time_ms: u64,

    /// Give it a clock that starts at this many milliseconds, and gains --time-ms for each move
    #[arg(long, value_name = "N", conflicts_with = "nodes", value_parser = value_parser!(u64).range(..=DAY_IN_MS))]
    clock_ms: Option<u64>,

    /// Give an engine this many positions a move, in place of time
    #[arg(long, value_name = "N", conflicts_with = "time_ms")]
    nodes: Option<NonZeroU64>,

    /// An engine loses if its move is this late [default: 1000; with --nodes, 30000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=DAY_IN_MS))]
    grace_ms: Option<u64>,

    /// Call an ending a draw once both engines find it level
    #[arg(long)]
    adjudicate: bool,

    /// Stop when it is clear whether A is ELO0 or ELO1 above B, as in 0,10
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,

    /// Set one of engine A's parameters. May be repeated
    #[arg(long, value_name = "NAME=VALUE")]
    param_a: Vec<Param>,

    /// The same for engine B
    #[arg(long, value_name = "NAME=VALUE")]
    param_b: Vec<Param>,

    /// How many games are in play at once
    #[arg(long, value_name = "N", default_value = "1")]
    concurrency: NonZeroU8,

    /// Choose the openings, and vary the levels' play
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Add the games to this file
    #[arg(long, value_name = "FILE")]
    pdn: Option<PathBuf>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    fn terms(&self) -> anyhow::Result<Match> {
        let time = Duration::from_millis(self.time_ms);
        let (pace, grace_ms) = match (self.nodes, self.clock_ms.map(Duration::from_millis)) {
            (Some(nodes), _) => (Pace::Nodes(nodes), 30_000),
            (None, Some(start)) => (Pace::Clock { start, increment: time }, 1000),
            (None, None) => (Pace::Time(time), 1000),
        };
        Ok(Match {
            players: [with_params(&self.a, &self.param_a)?, with_params(&self.b, &self.param_b)?],
            rules: self.rules,
            pace,
            grace: Duration::from_millis(self.grace_ms.unwrap_or(grace_ms)),
            adjudicate: self.adjudicate,
            pairs: self.pairs.unwrap_or(if self.sprt.is_some() { *Match::PAIRS.end() } else { 50 }),
            sprt: self.sprt,
            concurrency: self.concurrency,
            seed: self.seed,
        })
    }
}

fn with_params(player: &Player, params: &[Param]) -> anyhow::Result<Player> {
    params.iter().try_fold(player.clone(), |player, param| match player {
        Player::Engine(program) => Ok(Player::Engine(program.with(param.clone()))),
        Player::Level(_) => bail!("cannot set {param}: {player} has no parameters"),
    })
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let terms = args.terms()?;
    let unwritable = || format!("cannot write {:?}", args.pdn.clone().unwrap_or_default());
    let open = |path| File::options().create(true).append(true).open(path);
    let mut pdn = args.pdn.as_ref().map(open).transpose().with_context(unwritable)?;
    let stop = stop_on_signal()?;

    let style = ProgressStyle::with_template("{bar:20} {pos}/{len} pairs, {elapsed}: {wide_msg}")?;
    let bar = ProgressBar::new(terms.pairs.into()).with_style(style);
    bar.tick();
    let result = terms.run(&stop, |pair, report| {
        show_progress(&bar, pair, report);
        let [first, second] = pair.records();
        pdn.as_mut().map_or(Ok(()), |pdn| pdn.write_all(format!("{first}\n{second}\n").as_bytes()))
    });
    bar.finish_and_clear();
    let report = match result {
        Err(MatchError::Watch(error)) => return Err(error).with_context(unwritable),
        result => result?,
    };

    let text = if args.json { serde_json::to_string(&report)? } else { report.to_string() };
    writeln!(io::stdout(), "{text}")?;
    if stop.load(Ordering::Relaxed) {
        bail!("the match was interrupted");
    }
    Ok(())
}

/// The engines are out of the terminal's reach, so this process must live to end them.
fn stop_on_signal() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    // Only at a terminal, since a handler would undo `nohup`.
    #[cfg(unix)]
    if io::IsTerminal::is_terminal(&io::stderr()) {
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&stop))?;
    }
    Ok(stop)
}

fn show_progress(bar: &ProgressBar, pair: &Pair, report: &MatchReport) {
    let mut lines: Vec<String> = pair.forfeits().collect();
    if bar.is_hidden() && report.pairs().is_multiple_of(PAIRS_PER_LINE) {
        lines.push(format!("{} pairs: {}", report.pairs(), report.summary()));
    }
    for line in lines {
        // A closed standard error is no reason to lose a match.
        let _ = bar.suspend(|| writeln!(io::stderr(), "{line}"));
    }
    bar.set_message(report.summary());
    bar.inc(1);
}

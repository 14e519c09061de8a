//! `kingme tablebase`

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use anyhow::{Context, ensure};
use indicatif::{DecimalBytes, HumanCount, ProgressBar, ProgressStyle};
use kingme_rules::{Position, Rules};
use kingme_tablebase::{Build, MOST_PIECES, Problem, Tablebase, Value};

use crate::data_dir::DataDir;
use crate::lab::within;
use crate::tablebase_stats;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve every ending of up to N pieces, keeping the tables that are there
    Build {
        /// The most pieces, both sides together: from 2 to 6
        #[arg(long, value_name = "N", value_parser = within(&(2..=MOST_PIECES)))]
        pieces: u32,
        #[command(flatten)]
        tables: TableArgs,
    },
    /// Give a position's result, distance and best move, with the draw counts ignored
    Probe {
        /// The position, such as W:WK2,K7,K13:BK3
        #[arg(long, value_name = "F")]
        fen: String,
        #[command(flatten)]
        tables: TableArgs,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Count each table's wins, draws and losses, and find its longest win
    Stats {
        #[command(flatten)]
        tables: TableArgs,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Check every entry against its successors
    Verify(TableArgs),
}

#[derive(clap::Args)]
pub struct TableArgs {
    /// The rule set: pool, pool-forward, english, russian or brazilian
    #[arg(long, value_name = "R", default_value_t)]
    rules: Rules,
    #[command(flatten)]
    data_dir: DataDir,
}

impl TableArgs {
    /// Does some work with the tables, and then names the files that were of no use to it.
    fn with(&self, work: impl FnOnce(&Tablebase) -> anyhow::Result<()>) -> anyhow::Result<()> {
        let tables = Tablebase::open(&self.data_dir.path()?, self.rules);
        let result = work(&tables);
        tables.problems().iter().for_each(|problem| note(&format!("warning: not using {problem}")));
        result
    }
}

pub fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Build { pieces, tables } => build(tables, *pieces),
        Command::Probe { fen, tables, json } => tables.with(|tables| probe(tables, fen, *json)),
        Command::Stats { tables, json } => {
            tables.with(|tables| tablebase_stats::print(not_empty(tables)?, *json))
        }
        Command::Verify(tables) => tables.with(|tables| verify(not_empty(tables)?)),
    }
}

fn build(args: &TableArgs, pieces: u32) -> anyhow::Result<()> {
    let build = Build::plan(&args.data_dir.path()?, args.rules, pieces)?;
    build.replaces().iter().for_each(|problem| note(&format!("warning: replacing {problem}")));
    if build.positions() > 0 {
        let (positions, size) =
            (HumanCount(build.positions()), DecimalBytes(build.estimated_bytes()));
        note(&format!("Solving {positions} positions, for about {size} of tables"));
    }
    let bar = bar(build.positions())?;
    // Ctrl-C needs no handler: a build may be killed at any moment.
    let result = build.run(&AtomicBool::new(false), |now| {
        bar.set_position(now.done);
        let waiting = if now.waiting { ", waiting for another build" } else { "" };
        bar.set_message(format!("{}{waiting}", now.material));
    });
    bar.finish_and_clear();
    result?;
    let (rules, folder) = (args.rules, build.folder().display());
    Ok(writeln!(io::stdout(), "The {rules} tables of up to {pieces} pieces are in {folder}")?)
}

#[derive(serde::Serialize)]
struct Answer {
    result: &'static str,
    plies: Option<u16>,
    r#move: Option<String>,
}

fn probe(tables: &Tablebase, fen: &str, json: bool) -> anyhow::Result<()> {
    let position = Position::from_fen(tables.rules(), fen).context("invalid FEN")?;
    let pieces = position.piece_count();
    let no_table = || match pieces {
        ..=MOST_PIECES => format!("a table is missing: {}", advice(tables, pieces)),
        _ => format!("the position has {pieces} pieces, and tables have {MOST_PIECES} at most"),
    };
    let value = tables.probe(&position).with_context(no_table)?;
    let best = tables.best_move(&position).and_then(|mv| position.route(mv));
    ensure!(best.is_some() || position.winner().is_some(), no_table());

    let result = match value {
        Value::Win(_) => "win",
        Value::Draw => "draw",
        Value::Loss(_) => "loss",
    };
    let answer =
        Answer { result, plies: value.plies(), r#move: best.map(|route| route.to_string()) };
    let text = if json {
        serde_json::to_string(&answer)?
    } else {
        let plies = answer.plies.map(|plies| format!("\nplies {plies}")).unwrap_or_default();
        let best = answer.r#move.map(|route| format!("\nmove {route}")).unwrap_or_default();
        format!("result {result}{plies}{best}")
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn verify(tables: &Tablebase) -> anyhow::Result<()> {
    let materials = tables.materials();
    let positions = materials.iter().map(|material| material.positions()).sum();
    let bar = bar(positions)?;
    let mut failures = Vec::new();
    tables.verify(|material, result| {
        bar.inc(material.positions());
        bar.set_message(material.to_string());
        failures.extend(result.err());
    });
    bar.finish_and_clear();

    let unused = tables.problems();
    let mut missing: Vec<&Problem> = failures.iter().filter(|one| !unused.contains(one)).collect();
    missing.sort_by_key(|problem| &problem.path);
    missing.dedup();
    missing.iter().for_each(|problem| note(&format!("warning: cannot use {problem}")));
    ensure!(
        failures.is_empty() && unused.is_empty(),
        "{} tables are verified, but not all the files: delete those named above, and {}",
        materials.len() - failures.len(),
        advice(tables, tables.most_pieces())
    );
    let (count, positions) = (materials.len(), HumanCount(positions));
    Ok(writeln!(io::stdout(), "{count} tables and {positions} positions are verified")?)
}

fn not_empty(tables: &Tablebase) -> anyhow::Result<&Tablebase> {
    ensure!(tables.most_pieces() > 0, "there are no tables: {}", advice(tables, 4));
    Ok(tables)
}

fn advice(tables: &Tablebase, pieces: u32) -> String {
    format!("run kingme tablebase build --rules {} --pieces {pieces}", tables.rules())
}

fn bar(positions: u64) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:20} {percent}%, {elapsed}: {wide_msg}")?;
    Ok(ProgressBar::new(positions).with_style(style))
}

fn note(line: &str) {
    // A closed standard error is no reason to fail.
    let _ = writeln!(io::stderr(), "{line}");
}

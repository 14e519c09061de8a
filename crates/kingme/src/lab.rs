use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use kingme_engine::Evaluation;
use kingme_hub::read_evaluation;
use kingme_lab::mine_puzzles;
use kingme_load::{Load, run_kills};
use kingme_practice::{Grade, Puzzle};
use kingme_rules::Rules;

use crate::progress::bar;
use crate::{lab_book, lab_match, lab_training, lab_tune};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play two Hub engines or levels against each other, and report the difference in Elo
    Match(Box<lab_match::Args>),
    /// Have the engine play itself, and keep the positions as samples to train on
    Selfplay(lab_training::SelfPlayArgs),
    /// Fit a network to the samples of self-play
    Train(lab_training::TrainArgs),
    /// Tune the search's margins by SPSA, and print them as Hub's parameter takes them
    Tune(lab_tune::Args),
    /// Grow an opening book
    Book(lab_book::Args),
    /// Mine shot puzzles from self-play, and print each one's FEN, a tab, and its solution
    Puzzles(PuzzleArgs),
    /// Start a server on loopback, play many games against it at once, and report how it held up
    Load(LoadArgs),
    /// Kill a server of its own again and again, and check that it loses nothing
    Kills(KillArgs),
}

/// The options of the commands in which the engine works by itself.
#[derive(clap::Args)]
pub struct EngineArgs {
    /// The rule set: pool, pool-forward, english, russian or brazilian
    #[arg(long, value_name = "R", default_value_t)]
    pub rules: Rules,
    /// How the engine judges positions: learned, heuristic, or a network's file
    #[arg(long, value_name = "E", default_value = "learned")]
    evaluation: String,
}

impl EngineArgs {
    pub fn evaluation(&self) -> io::Result<Evaluation> {
        read_evaluation(&self.evaluation)
    }
}

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// The rule set: pool, pool-forward, english, russian or brazilian
    #[arg(long, value_name = "R", default_value_t)]
    rules: Rules,
    /// How many to find of each grade: easy, medium and hard
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = within(&(1..=1000)))]
    each: u32,
    /// Begin with the puzzles in this file, and grade them again with the new ones
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    keep: Option<PathBuf>,
    /// Choose the games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

#[derive(clap::Args)]
pub struct LoadArgs {
    /// How many games are in play at once, each with a move a second
    #[arg(long, value_name = "N", value_parser = within(&Load::GAMES))]
    games: u32,
    /// How long they play
    #[arg(long, value_name = "S", value_parser = within(&Load::SECONDS))]
    seconds: u32,
    /// Have other visitors import, export, merge, delete and review meanwhile
    #[arg(long)]
    mixed: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct KillArgs {
    /// The folder for the server's data and the tally. A run goes on where the last one there stopped
    #[arg(value_hint = clap::ValueHint::DirPath)]
    folder: PathBuf,
    /// How many kills the tally is to reach
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = within(&(1..=1_000_000)))]
    kills: u32,
}

pub fn within(range: &std::ops::RangeInclusive<u32>) -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(i64::from(*range.start())..=i64::from(*range.end()))
}

pub fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Match(args) => lab_match::run(args),
        Command::Selfplay(args) => lab_training::self_play(args),
        Command::Train(args) => lab_training::train(args),
        Command::Tune(args) => lab_tune::run(args),
        Command::Book(args) => lab_book::run(args),
        Command::Puzzles(args) => puzzles(args),
        Command::Load(args) => load(args),
        Command::Kills(args) => kills(args),
    }
}

fn puzzles(args: &PuzzleArgs) -> anyhow::Result<()> {
    let (bar, wanted) = (bar("puzzles")?, args.each as usize * Grade::ALL.len());
    bar.set_length(wanted as u64);
    let kept =
        args.keep.as_deref().map_or(Ok(Vec::new()), |file| read_puzzles(args.rules, file))?;
    bar.set_position(kept.len() as u64);
    let puzzles = mine_puzzles(args.rules, kept, wanted, args.seed, || bar.inc(1));
    bar.finish_and_clear();
    puzzles.iter().try_for_each(|puzzle| writeln!(io::stdout(), "{puzzle}"))?;
    ensure!(puzzles.len() >= wanted, "only {} of {wanted} puzzles were found", puzzles.len());
    Ok(())
}

fn read_puzzles(rules: Rules, file: &Path) -> anyhow::Result<Vec<Puzzle>> {
    let text =
        fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let lines = (1..)
        .zip(text.trim_start_matches('\u{feff}').lines())
        .filter(|(_, line)| !line.trim().is_empty());
    let read = |(number, line)| {
        Puzzle::read(rules, line)
            .with_context(|| format!("line {number} of {} is no puzzle of {rules}", file.display()))
    };
    lines.map(read).collect()
}

fn load(args: &LoadArgs) -> anyhow::Result<()> {
    let report = Load::new(args.games, args.seconds)?.mixed(args.mixed).run(&own_file()?)?;
    let text = if args.json { serde_json::to_string(&report)? } else { report.to_string() };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn kills(args: &KillArgs) -> anyhow::Result<()> {
    let bar = bar("kills")?;
    bar.set_length(args.kills.into());
    let report =
        run_kills(&own_file()?, &args.folder, args.kills, |kills| bar.set_position(kills.into()))?;
    bar.finish_and_clear();
    writeln!(io::stdout(), "{report}")?;
    ensure!(
        report.is_clean(),
        "the last kill did harm: its database is left in {}",
        args.folder.display()
    );
    Ok(())
}

fn own_file() -> anyhow::Result<PathBuf> {
    std::env::current_exe().context("cannot find this program's own file")
}

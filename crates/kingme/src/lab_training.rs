//! `kingme lab selfplay` and `kingme lab train`

use std::io::{self, Write};
use std::num::{NonZeroU16, NonZeroU32, NonZeroU64};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use kingme_engine::Network;
use kingme_lab::{SelfPlay, Training};
use kingme_tablebase::Tablebase;

use crate::lab::{EngineArgs, within};
use crate::progress::bar;

#[derive(clap::Args)]
pub struct SelfPlayArgs {
    /// The folder for the samples. A run that was cut short goes on from what it holds
    folder: PathBuf,

    #[command(flatten)]
    engine: EngineArgs,

    /// How many games to play, rounded up to hundreds
    #[arg(long, value_name = "N", default_value = "10000")]
    games: NonZeroU32,

    /// Search this many positions a move
    #[arg(long, value_name = "N", default_value = "1000")]
    nodes: NonZeroU64,

    /// Cut a game short once it has fewer pieces than this
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = within(&(0..=24)))]
    fewest_pieces: u32,

    /// Correct the samples by the endgame tables in this data folder
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,

    /// Choose the random moves
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

#[derive(clap::Args)]
pub struct TrainArgs {
    /// The folders of samples to learn from
    #[arg(required = true)]
    folders: Vec<PathBuf>,

    /// The file for the network. A run that was cut short goes on from its last whole epoch
    #[arg(long, value_name = "FILE")]
    out: PathBuf,

    /// Go on from the network in this file, in place of random weights
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,

    /// Give each stage of the game weights of its own, which takes ten million samples or so
    #[arg(long)]
    split: bool,

    /// End halfway between that network and the new one, which keeps what it knew
    #[arg(long, requires = "from")]
    blend: bool,

    /// The highest learning rate, above 0 and up to 0.1
    #[arg(long, value_name = "R", default_value_t = 0.003, value_parser = rate)]
    rate: f32,

    /// How many times to go through the samples
    #[arg(long, value_name = "N", default_value = "8")]
    epochs: NonZeroU16,

    /// Choose the random weights, and the order of the samples
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

fn rate(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|&rate| rate > 0.0 && rate <= 0.1)
        .ok_or("a rate is above 0 and up to 0.1")
}

pub fn self_play(args: &SelfPlayArgs) -> anyhow::Result<()> {
    let each = SelfPlay::GAMES_IN_A_BATCH;
    let batches = args.games.div_ceil(each.try_into()?);
    let games = u64::from(batches.get()) * u64::from(each);
    let SelfPlayArgs { nodes, fewest_pieces, seed, .. } = *args;
    let (evaluation, folder) = (args.engine.evaluation()?, args.folder.clone());
    let rules = args.engine.rules;
    let tables = args.tables.as_deref().map(|data_dir| Tablebase::open(data_dir, rules));
    ensure!(
        tables.as_ref().is_none_or(|tables| tables.most_pieces() > 0),
        "--tables holds none for {rules}: make some with `kingme tablebase build`"
    );

    let bar = bar("games")?;
    bar.set_length(games);
    let samples =
        SelfPlay { rules, evaluation, nodes, fewest_pieces, tables, batches, seed, folder }
            .run(|| bar.inc(each.into()));
    bar.finish_and_clear();
    Ok(writeln!(io::stdout(), "{games} games, {} samples", samples?)?)
}

pub fn train(args: &TrainArgs) -> anyhow::Result<()> {
    let network = |path: &Path| {
        Network::read(path).with_context(|| format!("cannot read the network {path:?}"))
    };
    let from = args.from.as_deref().map(network).transpose()?;
    let TrainArgs { split, blend, rate, epochs, seed, .. } = *args;
    let training = Training {
        folders: args.folders.clone(),
        from,
        split,
        blend,
        rate,
        epochs,
        seed,
        out: args.out.clone(),
    };

    let error = |error: Option<f64>| {
        error.map_or(String::new(), |e| format!(", error {e:.4} on games held out"))
    };
    let bar = bar("batches")?;
    let result = training.run(|progress| {
        bar.set_length(progress.batches as u64);
        bar.set_position(progress.done as u64);
        bar.set_message(error(progress.error));
    });
    bar.finish_and_clear();
    let progress = result?;
    Ok(writeln!(io::stdout(), "{} samples{}", progress.samples, error(progress.error))?)
}

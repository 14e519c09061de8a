//! `kingme lab tune`

use std::io::{self, Write};
use std::num::{NonZeroU32, NonZeroU64};
use std::path::PathBuf;

use kingme_lab::Tuning;

use crate::lab::{EngineArgs, within};
use crate::progress::bar;

#[derive(clap::Args)]
pub struct Args {
    /// The folder for the work. A run that was cut short goes on from what it holds
    folder: PathBuf,

    #[command(flatten)]
    engine: EngineArgs,

    /// How many pairs of games to play
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = within(&(1..=10_000_000)))]
    pairs: u32,

    /// Search this many positions a move
    #[arg(long, value_name = "N", default_value = "10000")]
    nodes: NonZeroU64,

    /// Choose the openings, and how the margins are shaken
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let tuning = Tuning {
        rules: args.engine.rules,
        evaluation: args.engine.evaluation()?,
        nodes: args.nodes,
        pairs: NonZeroU32::try_from(args.pairs)?,
        seed: args.seed,
        folder: args.folder.clone(),
    };
    let bar = bar("pairs")?;
    bar.set_length(args.pairs.into());
    let margins = tuning.run(|pairs| bar.set_position(pairs.into()));
    bar.finish_and_clear();
    Ok(writeln!(io::stdout(), "{}", margins?)?)
}

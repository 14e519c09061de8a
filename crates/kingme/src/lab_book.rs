//! `kingme lab book`

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use kingme_lab::BookGrowth;

use crate::lab::{EngineArgs, within};
use crate::progress::bar;

#[derive(clap::Args)]
pub struct Args {
    /// The book's file. If there is one, it grows
    file: PathBuf,

    #[command(flatten)]
    engine: EngineArgs,

    /// How many positions it is to have at least
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = within(&(1..=1_000_000)))]
    positions: u32,

    /// Visit this many positions in each search
    #[arg(long, value_name = "N", default_value = "1000000")]
    nodes: NonZeroU64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let growth = BookGrowth {
        rules: args.engine.rules,
        evaluation: args.engine.evaluation()?,
        nodes: args.nodes,
        positions: args.positions as usize,
        file: args.file.clone(),
    };
    let bar = bar("positions")?;
    bar.set_length(args.positions.into());
    let book = growth.run(|size| bar.set_position(size as u64));
    bar.finish_and_clear();
    Ok(writeln!(io::stdout(), "{} positions", book?.exits().len())?)
}

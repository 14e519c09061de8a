//! `kingme perft`

use std::io::{self, Write};

use crate::moves;
use crate::position_args::PositionArgs;

#[derive(clap::Args)]
pub struct Args {
    /// The length in plies, from 0 to 20. Each ply takes about five times as long
    #[arg(value_parser = clap::value_parser!(u8).range(0..=20), allow_negative_numbers = true)]
    depth: u8,

    #[command(flatten)]
    position: PositionArgs,

    /// Before the total, print each legal move, a tab, and the count that starts with it
    #[arg(long)]
    divide: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let position = args.position.position()?;
    let mut out = io::stdout().lock();
    let mut total = 0;
    if args.divide && args.depth > 0 {
        for (route, after) in moves::listed(&position) {
            let count = after.perft(args.depth - 1);
            writeln!(out, "{route}\t{count}")?;
            total += count;
        }
    } else {
        total = position.perft(args.depth);
    }
    Ok(writeln!(out, "{total}")?)
}

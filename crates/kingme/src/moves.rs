//! `kingme moves`

use std::collections::HashSet;
use std::io::{self, Write};

use kingme_rules::{Position, Route};

use crate::position_args::PositionArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    for (route, after) in listed(&args.position.position()?) {
        writeln!(out, "{route}\t{}", after.fen())?;
    }
    Ok(())
}

/// Each legal move once, by the first of its routes, with the position after it.
pub fn listed(position: &Position) -> impl Iterator<Item = (Route, Position)> {
    let mut seen = HashSet::new();
    position.routes().into_iter().filter_map(move |route| {
        let mv = route.as_move();
        seen.insert(mv).then(|| (route, position.play_unchecked(mv)))
    })
}

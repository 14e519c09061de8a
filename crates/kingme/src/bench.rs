//! `kingme bench`

use std::io::{self, Write};

use kingme_engine::Bench;
use kingme_rules::Rules;

#[derive(clap::Args)]
pub struct Args {
    /// Search under this rule set alone [default: all five]
    #[arg(long, value_name = "R")]
    rules: Option<Rules>,

    /// Search this many plies deep, from 1 to 100
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u8).range(1..=100))]
    depth: u8,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let bench =
        Bench::run(&args.rules.map_or(Rules::ALL.to_vec(), |rules| vec![rules]), args.depth);
    let json =
        serde_json::json!({ "nodes": bench.nodes, "nodes_per_second": bench.nodes_a_second() });
    let text = if args.json { json.to_string() } else { bench.to_string() };
    Ok(writeln!(io::stdout(), "{text}")?)
}

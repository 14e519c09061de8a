//! `kingme book`

use std::io::{self, Write};

use anyhow::Context;
use kingme_engine::Book;
use kingme_rules::{Position, Route};
use serde_json::{Value, json};

use crate::position_args::PositionArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,

    /// List the three-ply openings, each with its score for the first mover, and whether it loses
    #[arg(long, conflicts_with = "fen")]
    openings: bool,

    /// Print one JSON object for each line
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (position, rules) = (args.position.position()?, args.position.rules);
    let lines = if args.openings {
        openings(Book::of(rules).with_context(|| format!("{rules} has no opening book"))?)
    } else {
        Book::of(rules).map(|book| moves(book, &position)).unwrap_or_default()
    };
    if lines.is_empty() && !args.json {
        writeln!(io::stderr(), "The position is not in the book.")?;
    }
    let mut out = io::stdout().lock();
    for (text, object) in lines {
        writeln!(out, "{}", if args.json { object.to_string() } else { text })?;
    }
    Ok(())
}

fn moves(book: &Book, position: &Position) -> Vec<(String, Value)> {
    let line = |(mv, score): (_, kingme_engine::Score)| {
        let (route, men) = (position.route(mv)?.to_string(), score.men());
        Some((format!("{route}\t{men:+.2}"), json!({ "move": route, "score": men })))
    };
    book.moves(position).into_iter().filter_map(line).collect()
}

fn openings(book: &Book) -> Vec<(String, Value)> {
    let line = |ballot: kingme_engine::Ballot| {
        let moves = Vec::from_iter(ballot.line.routes().iter().map(Route::to_string));
        let (men, sound) = (ballot.score.men(), ballot.is_sound());
        let text =
            format!("{}\t{men:+.2}\t{}", moves.join(" "), if sound { "sound" } else { "lost" });
        (text, json!({ "moves": moves, "score": men, "sound": sound }))
    };
    book.ballots().into_iter().map(line).collect()
}

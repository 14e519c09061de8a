//! `kingme pdn check` and `kingme pdn fmt`

use std::io::{self, Write};

use kingme_pdn::{Import, Record};

use crate::games::{Game, Games, counted, each_game, warnings};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Replay every game, and print a line for each: its rules and last position, or its fault
    Check {
        #[command(flatten)]
        input: Games,

        /// Print a JSON object for each game
        #[arg(long)]
        json: bool,
    },
    /// Write the games to standard output as clean PDN, leaving out any that has a fault
    Fmt {
        #[command(flatten)]
        input: Games,

        /// Write only the main line and the standard tags, for programs that read no more
        #[arg(long)]
        plain: bool,
    },
}

#[derive(serde::Serialize)]
struct Row {
    #[serde(flatten)]
    outcome: Outcome,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

#[derive(serde::Serialize)]
#[serde(untagged)]
enum Outcome {
    Good { game: usize, ok: bool, rules: &'static str, plies: usize, fen: String },
    Bad { game: usize, ok: bool, error: String },
}

pub fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Check { input, json: false } => each_game(input, write_sentence),
        Command::Check { input, json: true } => each_game(input, write_row),
        Command::Fmt { input, plain } => each_game(input, |out, game| match game {
            Ok(import) if *plain => writeln!(out, "{}", import.record.to_plain()),
            Ok(import) => writeln!(out, "{}", import.record),
            Err(bad) => writeln!(io::stderr(), "{bad}"),
        }),
    }
}

fn write_sentence(out: &mut dyn Write, game: &Game) -> io::Result<()> {
    match game {
        Ok(Import { number, record, basis, .. }) => {
            let (rules, plies) = (record.rules(), counted(record.plies(), "ply", "plies"));
            writeln!(out, "game {number}: ok, {rules} ({basis}), {plies}, {}", last_fen(record))
        }
        Err(bad) => writeln!(out, "{bad}"),
    }
}

fn write_row(out: &mut dyn Write, game: &Game) -> io::Result<()> {
    let outcome = match game {
        Ok(Import { number, record, .. }) => Outcome::Good {
            game: *number,
            ok: true,
            rules: record.rules().name(),
            plies: record.plies(),
            fen: last_fen(record),
        },
        Err(bad) => Outcome::Bad { game: bad.number, ok: false, error: bad.to_string() },
    };
    let row = Row { outcome, warnings: warnings(game).iter().map(ToString::to_string).collect() };
    writeln!(out, "{}", serde_json::to_string(&row)?)
}

fn last_fen(record: &Record) -> String {
    record.tree()[record.tree().end()].position().fen()
}

//! The `kingme` command: arguments in, one call out. Each command has its own file.

mod best;
mod failure;
mod moves;
mod perft;
mod play;
mod position_args;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal: on a full-screen board or, from a pipe, one move per line
    Play(play::Args),
    /// List the legal moves: each one's full route, a tab, and the FEN after it
    Moves(moves::Args),
    /// Count the move sequences of a given length
    Perft(perft::Args),
    /// Ask the computer for its move
    Best(best::Args),
}

fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| failure::fit_to_print(error).exit());
    let result = match cli.command {
        Command::Play(args) => play::run(&args),
        Command::Moves(args) => moves::run(&args),
        Command::Perft(args) => perft::run(&args),
        Command::Best(args) => best::run(&args),
    };
    result.map_or_else(|error| failure::report(&error), |()| ExitCode::SUCCESS)
}

//! The `kingme` command: arguments in, one call out. Each command has its own file.

mod backup;
mod bench;
mod best;
mod book;
mod data_dir;
mod failure;
mod games;
mod hub;
mod input;
mod lab;
mod lab_book;
mod lab_match;
mod lab_training;
mod lab_tune;
mod manuals;
mod moves;
mod pdn;
mod perft;
mod play;
mod position_args;
mod print;
mod progress;
mod review;
mod serve;
mod tablebase;
mod tablebase_stats;
mod tally;
mod variation_args;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(
    version,
    about,
    after_help = "With no command, kingme serves the game and opens it in your browser."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the browser game
    Serve(serve::Args),
    /// Play in the terminal: on a full-screen board or, from a pipe, one move per line
    Play(play::Args),
    /// Make a PDF of a true-to-scale board for shot glasses, with a rules card
    Print(print::Args),
    /// Replay a PDN game as Shot Glass Checkers, and count who is due what
    Tally(tally::Args),
    /// Check or tidy a file of games
    #[command(subcommand)]
    Pdn(pdn::Command),
    /// Find the mistakes in a file's games, and write them out as annotated PDN
    Review(review::Args),
    /// List the legal moves: each one's full route, a tab, and the FEN after it
    Moves(moves::Args),
    /// Count the move sequences of a given length
    Perft(perft::Args),
    /// Ask the computer for its move
    Best(best::Args),
    /// List the opening book's moves, the best first
    Book(book::Args),
    /// Build and ask the tables of solved endings
    #[command(subcommand)]
    Tablebase(tablebase::Command),
    /// Search fixed positions, and print the count of nodes and the speed
    Bench(bench::Args),
    /// Be an engine for another program: speak the Hub protocol on standard input and output
    Hub(data_dir::DataDir),
    /// Copy the database to a file, even while it is being served
    Backup(backup::Args),
    /// Put a backup in the place of the database, which is kept
    Restore(backup::RestoreArgs),
    /// Print the script with which a shell completes kingme's commands
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write the man pages, one for each command
    Man {
        /// The folder for them, such as ~/.local/share/man/man1
        #[arg(value_hint = clap::ValueHint::DirPath)]
        folder: PathBuf,
    },
    /// Train and measure kingme itself
    #[command(subcommand)]
    Lab(lab::Command),
}

/// Under load the usual one takes a seventh of the server's time, and keeps what uploads have freed.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| failure::fit_to_print(error).exit());
    let result = match cli.command.unwrap_or_else(|| Command::Serve(serve::Args::default())) {
        Command::Serve(args) => serve::run(&args),
        Command::Play(args) => play::run(&args),
        Command::Print(args) => print::run(&args),
        Command::Tally(args) => tally::run(&args),
        Command::Pdn(command) => pdn::run(&command),
        Command::Review(args) => review::run(&args),
        Command::Moves(args) => moves::run(&args),
        Command::Perft(args) => perft::run(&args),
        Command::Best(args) => best::run(&args),
        Command::Book(args) => book::run(&args),
        Command::Tablebase(command) => tablebase::run(&command),
        Command::Bench(args) => bench::run(&args),
        Command::Hub(data_dir) => hub::run(&data_dir),
        Command::Backup(args) => backup::run(&args),
        Command::Restore(args) => backup::restore(&args),
        Command::Completions { shell } => manuals::completions(shell),
        Command::Man { folder } => manuals::man(&folder),
        Command::Lab(command) => lab::run(&command),
    };
    result.map_or_else(|error| failure::report(&error), |()| ExitCode::SUCCESS)
}

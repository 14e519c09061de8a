//! `kingme pdn check` and `kingme pdn fmt`

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use kingme_pdn::{BadGame, Cause, Import, Reader, Record};
use kingme_rules::Rules;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Replay every game, and print a line for each: its rules and last position, or its fault
    Check {
        #[command(flatten)]
        input: Input,

        /// Print a JSON object for each game
        #[arg(long)]
        json: bool,
    },
    /// Write the games to standard output as clean PDN, leaving out any that has a fault
    Fmt(Input),
}

#[derive(clap::Args)]
pub struct Input {
    /// A PDN file or a bare list of moves, or - for standard input
    file: PathBuf,

    /// Read every game as pool, pool-forward, english, russian or brazilian [default: as its tags
    /// and moves show]
    #[arg(long, value_name = "R")]
    rules: Option<Rules>,
}

type Game = Result<Import, BadGame>;

#[derive(serde::Serialize)]
#[serde(untagged)]
enum Row {
    Good { game: usize, ok: bool, rules: &'static str, plies: usize, fen: String },
    Bad { game: usize, ok: bool, error: String },
}

pub fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Check { input, json: false } => each_game(input, write_sentence),
        Command::Check { input, json: true } => each_game(input, write_row),
        Command::Fmt(input) => each_game(input, |out, game| match game {
            Ok(import) => writeln!(out, "{}", import.record),
            Err(bad) => writeln!(io::stderr(), "{bad}"),
        }),
    }
}

/// Shows every game, then says on standard error which rules were inferred, and fails if a game did.
fn each_game(
    input: &Input,
    show: impl Fn(&mut dyn Write, &Game) -> io::Result<()>,
) -> anyhow::Result<()> {
    let path = Some(&input.file).filter(|path| path.as_os_str() != "-");
    let name = path.map_or("standard input".into(), |path| format!("{path:?}"));
    let unreadable = || format!("cannot read {name}");
    let source: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path).with_context(unreadable)?),
        None => Box::new(io::stdin()),
    };

    let mut out = BufWriter::new(io::stdout().lock());
    let (mut games, mut failed) = (0, 0);
    let mut inferred = Rules::ALL.map(|rules| (rules, 0));
    for game in Reader::new(source).under(input.rules) {
        let game = game.with_context(unreadable)?;
        show(&mut out, &game)?;
        games += 1;
        match game {
            Ok(Import { record, basis, .. }) => {
                for (rules, count) in &mut inferred {
                    *count += usize::from(basis.is_inferred() && *rules == record.rules());
                }
            }
            Err(_) => failed += 1,
        }
    }
    out.flush()?;

    for (rules, count) in inferred.into_iter().filter(|&(_, count)| count > 0) {
        let games = counted(count, "game", "games");
        writeln!(
            io::stderr(),
            "note: the rules of {games} were inferred: {rules} (--rules chooses others)"
        )?;
    }
    ensure!(games > 0, "{}: {}", unreadable(), Cause::NoGame);
    ensure!(failed == 0, "{failed} of {} could not be read", counted(games, "game", "games"));
    Ok(())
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
    let row = match game {
        Ok(Import { number, record, .. }) => Row::Good {
            game: *number,
            ok: true,
            rules: record.rules().name(),
            plies: record.plies(),
            fen: last_fen(record),
        },
        Err(bad) => Row::Bad { game: bad.number, ok: false, error: bad.to_string() },
    };
    writeln!(out, "{}", serde_json::to_string(&row)?)
}

fn last_fen(record: &Record) -> String {
    record.tree()[record.tree().end()].position().fen()
}

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

//! A file of games, for the commands that read one.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, ensure};
use clap::ValueHint;
use kingme_pdn::{BadGame, Cause, Import, Reader};
use kingme_rules::Rules;

use crate::input::Input;

#[derive(clap::Args)]
pub struct Games {
    /// A PDN file or a bare list of moves, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: Input,

    /// Read every game as pool, pool-forward, english, russian or brazilian [default: as its tags
    /// and moves show]
    #[arg(long, value_name = "R")]
    rules: Option<Rules>,
}

pub type Game = Result<Import, BadGame>;

/// Shows every game, then says on standard error which rules were inferred, and fails if a game did.
pub fn each_game(
    input: &Games,
    show: impl Fn(&mut dyn Write, &Game) -> io::Result<()>,
) -> anyhow::Result<()> {
    let unreadable = || format!("cannot read {}", input.file);
    let source = input.file.open().with_context(unreadable)?;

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

pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

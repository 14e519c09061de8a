//! A file of games, for the commands that read one.

use std::io::{self, BufWriter, Read, Write};

use anyhow::{Context, ensure};
use clap::ValueHint;
use kingme_pdn::{BadGame, Cause, Encoding, Evidence, Import, Reader, Warning};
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

    /// Read its bytes as utf-8, utf-16le, windows-1252, windows-1251 or the like [default: as guessed]
    #[arg(long, value_name = "E")]
    encoding: Option<Encoding>,
}

pub type Game = Result<Import, BadGame>;

impl Games {
    fn reader(&self) -> io::Result<Reader<impl Read>> {
        Ok(Reader::new(self.file.open()?).under(self.rules).encoded_as(self.encoding))
    }

    /// What all of a file shows of its rules. A pipe can be read only once.
    fn weigh(&self) -> io::Result<Evidence> {
        if self.rules.is_some() || !self.file.is_file() {
            return Ok(Evidence::default());
        }
        let mut reader = self.reader()?;
        while reader.weigh()? {}
        Ok(reader.evidence().clone())
    }
}

/// Of a bad game, those of the part that could be read.
pub fn warnings(game: &Game) -> &[Warning] {
    let import = game.as_ref().map_or_else(|bad| bad.partial.as_deref(), Some);
    import.map_or(&[], |import| import.record.warnings())
}

/// Shows every game, then says on standard error which rules were inferred, and fails if a game did.
pub fn each_game(
    input: &Games,
    show: impl Fn(&mut dyn Write, &Game) -> io::Result<()>,
) -> anyhow::Result<()> {
    let unreadable = || format!("cannot read {}", input.file);
    let evidence = input.weigh().with_context(unreadable)?;
    let mut reader = input.reader().with_context(unreadable)?.knowing(evidence);

    let mut out = BufWriter::new(io::stdout().lock());
    let (mut games, mut failed) = (0, 0);
    let mut inferred = Rules::ALL.map(|rules| (rules, 0));
    for game in &mut reader {
        let game = game.with_context(unreadable)?;
        show(&mut out, &game)?;
        games += 1;
        for warning in warnings(&game) {
            out.flush()?;
            writeln!(io::stderr(), "warning: game {games}, {warning}")?;
        }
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
    if let [_, others @ ..] = &reader.evidence().rules_in_doubt()[..]
        && failed < games
    {
        writeln!(
            io::stderr(),
            "note: the moves also fit {}",
            Vec::from_iter(others.iter().map(|rules| rules.name())).join(", ")
        )?;
    }
    if let Some(guessed) =
        reader.encoding().filter(|&it| input.encoding.is_none() && !it.is_unicode())
    {
        writeln!(
            io::stderr(),
            "note: the file was read as {guessed} (--encoding chooses another)"
        )?;
    }
    ensure!(games > 0, "{}: {}", unreadable(), Cause::NoGame);
    ensure!(failed == 0, "{failed} of {} could not be read", counted(games, "game", "games"));
    Ok(())
}

pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

//! `kingme review`

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use indicatif::ProgressBar;
use kingme_engine::TableStore;
use kingme_pdn::{Import, Record};
use kingme_study::Review;

use crate::data_dir::{DataDir, warn_of_troubles};
use crate::games::{Games, each_game};
use crate::progress::bar;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Games,

    #[command(flatten)]
    data_dir: DataDir,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (tables, style) = (args.data_dir.tables(), bar("moves")?.style());
    each_game(&args.input, |out, game| match game {
        Ok(import) => {
            let record =
                reviewed(import, &tables, &ProgressBar::no_length().with_style(style.clone()))?;
            warn_of_troubles(&tables)?;
            // The next game is seconds away.
            writeln!(out, "{record}").and_then(|()| out.flush())
        }
        Err(bad) => writeln!(io::stderr(), "{bad}"),
    })
}

fn reviewed(import: &Import, tables: &TableStore, bar: &ProgressBar) -> io::Result<Record> {
    let (mut record, number) = (import.record.clone(), import.number);
    let mut review = Review::new(record.line());
    bar.set_length(review.line().routes().len() as u64);
    bar.set_message(format!(", game {number}"));
    while !review.is_complete() {
        review.advance(tables, &AtomicBool::new(false));
        bar.inc(1);
    }
    bar.finish_and_clear();
    if let Err(error) = review.annotate(&mut record) {
        writeln!(io::stderr(), "warning: game {number} has no room for its review: {error}")?;
    }
    Ok(record)
}

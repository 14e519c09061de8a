use std::io::{self, Write};
use std::path::PathBuf;

use crate::data_dir::DataDir;
use anyhow::Context;

#[derive(clap::Args)]
pub struct Args {
    /// The file to make. It must not exist yet
    file: PathBuf,
    #[command(flatten)]
    data_dir: DataDir,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    Ok(kingme_server::backup(&args.data_dir.path()?, &args.file)?)
}

#[derive(clap::Args)]
pub struct RestoreArgs {
    /// A file that `kingme backup` made
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
    #[command(flatten)]
    data_dir: DataDir,
}

pub fn restore(args: &RestoreArgs) -> anyhow::Result<()> {
    let kept = kingme_server::restore(&args.data_dir.path()?, &args.file)
        .context("nothing was restored")?;
    let kept =
        kept.map(|folder| format!(" The database that was there is kept in {}", folder.display()));
    Ok(writeln!(io::stdout(), "Restored.{}", kept.unwrap_or_default())?)
}

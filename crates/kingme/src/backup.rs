use std::path::PathBuf;

use crate::data_dir::DataDir;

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

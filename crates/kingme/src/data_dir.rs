use std::path::PathBuf;

use anyhow::Context;
use directories::ProjectDirs;

/// The `--data-dir` flag of the commands that use stored games or tables.
#[derive(Default, clap::Args)]
pub struct DataDir {
    /// The folder of the database and the tables [default: kingme in your data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl DataDir {
    pub fn path(&self) -> anyhow::Result<PathBuf> {
        let usual = || Some(ProjectDirs::from("", "", "kingme")?.data_dir().to_owned());
        self.data_dir.clone().or_else(usual).context("you have no home folder: give --data-dir")
    }
}

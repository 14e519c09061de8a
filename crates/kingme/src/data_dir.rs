use std::env;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use directories::ProjectDirs;
use kingme_tablebase::TableStore;

/// The `--data-dir` flag of the commands that use stored games or tables.
#[derive(Default, clap::Args)]
pub struct DataDir {
    /// The folder of the database and the tables [default: $KINGME_DATA_DIR, or kingme in your data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl DataDir {
    pub fn path(&self) -> anyhow::Result<PathBuf> {
        let usual = || Some(ProjectDirs::from("", "", "kingme")?.data_dir().to_owned());
        let set = || env::var_os("KINGME_DATA_DIR").filter(|it| !it.is_empty()).map(PathBuf::from);
        self.data_dir
            .clone()
            .or_else(set)
            .or_else(usual)
            .context("you have no home folder: give --data-dir")
    }

    /// The endgame tables that are there already. With no folder, play goes on without them.
    pub fn tables(&self) -> TableStore {
        self.path().map(|path| TableStore::reading(&path)).unwrap_or_default()
    }

    /// The same for a game, which builds the small ones when it needs them.
    pub fn growing_tables(&self) -> TableStore {
        self.path().map(|path| TableStore::building(&path)).unwrap_or_default()
    }
}

/// Names the files that could not be used, and the builds that failed.
pub fn warn_of_troubles(tables: &TableStore) -> io::Result<()> {
    tables
        .new_troubles()
        .iter()
        .try_for_each(|trouble| writeln!(io::stderr(), "warning: {trouble}"))
}

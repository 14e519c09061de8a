//! Where a rule set's tables are kept.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use kingme_rules::Rules;

use crate::Material;

const EXTENSION: &str = "kmtb";

pub struct Folder {
    pub path: PathBuf,
    pub rules: Rules,
}

impl Folder {
    pub fn new(data_dir: &Path, rules: Rules) -> Folder {
        Folder { path: data_dir.join("tablebases").join(rules.name()), rules }
    }

    pub fn file(&self, material: Material) -> PathBuf {
        self.path.join(format!("{material}.{EXTENSION}"))
    }

    /// The files that are named as tables are, in order. A folder that is not there has none.
    pub fn list(&self) -> io::Result<Vec<PathBuf>> {
        let entries = match fs::read_dir(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == EXTENSION));
        paths.sort();
        Ok(paths)
    }

    pub fn create(&self) -> io::Result<()> {
        let mut builder = fs::DirBuilder::new();
        // This may be the first to make the data folder, which will hold private games too.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.path)
    }

    /// The right to [`store`](Folder::store), unless another build has it. It lasts until the file
    /// is dropped, or the process ends in any way.
    pub fn try_lock(&self) -> io::Result<Option<File>> {
        let path = self.path.join("build.lock");
        // Windows cannot lock a file that is open only for appending.
        let lock = File::options().create(true).write(true).truncate(false).open(path)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(lock)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// Puts a table in place whole, or not at all.
    pub fn store(&self, material: Material, bytes: &[u8]) -> io::Result<()> {
        // One name serves every table, so what a killed build leaves is soon written over.
        let part = self.path.join("build.part");
        let write = || {
            let mut file = File::create(&part)?;
            file.write_all(bytes)?;
            file.sync_all()
        };
        let stored = write().and_then(|()| fs::rename(&part, self.file(material)));
        if stored.is_err() {
            // The first error is the one worth reporting.
            let _ = fs::remove_file(&part);
        }
        stored
    }
}

//! Where a rule set's tables are kept.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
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

    /// Removes what a killed build had half written. The lock must be held.
    pub fn remove_drafts(&self) {
        for entry in fs::read_dir(&self.path).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            // The second is an older kingme's.
            if name.starts_with('.') && name.contains(&format!(".{EXTENSION}."))
                || name == "build.part"
            {
                // One that stays only takes up room.
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    /// Puts a table in place whole, or not at all.
    #[cfg(not(target_family = "wasm"))]
    pub fn store(&self, material: Material, bytes: &[u8]) -> io::Result<()> {
        let mut draft = atomic_write_file::AtomicWriteFile::open(self.file(material))?;
        io::Write::write_all(&mut draft, bytes)?;
        draft.commit()
    }

    /// A browser has no files.
    #[cfg(target_family = "wasm")]
    pub fn store(&self, _: Material, _: &[u8]) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }
}

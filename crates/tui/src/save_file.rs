use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use kingme_play::Game;

use crate::FileFault;

/// The file that a game is kept in. It is only ever replaced whole, and only while it holds what it
/// was last seen to hold.
#[derive(Debug)]
pub(crate) struct SaveFile {
    path: PathBuf,
    holds: Vec<u8>,
    /// Whether it may hold more than the game carries, such as comments or other programs' tags.
    foreign: bool,
}

impl SaveFile {
    /// Takes a file that is new, empty, or a copy of what the game was `resumed` from. `text` is the
    /// game as it stands.
    pub(crate) fn open(path: &Path, resumed: &[u8], text: &str) -> Result<SaveFile, FileFault> {
        let holds = contents(path)?;
        if !holds.is_empty() && holds != resumed {
            return Err(FileFault::Taken);
        }
        let (empty, foreign) = (holds.is_empty(), !holds.is_empty() && holds != text.as_bytes());
        let mut file = SaveFile { path: path.into(), holds, foreign };
        if empty {
            file.write(text)?;
        } else {
            file.draft()?.discard()?;
        }
        Ok(file)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Replaces the contents. Foreign ones are first copied aside, to the path that is returned.
    pub(crate) fn write(&mut self, text: &str) -> Result<Option<PathBuf>, FileFault> {
        let found = contents(&self.path)?;
        if !found.is_empty() && found != self.holds {
            return Err(FileFault::Changed);
        }
        let mut draft = self.draft()?;
        draft.write_all(text.as_bytes())?;
        let original = self.foreign.then(|| self.keep_original()).transpose()?;
        self.foreign = false;
        draft.commit()?;
        self.holds = text.into();
        Ok(original)
    }

    /// A link stays a link: it is the file behind it that is replaced.
    fn draft(&self) -> io::Result<AtomicWriteFile> {
        AtomicWriteFile::open(fs::canonicalize(&self.path).as_ref().unwrap_or(&self.path))
    }

    fn keep_original(&self) -> io::Result<PathBuf> {
        let mut copy = self.path.clone();
        loop {
            copy.as_mut_os_string().push(".orig");
            let mut file = match File::create_new(&copy) {
                Err(taken) if taken.kind() == ErrorKind::AlreadyExists => continue,
                file => file?,
            };
            file.set_permissions(
                fs::metadata(&self.path).or_else(|_| file.metadata())?.permissions(),
            )?;
            file.write_all(&self.holds)?;
            return file.sync_all().map(|()| copy);
        }
    }
}

/// A file's bytes, up to the first that shows it to be too large for a record.
pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Game::MOST_PDN_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// What a file that may be replaced holds: nothing, if it is not there.
fn contents(path: &Path) -> Result<Vec<u8>, FileFault> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        Err(error) => Err(error.into()),
        Ok(found) if !found.is_file() => Err(FileFault::NotAFile),
        Ok(found) if found.permissions().readonly() => Err(FileFault::ReadOnly),
        Ok(_) => Ok(read(path)?),
    }
}

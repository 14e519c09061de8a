//! Files that a kill cannot leave half written.

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use kingme_engine::{Evaluation, Network};
use kingme_network::fingerprint;
use kingme_rules::Rules;

use crate::WorkError;

const SETTINGS: &str = "settings.txt";

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), WorkError> {
    let attempt = || -> io::Result<()> {
        let mut draft = AtomicWriteFile::open(path)?;
        draft.write_all(bytes)?;
        draft.commit()
    };
    attempt().map_err(|error| WorkError::Write(path.into(), error))
}

pub(crate) fn read<T, E: Error + Send + Sync + 'static>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T, WorkError> {
    let bytes = fs::read(path).map_err(|error| WorkError::Read(path.into(), error))?;
    parse(&bytes).map_err(|error| WorkError::File(path.into(), error.into()))
}

/// Makes a folder for some work, or checks that the work in it was begun with the same settings.
pub(crate) fn claim(folder: &Path, settings: &str) -> Result<(), WorkError> {
    let path = folder.join(SETTINGS);
    fs::create_dir_all(folder).map_err(|error| WorkError::Write(folder.into(), error))?;
    if !path.exists() {
        let files = fs::read_dir(folder).map_err(|error| WorkError::Read(folder.into(), error));
        // A kill may have left a draft of the settings.
        if files?
            .flatten()
            .any(|file| !file.file_name().to_string_lossy().starts_with(&format!(".{SETTINGS}.")))
        {
            return Err(WorkError::NotEmpty(folder.into()));
        }
        write(&path, settings.as_bytes())
    } else if read(&path, |bytes| io::Result::Ok(bytes == settings.as_bytes()))? {
        Ok(())
    } else {
        Err(WorkError::OtherSettings(folder.into()))
    }
}

/// What stands for an evaluation among some work's settings.
pub(crate) fn name_of(evaluation: &Evaluation, rules: Rules) -> String {
    let network = evaluation.network(rules).map(Network::to_bytes);
    network.map_or("heuristic".into(), |bytes| fingerprint(&bytes))
}

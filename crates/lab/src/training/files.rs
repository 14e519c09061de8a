//! Files that a kill cannot leave half written.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use kingme_network::FileError;

use super::TrainingError;

pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), TrainingError> {
    let attempt = || -> io::Result<()> {
        let draft = path.with_added_extension(format!("{}.part", std::process::id()));
        let mut file = fs::File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_data()?;
        fs::rename(draft, path)
    };
    attempt().map_err(|error| TrainingError::Write(path.into(), error))
}

pub(super) fn read<T>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, FileError>,
) -> Result<T, TrainingError> {
    let bytes = fs::read(path).map_err(|error| TrainingError::Read(path.into(), error))?;
    parse(&bytes).map_err(|error| TrainingError::File(path.into(), error))
}

/// Makes a folder for some work, or checks that the work in it was begun with the same settings.
pub(super) fn claim(folder: &Path, settings: &str) -> Result<(), TrainingError> {
    let path = folder.join("settings.txt");
    fs::create_dir_all(folder).map_err(|error| TrainingError::Write(folder.into(), error))?;
    if !path.exists() {
        let files = fs::read_dir(folder).map_err(|error| TrainingError::Read(folder.into(), error));
        if files?.flatten().any(|file| file.path().extension().is_none_or(|end| end != "part")) {
            return Err(TrainingError::NotEmpty(folder.into()));
        }
        write(&path, settings.as_bytes())
    } else if read(&path, |bytes| Ok(bytes == settings.as_bytes()))? {
        Ok(())
    } else {
        Err(TrainingError::OtherSettings(folder.into()))
    }
}

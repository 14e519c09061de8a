use std::path::Path;

use super::{OpenError, folder, open};

/// Copies the database of a data folder to a new file, whether or not a server is using it.
///
/// The copy is of one moment, and takes its name only once it is whole. An existing file is never
/// replaced.
pub fn backup(data_dir: &Path, target: &Path) -> Result<(), OpenError> {
    let source = folder::database(data_dir);
    if !source.exists() {
        return Err(OpenError::database(&source, "there is no database there yet"));
    }
    if target.exists() {
        return Err(OpenError::database(target, "it exists, and a backup replaces nothing"));
    }
    let connection = open::for_reading(&source)?;
    let parent = target.parent().filter(|parent| !parent.as_os_str().is_empty());
    let parent = parent.unwrap_or(Path::new("."));
    let copy = tempfile::NamedTempFile::new_in(parent)
        .map_err(|error| OpenError::Folder(parent.into(), error.kind().into()))?;
    let name = copy.path().to_str().ok_or(OpenError::database(target, "its path is not UTF-8"))?;
    connection
        .execute("VACUUM INTO ?", [name])
        .map_err(|error| OpenError::database(target, error))?;
    copy.as_file().sync_all().map_err(|error| OpenError::database(target, error))?;
    copy.persist_noclobber(target).map_err(|error| OpenError::database(target, error.error))?;
    Ok(())
}

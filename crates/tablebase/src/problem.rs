use std::io::{self, ErrorKind};
use std::path::PathBuf;

use kingme_rules::{Position, Rules};

use crate::Value;

/// A file that is not used, and why.
///
/// ```
/// use kingme_rules::Rules;
/// use kingme_tablebase::Tablebase;
///
/// # let folder = tempfile::tempdir()?;
/// # let data_dir = folder.path();
/// let path = data_dir.join("tablebases/pool/K-K.kmtb");
/// std::fs::create_dir_all(path.parent().unwrap())?;
/// std::fs::write(&path, "something else")?;
/// let problem = &Tablebase::open(data_dir, Rules::Pool).problems()[0];
/// assert_eq!(problem.path, path);
/// assert!(problem.to_string().ends_with("it is not a kingme table"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {fault}", path.display())]
#[non_exhaustive]
pub struct Problem {
    /// The file, or a folder that cannot be listed.
    pub path: PathBuf,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with a table's file.
///
/// ```
/// use kingme_rules::Rules;
/// use kingme_tablebase::{Fault, Material, Tablebase};
///
/// # let folder = tempfile::tempdir()?;
/// # let data_dir = folder.path();
/// let unbuilt = Tablebase::open(data_dir, Rules::Pool);
/// assert_eq!(unbuilt.stats(Material::up_to(2)[0]).unwrap_err().fault, Fault::Missing);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It is needed, and is not there.
    #[error("it is missing")]
    Missing,
    /// The system would not read it, for this reason.
    #[error("it cannot be read: {0}")]
    Unreadable(String),
    /// Its name or its first bytes are not a table's.
    #[error("it is not a kingme table")]
    NotATable,
    /// It has this version of the format, which is not known here.
    #[error("it has format version {0}, which this kingme cannot read")]
    Version(u32),
    /// It was built for these other rules.
    #[error("it was built for the {0} rules")]
    OtherRules(Rules),
    /// It holds other pieces than its name says.
    #[error("it holds other pieces than its name says")]
    OtherMaterial,
    /// It is cut short, or goes on past its end.
    #[error("it is damaged: it has the wrong length")]
    Length,
    /// Its header fails its checksum, or makes no sense.
    #[error("it is damaged in its header")]
    Header,
    /// This page, counted from 0, fails its checksum or makes no sense.
    #[error("it is damaged in page {0}")]
    Page(usize),
    /// An entry does not follow from those of its successors.
    #[error("it has {} as {stored}, but the moves there give {derived}", position.fen())]
    Entry {
        /// The entry's position.
        position: Position,
        /// The value in the file.
        stored: Value,
        /// The value of the best move.
        derived: Value,
    },
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        match error.kind() {
            ErrorKind::NotFound => Fault::Missing,
            ErrorKind::UnexpectedEof => Fault::Length,
            _ => Fault::Unreadable(error.to_string()),
        }
    }
}

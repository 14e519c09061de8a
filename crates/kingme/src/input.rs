//! The file that a command reads.

use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

/// A path, or `-` for standard input. It prints as messages name it.
#[derive(Clone)]
pub struct Input(Option<PathBuf>);

impl Input {
    pub fn open(&self) -> io::Result<Box<dyn Read>> {
        Ok(match &self.0 {
            Some(path) => Box::new(File::open(path)?),
            None => Box::new(io::stdin()),
        })
    }

    pub fn is_file(&self) -> bool {
        self.0.as_ref().is_some_and(|path| path.is_file())
    }
}

impl From<OsString> for Input {
    fn from(argument: OsString) -> Input {
        Input((argument != "-").then(|| argument.into()))
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(path) => write!(f, "{path:?}"),
            None => f.write_str("standard input"),
        }
    }
}

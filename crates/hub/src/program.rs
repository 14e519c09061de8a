use std::fmt;
use std::process::Command;
use std::str::FromStr;

/// How to start an engine: a command, and the parameters to set.
///
/// It is read from a command line, which is split into words as a shell would, with nothing expanded.
///
/// ```
/// use kingme_hub::Program;
///
/// let program = "'/opt/my engine' hub".parse::<Program>()?.with("hash=64".parse()?);
/// assert_eq!(program.to_string(), "'/opt/my engine' hub (hash=64)");
/// # Ok::<(), kingme_hub::ProgramError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    written: String,
    file: String,
    args: Vec<String>,
    pub(crate) params: Vec<Param>,
}

/// A value for one of an engine's parameters. It reads and prints as `name=value`.
///
/// ```
/// use kingme_hub::{Param, Program};
///
/// let hash: Param = "hash=64".parse()?;
/// assert_eq!("kingme hub".parse::<Program>()?.with(hash).to_string(), "kingme hub (hash=64)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Param {
    pub(crate) name: String,
    pub(crate) value: String,
}

/// Why a text is no [`Program`] or [`Param`].
///
/// ```
/// use kingme_hub::{Param, Program, ProgramError};
///
/// assert_eq!("'kingme hub".parse::<Program>(), Err(ProgramError::Unfinished));
/// assert_eq!("variant=pool".parse::<Param>(), Err(ProgramError::Variant));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum ProgramError {
    #[error("the command is empty")]
    Empty,
    #[error("the command ends inside a quote, or with a backslash")]
    Unfinished,
    #[error("a parameter is written NAME=VALUE, with no double quote")]
    Param,
    #[error("the variant follows from the rules, and cannot be set as a parameter")]
    Variant,
}

impl Program {
    /// The same program with one more parameter to set.
    #[must_use]
    pub fn with(mut self, param: Param) -> Program {
        self.params.push(param);
        self
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.file);
        command.args(&self.args);
        command
    }
}

impl FromStr for Program {
    type Err = ProgramError;

    fn from_str(text: &str) -> Result<Program, ProgramError> {
        // On Windows a backslash parts folders, and escapes nothing.
        let escaped = if cfg!(windows) { text.replace('\\', r"\\") } else { text.into() };
        let mut words = shlex::split(&escaped).ok_or(ProgramError::Unfinished)?.into_iter();
        let file = words.next().ok_or(ProgramError::Empty)?;
        Ok(Program { written: text.trim().into(), file, args: words.collect(), params: Vec::new() })
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written.replace(char::is_control, " "))?;
        self.params.iter().try_for_each(|param| write!(f, " ({param})"))
    }
}

impl FromStr for Param {
    type Err = ProgramError;

    fn from_str(text: &str) -> Result<Param, ProgramError> {
        match text.split_once('=') {
            _ if text.contains(|c: char| c == '"' || c.is_control()) => Err(ProgramError::Param),
            None | Some(("", _)) => Err(ProgramError::Param),
            Some(("variant", _)) => Err(ProgramError::Variant),
            Some((name, value)) => Ok(Param { name: name.into(), value: value.into() }),
        }
    }
}

impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.name, self.value)
    }
}

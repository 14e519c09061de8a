use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A player's name: one short line of visible text, safe to print on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

/// Why a text is not a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
#[non_exhaustive]
pub enum NameError {
    #[error("A name needs at least one character")]
    Empty,
    #[error("A name has at most {} characters", Name::LONGEST)]
    TooLong,
    #[error("A name cannot hold control characters")]
    Control,
}

impl Name {
    /// The most characters that a name has.
    pub const LONGEST: usize = 40;

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Name, NameError> {
        // Phones paste these unseen with a contact's name, and they would reorder the text around it.
        let steers_direction = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let name =
            text.replace(steers_direction, "").split_whitespace().collect::<Vec<_>>().join(" ");
        if name.is_empty() {
            Err(NameError::Empty)
        } else if name.chars().count() > Name::LONGEST {
            Err(NameError::TooLong)
        } else if name.contains(char::is_control) {
            Err(NameError::Control)
        } else {
            Ok(Name(name))
        }
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Name, NameError> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

use std::fmt::{self, Display};
use std::io::{self, BufRead, Read, Write};
use std::sync::{Mutex, PoisonError};

/// Room for a game of several thousand moves.
const LONGEST_LINE: usize = 1 << 16;

/// One line, in either direction: `command key=value flag key="two words"`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub command: String,
    fields: Vec<(String, String)>,
    /// Why the line could not be read past its command.
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("the line is longer than {LONGEST_LINE} bytes")]
    TooLong,
    #[error("a quote is not closed")]
    OpenQuote,
}

impl Message {
    pub fn new(command: &str) -> Message {
        Message { command: command.into(), fields: Vec::new(), flaw: None }
    }

    /// Adds a field. Hub has no escapes, so what would end the value or the line is replaced.
    pub fn with(mut self, key: &str, value: impl Display) -> Message {
        let value = value.to_string().replace('"', "'").replace(char::is_control, " ");
        self.fields.push((key.into(), value));
        self
    }

    /// A field's value. A flag's is empty.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.fields.iter().find(|(other, _)| other == key).map(|(_, value)| value.as_str())
    }

    /// The next line, or `None` once the input has closed. It holds no more than the longest line.
    pub fn read(input: &mut impl BufRead) -> io::Result<Option<Message>> {
        let mut bytes = Vec::new();
        if input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let text = String::from_utf8_lossy(&bytes);
        let (command, rest) = split_word(text.trim_start_matches('\u{feff}').trim());
        let fields = if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(Flaw::TooLong)
        } else {
            read_fields(rest)
        };
        let flaw = fields.as_ref().err().copied();
        Ok(Some(Message { command: command.into(), fields: fields.unwrap_or_default(), flaw }))
    }
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

fn read_fields(mut text: &str) -> Result<Vec<(String, String)>, Flaw> {
    let mut fields = Vec::new();
    loop {
        text = text.trim_start();
        if text.is_empty() {
            return Ok(fields);
        }
        let (key, rest) = text.split_at(text.find(is_special).unwrap_or(text.len()));
        let (value, rest) = match rest.trim_start().strip_prefix('=').map(str::trim_start) {
            None => ("", rest),
            Some(value) => match value.strip_prefix('"') {
                Some(quoted) => quoted.split_once('"').ok_or(Flaw::OpenQuote)?,
                None => split_word(value),
            },
        };
        fields.push((key.into(), value.into()));
        text = rest;
    }
}

fn is_special(c: char) -> bool {
    c == '=' || c.is_whitespace()
}

/// Somebody's text made fit to quote: short, and in printable ASCII.
pub(crate) fn excerpt(text: &str, longest: usize) -> String {
    let mut chars = text.chars();
    let printable = |c: char| if c == ' ' || c.is_ascii_graphic() { c } else { '?' };
    let start: String = chars.by_ref().take(longest).map(printable).collect();
    if chars.next().is_some() { start + "..." } else { start }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.command)?;
        self.fields.iter().try_for_each(|(key, value)| {
            if value.is_empty() || value.contains(is_special) {
                write!(f, " {key}=\"{value}\"")
            } else {
                write!(f, " {key}={value}")
            }
        })
    }
}

/// The engine's output, which the session and its search share a whole line at a time.
pub(crate) struct Voice<'a>(Mutex<Box<dyn Write + Send + 'a>>);

impl<'a> Voice<'a> {
    pub fn new(output: impl Write + Send + 'a) -> Voice<'a> {
        Voice(Mutex::new(Box::new(output)))
    }

    pub fn say(&self, message: &Message) -> io::Result<()> {
        let mut output = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        output.write_all(format!("{message}\n").as_bytes())?;
        output.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Message {
        Message::read(&mut text.as_bytes()).unwrap().unwrap()
    }

    #[test]
    fn fields_are_values_flags_or_quoted() {
        let message = read("  go  think a=1\tb=\"x = y\" c = 2 d=\"\" last\r\n");
        assert_eq!(message.command, "go");
        let values = ["think", "a", "b", "c", "d", "last", "x"].map(|key| message.get(key));
        assert_eq!(values[..6], ["", "1", "x = y", "2", "", ""].map(Some));
        assert_eq!(values[6], None);
    }

    #[test]
    fn no_value_can_end_its_quote_or_its_line() {
        let message = Message::new("error").with("message", "a \"b\"\nquit").with("n", 1);
        assert_eq!(message.to_string(), "error message=\"a 'b' quit\" n=1");
        assert_eq!(read(&message.to_string()), message);
    }

    #[test]
    fn the_line_after_a_long_one_is_whole() {
        for (length, flaw) in [(LONGEST_LINE, None), (LONGEST_LINE + 1, Some(Flaw::TooLong))] {
            let text = "x".repeat(length) + "\nping\n";
            let mut input = text.as_bytes();
            assert_eq!(Message::read(&mut input).unwrap().unwrap().flaw, flaw);
            assert_eq!(Message::read(&mut input).unwrap(), Some(Message::new("ping")));
        }
    }
}

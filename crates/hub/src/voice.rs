use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use crate::message::Message;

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

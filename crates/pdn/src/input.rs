//! From a stream of bytes to the text of the next game, in bounded memory.

mod decode;

use std::io::{self, Read};

use crate::{Place, Record};
use decode::Decoder;

/// The part of a file's text that is next to be read.
pub(crate) struct Window<R> {
    decoder: Decoder<R>,
    text: String,
    start: usize,
    place: Place,
    at_end: bool,
}

impl<R: Read> Window<R> {
    pub(crate) fn new(source: R) -> Window<R> {
        let decoder = Decoder::new(source);
        Window { decoder, text: String::new(), start: 0, place: Place::START, at_end: false }
    }

    /// Reads on until the largest game would fit, so that the parser never meets half of one.
    pub(crate) fn fill(&mut self) -> io::Result<()> {
        while !self.at_end && !self.has_more() {
            self.text.drain(..std::mem::take(&mut self.start));
            self.at_end = !self.decoder.read_into(&mut self.text)?;
        }
        Ok(())
    }

    /// As much of the text as one game may take up, and where it begins.
    pub(crate) fn ahead(&self) -> (&str, Place) {
        let rest = &self.text[self.start..];
        (&rest[..rest.floor_char_boundary(Record::MOST_BYTES)], self.place)
    }

    /// Whether the file goes on after what is [`ahead`](Window::ahead).
    pub(crate) fn has_more(&self) -> bool {
        self.text.len() - self.start > Record::MOST_BYTES
    }

    pub(crate) fn advance(&mut self, bytes: usize) {
        self.place = self.place.after(&self.text[self.start..][..bytes]);
        self.start += bytes;
    }
}

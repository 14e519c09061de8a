//! From a stream of bytes to the text of the next game, in bounded memory.

mod decode;

use std::io::{self, ErrorKind, Read};

use crate::{Cause, PdnError, Place, Record};
use decode::{Decoded, decode};
pub use decode::{Encoding, UnknownEncoding};

const CHUNK: usize = 1 << 19;
/// A zero character so near the start shows that a file is no text, or not in this encoding.
const TELLING_CHARACTERS: usize = 1 << 10;

/// The part of a file's text that is next to be read. Every line of it ends with `\n`.
pub(crate) struct Window<R> {
    /// Until its first bytes are read.
    source: Option<R>,
    decoded: Option<Decoded<R>>,
    pub(crate) encoding: Option<Encoding>,
    /// The start of a character whose end is in the next chunk.
    split: Vec<u8>,
    after_return: bool,
    text: String,
    start: usize,
    place: Place,
}

impl<R: Read> Window<R> {
    pub(crate) fn new(source: R) -> Window<R> {
        Window {
            source: Some(source),
            decoded: None,
            encoding: None,
            split: Vec::new(),
            after_return: false,
            text: String::new(),
            start: 0,
            place: Place::START,
        }
    }

    /// Reads on until the largest game would fit, so that the parser never meets half of one.
    pub(crate) fn fill(&mut self) -> io::Result<()> {
        if let Some(source) = self.source.take() {
            (self.decoded, self.encoding) =
                decode(source, self.encoding).map(|(text, it)| (Some(text), Some(it)))?;
            self.read_chunk()?;
            if self.text.chars().take(TELLING_CHARACTERS).any(|c| c == '\0') {
                return Err(io::Error::new(ErrorKind::InvalidData, PdnError::from(Cause::NotText)));
            }
        }
        while self.decoded.is_some() && !self.has_more() {
            self.text.drain(..std::mem::take(&mut self.start));
            self.read_chunk()?;
        }
        Ok(())
    }

    fn read_chunk(&mut self) -> io::Result<()> {
        let (Some(decoded), mut bytes) = (&mut self.decoded, std::mem::take(&mut self.split))
        else {
            return Ok(());
        };
        if decoded.take(CHUNK as u64).read_to_end(&mut bytes)? < CHUNK {
            self.decoded = None;
        }
        let mut piece = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        self.split = bytes[piece.len()..].into();
        if std::mem::replace(&mut self.after_return, piece.ends_with('\r')) {
            piece = piece.strip_prefix('\n').unwrap_or(piece);
        }
        for (index, part) in piece.split('\r').enumerate() {
            if index > 0 && !part.starts_with('\n') {
                self.text.push('\n');
            }
            self.text.push_str(part);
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

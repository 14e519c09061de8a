use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

use crate::{Cause, PdnError};

const CHUNK: usize = 1 << 19;
/// How much of a file shows whether it is UTF-16, or no text at all.
const HEAD: usize = 1 << 10;
/// How many bytes of words show which code page they are in.
const SAMPLE: usize = 1 << 13;

/// Turns bytes into text in which every line ends with `\n`.
pub(super) struct Decoder<R> {
    source: R,
    /// Read, and not yet decoded.
    bytes: Vec<u8>,
    form: Option<Form>,
    after_return: bool,
}

enum Form {
    Utf16(encoding_rs::Decoder),
    /// UTF-8, or a code page for each line that is not: collections are often several files joined.
    Bytes,
}

impl<R: Read> Decoder<R> {
    pub(super) fn new(source: R) -> Decoder<R> {
        Decoder { source, bytes: Vec::new(), form: None, after_return: false }
    }

    /// Adds the next piece of the file to `text`, and says whether there may be more.
    pub(super) fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let more = self.source.by_ref().take(CHUNK as u64).read_to_end(&mut self.bytes)? == CHUNK;
        let form = match &mut self.form {
            Some(form) => form,
            unknown => unknown.insert(Form::of(&self.bytes)?),
        };
        let (piece, used) = form.decode(&self.bytes, more);
        let mut piece = piece.strip_prefix('\u{feff}').unwrap_or(&piece);
        if std::mem::replace(&mut self.after_return, piece.ends_with('\r')) {
            piece = piece.strip_prefix('\n').unwrap_or(piece);
        }
        for (index, part) in piece.split('\r').enumerate() {
            if index > 0 && !part.starts_with('\n') {
                text.push('\n');
            }
            text.push_str(part);
        }
        self.bytes.drain(..used);
        Ok(more)
    }
}

impl Form {
    /// Only UTF-16 has zero bytes, and it never has a zero character.
    fn of(bytes: &[u8]) -> io::Result<Form> {
        let head = &bytes[..bytes.len().min(HEAD)];
        let encoding = match (head, head.iter().position(|&byte| byte == 0)) {
            ([0xff, 0xfe, ..], _) => UTF_16LE,
            ([0xfe, 0xff, ..], _) => UTF_16BE,
            (_, None) => return Ok(Form::Bytes),
            (_, Some(index)) if index % 2 == 0 => UTF_16BE,
            (_, Some(_)) => UTF_16LE,
        };
        let text = encoding.decode_without_bom_handling(head).0;
        if text.contains('\0') || !text.contains(|c: char| c.is_ascii_graphic()) && head.len() > 2 {
            return Err(io::Error::new(ErrorKind::InvalidData, PdnError::from(Cause::NotText)));
        }
        Ok(Form::Utf16(encoding.new_decoder_without_bom_handling()))
    }

    /// The text, and how many of the bytes it stands for.
    fn decode<'a>(&mut self, bytes: &'a [u8], more: bool) -> (Cow<'a, str>, usize) {
        if let Form::Utf16(decoder) = self {
            // Two bytes make three at most, and a few may be left from the last piece.
            let mut text = String::with_capacity(2 * bytes.len() + 16);
            let (_, used, _) = decoder.decode_to_string(bytes, &mut text, !more);
            return (text.into(), used);
        }
        let line_end = bytes.iter().rposition(is_line_end).filter(|end| bytes.len() - end < CHUNK);
        let end = line_end.or_else(|| bytes.iter().rposition(u8::is_ascii)).filter(|_| more);
        let bytes = end.map_or(bytes, |end| &bytes[..=end]);
        (str::from_utf8(bytes).map_or_else(|_| by_lines(bytes).into(), Cow::from), bytes.len())
    }
}

fn by_lines(bytes: &[u8]) -> String {
    let lines = || bytes.split_inclusive(is_line_end);
    let page = code_page(lines().filter(|line| str::from_utf8(line).is_err()));
    lines()
        .map(|line| {
            str::from_utf8(line)
                .map_or_else(|_| page.decode_without_bom_handling(line).0, Cow::from)
        })
        .collect()
}

/// A few accents or a `×` are too little to guess from. Only whole words in another alphabet are.
fn code_page<'a>(lines: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let has_foreign_word =
        |line: &&[u8]| line.windows(3).any(|run| run.iter().all(|&byte| byte >= 0xc0));
    let sample: Vec<u8> = lines.filter(has_foreign_word).flatten().copied().take(SAMPLE).collect();
    if sample.is_empty() {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, true);
    let guess = detector.guess(Some(b"ru"), Utf8Detection::Deny);
    if guess.is_single_byte() { guess } else { WINDOWS_1251 }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

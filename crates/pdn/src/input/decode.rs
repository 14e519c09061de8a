use std::fmt;
use std::io::{self, Chain, Cursor, Read};
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::text::excerpt;

/// How much of a file its encoding is guessed from.
const HEAD: u64 = 1 << 19;

/// How a file's bytes stand for text. It is read from a name such as `windows-1251`, and prints as one.
///
/// ```
/// use kingme_pdn::{Encoding, Reader};
///
/// let file = b"[White \"\xc8\xe2\xe0\xed\"] 1. 11-15 *";
/// let encoding: Encoding = "windows-1251".parse()?;
/// let game = Reader::new(&file[..]).encoded_as(Some(encoding)).next().unwrap()??;
/// assert_eq!(game.record.tags().get("White"), Some("Иван"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// A name that is no [`Encoding`]'s.
///
/// ```
/// use kingme_pdn::{Encoding, UnknownEncoding};
///
/// let error: UnknownEncoding = "morse".parse::<Encoding>().unwrap_err();
/// assert!(error.to_string().contains("try utf-8"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no encoding \"{0}\": try utf-8, utf-16le, windows-1252, windows-1251, koi8-r or cp866"
)]
pub struct UnknownEncoding(String);

impl Encoding {
    /// What kingme writes.
    pub const UTF_8: Encoding = Encoding(encoding_rs::UTF_8);

    /// Whether it is UTF-8 or UTF-16, which are known for sure. Any other that was not given is a guess.
    pub fn is_unicode(self) -> bool {
        self.0.output_encoding() == encoding_rs::UTF_8
    }

    /// A small file of any kind as text, for kingme's other readers.
    #[doc(hidden)]
    pub fn text_of(file: &[u8]) -> String {
        let text = decode(file, None).and_then(|(text, _)| io::read_to_string(text));
        text.expect("memory can be read, and the decoder gives UTF-8")
    }
}

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Encoding, UnknownEncoding> {
        let found = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        found.map(Encoding).ok_or_else(|| UnknownEncoding(excerpt(name)))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.name().to_lowercase())
    }
}

pub(super) type Decoded<R> = DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>;

/// A file as UTF-8, and what it is read as: by its byte order mark, as given, or as guessed.
pub(super) fn decode<R: Read>(
    mut source: R,
    given: Option<Encoding>,
) -> io::Result<(Decoded<R>, Encoding)> {
    let mut head = Vec::new();
    let is_whole = source.by_ref().take(HEAD).read_to_end(&mut head)? < HEAD as usize;
    let marked = encoding_rs::Encoding::for_bom(&head).map(|(encoding, _)| Encoding(encoding));
    let encoding = marked.or(given).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&head, is_whole);
        Encoding(detector.guess(None, Utf8Detection::Allow))
    });
    Ok((
        DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding.0))
            .build(Cursor::new(head).chain(source)),
        encoding,
    ))
}

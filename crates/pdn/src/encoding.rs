use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Cause, PdnError};

/// A file's text, with every line ending in `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, PdnError> {
    let (encoding, bom) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let text = encoding
        .decode_without_bom_handling_and_without_replacement(&bytes[bom..])
        .filter(|text| !text.contains('\0'))
        .ok_or(Cause::NotText)?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Only UTF-16 has zero bytes, and accented Windows text is as good as never valid UTF-8.
fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes.iter().position(|&byte| byte == 0) {
        Some(index) if index % 2 == 0 => UTF_16BE,
        Some(_) => UTF_16LE,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => WINDOWS_1252,
    }
}

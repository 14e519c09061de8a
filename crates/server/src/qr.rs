//! QR codes, for pages and for the terminal.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};

use crate::protocol::Qr;

/// The light border that a scanner needs, in modules.
const QUIET: i32 = 4;

fn encode(text: &str) -> Option<QrCode> {
    QrCode::encode_text(text, QrCodeEcc::Medium).ok()
}

pub(crate) fn qr_path(text: &str) -> Option<Qr> {
    let code = encode(text)?;
    let mut path = String::new();
    for (y, x) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (y, x))) {
        if code.get_module(x, y) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET, y + QUIET);
        }
    }
    Some(Qr { size: code.size() + 2 * QUIET, path })
}

/// A QR code in block characters, with the light modules drawn: show it light on dark. `None` if
/// the text is too long for one.
pub fn qr_text(text: &str) -> Option<Vec<String>> {
    let code = encode(text)?;
    let span = || -QUIET..code.size() + QUIET;
    let block = |x, y| match (code.get_module(x, y), code.get_module(x, y + 1)) {
        (false, false) => '█',
        (false, true) => '▀',
        (true, false) => '▄',
        (true, true) => ' ',
    };
    Some(span().step_by(2).map(|y| span().map(|x| block(x, y)).collect()).collect())
}

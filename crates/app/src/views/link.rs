use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use serde::Serialize;
use utoipa::ToSchema;

/// The light border that a scanner needs, in modules.
const QUIET: i32 = 4;

/// A link to hand on.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Link {
    url: String,
    /// False if no other device can open it.
    reachable: bool,
    qr: Option<Qr>,
}

/// A QR code, as the SVG path of its dark modules in a square of `size`.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Qr {
    size: i32,
    path: String,
}

impl Link {
    pub(crate) fn new(url: String, reachable: bool) -> Link {
        Link { qr: qr_code(&url).map(|rows| Qr::new(&rows)), url, reachable }
    }
}

impl Qr {
    fn new(rows: &[Vec<bool>]) -> Qr {
        let mut path = String::new();
        for (y, row) in rows.iter().enumerate() {
            for x in (0..row.len()).filter(|&x| row[x]) {
                let _ = write!(path, "M{x} {y}h1v1h-1z");
            }
        }
        Qr { size: rows.len() as i32, path }
    }
}

/// Which modules of a text's QR code are dark, row by row, with its border. `None` if the text is too long.
pub fn qr_code(text: &str) -> Option<Vec<Vec<bool>>> {
    let code = QrCode::encode_text(text, QrCodeEcc::Medium).ok()?;
    let span = || -QUIET..code.size() + QUIET;
    Some(span().map(|y| span().map(|x| code.get_module(x, y)).collect()).collect())
}

/// A QR code in block characters, with the light modules drawn: show it light on dark. `None` if
/// the text is too long for one.
pub fn qr_text(text: &str) -> Option<Vec<String>> {
    let line = |rows: &[Vec<bool>]| {
        let block = |x: usize| match (rows[0][x], rows.get(1).is_some_and(|lower| lower[x])) {
            (false, false) => '█',
            (false, true) => '▀',
            (true, false) => '▄',
            (true, true) => ' ',
        };
        (0..rows[0].len()).map(block).collect()
    };
    Some(kingme_app::qr_code(text)?.chunks(2).map(line).collect())
}

//! What editors and word processors make of plain characters.

/// A hyphen or one of its typographic kin.
pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// What stands between a move's squares. The last two are the Cyrillic letter that looks like an x.
pub(crate) fn is_mark(c: char) -> bool {
    is_dash(c) || matches!(c, 'x' | 'X' | ':' | '×' | 'х' | 'Х')
}

/// A double quote, straight or not.
pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '«' | '»')
}

/// White space, or a character that shows as nothing: zero-width space, a stray BOM, DOS's end of file.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

/// The text on one line, with one space between its words.
pub(crate) fn unwrapped(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    append_words(&mut line, text);
    line
}

/// Adds a text's words to a line, each after one space.
pub(crate) fn append_words(line: &mut String, text: &str) {
    for word in text.split_whitespace() {
        if !line.is_empty() {
            line.push(' ');
        }
        line.push_str(word);
    }
}

/// The text fit to compare with a keyword: on one line, in lower case, with plain hyphens.
pub(crate) fn plain(text: &str) -> String {
    unwrapped(text).to_lowercase().replace(is_dash, "-")
}

/// The text with nothing in it that a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// Somebody's text made fit to quote in a message: short, and with no control characters.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut chars = text.chars();
    let mut quoted: String = chars.by_ref().take(LONGEST).flat_map(char::escape_debug).collect();
    if chars.next().is_some() {
        quoted.push_str("...");
    }
    quoted
}

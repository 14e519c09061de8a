//! What editors and word processors make of plain characters.

pub(crate) use kingme_rules::text::{as_latin, excerpt, in_latin, is_dash, is_mark};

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

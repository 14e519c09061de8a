//! People's text, as every parser of kingme's treats it.

use std::borrow::Cow;

/// A hyphen, or what a word processor makes of one.
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// What stands between a move's squares. The last two are the Cyrillic letter that looks like an x.
pub fn is_mark(c: char) -> bool {
    is_dash(c) || matches!(c, 'x' | 'X' | ':' | '×' | 'х' | 'Х')
}

/// Somebody's text made fit to quote in a message: short, and with no control characters.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut chars = text.chars();
    let start: String = chars.by_ref().take(LONGEST).flat_map(char::escape_debug).collect();
    if chars.next().is_some() { start + "..." } else { start }
}

/// The Latin letter that a Cyrillic one looks like, where squares and FEN use it. Any other character stays.
pub fn as_latin(c: char) -> char {
    const LOOK_ALIKES: [(char, char); 9] = [
        ('а', 'a'),
        ('с', 'c'),
        ('е', 'e'),
        ('А', 'A'),
        ('В', 'B'),
        ('С', 'C'),
        ('Е', 'E'),
        ('Н', 'H'),
        ('К', 'K'),
    ];
    LOOK_ALIKES.iter().find(|pair| !c.is_ascii() && pair.0 == c).map_or(c, |pair| pair.1)
}

/// The same for a whole move or FEN.
pub fn in_latin(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().map(as_latin).collect() }
}

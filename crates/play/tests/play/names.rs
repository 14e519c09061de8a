//! What a player may be called.

use kingme_play::{Name, NameError};

fn name(text: &str) -> Result<String, NameError> {
    text.parse().map(|name: Name| name.to_string())
}

#[test]
fn a_name_is_one_tidy_line() {
    assert_eq!(name("  Ann \r\n\t Lee\u{2028}").unwrap(), "Ann Lee");
    assert_eq!(name("\u{202a}Ann\u{202c}\u{202e}\u{2066}").unwrap(), "Ann");
}

#[test]
fn markup_and_other_scripts_are_just_text() {
    for text in ["<b>\"Zoë\" \\ O'Hara</b>", "Шашки", "👩‍👩‍👧", "می‌خواهم"]
    {
        assert_eq!(name(text).unwrap(), text);
    }
}

#[test]
fn length_is_counted_in_characters() {
    assert!(name(&"é".repeat(40)).is_ok());
    assert_eq!(name(&"e".repeat(41)), Err(NameError::TooLong));
    assert_eq!(name(" \u{202e} "), Err(NameError::Empty));
}

#[test]
fn nothing_that_a_terminal_obeys_gets_in() {
    for text in ["\x1b[2J", "a\0b", "bell\x07", "\u{9b}31m", "del\x7f"] {
        assert_eq!(name(text), Err(NameError::Control));
    }
}

//! The words after a game's last move, such as "Black resigns".

use kingme_rules::Color;

const WINS: [&str; 8] =
    ["wins", "won", "win", "выиграли", "выиграл", "выиграла", "победили", "победил"];
const LOSES: [&str; 10] = [
    "resigns",
    "resigned",
    "resign",
    "loses",
    "lost",
    "lose",
    "сдались",
    "сдался",
    "сдалась",
    "проиграли",
];
const DRAWN: [&str; 3] = ["draw", "drawn", "ничья"];
/// These change nothing of what is said.
const FILLERS: [&str; 15] = [
    "and",
    "a",
    "the",
    "game",
    "here",
    "then",
    "on",
    "time",
    "by",
    "agreed",
    "agreement",
    "resignation",
    "forfeit",
    "is",
    "и",
];

/// What such words say of the result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Said {
    Won(Subject),
    Lost(Subject),
    Drawn,
    /// They speak of it, but not plainly.
    Unclear,
}

/// Whom they speak of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// As the sheet calls it.
    Color(Color),
    Red,
    /// Some words of a name, in lower case.
    Name(Vec<String>),
}

/// Whether words may be a remark on the ending. One Latin word that says nothing of it may be a mistyped move.
pub(super) fn is_remark(words: &[&str]) -> bool {
    let is_prose = |word: &&str| {
        word.trim_matches(|c: char| !c.is_alphanumeric()).chars().all(char::is_alphabetic)
    };
    !words.iter().any(|word| word.contains(|c: char| c.is_ascii_digit()))
        && (speaks_of_the_ending(words)
            || said(words).is_some()
            || words.iter().all(is_prose)
                && (words.len() > 1
                    || words.iter().any(|word| !word.is_ascii() && word.chars().count() > 3)))
}

fn speaks_of_the_ending(words: &[&str]) -> bool {
    let endings = || WINS.iter().chain(&LOSES).chain(&DRAWN).chain(&["agreed"]);
    tidied(words).iter().any(|word| endings().any(|ending| word.starts_with(ending)))
}

/// What a game's closing words say of its result, if anything.
pub(super) fn meant(words: &[&str]) -> Option<Said> {
    said(words).or_else(|| speaks_of_the_ending(words).then_some(Said::Unclear))
}

/// Only a plain statement counts: "White should have won" says nothing.
pub(super) fn said(words: &[&str]) -> Option<Said> {
    let mut words = tidied(words);
    words.retain(|word| !FILLERS.contains(&word.as_str()));
    let (verb, subject) = words.split_last()?;
    let subject = match Vec::from_iter(subject.iter().map(String::as_str))[..] {
        // The short forms of books.
        [] => {
            return match verb.as_str() {
                "ww" => Some(Said::Won(Subject::Color(Color::White))),
                "bw" => Some(Said::Won(Subject::Color(Color::Black))),
                "rw" => Some(Said::Won(Subject::Red)),
                verb => DRAWN.contains(&verb).then_some(Said::Drawn),
            };
        }
        ["black" | "blacks" | "черные" | "чёрные"] => Subject::Color(Color::Black),
        ["white" | "whites" | "белые"] => Subject::Color(Color::White),
        ["red" | "reds"] => Subject::Red,
        _ => Subject::Name(subject.into()),
    };
    match verb.as_str() {
        verb if WINS.contains(&verb) => Some(Said::Won(subject)),
        verb => LOSES.contains(&verb).then_some(Said::Lost(subject)),
    }
}

fn tidied(words: &[&str]) -> Vec<String> {
    words
        .iter()
        .map(|word| word.to_lowercase().replace(|c: char| !c.is_alphanumeric(), ""))
        .collect()
}

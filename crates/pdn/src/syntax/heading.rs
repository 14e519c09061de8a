//! The lines that somebody has typed above a score sheet.

use super::closing::{self, Said};
use crate::text::plain;
use crate::verdict::Score;

/// What stands between the players' names.
const VERSUS: [&str; 6] = ["vs", "vs.", "v", "v.", "versus", "against"];
const LABELS: [&str; 8] = ["Black", "White", "Red", "Event", "Site", "Date", "Round", "Result"];
/// Longer lines are prose.
const LONGEST: usize = 200;

/// The tags that a line stands for, and what else it says. `P1` and `P2` are the first mover and the second.
pub(super) fn read(line: &str) -> (Vec<(&'static str, &str)>, Vec<&str>) {
    let labelled = line.split_once(':').and_then(|(label, value)| {
        Some((*LABELS.iter().find(|known| known.eq_ignore_ascii_case(label.trim()))?, value.trim()))
    });
    let is_score = |word| Score::read(word).is_some_and(|score| score != Score::Unfinished);
    let (words, last) = line.rsplit_once(' ').unwrap_or(("", line));
    if labelled.is_none() && is_score(last) && (words.is_empty() || names_players(words)) {
        let (mut tags, rest) = if words.is_empty() { Default::default() } else { seat(words) };
        tags.push(("Result", last));
        return (tags, rest);
    }
    labelled.map_or_else(|| seat(line), |tag| (vec![tag], Vec::new()))
}

/// The same of a line with no label and no score.
fn seat(line: &str) -> (Vec<(&'static str, &str)>, Vec<&str>) {
    match players(line) {
        Some((before, [first, second], after)) => {
            let seated = match [first, second].map(without_color) {
                [(Some(one), first), (Some(other), second)] if one != other => {
                    [(one, first), (other, second)]
                }
                // The other takes the seat that is left.
                [(Some(one), first), (None, second)] => [(one, first), ("Red", second)],
                [(None, first), (Some(other), second)] => [(other, second), ("Red", first)],
                [(_, first), (_, second)] => [("P1", first), ("P2", second)],
            };
            let seated = if seated.iter().all(|seat| seat.0 == "Red") {
                [("P1", seated[0].1), ("P2", seated[1].1)]
            } else {
                seated
            };
            (seated.into(), [before, after].into_iter().filter(|rest| !rest.is_empty()).collect())
        }
        None => (Vec::new(), vec![line]),
    }
}

/// `Result: Bo won`.
pub(super) fn result_in_words(line: &str) -> Option<Said> {
    let [("Result", words)] = read(line).0[..] else { return None };
    let said = closing::said(&Vec::from_iter(words.split_whitespace())).unwrap_or(Said::Unclear);
    Score::read(words).is_none().then_some(said)
}

pub(super) fn names_players(line: &str) -> bool {
    players(line).is_some()
}

/// `Game 3: Al v Bo, 1 March` has the players, and words on either side.
fn players(line: &str) -> Option<(&str, [&str; 2], &str)> {
    let words = (line.len() <= LONGEST).then(|| line.split_inclusive(char::is_whitespace))?;
    let words = Vec::from_iter(words);
    let index = VERSUS.iter().find_map(|versus| {
        words.iter().skip(1).position(|word| word.trim_end().eq_ignore_ascii_case(versus))
    })?;
    let (at, versus) = (words[..=index].concat().len(), words[index + 1].len());
    let (before, first) = line[..at].rsplit_once(": ").unwrap_or(("", &line[..at]));
    // A second name has as many commas as the first: "Ray, Carl v Murray, Al".
    let rest = &line[at + versus..];
    let end = rest
        .match_indices([',', ';'])
        .nth(first.matches(',').count())
        .map_or(rest.len(), |(end, _)| end);
    let end = rest[..end].find(" at ").unwrap_or(end);
    let names = [first, &rest[..end]].map(str::trim);
    let is_name =
        |name: &&str| name.starts_with(char::is_alphabetic) && name.split_whitespace().count() <= 5;
    names
        .iter()
        .all(is_name)
        .then(|| (before.trim(), names, rest.get(end + 1..).unwrap_or_default().trim()))
}

/// `Al (Black)`.
fn without_color(name: &str) -> (Option<&'static str>, &str) {
    let stated =
        name.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')).and_then(|(name, color)| {
            Some((
                Some(*LABELS[..3].iter().find(|known| plain(known) == plain(color))?),
                name.trim(),
            ))
        });
    stated.unwrap_or((None, name))
}

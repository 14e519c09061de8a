//! A record as text: in full, or plain for programs that read little.

mod words;

use std::fmt::{self, Write};

use kingme_rules::{Color, Position, Rules};

use crate::game_type::{GameType, RULES_TAG};
use crate::text::printable;
use crate::{NodeId, Record, verdict};

/// Mail leaves lines of this length alone.
const WIDTH: usize = 72;
/// The tags that custom puts first, in this order.
const ROSTER: [&str; 6] = ["Event", "Site", "Date", "Round", "White", "Black"];

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result = verdict::written(self.verdict(), self.rules());
        self.write_tags(f)?;
        let mut column = WIDTH;
        for word in words::of(&self.tree).iter().map(String::as_str).chain([result]) {
            let length = word.chars().count();
            let fits = column + 1 + length <= WIDTH;
            column = if fits { column + 1 + length } else { length };
            f.write_str(if fits { " " } else { "\n" })?;
            f.write_str(word)?;
        }
        writeln!(f)
    }
}

impl Record {
    fn write_tags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tag = |name: &str, value: &str| writeln!(f, "[{name} \"{}\"]", escaped(value));
        for name in ROSTER {
            self.tags.get(name).map_or(Ok(()), |value| tag(name, value))?;
        }
        tag("Result", self.result())?;
        let (start, rules) = (&self.tree[NodeId::START], self.rules());
        tag("GameType", &GameType::number(rules).to_string())?;
        // With no FEN tag, a set-up before the first move would be read as the start.
        let opens_with_set_up =
            start.children().first().is_some_and(|&id| self.tree[id].route().is_none());
        if opens_with_set_up || *start.position() != Position::start(rules) {
            tag("SetUp", "1")?;
            tag("FEN", &start.position().fen_in(rules.notation()))?;
        }
        if rules == Rules::PoolForward {
            tag(RULES_TAG, rules.name())?;
        }
        self.tags
            .iter()
            .filter(|(name, _)| !ROSTER.iter().any(|first| first.eq_ignore_ascii_case(name)))
            .map(|(name, value)| (name, proper_name(name, value), value))
            .filter(|(name, proper, _)| {
                proper.eq_ignore_ascii_case(name) || self.tags.get(proper).is_none()
            })
            .try_for_each(|(_, name, value)| tag(&name, value))
    }

    /// The game as PDN with only its main line, from its last set-up on, and the standard's usual tags.
    ///
    /// Pool with men that jump forward only has no `GameType` of its own, and so is given pool's.
    pub fn to_plain(&self) -> String {
        let (line, rules, mut text) = (self.line(), self.rules(), String::new());
        let (start, result) = (line.positions()[0], verdict::written(self.verdict(), rules));
        let mut tag = |name: &str, value: &str| {
            // Not every reader knows the escapes.
            let _ = writeln!(
                text,
                "[{name} \"{}\"]",
                printable(value).replace('"', "'").replace('\\', "/")
            );
        };
        for name in ROSTER {
            tag(
                name,
                self.tags.get(name).unwrap_or(if name == "Date" { "????.??.??" } else { "?" }),
            );
        }
        tag("Result", result);
        tag("GameType", &GameType::number(rules).to_string());
        if start != Position::start(rules) {
            tag("FEN", &start.fen_in(rules.notation()));
        } else if start.turn() == Color::Black {
            // py-draughts lets Black begin only after a FEN, and pydraughts doubles the first move after such a one. The
            // space, which the grammar allows, hides the tag from pydraughts.
            tag(" FEN", &start.fen());
        }
        // Every capture has `x`: pydraughts reads no `:`.
        let first = usize::from(start.turn() == Color::Black && start != Position::start(rules));
        for (turn, route) in (first..).zip(line.routes()) {
            let number = match turn {
                _ if turn % 2 == 0 => format!("\n{}.", turn / 2 + 1),
                1 if first == 1 => "\n1...".into(),
                _ => String::new(),
            };
            let _ = write!(text, "{number} {}", route.written(rules.notation()));
        }
        text + "\n" + result + "\n"
    }
}

/// A name begins with a capital. `TimeControl` is for the standard's form alone.
fn proper_name(name: &str, value: &str) -> String {
    let is_time_control = ["TimeControl", "TimeControlWhite", "TimeControlBlack"]
        .iter()
        .any(|it| it.eq_ignore_ascii_case(name));
    let name = match name.split_at(1) {
        (first, rest) if name.starts_with(|c: char| c.is_ascii_alphabetic()) => {
            first.to_ascii_uppercase() + rest
        }
        _ => format!("X{name}"),
    };
    if is_time_control && !is_standard_time_control(value) { name + "Text" } else { name }
}

/// `?`, `-`, or periods such as `40/3600:300+5`, in seconds.
fn is_standard_time_control(value: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_period = |period: &str| match period.split_once(['/', '+']) {
        Some((first, second)) => is_number(first) && is_number(second),
        None => is_number(period.strip_prefix('*').unwrap_or(period)),
    };
    matches!(value, "?" | "-") || value.split(':').all(is_period)
}

/// The standard's only escape is `\"`. A backslash is doubled only where it could be taken for one, as older files need `\\`
/// to be, and a last one gets a space before the quote.
fn escaped(value: &str) -> String {
    let value = printable(value);
    let (mut text, mut chars) = (String::with_capacity(value.len()), value.chars().peekable());
    while let Some(c) = chars.next() {
        match (c, chars.peek()) {
            ('"', _) | ('\\', Some('\\' | '"')) => text.extend(['\\', c]),
            ('\\', None) => text.extend([c, ' ']),
            _ => text.push(c),
        }
    }
    text
}

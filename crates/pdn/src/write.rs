mod words;

use std::fmt;

use kingme_rules::{Position, Rules};

use crate::game_type::{GameType, RULES_TAG};
use crate::text::printable;
use crate::{NodeId, Record, verdict};

/// Mail leaves lines of this length alone.
const WIDTH: usize = 72;
/// The tags that custom puts first, in this order.
pub(crate) const ROSTER: [&str; 6] = ["Event", "Site", "Date", "Round", "White", "Black"];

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

mod words;

use std::fmt;

use kingme_rules::{Position, Rules};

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
        let mut tag = |name: &str, value: &str| {
            let value = printable(value).replace('\\', "\\\\").replace('"', "\\\"");
            writeln!(f, "[{name} \"{value}\"]")
        };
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
            .try_for_each(|(name, value)| tag(name, value))
    }
}

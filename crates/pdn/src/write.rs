use std::fmt;

use kingme_rules::{Position, Rules};

use crate::game_type::{GameType, RULES_TAG};
use crate::record::label;
use crate::{Record, verdict};

/// Mail leaves lines of this length alone.
const WIDTH: usize = 72;
/// The tags that custom puts first, in this order.
const ROSTER: [&str; 6] = ["Event", "Site", "Date", "Round", "White", "Black"];

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result = verdict::written(self.verdict(), self.line().position().rules());
        self.write_tags(f, result)?;
        let mut row = String::new();
        for word in self.words().iter().map(String::as_str).chain([result]) {
            if !row.is_empty() && row.chars().count() + 1 + word.chars().count() > WIDTH {
                write!(f, "\n{}", std::mem::take(&mut row))?;
            }
            if !row.is_empty() {
                row.push(' ');
            }
            row.push_str(word);
        }
        writeln!(f, "\n{row}")
    }
}

impl Record {
    fn write_tags(&self, f: &mut fmt::Formatter<'_>, result: &str) -> fmt::Result {
        let mut tag = |name: &str, value: &str| {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))
        };
        for name in ROSTER {
            self.tags().get(name).map_or(Ok(()), |value| tag(name, value))?;
        }
        let start = self.line().positions()[0];
        let rules = start.rules();
        tag("Result", result)?;
        tag("GameType", &GameType::number(rules).to_string())?;
        if start != Position::start(rules) {
            tag("SetUp", "1")?;
            tag("FEN", &start.fen_in(rules.notation()))?;
        }
        if rules == Rules::PoolForward {
            tag(RULES_TAG, rules.name())?;
        }
        self.tags()
            .iter()
            .filter(|(name, _)| !ROSTER.iter().any(|first| first.eq_ignore_ascii_case(name)))
            .try_for_each(|(name, value)| tag(name, value))
    }

    /// The moves and comments, in the pieces between which a line may break.
    fn words(&self) -> Vec<String> {
        let line = self.line();
        let rules = line.position().rules();
        let mut words = self.comment_words(0);
        for (plies, (before, route)) in line.positions().iter().zip(line.routes()).enumerate() {
            let numbered =
                plies == 0 || before.turn() == rules.first_mover() || self.comment(plies).is_some();
            let written = rules.write(route);
            words.push(if numbered {
                format!("{} {written}", label(line, plies))
            } else {
                written
            });
            words.extend(self.comment_words(plies + 1));
        }
        words
    }

    /// A comment that fits on a line stays in one piece.
    fn comment_words(&self, plies: usize) -> Vec<String> {
        match self.comment(plies).map(|comment| format!("{{{comment}}}")) {
            None => Vec::new(),
            Some(comment) if comment.len() <= WIDTH => vec![comment],
            Some(comment) => comment.split(' ').map(String::from).collect(),
        }
    }
}

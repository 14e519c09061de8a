//! A record for programs that read little.

use std::fmt::Write;

use kingme_rules::{Color, Position};

use crate::game_type::GameType;
use crate::text::printable;
use crate::{Record, verdict};

impl Record {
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
        for name in crate::write::ROSTER {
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

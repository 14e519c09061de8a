//! The rules crate, tested through its public interface.

mod diagrams;
mod draws;
mod fen;
mod notation;
mod plain;
mod random;
mod reference;
mod refusals;

use kingme_rules::{Position, Rules};

fn position(rules: Rules, fen: &str) -> Position {
    Position::from_fen(rules, fen).unwrap()
}

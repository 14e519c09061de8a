//! A game's first positions, in the form that the explorer searches. It is a stored format.

use kingme_rules::{Color, Position};

/// The positions that are kept, with the start.
const LENGTH: usize = 31;

/// Four bytes for each position. In 20,000 games, one search in some hundreds meets a wrong one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trail(pub(crate) Vec<u8>);

impl Trail {
    pub(crate) fn of<'a>(positions: impl IntoIterator<Item = &'a Position>) -> Trail {
        Trail(positions.into_iter().take(LENGTH).flat_map(footprint).collect())
    }
}

/// What a position leaves in a trail.
pub(crate) fn footprint(position: &Position) -> [u8; 4] {
    let kings = position.kings(Color::Black) | position.kings(Color::White);
    let sets = [position.pieces(Color::Black), position.pieces(Color::White), kings];
    let mix =
        |hash: u64, bits: u64| (hash.rotate_left(29) ^ bits).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let turn = 1 + u64::from(position.turn() == Color::White);
    let hash = sets.map(|set| set.bits()).into_iter().fold(mix(0, turn), mix);
    ((hash >> 32) as u32).to_le_bytes()
}

/// How some games went for one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, utoipa::ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Results {
    /// With those that have no result.
    games: u32,
    won: u32,
    drawn: u32,
    lost: u32,
}

/// Counts the games that reach each of some positions.
#[derive(Clone)]
pub(crate) struct Census(pub(crate) Vec<([u8; 4], Results)>);

impl Census {
    pub(crate) fn of(positions: impl IntoIterator<Item = Position>) -> Census {
        Census(positions.into_iter().map(|it| (footprint(&it), Results::default())).collect())
    }

    /// `won` is for a game that has a winner.
    pub(crate) fn count(&mut self, trail: &[u8], won: Option<bool>, is_drawn: bool) {
        for (_, results) in self.0.iter_mut().filter(|(it, _)| trail.as_chunks().0.contains(it)) {
            results.games += 1;
            results.won += u32::from(won == Some(true));
            results.drawn += u32::from(is_drawn);
            results.lost += u32::from(won == Some(false));
        }
    }
}

#[cfg(test)]
mod tests {
    use kingme_rules::Rules;

    use super::*;

    #[test]
    fn a_footprint_stays_as_databases_have_it() {
        assert_eq!(footprint(&Position::start(Rules::Pool)), [252, 196, 96, 152]);
    }
}

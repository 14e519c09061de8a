//! Agreement with figures from other programs.

use std::collections::HashSet;

use kingme_rules::Position;

use crate::position;

fn rows(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect()).collect()
}

#[test]
fn perft_from_the_start_matches_to_depth_9() {
    let mut rows = rows(include_str!("../data/perft.tsv"));
    rows.retain(|row| row[1].parse::<u8>().unwrap() <= 9);
    assert_eq!(rows.len(), 36);
    for row in rows {
        let leaves = Position::start(row[0].parse().unwrap()).perft(row[1].parse().unwrap());
        assert_eq!(leaves.to_string(), row[2], "{row:?}");
    }
}

#[test]
fn reference_positions_have_the_listed_moves_and_counts() {
    let rows = rows(include_str!("../data/positions.tsv"));
    assert_eq!(rows.len(), 600);
    for row in rows {
        let position = position(row[0].parse().unwrap(), row[1]);
        assert_eq!(position.fen(), row[1]);
        assert_eq!([1, 2, 3].map(|depth| position.perft(depth).to_string()), row[2..5], "{row:?}");
        let listed: HashSet<_> = row[5]
            .split_whitespace()
            .map(|text| position.parse_move(text).unwrap().as_move())
            .collect();
        assert_eq!(listed, position.legal_moves().iter().copied().collect(), "{row:?}");
    }
}

//! The positions that define the rules.

use kingme_rules::Rules::{Brazilian, English, Pool, PoolForward, Russian};
use kingme_rules::{Color, Defeat, Position, Rules};

use crate::position;

fn routes(rules: Rules, fen: &str) -> String {
    position(rules, fen).routes().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn after(rules: Rules, fen: &str, text: &str) -> Position {
    let position = position(rules, fen);
    position.play(position.parse_move(text).unwrap().as_move()).unwrap()
}

#[test]
fn men_capture_backward_except_in_english_and_pool_forward() {
    for rules in [Pool, Russian, Brazilian] {
        assert_eq!(routes(rules, "W:W15:B19"), "15x24");
    }
    for rules in [English, PoolForward] {
        assert_eq!(routes(rules, "W:W15:B19"), "15-10 15-11");
    }
}

#[test]
fn a_jump_through_the_far_row_crowns_by_each_rule_set() {
    for rules in [Pool, Brazilian] {
        assert_eq!(after(rules, "W:W11:B6,7", "11x2x9").fen(), "B:W9:B");
    }
    for rules in [English, PoolForward] {
        assert_eq!(after(rules, "W:W11:B6,7", "11x2").fen(), "B:WK2:B6");
    }
    assert_eq!(routes(Russian, "W:W11:B6,7"), "11x2x9 11x2x13");
    assert_eq!(after(Russian, "W:W11:B6,7", "11x2x9").fen(), "B:WK9:B");
}

#[test]
fn a_new_pool_king_waits_a_turn() {
    assert_eq!(routes(Pool, "W:W11:B7,9"), "11x2");
    assert_eq!(after(Pool, "W:W11:B7,9", "11x2").fen(), "B:WK2:B9");
}

#[test]
fn a_flying_king_must_land_where_it_captures_again() {
    assert_eq!(routes(Pool, "W:WK29:B19,22"), "29x15x24 29x15x28");
    assert_eq!(routes(Pool, "W:WK29:B6,18,24"), "29x15x1 29x15x28");
}

#[test]
fn two_pieces_on_one_line_are_written_just_behind_the_first_and_both_go() {
    assert_eq!(routes(Pool, "W:WK29:B8,25"), "29x22x4");
    assert_eq!(after(Pool, "W:WK29:B8,25", "29x15x4").fen(), "B:WK4:B");
}

#[test]
fn a_round_trip_is_one_move_by_either_route() {
    let fen = "W:W22:B9,10,17,18";
    assert_eq!(position(Pool, fen).legal_moves().len(), 1);
    assert_eq!(routes(Pool, fen), "22x13x6x15x22 22x15x6x13x22");
    assert_eq!(after(Pool, fen, "22x22").fen(), "B:W22:B");
}

#[test]
fn the_choice_of_capture_is_free_except_in_brazilian() {
    assert_eq!(routes(Pool, "W:W9,30:B6,18,26"), "9x2 30x23x14");
    assert_eq!(after(Pool, "W:W9,30:B6,18,26", "9x2").turn(), Color::Black);
    assert_eq!(routes(Brazilian, "W:W9,30:B6,18,26"), "30x23x14");
}

#[test]
fn a_side_loses_when_blocked_on_its_own_turn_or_out_of_pieces() {
    assert_eq!(position(Pool, "W:WK4:B8,11").winner(), Some((Color::Black, Defeat::Blocked)));
    assert_eq!(position(Pool, "B:WK4:B8,11").winner(), None);
    for fen in ["B:W18:B", "W:W18:B"] {
        assert_eq!(position(Pool, fen).winner(), Some((Color::White, Defeat::NoPieces)));
    }
}

#[test]
fn the_darker_side_starts_except_in_russian_and_brazilian() {
    let first = Rules::ALL.map(|rules| Position::start(rules).turn());
    assert_eq!(first, [Color::Black, Color::Black, Color::Black, Color::White, Color::White]);
}

#[test]
fn a_move_of_another_position_is_not_played() {
    let capture = position(Pool, "W:W15:B19").legal_moves()[0];
    assert_eq!(Position::start(Pool).play(capture), None);
}

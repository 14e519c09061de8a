//! `kingme moves`

mod command;

use command::output;

#[test]
fn a_line_is_the_full_route_a_tab_and_the_fen_after_it() {
    assert_eq!(
        output("moves --rules english --fen B:W6,7,14,15:B2"),
        "2x9x18\tW:W7,15:B18\n2x11x18\tW:W6,14:B18\n"
    );
}

#[test]
fn the_defaults_are_pool_and_the_start() {
    assert_eq!(output("moves --fen W:W15:B19"), "15x24\tB:W24:B\n");
    assert_eq!(output("moves"), output("moves --fen B:W21-32:B1-12"));
}

#[test]
fn a_move_with_two_routes_has_one_line() {
    assert_eq!(output("moves --fen W:W22:B9,10,17,18"), "22x13x6x15x22\tB:W22:B\n");
}

#[test]
fn russian_prints_in_numbers_whatever_it_read() {
    assert_eq!(output("moves --rules russian --fen W:Wc3:Bd4"), "22x15\tB:W15:B\n");
}

#[test]
fn a_finished_position_has_no_lines() {
    assert_eq!(output("moves --fen W:WK4:B8,11"), "");
    assert_eq!(output("moves --fen B:W18:B"), "");
}

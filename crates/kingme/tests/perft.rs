//! `kingme perft`

mod command;

use command::output;

#[test]
fn it_prints_the_count_alone() {
    assert_eq!(output("perft 5"), "7482\n");
    assert_eq!(output("perft 5 --rules english"), "7361\n");
    assert_eq!(output("perft 3 --fen W:WK4:B8,11"), "0\n");
}

#[test]
fn divide_lists_each_move_before_the_count() {
    assert_eq!(output("perft 2 --divide --fen B:W29:B1"), "1-5\t1\n1-6\t1\n2\n");
    assert_eq!(output("perft 5 --divide").lines().last(), Some("7482"));
    assert_eq!(output("perft 1 --divide --fen W:W22:B9,10,17,18"), "22x13x6x15x22\t1\n1\n");
}

#[test]
fn there_is_one_sequence_of_no_moves() {
    assert_eq!(output("perft 0"), "1\n");
    assert_eq!(output("perft 0 --divide"), "1\n");
}

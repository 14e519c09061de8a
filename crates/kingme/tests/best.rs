//! `kingme best`

mod command;

use std::collections::HashSet;

use command::{output, refusal};
use serde_json::{Value, json};

fn answer(args: &str) -> Value {
    serde_json::from_str(&output(&format!("best --json {args}"))).unwrap()
}

#[test]
fn it_prints_the_move_the_fen_after_it_the_score_and_the_expected_play() {
    assert_eq!(
        output("best --fen W:W11:B6,7"),
        "move 11x2x9\nfen B:W9:B\nscore 99.99\npv 11x2x9\n"
    );
}

#[test]
fn json_has_the_same_four_fields() {
    assert_eq!(
        answer("--fen B:W13:B5 --depth 4"),
        json!({"move": "5-9", "fen": "W:W13:B9", "score": -99.98, "pv": ["5-9", "13x6"]})
    );
}

#[test]
fn every_limit_gives_a_move_that_moves_lists() {
    let listed = output("moves --rules brazilian");
    for limit in ["--level 1", "--time-ms 1", "--depth 1", "--nodes 1"] {
        let answer = answer(&format!("--rules brazilian {limit}"));
        let [route, fen] = ["move", "fen"].map(|field| answer[field].as_str().unwrap());
        assert!(listed.lines().any(|line| line == format!("{route}\t{fen}")), "{limit}");
    }
}

#[test]
fn several_lines_are_an_object_each_with_the_best_first() {
    let text =
        output("best --rules english --fen B:W13:BK5 --depth 8 --lines 3 --threads 2 --json");
    let answers = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    assert!(answers.map(|answer| answer["move"].clone()).eq(["5-1", "5-9"]));
}

#[test]
fn a_seed_repeats_the_choice_of_a_level_and_others_vary_it() {
    let choice = |seed| output(&format!("best --level 3 --seed {seed}"));
    assert_eq!(choice(5), choice(5));
    assert!((0..5).map(choice).collect::<HashSet<_>>().len() > 1);
}

#[test]
fn a_finished_position_is_refused() {
    let message = refusal("best --fen W:WK4:B8,11", 1);
    assert_eq!(message, "error: the game is over: White has no legal move\n");
}

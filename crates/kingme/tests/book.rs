//! `kingme book`

mod command;

use command::{kingme, output, refusal};
use serde_json::Value;

fn objects(args: &str) -> Vec<Value> {
    output(args).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn it_lists_the_first_moves_with_the_best_first() {
    for rules in ["pool", "english"] {
        let moves = objects(&format!("book --rules {rules} --json"));
        let scores = Vec::from_iter(moves.iter().map(|it| it["score"].as_f64().unwrap()));
        assert!(scores.len() == 7 && scores.is_sorted_by(|a, b| a >= b), "{scores:?}");
        let first = format!("{}\t{:+.2}\n", moves[0]["move"].as_str().unwrap(), scores[0]);
        assert!(output(&format!("book --rules {rules}")).starts_with(&first));
    }
}

#[test]
fn outside_the_book_it_prints_no_move() {
    for args in ["--fen W:W15:B3", "--rules russian"] {
        assert_eq!(output(&format!("book --json {args}")), "");
        kingme(&format!("book {args}")).assert().success().stdout("");
    }
    assert!(refusal("book --fen W:W99", 1).starts_with("error: invalid FEN"));
}

#[test]
fn it_tells_sound_openings_from_lost_ones() {
    let openings = objects("book --openings --json");
    assert!(openings.iter().all(|it| it["moves"].as_array().unwrap().len() == 3));
    let lost = openings.iter().filter(|it| it["sound"] == false).count();
    assert!((1..openings.len() / 2).contains(&lost));
    assert_eq!(output("book --openings").matches("\tlost\n").count(), lost);
    let message = refusal("book --openings --rules russian", 1);
    assert_eq!(message, "error: russian has no opening book\n");
}

use std::num::NonZeroU8;
use std::sync::atomic::{AtomicBool, Ordering};

use kingme_lab::Match;
use kingme_pdn::{Record, Verdict};
use kingme_rules::{Color, Outcome, Rules};
use serde_json::json;

use crate::{play, terms};

fn color_of_a(game: &Record) -> Color {
    if game.tags().get("Black").unwrap().starts_with("A: ") { Color::Black } else { Color::White }
}

#[test]
fn the_records_bear_out_the_report() {
    let mut draws = 0;
    for rules in Rules::ALL {
        let told = play(&Match { rules, ..terms("4", "3", 3) });
        let (mut results, mut pair_scores) = ([0; 3], [0; 5]);
        for pair in told.games.chunks(2) {
            let opening = (0..).find(|&plies| pair[0].comment(plies).is_some()).unwrap();
            assert_eq!(pair[0].line().routes()[..opening], pair[1].line().routes()[..opening]);
            assert_eq!(color_of_a(&pair[0]), rules.first_mover());
            assert_eq!(color_of_a(&pair[1]), !rules.first_mover());
            let halves = pair.iter().map(|game| {
                let mut line = game.line();
                let (verdict, halves) = match line.outcome().unwrap() {
                    Outcome::Draw(_) => (Verdict::Draw, 1),
                    Outcome::Win(winner, _) => {
                        (Verdict::Win(winner), 2 * usize::from(winner == color_of_a(game)))
                    }
                };
                assert_eq!(game.verdict(), Some(verdict));
                while line.undo().is_some() {
                    assert_eq!(line.outcome(), None, "the game went on after its end");
                }
                results[halves] += 1;
                halves
            });
            pair_scores[halves.sum::<usize>()] += 1;
        }
        let report = told.report;
        assert_eq!(json!([report["lost"], report["drawn"], report["won"]]), json!(results));
        assert_eq!(report["pair_scores"], json!(pair_scores));
        draws += results[1];
    }
    assert!(draws > 0, "no draw rule was put to the test");
}

#[test]
fn a_test_stops_at_the_same_pair_however_many_boards_there_are() {
    let [one, many] = [1, 4].map(|boards| {
        let (sprt, concurrency) = ("0,150".parse().ok(), NonZeroU8::new(boards).unwrap());
        let told = play(&Match { sprt, concurrency, ..terms("4", "1", 500) });
        (told.report, told.games.iter().map(Record::to_string).collect::<Vec<_>>())
    });
    assert_eq!(one, many);
    assert_eq!(one.0["sprt"]["accepted"], "H1");
    assert!(one.1.len() < 60);
}

#[test]
fn the_stop_flag_keeps_the_pairs_already_shown() {
    let stop = AtomicBool::new(false);
    let report = terms("1", "2", 500).run(&stop, |_, report| {
        stop.store(report.pairs() == 2, Ordering::Relaxed);
        Ok(())
    });
    assert_eq!(report.unwrap().pairs(), 2);
}

#[test]
fn a_watcher_that_fails_ends_the_match() {
    let full = |_: &_, _: &_| Err(std::io::Error::other("the disk is full"));
    let error = terms("1", "2", 500).run(&AtomicBool::new(false), full).unwrap_err();
    assert_eq!(error.to_string(), "the disk is full");
}

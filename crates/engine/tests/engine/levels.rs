use std::collections::HashSet;

use kingme_engine::{Level, Score, TableStore, choose};
use kingme_rules::{Color, Line, Move, Outcome, Position, Rules};

use crate::{GO_ON, line, play, written};

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn choice(line: &Line, level: Level, seed: u64) -> Move {
    choose(line, level, seed, &TableStore::default(), &GO_ON).unwrap().best
}

fn game(mut line: Line, white: Level, black: Level, seed: u64) -> Line {
    while line.outcome().is_none() {
        let level = if line.position().turn() == Color::White { white } else { black };
        let mv = choice(&line, level, seed);
        play(&mut line, mv);
    }
    line
}

fn choices(line: &Line, level: Level) -> HashSet<String> {
    (0..40).map(|seed| written(line, choice(line, level, seed))).collect()
}

#[test]
fn levels_read_and_print_as_numbers() {
    for (number, level) in (1..).zip(Level::ALL) {
        assert_eq!((level.number(), Level::new(number)), (number, Some(level)));
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    for text in ["0", "9", "256", "-1", "", "easy"] {
        let refusal = text.parse::<Level>().unwrap_err();
        assert_eq!(refusal.to_string(), "a level is a number from 1 to 8");
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_level_is_stored_as_a_checked_number() {
    assert_eq!(serde_json::to_string(&level(4)).unwrap(), "4");
    assert_eq!(serde_json::from_str::<Level>("8").unwrap(), level(8));
    assert!(serde_json::from_str::<Level>("9").is_err());
}

#[test]
fn a_seed_repeats_a_game_and_another_seed_changes_it() {
    for rules in Rules::ALL {
        let game = |seed| game(Line::new(Position::start(rules)), level(3), level(2), seed);
        let first = game(1);
        assert_eq!(first, game(1));
        assert_ne!(first, game(2));
    }
}

#[test]
fn every_level_varies_its_first_move() {
    let start = Line::new(Position::start(Rules::Pool));
    for level in Level::ALL {
        let first = choice(&start, level, 0);
        assert!((1..10).any(|seed| choice(&start, level, seed) != first), "level {level}");
    }
}

#[test]
fn no_level_steps_in_front_of_a_capture() {
    // 22-18 loses the man to 15x22. The other moves are safe.
    let line = line(Rules::English, "W:W22,29,32:B1,2,3,15");
    for level in &Level::ALL[..5] {
        assert!(!choices(&line, *level).contains("22-18"), "level {level}");
    }
}

#[test]
fn only_level_one_overlooks_a_threat_to_another_piece() {
    // Black threatens 15x22, and only 18-14 escapes.
    let line = line(Rules::English, "W:W18,29,32:B1,2,11,15");
    assert!(choices(&line, level(1)).len() > 1);
    assert_eq!(choices(&line, level(2)), HashSet::from(["18-14".into()]));
}

#[test]
fn the_first_level_finishes_off_a_rout() {
    for (rules, fen) in [
        (Rules::English, "W:WK29,K30:BK1"),
        (Rules::Pool, "W:W21,K28,30,31,32:BK4"),
        (Rules::Russian, "W:WK21,K30,K31,K32:BK4"),
    ] {
        let outcome = game(line(rules, fen), level(1), level(6), 0).outcome();
        assert!(matches!(outcome, Some(Outcome::Win(Color::White, _))), "{fen}: {outcome:?}");
    }
}

#[test]
fn a_forced_move_is_cheap_and_still_scored() {
    let line = line(Rules::Pool, "B:W18,21,23,24,29:B1-8,15");
    assert_eq!(line.position().legal_moves().len(), 1);
    let analysis = choose(&line, level(8), 0, &TableStore::default(), &GO_ON).unwrap();
    assert!(analysis.nodes <= 20_000 && analysis.score > Score::from_hundredths(200));
}

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use kingme_engine::TableStore;
use kingme_practice::{Attempt, Grade, Judgement, Puzzle, Stage};
use kingme_rules::{Line, Position, Rules};
use kingme_study::Theme;

use crate::follow_hints;

fn attempt(puzzle: &Puzzle, moves: &[impl AsRef<str>]) -> Attempt {
    puzzle.attempt(moves, &TableStore::default(), &AtomicBool::new(false)).unwrap()
}

fn puzzle(fen: &str, moves: &str) -> Option<Puzzle> {
    let mut line = Line::new(Position::from_fen(Rules::Pool, fen).unwrap());
    for text in moves.split(' ') {
        line.play(line.position().parse_move(text).unwrap()).unwrap();
    }
    Puzzle::new(line.positions()[0], line.routes())
}

fn all() -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::RULES.into_iter().flat_map(Puzzle::collection)
}

#[test]
fn there_are_two_thousand_and_each_has_a_theme() {
    assert!(all().count() >= 2_000);
    all().for_each(|puzzle| assert!(puzzle.themes().count() > 0, "{puzzle}"));
    for theme in Theme::ALL {
        assert!(Puzzle::collection(Rules::Pool).iter().any(|it| it.shows(theme)), "{theme:?}");
    }
}

#[test]
fn themes_follow_their_rules() {
    use Theme::*;
    for (fen, moves, themes) in [
        ("W:W17,21,22,30:B7,12,23", "22-18 23x14 17x10x3", &[TwoForOne, Breakthrough][..]),
        ("W:W13,20,22,24:B6,7,14,23", "24-19 23x16 20x11x2x9x18", &[ManyForOne, BackwardJump]),
        (
            "B:WK5,21,K25,28:B7,20,K26,K32",
            "26-23 5x27 32x18x29",
            &[TwoForOne, KingsSweep, KingTrap],
        ),
        (
            "B:W12,19,21,25:B6,8,14,18",
            "6-9 12x3 9-13 3x17 13x22x29",
            &[DoubleSacrifice, InAndOut, Breakthrough, KingTrap, QuietFirstMove],
        ),
        (
            "W:W15,21,24,32:B8,11,13,16",
            "24-20 11x18 20x11x4",
            &[TwoForOne, Breakthrough, QuietFirstMove],
        ),
    ] {
        assert_eq!(Vec::from_iter(puzzle(fen, moves).unwrap().themes()), themes, "{fen}");
    }
}

#[test]
fn no_two_are_alike() {
    assert_eq!(all().map(Puzzle::id).collect::<HashSet<_>>().len(), all().count());
    for own in Puzzle::RULES.map(Puzzle::collection) {
        for (index, puzzle) in own.iter().enumerate().step_by(10) {
            own[..index]
                .iter()
                .for_each(|other| assert!(!puzzle.resembles(other), "{puzzle} and {other}"));
        }
    }
}

#[test]
fn the_next_is_new_and_follows_the_record() {
    let own = Puzzle::collection(Rules::Pool);
    let place = |puzzle: &Puzzle| own.iter().position(|it| it.id() == puzzle.id()).unwrap();
    let next = |tried: &[Puzzle], solved| {
        let record =
            |it: &Puzzle| tried.iter().any(|other| other.id() == it.id()).then_some(solved);
        place(Puzzle::fitting(Rules::Pool, record, |_, _| true, 1)[0])
    };
    assert!(next(&[], true) < 30);
    assert!((10..40).contains(&next(&own[..10], false)));
    assert!((300..700).contains(&next(&own[..10], true)));
    assert!(next(&own[900..920], true) > 1_200);
    let hard = Puzzle::fitting(Rules::Pool, |_| None, |grade, _| grade == Grade::Hard, 1);
    assert!(place(hard[0]) >= own.len() * 2 / 3);
}

#[test]
fn the_same_shot_is_known_from_the_other_side_and_among_other_men() {
    let shot = puzzle("W:W17,21,22,30:B7,12,23", "22-18 23x14 17x10x3").unwrap();
    let turned = puzzle("B:W10,21,26:B3,11,12,16", "11-15 10x19 16x23x30").unwrap();
    let crowded = puzzle("W:W17,21,22,28,29,31,32:B1,2,4,7,23", "22-18 23x14 17x10x3").unwrap();
    let other = puzzle("B:W14,15,23,28:B2,6,12,16", "6-10 15x6 2x9x18x27").unwrap();
    assert_eq!([turned, crowded, other].map(|it| it.resembles(&shot)), [true, true, false]);
}

#[test]
fn an_even_exchange_or_a_plain_capture_is_no_puzzle() {
    assert_eq!(puzzle("B:W21-32:B1-12", "11-15 22-18 15x22 25x18"), None);
    assert_eq!(puzzle("W:W15,30:B3,19", "15x24"), None);
}

#[test]
fn every_puzzle_is_solved_by_its_hints() {
    for puzzle in all() {
        let end = follow_hints(|moves| attempt(puzzle, moves));
        assert_eq!((&end.stage, end.line.routes()), (&Stage::Solved, puzzle.solution()));
        assert_eq!(Puzzle::with_id(puzzle.id()), Some(puzzle));
    }
}

/// Browsers keep their progress by these.
#[test]
fn released_puzzles_keep_their_ids() {
    let released = Vec::from_iter(include_str!("released-puzzles.txt").split_whitespace());
    assert_eq!(released.len(), 449);
    released.into_iter().for_each(|id| assert!(Puzzle::with_id(id).is_some(), "{id}"));
}

#[test]
fn a_move_that_misses_is_answered() {
    let shot = puzzle("B:W14,15,23,28:B2,6,12,16", "6-10 15x6 2x9x18x27").unwrap();
    let miss = attempt(&shot, &["16-19"]);
    assert_eq!((miss.stage, miss.judgement), (Stage::Failed, Some(Judgement::Misses)));
    assert_eq!(miss.line.routes().len(), 2);
}

#[test]
fn another_move_that_wins_is_accepted() {
    let shot = puzzle("W:W17,21,22,25,29,30,31,32:B7,12,23", "22-18 23x14 17x10x3").unwrap();
    let quiet = attempt(&shot, &["32-28"]);
    assert_eq!((quiet.stage, quiet.judgement), (Stage::Solved, Some(Judgement::WinsAsWell)));
}

#[test]
fn each_is_read_as_its_file_has_it() {
    let files = [include_str!("../../puzzles/pool.tsv"), include_str!("../../puzzles/english.tsv")];
    let lines: Vec<&str> = files.into_iter().flat_map(str::lines).collect();
    assert_eq!(lines.len(), all().count());
    all().zip(lines).for_each(|(puzzle, line)| assert_eq!(puzzle.to_string(), line));
}

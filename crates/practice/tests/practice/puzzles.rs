use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use kingme_engine::TableStore;
use kingme_practice::{Attempt, Grade, Judgement, Puzzle, Stage};
use kingme_rules::{Line, Position, Rules};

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

#[test]
fn there_are_puzzles_of_every_grade_in_order() {
    for (rules, each) in [(Rules::Pool, [109, 110, 110]), (Rules::English, [40; 3])] {
        assert_eq!(Grade::ALL.map(|grade| Puzzle::set(rules, grade).count()), each);
        let own = Puzzle::all().iter().filter(|it| it.start().rules() == rules);
        assert!(own.is_sorted_by_key(Puzzle::difficulty));
    }
}

#[test]
fn no_two_are_alike() {
    let all = Puzzle::all();
    assert_eq!(all.iter().map(Puzzle::id).collect::<HashSet<_>>().len(), all.len());
    for (index, puzzle) in all.iter().enumerate() {
        let others = all[..index].iter().filter(|it| it.start().rules() == puzzle.start().rules());
        others.for_each(|other| assert!(!puzzle.resembles(other), "{puzzle} and {other}"));
    }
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
    for puzzle in Puzzle::all() {
        let end = follow_hints(|moves| attempt(puzzle, moves));
        assert_eq!((&end.stage, end.line.routes()), (&Stage::Solved, puzzle.solution()));
        assert_eq!(Puzzle::with_id(&puzzle.id()), Some(puzzle));
    }
}

/// Browsers keep their progress by these.
#[test]
fn an_id_stays_the_same() {
    assert_eq!(Puzzle::all()[0].id(), "pool-56944551");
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
    assert_eq!(lines.len(), Puzzle::all().len());
    Puzzle::all().iter().zip(lines).for_each(|(puzzle, line)| assert_eq!(puzzle.to_string(), line));
}

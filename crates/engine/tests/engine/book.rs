use std::collections::HashSet;

use kingme_engine::{Ballot, Book, Exits, Level, Score, TableStore, choose, hint};
use kingme_rules::{Line, Position, Rules};

use crate::{GO_ON, after, written};

const WITH_BOOKS: [Rules; 2] = [Rules::Pool, Rules::English];

fn opening(rules: Rules, moves: &str) -> Line {
    after(Line::new(Position::start(rules)), moves)
}

/// One line, of five plies with its exit.
fn small_book() -> Book {
    let page = |moves, exit, score| {
        let position = *opening(Rules::Pool, moves).position();
        let exit = position.parse_move(exit).unwrap().as_move();
        (position, Some((exit, Score::from_hundredths(score))))
    };
    let pages = [
        page("", "9-14", 5),
        page("11-15", "22-18", -9),
        page("11-15 22-17", "9-14", 0),
        page("11-15 22-17 8-11", "17-13", -9),
        page("11-15 22-17 8-11 25-22", "4-8", 7),
    ];
    Book::new(Rules::Pool, Exits::from(pages))
}

#[test]
fn scores_are_backed_up_and_the_book_is_left_before_its_end() {
    let (book, start) = (small_book(), opening(Rules::Pool, ""));
    let moves = book.moves(start.position()).into_iter();
    let moves = Vec::from_iter(moves.map(|(mv, score)| format!("{} {score}", written(&start, mv))));
    assert_eq!(moves, ["11-15 +0.07", "9-14 +0.05"]);
    let chosen = |seed| written(&start, book.choose(start.position(), seed).unwrap().best);
    assert!((0..20).all(|seed| chosen(seed) == "11-15"));
    assert_eq!(book.choose(opening(Rules::Pool, "11-15").position(), 0), None);
    assert_eq!(book.moves(opening(Rules::Pool, "9-14").position()), []);
}

#[test]
fn a_book_comes_back_from_its_bytes_and_other_bytes_are_refused() {
    let bytes = small_book().to_bytes();
    assert_eq!(Book::from_bytes(Rules::Pool, &bytes).unwrap().exits(), small_book().exits());
    assert!(Book::from_bytes(Rules::English, &bytes).is_err());
    assert!(Book::from_bytes(Rules::Pool, &[&bytes[..], &[0]].concat()).is_err());
    for end in 0..bytes.len() {
        assert!(Book::from_bytes(Rules::Pool, &bytes[..end]).is_err());
        for byte in [0, 6, 0x80, 0xff] {
            let mut damaged = bytes.clone();
            damaged[end] = byte;
            if let Ok(book) = Book::from_bytes(Rules::Pool, &damaged) {
                assert_eq!(book.to_bytes(), damaged);
            }
        }
    }
}

#[test]
fn the_built_in_books_have_every_opening_and_no_stale_exit() {
    for rules in WITH_BOOKS {
        let book = Book::of(rules).unwrap();
        assert_eq!(book.ballots().len(), Ballot::lines(rules).len());
        assert!(book.exits().len() >= 20_000 && book.to_bytes().len() <= 400_000);
        for (position, exit) in book.exits() {
            let leaves = |mv| book.value(&position.play_unchecked(mv)).is_none();
            let has_a_way_out = position.legal_moves().iter().any(|&mv| leaves(mv));
            assert_eq!(exit.map(|(mv, _)| leaves(mv)), has_a_way_out.then_some(true));
        }
    }
    assert_eq!(Ballot::lines(Rules::English).len(), 216);
}

#[test]
fn an_opening_that_gives_a_man_away_is_not_sound() {
    for rules in WITH_BOOKS {
        let ballots = Book::of(rules).unwrap().ballots();
        let is_sound = |moves| {
            let line = opening(rules, moves);
            ballots.iter().find(|it| it.line.position() == line.position()).unwrap().is_sound()
        };
        assert!(is_sound("11-15 23-19 8-11") && !is_sound("12-16 24-20 16-19"), "{rules}");
    }
}

#[test]
fn level_eight_and_hints_vary_among_the_best_moves_of_the_book() {
    let none = TableStore::default();
    for rules in WITH_BOOKS {
        let (start, book) = (opening(rules, ""), Book::of(rules).unwrap());
        let mut reached = HashSet::new();
        for seed in 0..20 {
            let mut line = start.clone();
            for _ in 0..Ballot::PLIES {
                let found = choose(&line, Level::ALL[7], seed, &none, &GO_ON).unwrap();
                let best = book.moves(line.position())[0].1;
                assert!(found.nodes == 0 && best.men() - found.score.men() < 0.035);
                assert_eq!(hint(&line, seed, &none, &GO_ON).as_ref(), Some(&found));
                line.play_move(found.best).unwrap();
            }
            reached.insert(*line.position());
        }
        assert!(reached.len() > 1, "{rules}");
        assert!(choose(&start, Level::ALL[6], 0, &none, &GO_ON).unwrap().nodes > 0);
    }
}

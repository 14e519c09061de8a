//! Files of many games: where one ends, what damage costs, and their encodings.

use std::io::{self, Read};

use kingme_pdn::{Place, Reader};

use crate::{games, moves, only, plies};

#[test]
fn games_are_told_apart() {
    for (file, expected) in [
        ("11-15 * 9-13 22-18 *", [1, 2]),
        ("1. 11-15 22-18\n1. 9-13", [2, 1]),
        ("[Event \"a\"] 11-15 0-1[Event \"b\"] 9-13 22-18", [1, 2]),
        ("[Event \"a\"] 11-15\n[Event \"b\"] 1. - -", [1, 0]),
        ("[Event \"a\"]\n\n[Site \"x\"]\n[Event \"b\"]\n\n[Round \"1\"] 11-15", [0, 1]),
        (
            "Date: 3 Mar 10:15:22 11-12\n[Event \"a\"] 1-0\n-- \nAl\n* * *\nGame 2 [Event \"b\"] 11-15",
            [0, 1],
        ),
        ("1. 2-0\n{second} 11-15 1-0 *\n{the end}", [0, 1]),
    ] {
        assert_eq!(plies(file), expected.map(Some), "{file}");
    }
}

#[test]
fn one_bad_game_loses_no_other() {
    for bad in [
        "1. 11-15 {never closed, 1-0 perhaps 22-18 *",
        "1. 11-15 (9-13 1-0",
        "1. 11-15 ) 22-18 *",
        "1. 11-15 oops 22-18 *",
        "1. 11-15 \0 *",
        "1. 11-18 *",
        "[FEN \"open\n[Round \"1\"]\n1. 11-15 *",
        "[FEN \"B:W1:B2\"] *",
    ] {
        let good = "[Event \"good\"]\n1. 11-15 {fine} 22-18 *\n\n".repeat(40);
        let file = format!("{good}[Event \"bad\"]\n{bad}\n\n{good}");
        assert_eq!(plies(&file), [&[Some(2); 40][..], &[None], &[Some(2); 40]].concat(), "{bad}");
    }
    assert_eq!(plies("11-15 oops *\n9-13 *"), [None, Some(1)]);
}

#[test]
fn the_moves_before_a_fault_can_be_opened() {
    for (text, kept) in [
        ("11-15 {a} 22-18 9-13 1-0", "1. 11-15 {a} 1... 22-18 *"),
        ("11-15 22-18 oops 15x22", "1. 11-15 22-18 *"),
        ("11-15 (9-13 9-14) (10-14) 22-18", "1. 11-15 (1. 9-13) (1. 10-14) 1... 22-18 *"),
    ] {
        let partial = only(&format!("[Event \"a\"] {text}")).unwrap_err().partial.unwrap().record;
        assert_eq!((moves(&partial).as_str(), partial.tags().get("Event")), (kept, Some("a")));
    }
}

#[test]
fn text_and_places_stay_true_through_a_long_file() {
    let name = "Ж♛".repeat(500);
    let game = format!("[White \"{name}\"][GameType \"21\"]\r\n1. 11-15 *\r\n");
    let text = game.repeat(700) + "1. 11-18";
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    for file in [text.into_bytes(), utf16] {
        let mut games = games(file);
        let bad = games.pop().unwrap().unwrap_err();
        assert_eq!((bad.number, bad.error.place), (701, Some(Place { line: 1401, column: 4 })));
        assert!(
            games.into_iter().all(|game| game.unwrap().record.tags().get("White") == Some(&name))
        );
    }
}

#[test]
fn games_come_before_the_file_ends_and_a_failing_source_ends_it() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let text = format!("11-15 {{{}}} *\n", "a".repeat(100_000)).repeat(30);
    let read: Vec<_> = Reader::new(text.as_bytes().chain(Broken)).collect();
    assert!(matches!(read[..], [Ok(Ok(_)), .., Ok(Ok(_)), Err(_)]));
    let zeros = Reader::new(io::repeat(0)).next().unwrap().unwrap_err();
    assert!(zeros.to_string().contains("not text"));
}

//! Slips that cost a warning, and not the game.

use encoding_rs::{KOI8_R, WINDOWS_1251, WINDOWS_1252};
use kingme_pdn::Reader;

use crate::{fault, only, record};

fn warnings(text: &str) -> Vec<String> {
    record(text).warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn a_slip_in_a_describing_tag_is_a_warning() {
    for (tags, event, warning) in [
        (
            "[Event \"Ladder\"]\n[Event \"Table 2\"]",
            "Ladder",
            "line 2, column 1: the tag Event is given twice",
        ),
        (
            "[Site \"a\"]\n[Event Spring ladder]",
            "Spring ladder",
            "line 2, column 1: a tag is written",
        ),
        ("[Site \"a\"] [Event \"Ladder]", "Ladder", "line 1, column 12: a tag is written"),
        ("[Event \"Ladder\"\n[Site \"a\"]", "Ladder", "line 1, column 1: a tag is written"),
        ("[Event \"Ladder\"][Date \"2023.13.45\"]", "Ladder", "the date \"2023.13.45\" is no date"),
        ("[Event \"Ladder\"][Date \"someday\"]", "Ladder", "is no date"),
    ] {
        let text = format!("{tags}\n1. 9-14 23-19 *");
        assert_eq!((record(&text).tags().get("Event"), record(&text).plies()), (Some(event), 2));
        assert!(
            matches!(&warnings(&text)[..], [only] if only.contains(warning)),
            "{:?}",
            warnings(&text)
        );
    }
    for date in [
        "1841-??-??",
        "25.11.2000",
        "1950.",
        "?",
        "????.??.??",
        "12 March 2026",
        "11/25/00",
        "1950.00.00",
    ] {
        assert_eq!(warnings(&format!("[Date \"{date}\"] 11-15")), [""; 0]);
    }
}

#[test]
fn a_slip_that_could_change_the_game_is_still_a_fault() {
    for tags in [
        "[FEN \"B:W18:B1\"][FEN \"B:W19:B1\"]",
        "[GameType 21]",
        "[Event \"a\" 1. 11-15",
        "[Result \"1-0\"][Result \"0-1\"]",
    ] {
        assert!(fault(&format!("{tags}\n1-5 *")).contains("line 1"), "{tags}");
    }
}

#[test]
fn a_result_that_the_board_contradicts_is_a_warning() {
    let game = |result| {
        format!("[Result \"{result}\"][GameType \"21\"][FEN \"B:W23,27:B15\"] 15-18 23x14")
    };
    assert_eq!(
        warnings(&game("1-0")),
        ["line 1, column 1: the result 1-0 is a win for Black, but Black has no piece left"]
    );
    assert_eq!(
        [game("1/2:1/2"), game("0-1"), game("*")].map(|text| warnings(&text).len()),
        [1, 0, 0]
    );
}

#[test]
fn other_ways_to_name_the_players_and_the_result() {
    for (tags, seats) in [
        ("[P1 \"a\"][P2 \"b\"][Variant \"Pool\"] e3-f4", ["a", "b"]),
        ("[P1 \"a\"][P2 \"b\"][GameType \"25\"] e3-f4", ["b", "a"]),
        ("[Red \"a\"][White \"b\"] 11-15", ["a", "b"]),
        ("[Black \"a\"][Red \"b\"] 11-15", ["a", "b"]),
    ] {
        assert_eq!(
            ["Black", "White"].map(|tag| record(tags).tags().get(tag).unwrap().to_owned()),
            seats,
            "{tags}"
        );
    }
    for draw in ["[Result \"1/2:1/2\"] 11-15", "11-15 1:1", "11-15 ½:½"] {
        assert_eq!(record(draw).result(), "1/2-1/2");
    }
}

#[test]
fn an_encoding_is_guessed_or_given() {
    let white = |bytes: &[u8], given: Option<&str>| {
        let mut reader = Reader::new(bytes).encoded_as(given.map(|name| name.parse().unwrap()));
        let record = reader.next().unwrap().unwrap().unwrap().record;
        (
            record.tags().get("White").unwrap().to_owned(),
            Vec::from_iter(record.warnings().iter().map(|it| it.place.line)),
        )
    };
    for (encoding, name) in [
        (WINDOWS_1251, "Коган Михаил"),
        (KOI8_R, "Чемпионат города по русским шашкам"),
        (WINDOWS_1252, "Zoë Müller"),
    ] {
        let text = format!("[Event \"a\"]\n[White \"{name}\"] *");
        let bytes = encoding.encode(&text).0;
        assert_eq!(
            [white(&bytes, None), white(&bytes, Some(encoding.name()))],
            [(name.into(), vec![]), (name.into(), vec![])]
        );
        assert_eq!(white(&bytes, Some("utf-8")).1, [2], "the line that does not decode");
    }
    let unmarked = Vec::from_iter("[White \"Čech\"] *".encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(white(&unmarked, Some("utf-16le")).0, "Čech");
    assert!(
        Reader::new(&unmarked[..])
            .next()
            .unwrap()
            .unwrap_err()
            .to_string()
            .contains("choose that encoding")
    );
    assert!(
        only("[White \"\u{fffd}\"] *").unwrap().record.warnings()[0].message.contains("--encoding")
    );
}

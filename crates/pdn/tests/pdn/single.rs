//! A file of one game, written and read.

use kingme_pdn::{Cause, Record, Verdict};
use kingme_rules::{Color, Line, Position, Rules};

const CLEAN: &str = r#"[White "Zoë"]
[Black "Al \"Ace\" \ Bo"]
[Result "1-0"]
[GameType "21"]

1. 11-15 22-18 2. 15x22 {forced} 2... 25x18 3. 8-11 1-0
"#;

fn read(text: &str) -> Record {
    Record::read(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in {text}"))
}

fn error(text: &str) -> String {
    Record::read(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_clean_record_is_written_back_as_it_was() {
    let record = read(CLEAN);
    assert_eq!(record.tags().get("black"), Some(r#"Al "Ace" \ Bo"#));
    assert_eq!(record.verdict(), Some(Verdict::Win(Color::Black)));
    assert_eq!(record.to_string(), CLEAN);
}

#[test]
fn each_rule_set_is_written_in_its_own_custom() {
    let written = |rules, fen, text| {
        let mut line = Line::new(Position::from_fen(rules, fen).unwrap());
        line.play(line.position().parse_move(text).unwrap()).unwrap();
        Record::new(line, Some(Verdict::Win(Color::White))).to_string()
    };
    assert_eq!(
        written(Rules::Russian, "W:W22:B18", "22x15"),
        "[Result \"1-0\"]\n[GameType \"25\"]\n[SetUp \"1\"]\n[FEN \"W:Wc3:Bd4\"]\n\n1. c3:e5 1-0\n"
    );
    assert!(written(Rules::Brazilian, "W:W22:B18", "22x15").ends_with("1. c3xe5 1-0\n"));
    assert!(
        written(Rules::PoolForward, "W:W22:B18", "22x15")
            .ends_with("[KingmeRules \"pool-forward\"]\n\n1... 22x15 0-1\n")
    );
    for route in ["22x13x6x15x22", "22x15x6x13x22"] {
        assert!(written(Rules::Pool, "W:W22:B9,10,17,18", route).contains(route));
    }
}

#[test]
fn edited_and_mailed_files_read_like_the_clean_one() {
    let variants = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " "),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace(' ', "\n"),
        format!("\u{feff}{CLEAN}\u{1a}"),
        format!("From: Al\nSubject: [club] our game, 1-0!\n\n{CLEAN}\n-- \nSent from a phone\n"),
        CLEAN.replace('-', "–").replace('x', "×").replace("...", "…"),
        CLEAN.replace("\"Zoë\"", "“Zoë”").replace("\"21\"", "„21“"),
        CLEAN.replace("-15", " - 15").replace("15x22", "15:22").replace("3. 8", "3.08"),
        CLEAN.replace("22-18", "22-18 () % hm\n"),
        CLEAN.replace("8-11 1-0", "8-11 *"),
        CLEAN.replace("8-11 1-0", "8-11 2-0").replace("[Result \"1-0\"]", ""),
        CLEAN.replace(" 1-0\n", ""),
        format!("[gametype \"21,B,8,8,N1,0\"]\n{}", CLEAN.replace("[GameType \"21\"]", "")),
    ];
    for variant in variants {
        assert_eq!(read(&variant).to_string(), CLEAN, "{variant}");
    }
}

#[test]
fn every_encoding_reads_alike() {
    let utf16 = |bom: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("{bom}{CLEAN}").encode_utf16().flat_map(bytes).collect()
    };
    let windows = CLEAN.chars().map(|c| if c == '-' { 0x96 } else { c as u8 }).collect();
    for bytes in [utf16("\u{feff}", u16::to_le_bytes), utf16("\u{feff}", u16::to_be_bytes), windows]
    {
        assert_eq!(Record::read(&bytes).unwrap().to_string(), CLEAN);
    }
}

#[test]
fn a_unified_game_comes_back_in_the_usual_colours() {
    for game_type in ["23", "23,W,8,8,A0,0"] {
        let record = read(&format!("[White \"Al\"][GameType \"{game_type}\"] 1. c3-d4 f6e5 1-0"));
        assert_eq!(
            record.to_string(),
            "[Black \"Al\"]\n[Result \"1-0\"]\n[GameType \"23\"]\n\n1. 11-15 22-18 1-0\n"
        );
    }
    let set_up = read("[GameType \"23,W,8,8,A0,0\"][FEN \"W:Wc3:Bb8\"] 1. c3-d4 *");
    assert_eq!(set_up.line().position().fen(), "W:W32:B15");
}

#[test]
fn short_forms_are_read() {
    let record = read("[Variant \"American/English\"][FEN \"B:W6,14:B2\"] 1. 2x18");
    assert_eq!(record.line().routes()[0].to_string(), "2x9x18");
    assert_eq!(record.line().position().rules(), Rules::English);
    assert_eq!(read("[FEN \"B:W6,32:B1\"] 1. 1-10").verdict(), None);
    assert_eq!(read("11-15 22-18").line().routes().len(), 2);
    assert_eq!(read("[Event \"?\"] 1. - - ½-½").verdict(), Some(Verdict::Draw));
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (text, message) in [
        (
            "\n1. 11-15 22-18\n2. 9-13",
            "line 3, column 4: move 2. 9-13 (ply 3, Pool Checkers): You must capture: 15x22",
        ),
        ("[GameType \"21\"][FEN \"B:W6,7,14,15:B2\"] 2x18", "2x9x18 or 2x11x18"),
        ("1. 11-15\n22-48", "line 2, column 1: move 1... 22-48"),
        ("1. 11-15 oops", "line 1, column 10: \"oops\" is not a tag"),
        ("1. 11-15 \u{1b}[2J", "\"\\u{1b}\" is not"),
        ("1. 11-15 {a 22-18 {b} *", "the { that opens here is never closed"),
        ("1. 11-15\n(9-13 *", "line 2, column 1: the ( that"),
        ("[Result \"*\"\n[FEN \"B:W18:B1\"]", "line 1, column 1: a tag is written"),
        ("GameType \"21\"]\n[Event \"a\"] *", "line 1, column 1: \"GameType\""),
        ("[GameType 21]\n[Event \"a\"] *", "line 1, column 1: a tag is written"),
        ("[Event \"a\"]\n[GameType \"20\"] *", "line 2, column 1: the tag GameType is \"20\""),
        ("[GameType \"23,B,8,8,N3,1\"] *", "on the usual board"),
        ("[GameType \"21\"][KingmeRules \"pool-forward\"] *", "with GameType 23"),
        ("11-15 /FEN \"W:W22:B1\"/ 22-18", "line 1, column 7: the pieces are set up anew"),
        ("[Result \"1-O\"] 11-15", "the tag Result is"),
        ("1. 11-15 1-0 0-1", "this result differs"),
        ("[SetUp \"1\"] *", "there is no FEN tag"),
        (
            "[FEN \"B:W5,5:B1\"] *",
            "line 1, column 1: the FEN is no position: square 5 is listed twice",
        ),
        ("[Variant \"a\"][Variant \"b\"] *", "given twice"),
        ("[Result \"1-0\"]\n11-15 0-1", "line 2, column 7: this result differs"),
        ("11-15 *\n\n[Event \"b\"] *", "line 3, column 1: a second game"),
        ("11-15\n[Event \"b\"] *", "line 2, column 1: a second game"),
        ("11-15 * 22-18", "line 1, column 9: a second game"),
        ("[KingmeSeed \"1\"]\n1. 11-15\n", "line 2, column 9: the record stops without a result"),
        (" \n", "there is no game in it"),
        ("\0\0\0", "not text"),
    ] {
        assert!(error(text).contains(message), "{text}: {}", error(text));
    }
}

#[test]
fn a_tag_cannot_break_the_record() {
    let mut record = read("11-15");
    for name in ["", "a b", "fen", "Result"] {
        assert!(record.tags_mut().set(name, "x").is_err(), "{name}");
    }
    record.tags_mut().set("Site", "a\"]\n[FEN “b”] \\").unwrap();
    assert_eq!(read(&record.to_string()).tags().get("Site"), Some("a\"] [FEN “b”] \\"));
}

#[test]
fn a_starred_move_is_no_result() {
    let record = read("1. 11-15 22-18* {only move} 2. 15x22 25x18!* 0-1");
    assert_eq!(
        (record.line().routes().len(), record.verdict()),
        (4, Some(Verdict::Win(Color::White)))
    );
}

#[test]
fn no_game_hides_behind_a_comment() {
    for text in [
        "{Game 1} 1. 11-15 0-1\n[Event \"two\"]\n1. 9-13 *",
        "1. 11-15 0-1\n{Game 2} 1. 9-13 *",
        "1. 11-15 * {sic} 22-18 0-1",
    ] {
        assert!(error(text).contains(&Cause::SecondGame.to_string()), "{text}");
    }
}

#[test]
fn the_longest_name_in_a_variant_tag_decides() {
    assert_eq!(
        read("[Variant \"pool-forward\"] 1. 11-15 *").line().position().rules(),
        Rules::PoolForward
    );
}

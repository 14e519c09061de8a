//! Score sheets as people type them.

use kingme_pdn::Record;

use crate::{fault, games, moves, plies, record};

fn heading(record: &Record) -> [&str; 4] {
    let tag = |name| record.tags().get(name).unwrap_or_default();
    [tag("Black"), tag("White"), tag("Event"), record.result()]
}

#[test]
fn the_heading_names_the_players_and_the_rest_is_kept() {
    for (lines, expected) in [
        (
            "Carl Ray (Black) vs Al Murray (White)\nRiverside club, 12 March 2026",
            ["Carl Ray", "Al Murray", "Riverside club, 12 March 2026", "*"],
        ),
        ("Al (White) v. Bo (Black)", ["Bo", "Al", "", "*"]),
        ("Al (White) VS Bo", ["Bo", "Al", "", "*"]),
        ("Al (Red) against Bo (Black)", ["Bo", "Al", "", "*"]),
        ("Game 3: Ray, Carl v Murray, Al", ["Ray, Carl", "Murray, Al", "Game 3", "*"]),
        ("Al versus Bo, 2024-03-01", ["Al", "Bo", "2024-03-01", "*"]),
        ("Black: Al\nWhite: Bo\nResult: 0-1", ["Al", "Bo", "", "0-1"]),
        ("Event: Ohio vs Indiana\nAl vs Bo", ["Al", "Bo", "Ohio vs Indiana", "*"]),
        ("Al vs Bo\nResult: Bo won", ["Al", "Bo", "", "0-1"]),
        ("Al vs Bo at the club", ["Al", "Bo", "at the club", "*"]),
        ("Al\u{a0}vs\u{a0}Bo", ["Al", "Bo", "", "*"]),
        ("Al vs Bo 1-0", ["Al", "Bo", "", "1-0"]),
        ("Al vs Bo\n0-1", ["Al", "Bo", "", "0-1"]),
        ("From: Cy\nDate: 3 Mar 10:15:22\nMatch score 3-2", ["", "", "Match score 3-2", "*"]),
    ] {
        assert_eq!(heading(&record(&format!("{lines}\n\n1. 11-15 23-19"))), expected, "{lines}");
    }
    assert_eq!(moves(&record("Final\nA wet night\n1. 11-15")), "{A wet night} 1. 11-15 *");
    assert_eq!(
        heading(&record("Орлова vs Зайцев\n1. g3-h4"))[..2],
        ["Зайцев", "Орлова"],
        "White moves first"
    );
}

#[test]
fn plain_words_set_the_result() {
    for (words, result) in [
        ("Black resigns", "0-1"),
        ("and White resigned here.", "1-0"),
        ("Ray won", "1-0"),
        ("Al Murray wins on time", "0-1"),
        ("White wins by resignation", "0-1"),
        ("Draw agreed", "1/2-1/2"),
        ("WW.", "0-1"),
        ("RW.", "1-0"),
        ("White should have won", "*"),
        ("Smith resigned", "*"),
        ("Noir abandonne", "*"),
    ] {
        let record = record(&format!("Carl Ray vs Al Murray\n1. 11-15 23-19\n{words}"));
        assert_eq!((record.result(), record.comment(2)), (result, Some(words)));
        let is_doubtful = ["RW.", "White should have won", "Smith resigned"].contains(&words);
        assert_eq!(record.warnings().len(), usize::from(is_doubtful), "{words}");
    }
    assert_eq!(record("1. g3-h4 b6-a5 Чёрные сдались").result(), "1-0");
    assert_eq!(
        record("[GameType \"23\"] 1. c3-d4 White wins").result(),
        "1-0",
        "in letters, White is the first mover"
    );
    let seated = record("Al (Black) vs Bo (Red)\n11-15 22-18\nRed wins");
    assert_eq!((seated.result(), seated.warnings().len()), ("0-1", 0));
    let contradicted = record("1. 11-15 Black resigns 1-0");
    assert_eq!((contradicted.result(), contradicted.warnings().len()), ("1-0", 1));
}

#[test]
fn each_sheet_of_several_has_its_own_heading() {
    for gap in ["\n", "\n\n", "\nBlack resigns\n", "\nBlack resigns\n\n"] {
        let file =
            format!("Al vs Bo\n1. 11-15 23-19{gap}Cy vs Di\nRound two\n1. 9-13 22-18 2. 6-9");
        let records = Vec::from_iter(games(&file).into_iter().map(|game| game.unwrap().record));
        assert_eq!(
            records.iter().map(|it| (heading(it)[0], it.plies())).collect::<Vec<_>>(),
            [("Al", 2), ("Cy", 3)],
            "{file}"
        );
    }
}

#[test]
fn one_slip_is_one_fault_at_its_own_line() {
    for (sheet, expected) in [
        ("1. ll-15 23-19\n2. 8-11 22-17", "line 1, column 4: \"ll-15\""),
        ("1. 11-l5\n23-19", "line 1, column 4:"),
        ("Al vs Bo\nll-15 23-19\n8-11", "line 2, column 1: \"ll-15\""),
        ("1. 1115 23-19\n2. 8-11 22-17", "line 1, column 4: \"1115\""),
        ("Opening 11-15\n23-19 8-11", "line 1, column 1: \"Opening\""),
        ("1. 11-15 23-19\n2. 1-0 22-17\n3. 9-14", "line 2, column 4: \"1-0\""),
        ("1. 11-15 23-19\n2. 8-11 (9-13 ll-15) 22-17", "line 2, column 15: \"ll-15\""),
        ("B:W22,24,24:B10\n1. 10-14", "line 1, column 1: the FEN is no position"),
    ] {
        assert!(fault(sheet).contains(expected), "{sheet}: {}", fault(sheet));
    }
    assert_eq!(
        plies("1. 11-15 23-19\n1. 8-11 22-17\n3. 9-14"),
        [Some(5)],
        "a wrong number begins no game"
    );
}

#[test]
fn a_bare_fen_is_a_position() {
    for fen in [
        "B:W22,24,27:B10,11,12\n\n",
        "Start from “B: W22, 24, 27 : B10, 11, 12” ",
        "FEN b:w22,24,27:b10-12:H0:F1.\n",
    ] {
        let record = record(&format!("{fen}1. 11-16 24-20 2. 10-15 *"));
        assert_eq!(record.line().position().fen(), "W:W20,22,27:B12,15,16", "{fen}");
    }
    assert_eq!(
        plies("W:W18,22,30:B5,9,11\nB:WK14:B3,7,K28\n\nProblem 3\nW:W20,24:B8,12\n24-19"),
        [Some(0), Some(0), Some(1)]
    );
}

#[test]
fn remarks_and_letters_of_notes_are_comments() {
    for (text, clean) in [
        (
            "1. 10-15 21-17---A 2. 11-16 17-13(B) 3. 16-20-C",
            "1. 10-15 21-17 {A} 2. 11-16 17-13 {B} 3. 16-20 {C} *",
        ),
        (
            "10-14 (A quiet start.) 24-19 (Here 11-16 (or so) is seen.)",
            "1. 10-14 {A quiet start.} 1... 24-19 {Here 11-16 (or so) is seen.} *",
        ),
        (
            "10-14 (11-15 is better) (9-13 (Bold) 22-18)",
            "1. 10-14 {11-15 is better} (1. 9-13 {Bold} 1... 22-18) *",
        ),
    ] {
        assert_eq!(moves(&record(text)), clean);
    }
}

#[test]
fn russian_is_read_in_short_and_in_cyrillic_letters() {
    let full = "1. g3-h4 b6-a5 2. e3-d4 f6-e5 3. d4:f6 g7:e5 *";
    for text in ["1. gh4 ba5 2. ed4 fe5 3. df6 ge5", "1. gh4 bа5 2. е3-d4 fе5 3. d:f6 g:е5"] {
        assert_eq!(moves(&record(text)), full);
    }
    assert!(fault("[GameType \"25\"] 1. gh4 ba5 2. eh4").contains("move 2. eh4"));
    let both = "[GameType \"25\"][FEN \"W:WKa1,Ka7:Bh2\"] ad4";
    assert!(fault(both).contains("a1-d4") && fault(both).contains("a7-d4"), "{}", fault(both));
    assert_eq!(moves(&record(&format!("{both} hg1 ab6"))), "1. a1-d4 h2-g1 2. a7-b6 *");
}

#[test]
fn moves_from_a_position_keep_their_numbers() {
    for (counter, first) in [(":H0:F23", "23. "), ("", "23. "), (":H0:F23", "")] {
        let first = record(&format!(
            "[GameType \"25\"][FEN \"W:Wc3,e3,h2:Bb6,f6,g7{counter}\"] {first}c3-d4 f6-g5 h2-g3"
        ));
        for record in [&first, &record(&first.to_string())] {
            assert_eq!(moves(record), "23. c3-d4 f6-g5 24. h2-g3 *");
        }
    }
}

#[test]
fn a_result_below_the_moves_is_that_games() {
    for ending in
        ["\nResult: 1-0", "\n\nResult: 1-0", " 1-0\nResult: 1-0", "\nWhite resigns\nResult: 1-0"]
    {
        let file =
            format!("Al vs Bo\n1. 11-15 22-18{ending}\n\nCy vs Di\n1. 9-13 22-18\nResult: 0-1");
        let results = games(&file).into_iter().map(|game| game.unwrap().record.result().to_owned());
        assert_eq!(Vec::from_iter(results), ["1-0", "0-1"], "{ending}");
    }
}

#[test]
fn a_second_pair_of_players_is_warned_of() {
    assert_eq!(record("Ohio vs Indiana\nAl vs Bo\n1. 11-15").warnings().len(), 1);
}

#[test]
fn moves_that_each_follow_a_name_are_not_dropped_as_titles() {
    let read = games("1. 9-13 1-0\n\nBlack 11-15\nWhite 22-18\nBlack 15x22\n");
    assert_eq!(Vec::from_iter(read.iter().map(Result::is_ok)), [true, false]);
    assert!(games("Ed vs Flo\n1115 2218\n9-13 24-20")[0].is_err());
}

#[test]
fn any_describing_tag_may_lack_its_quotes() {
    let record = record("[Team Ohio]\n[Event \"a\"]\n[PlyCount 1]\n\n1. 11-15 *");
    let tags = ["Team", "PlyCount"].map(|name| record.tags().get(name));
    assert_eq!((tags, record.warnings().len()), ([Some("Ohio"), Some("1")], 2));
}

#[test]
fn games_need_no_numbers_to_be_told_apart() {
    for second in ["Cy vs Di", "Game 2"] {
        let file = format!("Al vs Bo\n11-15 22-18\nWhite wins\n\n{second}\n9-13 22-18\nBlack wins");
        let results = games(&file).into_iter().map(|game| game.unwrap().record.result().to_owned());
        assert_eq!(Vec::from_iter(results), ["0-1", "1-0"], "{second}");
    }
}

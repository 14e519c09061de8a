//! The ways in which moves, notes and boards are written.

use kingme_pdn::{Annotation, Verdict};
use kingme_rules::Color;

use crate::{fault, moves, only, record};

fn tidied(text: &str) -> String {
    moves(&record(text))
}

#[test]
fn notes_and_variations_are_written_as_they_were_read() {
    let text = "$10 {Preface} 1. 11-15!? $14 {Old [%clk 0:04:31]} ({Or} 1. 9-13(?) 22-18 \
                (1... 21-17 $1)) (1. 10-14) {Now} 1... 22-18!!! /FEN \"W:W18:B1\"/ {Later} \
                2... 18-14 (/FEN \"B:W32:BK1\"/ 3. 1-5) *";
    assert_eq!(tidied(text), text);
    let record = record(text);
    let first = record.tree()[record.tree().main_line().nth(1).unwrap()].notes();
    assert_eq!(first.comment.command("clk"), Some("0:04:31"));
    assert_eq!(first.annotations.iter().map(Annotation::glyph).collect::<Vec<_>>(), [5, 14]);
    assert_eq!(record.plies(), 3);
}

#[test]
fn lists_typed_by_hand_are_read() {
    for text in [
        "11-15 22-18 15x22 25x18",
        "11-15, 22-18; 15-22, 25-18.",
        "1) 11-15 22-18\n2) 15X22 25X18",
        "1 11-15 22-18\n2 15x22 25x18",
        "1.11 - 15 22 – 18 2.15 × 22 25:18 3. - -",
        "Al v Bo, 2024-03-01\n\n01. 11-15\n01... 22-18\n02. 15x22\n02. ... 25x18 - *",
        "[GameType \"23\"] 1. C3-D4 f6e5 2. d4:f6 g7xe5",
        "1. f6-e5 c3-d4 2. e5xc3 b2xd4",
    ] {
        assert_eq!(tidied(text), "1. 11-15 22-18 2. 15x22 25x18 *", "{text}");
    }
    assert!(fault("1. 11-15 22 18").contains("column 10: \"22\" is not"));
    assert!(fault("Moves: 11-15 22-18\n15x22").contains("\"Moves:\" is not"));
}

#[test]
fn loose_notes_find_their_place() {
    for (text, clean) in [
        ("(9-13) 11-15", "1. 11-15 (1. 9-13) *"),
        ("11-15 ({good}) 22-18", "1. 11-15 {good} 1... 22-18 *"),
        ("11-15 (9-13 1-0) {[%clk 0:01:00]}", "1. 11-15 {[%clk 0:01:00]} (1. 9-13 {1-0}) *"),
        ("11-15 (23-19) 22-18", "1. 11-15 22-18 (1... 23-19) *"),
        ("11-15 (23-19) 1-0", "1. 11-15 (1. 11-15 23-19) 1-0"),
        ("11-15* 22-18*", "1. 11-15 $7 22-18 *"),
        ("11-15 {a { b} 1-0 {on time}", "1. 11-15 {a ( b on time} 1-0"),
        ("11-15 1-0\n{one}\n{two}", "1. 11-15 {one two} 1-0"),
        ("11-15Redlostontime. 0-1", "1. 11-15 {Redlostontime.} 0-1"),
        (
            "11-15 /FEN \"B::\"/ 15-18",
            "1. 11-15 /FEN \"B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15\"/ 2. 15-18 *",
        ),
    ] {
        assert_eq!(tidied(text), clean, "{text}");
    }
}

#[test]
fn hops_written_as_moves_are_one_move() {
    let start = "[FEN \"B:W6,7,14,15,32:B2\"]";
    for hops in ["1. 2x11 {a} 2. 11x18 {b} 32-27", "1. 2-11 {a} ... 2. 11-18 {b} 32-27"] {
        assert_eq!(tidied(&format!("{start} {hops}")), "1. 2x11x18 {a b} 1... 32-27 *");
    }
    assert!(fault("11-15 15-18").contains("The piece on 15 is not yours"));
}

#[test]
fn later_moves_settle_a_short_capture() {
    let start = "[GameType \"21\"][FEN \"B:W6,7,14,15,32:B2,4\"] 1. 2x18 32-28 2. 4-8";
    assert!(tidied(&format!("{start} 7-2")).starts_with("1. 2x9x18 "));
    assert!(tidied(&format!("{start} 6-1")).starts_with("1. 2x11x18 "));
    assert!(fault(start).contains("more than one capture: 2x9x18 or 2x11x18"));
    // A slip further on does not unsettle it.
    assert_eq!(
        only(&format!("{start} 6-1 3. 5-9")).unwrap_err().partial.unwrap().record.plies(),
        4
    );
}

#[test]
fn every_view_of_the_board_comes_back_in_the_usual_one() {
    for (game_type, fen, step, first_mover) in [
        ("23", "B:W32:B11", "11-15", "Black"),
        ("23", "B:W32:B11", "c3-d4", "Black"),
        ("23", "B:W32:B11", "f6-e5", "Black"),
        ("23", "?:W32:B11:H0:F1", "11-15", "Black"),
        ("23", "W:Wc3:Bb8", "c3-d4", "White"),
        ("23,W,8,8,A0,0", "W:Wc3:Bb8", "c3-d4", "White"),
        ("23,W,8,8,A0,0", "W:W22:B1", "c3-d4", "White"),
        ("23,W,8,8,N1,0", "W:W11:B32", "11-15", "White"),
        ("23,B,8,8,A1,1", "B:Wb8:Bc3", "c3-d4", "Black"),
    ] {
        let text = format!(
            "[{first_mover} \"Al\"][{first_mover}Elo \"9\"][GameType \"{game_type}\"][FEN \"{fen}\"] {step} 1-0"
        );
        let record = record(&text);
        assert_eq!(record.line().position().fen(), "W:W32:B15", "{text}");
        assert_eq!(
            ["Black", "BlackElo"].map(|tag| record.tags().get(tag)),
            [Some("Al"), Some("9")],
            "{text}"
        );
        assert_eq!(record.verdict(), Some(Verdict::Win(Color::Black)), "{text}");
    }
}

#[test]
fn a_set_up_before_the_first_move_is_the_start() {
    let record = record("/FEN \"W:W18:B1\"/ 18-14");
    assert!(record.to_string().ends_with("[FEN \"W:W18:B1\"]\n\n1... 18-14 *\n"), "{record}");
}

#[test]
fn unusual_results_are_kept() {
    for (text, kept) in [("11-15 0-0", "0-0"), ("[Result \"1+ - 1-\"] 11-15 *", "1+ - 1-")] {
        let record = record(text);
        assert_eq!(record.verdict(), None);
        assert!(record.to_string().starts_with(&format!("[Result \"{kept}\"]")));
    }
}

#[test]
fn a_bad_move_comes_with_the_legal_ones_in_the_records_notation() {
    assert_eq!(
        fault("[GameType \"25\"][FEN \"W:Wc3:Bb8\"]\n{Ё} 1. c3-c5"),
        "game 1, line 2, column 8: move 1. c3-c5 (ply 1, Russian Checkers): \
         Pieces move along the diagonals. Legal moves: c3-b4, c3-d4"
    );
}

#[test]
fn nothing_that_a_terminal_obeys_is_written() {
    let text = record("[Site \"\u{1b}[2J\"] 11-15 {\u{7}\u{9b}}").to_string();
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
}

#[test]
fn words_that_tell_how_it_ended_are_a_comment_and_others_a_fault() {
    assert_eq!(
        moves(&record("11-15 23-19 Ray resigned here")),
        "1. 11-15 23-19 {Ray resigned here} *"
    );
    assert_eq!(moves(&record("11-15\nand Black won. 1-0")), "1. 11-15 {and Black won.} 1-0");
    for slip in ["11-15 Ray", "11-15 t2-19 resigns", "11-15 wins 23-19"] {
        assert!(fault(slip).contains("column 7"), "{slip}");
    }
}

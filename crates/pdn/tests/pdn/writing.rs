//! What is written, for other programs and under other rules.

use kingme_rules::Rules;

use crate::{moves, record};

#[test]
fn tags_are_written_as_the_standard_has_them() {
    for (given, written) in [
        (r#"[annotator "a"]"#, r#"[Annotator "a"]"#),
        (r#"[2nd "a"]"#, r#"[X2nd "a"]"#),
        (r#"[Source "C:\\games\a \"b\""]"#, r#"[Source "C:\games\a \"b\""]"#),
        (r#"[Source "C:\\"]"#, r#"[Source "C:\ "]"#),
        (r#"[Source "\\\\host"]"#, r#"[Source "\\\host"]"#),
        (r#"[TimeControl "40/3600:300+5"]"#, r#"[TimeControl "40/3600:300+5"]"#),
        (r#"[TimeControl "5 min"]"#, r#"[TimeControlText "5 min"]"#),
    ] {
        let (first, again) = (record(&format!("{given} *")), record(&format!("{written} *")));
        assert_eq!(first.to_string().lines().nth(2), Some(written));
        assert_eq!(first.tags().iter().next().unwrap().1, again.tags().iter().next().unwrap().1);
    }
}

#[test]
fn a_game_keeps_its_players_and_its_notes_under_other_rules() {
    let pool = record("[White \"Orlova\"][GameType \"23\"] 1. g3-h4! {a} (c3-d4) b6-a5 1-0");
    let russian = pool.under(Rules::Russian).unwrap();
    assert_eq!(
        (moves(&russian).as_str(), russian.tags().get("White")),
        ("1. g3-h4! {a} (1. c3-d4) 1... b6-a5 1-0", Some("Orlova"))
    );
    assert_eq!(russian.under(Rules::Pool).unwrap().to_string(), pool.to_string());
    let refusal = record("[FEN \"W:W15:B19,1\"] 15x24").under(Rules::English).unwrap_err();
    assert!(
        refusal.to_string().starts_with("move 1... 15x24 (ply 1, English Checkers)"),
        "{refusal}"
    );
}

#[test]
fn a_plain_record_has_the_main_line_and_the_standard_tags() {
    let full = record(
        "[Black \"Al \\\"Ace\\\"\"][Annotator \"x\"][GameType \"21\"] 11-15! {a} (9-13) 22-18 15x22 0-1",
    );
    let plain = full.to_plain();
    let tags = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"Al 'Ace'\"]\n[Result \"0-1\"]\n";
    assert!(
        plain.starts_with(tags) && plain.ends_with("\"]\n\n1. 11-15 22-18\n2. 15x22\n0-1\n"),
        "{plain}"
    );
    for full in [
        full,
        record("1. c3-d4 f6-e5 2. d4:f6"),
        record("[FEN \"W:W18:B1\"] 18-14 1-5"),
        record("[FEN \"B:Wc3:Bb8\"] b8-a7"),
    ] {
        let again = record(&full.to_plain());
        assert_eq!((again.line(), again.verdict()), (full.line(), full.verdict()));
    }
}

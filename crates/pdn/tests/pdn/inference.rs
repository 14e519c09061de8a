//! Which rules a game is read under.

use kingme_pdn::{Basis, Reader};
use kingme_rules::Rules;

use crate::{fault, games, only};

const ANY: &str = "1. 11-15 22-18 *\n";
/// The king must stay where it could take from afar.
const ENGLISH: &str = "[FEN \"B:W18:BK4\"] 1. 4-8 *\n";
/// A man jumps backward.
const POOL: &str = "[FEN \"W:W15:B19,1\"] 15x24 *\n";
/// A man declines a backward jump, and a king flies.
const FORWARD: &str = "[FEN \"W:W15:B19,K1\"] 15-11 1-10 *\n";
/// A man is crowned on the way, and jumps on from afar.
const RUSSIAN: &str = "[FEN \"W:Wb6:Bc7,f6\"] b6:d8:g5 *\n";

fn taken(file: &str) -> Vec<(Rules, Basis)> {
    let imports = games(file).into_iter().map(Result::unwrap);
    imports.map(|import| (import.record.rules(), import.basis)).collect()
}

#[test]
fn the_moves_decide_and_otherwise_it_is_pool() {
    assert_eq!(taken(ANY), [(Rules::Pool, Basis::Default)]);
    for (game, rules) in [(ENGLISH, Rules::English), (FORWARD, Rules::PoolForward)] {
        assert_eq!(taken(game), [(rules, Basis::Moves)]);
    }
    assert_eq!(taken(RUSSIAN), [(Rules::Russian, Basis::Notation)]);
}

#[test]
fn a_tag_is_followed_while_the_moves_fit_it() {
    for (tag, game, rules, basis) in [
        ("[GameType \"21\"]", ANY, Rules::English, Basis::Tag),
        ("[Variant \"American/English\"]", ANY, Rules::English, Basis::Tag),
        ("[Variant \"American Pool\"]", ANY, Rules::Pool, Basis::Tag),
        ("[GameType \"26\"]", "c3-d4", Rules::Brazilian, Basis::Tag),
        ("[GameType \"23\"]", ENGLISH, Rules::English, Basis::DespiteTag),
        ("[GameType \"21\"]", POOL, Rules::Pool, Basis::DespiteTag),
        ("[GameType \"24\"]", POOL, Rules::Pool, Basis::DespiteTag),
        ("[GameType \"27\"]", ANY, Rules::Pool, Basis::DespiteTag),
        ("[GameType \"20\"]", ANY, Rules::Pool, Basis::DespiteTag),
    ] {
        assert_eq!(taken(&format!("{tag}{game}")), [(rules, basis)], "{tag}{game}");
    }
    let ours = format!("[GameType \"23\"][KingmeSeed \"1\"]{ENGLISH}");
    assert!(fault(&ours).contains("Pool Checkers): You must capture"));
}

#[test]
fn the_other_games_decide_whether_they_come_before_or_after() {
    let file = [ANY, ENGLISH, ENGLISH, ENGLISH, POOL, ANY, "[GameType \"23\"]", ANY].concat();
    let english = (Rules::English, Basis::File);
    assert_eq!(
        taken(&file)[..6],
        [english, english, english, english, (Rules::Pool, Basis::Moves), english],
    );
    assert_eq!(taken(&file)[6], (Rules::Pool, Basis::Tag));
    let late = taken(&[&ANY.repeat(600), ENGLISH, ANY].concat());
    assert_eq!(late[599..], [(Rules::Pool, Basis::Default), english, english]);
}

#[test]
fn given_rules_override_all_else() {
    let file = format!("[GameType \"22\"]{ANY}{POOL}");
    let mut reader = Reader::new(file.as_bytes()).under(Some(Rules::English)).map(Result::unwrap);
    let first = reader.next().unwrap().unwrap();
    assert_eq!((first.record.rules(), first.basis), (Rules::English, Basis::Given));
    assert!(reader.next().unwrap().unwrap_err().to_string().contains("Men jump forward only"));
}

#[test]
fn other_games_are_named() {
    for (text, game) in [
        ("[GameType \"20\"] 1. 32-28 19-23", "international draughts (10x10)"),
        ("[GameType \"20\"][FEN \"W:W22:B1\"] 22-18", "international draughts (10x10)"),
        ("1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 4. 41-37", "international draughts (10x10)"),
        ("[FEN \"W:W31-50:B1-20\"] *", "international draughts (10x10)"),
        ("1. 32-28", "international draughts (10x10)"),
        ("[GameType \"22\"] 1. 22-18", "Italian draughts"),
        ("1. 22-19 12-15 2. 19x12 8x15 3. 21-18", "Italian draughts"),
        ("[Variant \"Italian\"] 1. 22-18", "Italian draughts"),
        ("[GameType \"24,W,8,8,N1,1\"] 1. 11-15", "Spanish draughts"),
    ] {
        assert!(fault(text).contains(&format!("{game}, which kingme does not support")), "{text}");
    }
}

#[test]
fn a_game_that_fits_no_rules_opens_under_those_that_take_it_furthest() {
    let bad = only("[GameType \"23\"][FEN \"B:W18:BK4\"] 1. 4-8 18-14 2. 8-9").unwrap_err();
    let partial = bad.partial.unwrap().record;
    assert_eq!((partial.rules(), partial.plies()), (Rules::English, 2));
}

#[test]
fn letters_point_to_russian_and_the_players_stay_in_their_seats() {
    let import = only("[White \"Орлова\"] 1. g3-h4 b6-a5 1-0").unwrap();
    assert_eq!((import.record.rules(), import.basis), (Rules::Russian, Basis::Notation));
    assert_eq!(import.record.tags().get("White"), Some("Орлова"));
    assert_eq!(taken("1. f6-e5 c3-d4")[0].0, Rules::Pool, "Black moves first");
}

#[test]
fn an_english_game_in_which_white_starts_is_turned_round() {
    let text = "[GameType \"23\"][Variant \"American checkers\"][White \"Al\"] 1. 23-19 10-14 2. 24-20 1-0";
    let record = only(text).unwrap().record;
    assert_eq!((record.rules(), record.tags().get("Black")), (Rules::English, Some("Al")));
    assert_eq!(crate::moves(&record), "1. 10-14 23-19 2. 9-13 1-0");
    assert!(fault(&text.replace("24-20", "24-17")).contains("24-17 (ply 3, English Checkers)"));
}

#[test]
fn the_rules_that_fit_equally_well_are_named_and_an_answer_settles_them() {
    let weighed = |file: &str| {
        let mut reader = Reader::new(file.as_bytes());
        while reader.weigh().unwrap() {}
        reader.evidence().clone()
    };
    let doubt = |file: &str| (weighed(file).rules_in_doubt(), weighed(file).is_worth_asking());
    assert_eq!(
        doubt(&ANY.repeat(600)),
        (vec![Rules::Pool, Rules::English, Rules::PoolForward], true)
    );
    assert_eq!(doubt(&[&ANY.repeat(600), ENGLISH].concat()), (vec![], false));
    assert_eq!(doubt(&format!("[GameType \"23\"]{ANY}")), (vec![], false));
    assert_eq!(
        doubt("c3-d4"),
        (
            vec![Rules::Russian, Rules::Pool, Rules::English, Rules::Brazilian, Rules::PoolForward],
            false
        )
    );

    let file = format!("{ANY}[GameType \"25\"] c3-d4 *");
    let reader =
        Reader::new(file.as_bytes()).knowing(weighed(&file).preferring(Some(Rules::English)));
    assert_eq!(
        Vec::from_iter(reader.map(|game| game.unwrap().unwrap().record.rules())),
        [Rules::English, Rules::Russian]
    );
}

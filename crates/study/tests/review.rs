//! Reviews of short games whose mistakes are plain.

use std::sync::atomic::AtomicBool;

use kingme_engine::{Score, TableStore};
use kingme_pdn::{Record, Verdict};
use kingme_rules::{Color, Route, SquareSet};
use kingme_study::{Cause, Departure, Review, Severity, Slip};

/// White walks into a three-for-one.
const SHOT: &str =
    r#"[GameType "23"] [FEN "W:W14,19,23,28:B2,6,12,16"] 1... 19-15 2. 6-10 15x6 3. 2x27 *"#;

fn record(pdn: &str) -> Record {
    Record::read(pdn.as_bytes()).unwrap()
}

fn reviewed(record: &Record) -> Review {
    let mut review = Review::new(record.line());
    while !review.is_complete() {
        review.advance(&TableStore::default(), &AtomicBool::new(false));
    }
    review
}

/// What is said of a game's last move.
fn reason(game_type: u8, fen: &str, moves: &str) -> Option<String> {
    let mut line = record(&format!(r#"[GameType "{game_type}"] [FEN "{fen}"] {moves} *"#)).line();
    let last = line.undo().unwrap();
    let judged = Review::judge(&line, &last, &TableStore::default(), &AtomicBool::new(false));
    judged.mistake.map(|mistake| mistake.reason)
}

#[test]
fn the_losing_move_is_found_with_the_shot_that_it_allows() {
    let review = reviewed(&record(SHOT));
    let blamed: Vec<bool> = review.moves().iter().map(|it| it.mistake.is_some()).collect();
    assert_eq!((blamed, review.losing_move(None)), (vec![true, false, false, false], Some(0)));
    let results = [Verdict::Win(Color::Black), Verdict::Win(Color::White), Verdict::Draw];
    assert_eq!(results.map(|it| review.losing_move(Some(it))), [Some(0), None, None]);
    let mistake = review.moves()[0].mistake.as_ref().unwrap();
    assert_eq!(mistake.reason, "allows a three-for-one shot: 6-10 15x6 2x9x18x27");
    assert_eq!(mistake.why, "This lets your opponent give one and take three.");
    assert_eq!((mistake.cause, mistake.marks), (Cause::Shot, SquareSet::of(&[14, 15, 23])));
    let praise = Vec::from_iter(review.moves().iter().map(|it| it.praise.as_deref()));
    assert_eq!(praise, [None, Some("begins a three-for-one shot"), None, None]);
    assert_eq!(mistake.severity, Severity::Blunder);
    assert_ne!(mistake.better[0].to_string(), "19-15");
    assert_eq!(mistake.refutation.iter().map(Route::to_string).next().unwrap(), "6-10");
}

#[test]
fn a_review_that_is_resumed_after_every_move_finds_the_same() {
    let record = record(SHOT);
    let mut review = Review::new(record.line());
    while !review.is_complete() {
        review.advance(&TableStore::default(), &AtomicBool::new(false));
        review = Review::resume(record.line(), &review.findings());
    }
    assert_eq!(review, reviewed(&record));
    let other = self::record("11-15 22-18 15x22 25x18 *").line();
    assert_eq!(Review::resume(other.clone(), &review.findings()), Review::new(other));
}

#[test]
fn each_kind_of_mistake_has_its_sentence() {
    for (game_type, fen, moves, words) in [
        (21, "B:W21-32:B1-12", "11-15 24-19 15x24 28x19 12-16", "gives away a man: 19x12"),
        (23, "B:W14,15,23,28:B2,6,12,16", "16-20", "misses a three-for-one shot: 6-10 "),
        (23, "B:W14,16,23,28,32:B1,2,10,12", "10x17", "takes one where two could be taken"),
        (21, "B:WK19:BK10", "10-15", "loses at once: 19x10"),
        (
            23,
            "W:W15,21,26,27,28,29,30,32:B1,3,4,5,6,8,14,16",
            "28-24",
            "leaves a man that cannot be",
        ),
        (23, "B:W15,21,24,26,27,29,30,32:B1,3,4,5,6,8,14,16", "6-9", "leaves a man that cannot be"),
        (
            23,
            "W:W13,17,18,28,29,30,31,32:B1,2,3,6,9,11,19,24",
            "32-27",
            "misses a chance to win a man",
        ),
    ] {
        let reason = reason(game_type, fen, moves).unwrap_or_default();
        assert!(reason.starts_with(words), "{moves}: {reason}");
    }
}

#[test]
fn a_shot_that_is_not_carried_through_earns_no_praise() {
    let start = r#"[GameType "23"] [FEN "B:W14,18,26,27,29:B4,6,8,12,20"] 20-24 27x20"#;
    let praise = |rest| reviewed(&record(&format!("{start} {rest} *"))).moves()[0].praise.clone();
    assert_eq!(praise("12-16").as_deref(), Some("begins a three-for-two shot"));
    assert!(!praise("6-10").is_some_and(|words| words.contains("shot")));
}

#[test]
fn the_one_move_that_holds_is_praised_and_one_of_several_is_not() {
    let praise = |fen, mv| {
        let record = record(&format!(r#"[GameType "21"] [FEN "{fen}"] {mv} *"#));
        reviewed(&record).moves()[0].praise.clone()
    };
    let holds = praise("B:W13,17,21,24,26,28,31:B6,7,10,14,15,16,19", "16-20");
    assert_eq!(holds.as_deref(), Some("is the only move that holds"));
    assert_eq!(praise("B:W21-32:B1-12", "11-15"), None);
}

#[test]
fn a_slip_loses_a_piece_at_once_and_an_exchange_is_none() {
    let slips =
        |moves: &str| Slip::all(record(&format!(r#"[GameType "21"] {moves} *"#)).line().position());
    assert_eq!(slips("11-15"), []);
    let [slip] = &slips("11-15 24-19 15x24 28x19")
        .into_iter()
        .filter(|it| it.route.to_string() == "12-16")
        .collect::<Vec<_>>()[..]
    else {
        panic!("12-16 is one slip")
    };
    assert_eq!((&*slip.why, slip.reply.to_string()), ("This gives away a man.", "19x12".into()));
    assert_eq!(slip.marks, SquareSet::of(&[16]));
}

#[test]
fn a_game_leaves_the_book_at_its_first_move_that_is_not_there() {
    let left =
        |pdn: &str| Departure::of(&record(pdn).line()).map(|it| (it.ply, it.instead.is_some()));
    assert_eq!(left(r#"[GameType "21"] 11-15 24-19 15x24 28x19 12-16 19x12 *"#), Some((5, false)));
    assert_eq!(left(r#"[GameType "21"] 11-15 23-19 8-11 22-17 12-16 *"#), Some((4, true)));
    assert_eq!((left(r#"[GameType "21"] 11-15 23-19 *"#), left(SHOT)), (None, None));
}

#[test]
fn a_forced_move_is_never_blamed() {
    assert_eq!(reason(23, "B:W13:B5", "5-9"), None);
}

#[test]
fn a_sound_opening_has_no_mistake_and_no_losing_move() {
    let review = reviewed(&record(r#"[GameType "21"] 11-15 23-19 8-11 22-17 *"#));
    assert!(review.moves().iter().all(|it| it.mistake.is_none()));
    assert_eq!(review.losing_move(None), None);
}

#[test]
fn a_draw_rule_ends_the_review_level() {
    let shuffle = "1-5 32-28 5-1 28-32 ".repeat(2);
    let pdn = format!(r#"[GameType "21"] [FEN "B:WK32:BK1,K2,K3"] {shuffle} *"#);
    let review = reviewed(&record(&pdn));
    assert_eq!(review.moves().last().unwrap().score, Score::DRAW);
}

#[test]
fn a_stopped_step_changes_nothing() {
    let mut review = Review::new(record(SHOT).line());
    review.advance(&TableStore::default(), &AtomicBool::new(true));
    assert_eq!(review, Review::new(record(SHOT).line()));
}

#[test]
fn annotation_keeps_what_was_written_and_adds_nothing_the_second_time() {
    let mut game = record(&SHOT.replace("19-15", "19-15 {my idea [%clk 0:01:00]}"));
    let review = reviewed(&game);
    review.annotate(&mut game).unwrap();
    let once = game.to_string();
    let flowed = once.replace('\n', " ");
    let expected = "19-15?? {my idea [%clk 0:01:00]} {The losing move. It allows a three-for-one";
    assert!(flowed.contains(expected), "{once}");
    assert_eq!((flowed.matches("[%eval ").count(), flowed.matches("(1... ").count()), (4, 1));

    let mut again = record(&once);
    review.annotate(&mut again).unwrap();
    assert_eq!(again.to_string(), once);
    assert!(review.annotate(&mut record("11-15 *")).is_err());
}

#[test]
fn a_second_review_replaces_the_first_and_leaves_a_persons_marks_and_variations() {
    let annotated = |text: &str| {
        let mut game = record(text);
        reviewed(&game).annotate(&mut game).unwrap();
        game.to_string().replace('\n', " ")
    };
    let own = annotated(&SHOT.replace("19-15", "19-15! (23-18 {mine})"));
    assert!(own.contains("19-15! {The losing") && own.contains("(1... 23-18 {mine})"), "{own}");
    let outdated = annotated(
        &SHOT.replace("19-15", "19-15?! {mine Old remark. [%review ?! 28-24/1 2]} (28-24)"),
    );
    assert_eq!(outdated, annotated(&SHOT.replace("19-15", "19-15 {mine}")));
}

//! Reviews of short games whose mistakes are plain.

use std::sync::atomic::AtomicBool;

use kingme_engine::{Score, TableStore};
use kingme_pdn::{Record, Verdict};
use kingme_rules::{Color, Route};
use kingme_study::{Review, Severity};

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
        (21, "B:WK19:BK10", "10-15", "loses at once: 19x10"),
    ] {
        let reason = reason(game_type, fen, moves).unwrap_or_default();
        assert!(reason.starts_with(words), "{moves}: {reason}");
    }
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

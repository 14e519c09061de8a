//! Each limit is reached, and refuses what lies beyond it.

use kingme_pdn::{Cause, Reader, Record, Tags, Tree};

use crate::{games, record};

/// The refusal of a game, which must not cost the one after it.
fn cause(text: &str) -> Cause {
    let mut games = games(format!("{text}\n[Event \"next\"] 11-15 *"));
    assert_eq!(games.pop().unwrap().unwrap().number, 2);
    games.remove(0).unwrap_err().error.cause
}

#[test]
fn the_length_of_a_game() {
    let shuffle = "1-5 32-28 5-1 28-32 ".repeat(Tree::MOST_MOVES / 4);
    let game = format!("[FEN \"B:WK32:BK1\"] {shuffle}");
    assert_eq!(record(&record(&game).to_string()).line().routes().len(), Tree::MOST_MOVES);
    assert_eq!(cause(&(game + "1-5")), Cause::TooLong);
    assert_eq!(cause(&format!("11-15 {}", "()".repeat(Tree::MOST_MOVES + 1))), Cause::TooLong);
}

#[test]
fn the_nesting_of_variations() {
    let nested = |depth| format!("11-15 {}{}", "(9-13 ".repeat(depth), ")".repeat(depth));
    assert_eq!(
        record(&nested(Record::MOST_NESTING)).tree().walk().count(),
        Record::MOST_NESTING + 2
    );
    assert_eq!(cause(&nested(Record::MOST_NESTING + 1)), Cause::TooDeep);
    assert_eq!(cause(&("(".repeat(100_000) + "11-15")), Cause::TooDeep);
}

#[test]
fn the_number_of_tags() {
    let tags = |count| (0..count).map(|n| format!("[T{n} \"\"]")).collect::<String>() + "*";
    assert_eq!(record(&tags(Tags::MOST)).tags().iter().count(), Tags::MOST);
    assert_eq!(cause(&tags(Tags::MOST + 1)), Cause::TooManyTags);
}

#[test]
fn the_size_of_a_game_but_not_of_what_is_above_it() {
    let filler = "a".repeat(Record::MOST_BYTES);
    assert_eq!(cause(&format!("11-15 {{{filler}{filler}}} 22-18 *")), Cause::TooLarge);
    assert_eq!(record(&format!("{}\n11-15 22-18 15x22", &filler[9..])).plies(), 3);
    assert_eq!(Record::read((filler + " ").as_bytes()).unwrap_err().cause, Cause::TooLarge);
}

#[test]
fn the_size_of_an_upload() {
    let bytes = vec![0; Reader::MOST_UPLOAD_BYTES + 1];
    assert!(Reader::upload(&bytes[1..]).is_ok());
    assert_eq!(Reader::upload(&bytes).err().unwrap().cause, Cause::UploadTooLarge);
}

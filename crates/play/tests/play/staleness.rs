//! Commands that cross other events on the wire.

use kingme_play::Answer;
use kingme_rules::Color::{Black, White};

use crate::*;

#[test]
fn a_move_is_stale_after_a_move_or_a_takeback_and_from_the_future() {
    let mut game = pool(HERE);
    assert!(!game.is_stale(&route("11-15"), 0) && game.is_stale(&route("11-15"), 1));
    play(&mut game, "11-15");
    assert!(game.is_stale(&route("11-15"), 0));
    act(&mut game, Black, Action::Undo).unwrap();
    assert!(game.is_stale(&route("11-15"), 0) && !game.is_stale(&route("11-15"), 2));
}

#[test]
fn an_offer_spoils_no_move() {
    let mut game = pool(APART);
    act(&mut game, White, Action::OfferDraw).unwrap();
    assert!(!game.is_stale(&route("11-15"), 0));
}

#[test]
fn an_answer_fits_only_the_offer_that_was_seen() {
    let mut game = pool(APART);
    play(&mut game, "11-15");
    act(&mut game, Black, Action::Undo).unwrap();
    let seen = game.version();
    assert!(!game.is_stale(&Action::Accept, seen));
    act(&mut game, White, Action::Decline).unwrap();
    act(&mut game, Black, Action::OfferDraw).unwrap();
    assert!(game.is_stale(&Action::Accept, seen) && game.is_stale(&Action::Decline, seen));
}

#[test]
fn done_for_one_capture_is_not_done_for_the_leftovers_that_joined_it() {
    let split = Variations { split_the_rest: true, ..Variations::default() };
    let (mut game, done) = (shot_glass(DOUBLE_JUMP, APART, split), Action::Drink(Answer::Done));
    play(&mut game, "1-5 18-15 10x19x28");
    let capture = game.version();
    act(&mut game, Black, Action::Resign).unwrap();
    assert!(game.is_stale(&done, capture));

    let leftovers = game.version();
    act(&mut game, Black, done.clone()).unwrap();
    assert!(!game.is_stale(&done, leftovers), "both players drink at once");
}

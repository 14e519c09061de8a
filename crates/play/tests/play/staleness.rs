//! Commands that cross other events on the wire.

use kingme_play::{Answer, Phrase};
use kingme_rules::Color::{Black, White};

use crate::*;

fn is_stale(game: &Game, action: Action, seen: usize) -> bool {
    game.is_stale(&Command { by: Black, action }, seen)
}

#[test]
fn a_move_is_stale_after_a_move_or_a_takeback_and_from_the_future() {
    let mut game = pool(HERE);
    assert!(!is_stale(&game, route("11-15"), 0) && is_stale(&game, route("11-15"), 1));
    play(&mut game, "11-15");
    assert!(is_stale(&game, route("11-15"), 0));
    act(&mut game, Black, Action::Undo).unwrap();
    assert!(is_stale(&game, route("11-15"), 0) && !is_stale(&game, route("11-15"), 2));
}

#[test]
fn an_offer_spoils_no_move() {
    let mut game = pool(APART);
    act(&mut game, White, Action::OfferDraw).unwrap();
    assert!(!is_stale(&game, route("11-15"), 0));
}

#[test]
fn an_answer_fits_only_the_offer_that_was_seen() {
    let mut game = pool(APART);
    play(&mut game, "11-15");
    act(&mut game, Black, Action::Undo).unwrap();
    let seen = game.version();
    assert!(!is_stale(&game, Action::Accept, seen));
    act(&mut game, White, Action::Decline).unwrap();
    act(&mut game, Black, Action::OfferDraw).unwrap();
    assert!(is_stale(&game, Action::Accept, seen) && is_stale(&game, Action::Decline, seen));
}

#[test]
fn done_for_one_capture_is_not_done_for_the_leftovers_that_joined_it() {
    let split = Variations { split_the_rest: true, ..Variations::default() };
    let (mut game, done) = (shot_glass(DOUBLE_JUMP, APART, split), Action::Drink(Answer::Done));
    play(&mut game, "1-5 18-15 10x19x28");
    let capture = game.version();
    act(&mut game, Black, Action::Resign).unwrap();
    assert!(is_stale(&game, done.clone(), capture));

    let leftovers = game.version();
    act(&mut game, Black, done.clone()).unwrap();
    assert!(!is_stale(&game, done, leftovers), "both players drink at once");
}

#[test]
fn a_resignation_or_an_offer_outlasts_the_opponents_move_but_not_ones_own() {
    let mut game = pool(APART);
    play(&mut game, "11-15 23-19");
    for action in [Action::Resign, Action::OfferDraw] {
        assert!(!is_stale(&game, action.clone(), 1) && is_stale(&game, action, 0));
    }
}

#[test]
fn a_phrase_spoils_no_answer_lasts_until_it_is_read_and_cannot_be_said_for_ever() {
    let mut game = pool(APART);
    act(&mut game, White, Action::OfferDraw).unwrap();
    let said = [(); 4].map(|()| act(&mut game, White, Action::Say(Phrase::GoodLuck)).is_ok());
    assert_eq!((said, is_stale(&game, Action::Accept, 1)), ([true, true, true, false], false));
    act(&mut game, Black, Action::Say(Phrase::Thanks)).unwrap();
    play(&mut game, "11-15");
    assert_eq!(Vec::from_iter(game.remarks().iter().map(|it| it.phrase)), [Phrase::Thanks]);
    assert_eq!(
        act(&mut pool(HERE), Black, Action::Say(Phrase::Thanks)),
        Err(Refusal::NobodyToTell)
    );
}

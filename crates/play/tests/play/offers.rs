//! Draws, takebacks and rematches by consent.

use kingme_play::{Draw, Ending, Offer, Proposal};
use kingme_rules::Color::{Black, White};

use crate::*;

#[test]
fn only_the_other_side_answers_an_offer() {
    let mut game = pool(APART);
    assert_eq!(act(&mut game, White, Action::Accept), Err(Refusal::NoOffer));
    act(&mut game, Black, Action::OfferDraw).unwrap();
    assert_eq!(act(&mut game, Black, Action::Accept), Err(Refusal::NoOffer));
    assert_eq!(act(&mut game, Black, Action::Decline), Err(Refusal::NoOffer));
    assert_eq!(act(&mut game, Black, Action::OfferDraw), Err(Refusal::OfferOpen));
    act(&mut game, White, Action::Accept).unwrap();
    assert_eq!((game.ending(), game.offer()), (Some(Ending::Drawn(Draw::Agreed)), None));
}

#[test]
fn a_draw_offer_outlasts_its_own_move_and_lapses_at_the_reply() {
    let mut game = pool(APART);
    act(&mut game, Black, Action::OfferDraw).unwrap();
    play(&mut game, "11-15");
    assert_eq!(game.offer(), Some(Offer { by: Black, proposal: Proposal::Draw }));
    play(&mut game, "23-19");
    assert_eq!(game.offer(), None);
}

#[test]
fn a_declined_offer_waits_for_the_next_move() {
    let mut game = pool(APART);
    act(&mut game, Black, Action::OfferDraw).unwrap();
    act(&mut game, White, Action::Decline).unwrap();
    assert_eq!(act(&mut game, Black, Action::OfferDraw), Err(Refusal::AlreadyDeclined));
    play(&mut game, "11-15");
    assert!(act(&mut game, Black, Action::OfferDraw).is_ok());
}

#[test]
fn two_draw_offers_agree_and_two_takebacks_do_not() {
    let mut game = pool(APART);
    play(&mut game, "11-15 23-19");
    let mut other = game.clone();
    act(&mut game, Black, Action::OfferDraw).unwrap();
    assert_eq!(act(&mut game, White, Action::OfferDraw), Ok(Event::DrawAgreed));
    act(&mut other, Black, Action::Undo).unwrap();
    assert_eq!(act(&mut other, White, Action::Undo), Err(Refusal::OfferOpen));
}

#[test]
fn a_takeback_needs_consent_and_goes_back_to_the_askers_move() {
    for (asker, plies) in [(White, 1), (Black, 0)] {
        let mut game = pool(APART);
        play(&mut game, "11-15 23-19");
        act(&mut game, asker, Action::Undo).unwrap();
        assert_eq!(game.plies(), 2);
        assert_eq!(
            act(&mut game, !asker, Action::Accept),
            Ok(Event::TookBack { plies, erases_answers: false })
        );
        assert_eq!((game.position().turn(), game.offer()), (asker, None));
    }
}

#[test]
fn a_takeback_offer_lapses_at_anybodys_move() {
    for asker in Color::ALL {
        let mut game = pool(APART);
        play(&mut game, "11-15 23-19");
        act(&mut game, asker, Action::Undo).unwrap();
        play(&mut game, "8-11");
        assert_eq!(act(&mut game, !asker, Action::Accept), Err(Refusal::NoOffer));
    }
}

#[test]
fn a_rematch_is_agreed_once_and_only_after_the_end() {
    let mut game = pool(APART);
    assert_eq!(act(&mut game, Black, Action::Rematch), Err(Refusal::GameNotOver));
    act(&mut game, Black, Action::Resign).unwrap();
    assert!(matches!(act(&mut game, Black, Action::Rematch), Ok(Event::Offered(_))));
    assert_eq!(act(&mut game, White, Action::Rematch), Ok(Event::RematchAgreed));
    assert_eq!(act(&mut game, Black, Action::Rematch), Err(Refusal::RematchBegun));
}

#[test]
fn a_rematch_at_one_screen_is_immediate_and_swaps_the_computer() {
    let mut game = pool(computer_as(White));
    act(&mut game, Black, Action::Resign).unwrap();
    assert_eq!(act(&mut game, Black, Action::Rematch), Ok(Event::RematchAgreed));
    assert_eq!(game.settings().swapped(1).players, computer_as(Black));
}

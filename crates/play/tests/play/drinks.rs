//! Shot Glass: who drinks what, and when.

use kingme_drinks::Amount;
use kingme_play::Answer::{Done, Pass};
use kingme_rules::Color::{Black, White};

use crate::*;

fn after_the_double_jump(variations: Variations) -> Game {
    let mut game = shot_glass(DOUBLE_JUMP, HERE, variations);
    play(&mut game, "1-5 18-15 10x19x28");
    game
}

/// The halves on each waiting card.
fn cards(game: &Game) -> Vec<(Color, u32)> {
    game.drinks_waiting().map(|(side, serving)| (side, serving.amount().halves)).collect()
}

/// A side's halves: due, drunk and passed.
fn tally(game: &Game, side: Color) -> [u32; 3] {
    let bar = game.bar().unwrap();
    [bar.tally().due(side), bar.drunk(side), bar.passed(side)].map(|amount| amount.halves)
}

#[test]
fn the_owner_answers_one_card_before_play_goes_on() {
    for (answer, expected) in [(Done, [2, 2, 0]), (Pass, [2, 0, 2])] {
        let mut game = after_the_double_jump(Variations::default());
        assert_eq!(cards(&game), [(White, 2)]);
        assert!(game.playable_routes().is_empty());
        assert_eq!(act(&mut game, White, route("29-25")), Err(Refusal::DrinkFirst));
        assert_eq!(act(&mut game, Black, Action::Drink(answer)), Err(Refusal::NoDrinkDue));
        act(&mut game, White, Action::Drink(answer)).unwrap();
        assert_eq!(act(&mut game, White, Action::Drink(answer)), Err(Refusal::NoDrinkDue));
        assert_eq!(tally(&game, White), expected);
        play(&mut game, "29-25");
    }
}

#[test]
fn undo_cannot_undrink_a_glass() {
    for (answer, expected) in [(Some(Done), [0, 2, 0]), (Some(Pass), [0; 3]), (None, [0; 3])] {
        let mut game = after_the_double_jump(Variations::default());
        if let Some(answer) = answer {
            act(&mut game, White, Action::Drink(answer)).unwrap();
        }
        act(&mut game, Black, Action::Undo).unwrap();
        assert_eq!((tally(&game, White), cards(&game)), (expected, vec![]));
    }
}

#[test]
fn undo_does_not_serve_an_earlier_drink_again() {
    let mut game = after_the_double_jump(Variations::default());
    act(&mut game, White, Action::Drink(Done)).unwrap();
    play(&mut game, "29-25");
    act(&mut game, White, Action::Undo).unwrap();
    assert_eq!((tally(&game, White), cards(&game)), ([2, 2, 0], vec![]));
}

#[test]
fn the_last_capture_and_the_leftovers_are_one_card() {
    let mut game = shot_glass(LAST_MAN, HERE, Variations::default());
    play(&mut game, "14x23");
    assert_eq!(cards(&game), [(White, 2)]);
    act(&mut game, White, Action::Drink(Done)).unwrap();
    assert_eq!((cards(&game), game.bar().unwrap().tally().standing()), (vec![], 0));
}

#[test]
fn a_resignation_adds_the_leftovers_to_the_waiting_card() {
    let mut game = after_the_double_jump(Variations::default());
    act(&mut game, White, Action::Resign).unwrap();
    assert_eq!(cards(&game), [(White, 5)]);
}

#[test]
fn split_leftovers_give_each_side_a_card_the_losers_first() {
    let mut game = after_the_double_jump(Variations { split_the_rest: true, ..Default::default() });
    act(&mut game, White, Action::Drink(Done)).unwrap();
    act(&mut game, White, Action::Resign).unwrap();
    assert_eq!(cards(&game), [(White, 2), (Black, 1)]);
    act(&mut game, Black, Action::Drink(Pass)).unwrap();
    assert_eq!(cards(&game), [(White, 2)]);
}

#[test]
fn a_draw_makes_nothing_due() {
    let mut game = shot_glass(DOUBLE_JUMP, HERE, Variations::default());
    act(&mut game, Black, Action::OfferDraw).unwrap();
    act(&mut game, White, Action::Accept).unwrap();
    assert_eq!((cards(&game), game.bar().unwrap().tally().standing()), (vec![], 5));
}

#[test]
fn a_costly_crown_is_the_opponents_two_sips() {
    let variations = Variations { costly_crown: true, ..Variations::default() };
    let mut game = shot_glass("B:W12:B27", HERE, variations);
    play(&mut game, "27-31");
    let serving = game.bar().unwrap().waiting(White).unwrap();
    assert_eq!(serving.amount(), Amount { halves: 0, sips: 2 });
}

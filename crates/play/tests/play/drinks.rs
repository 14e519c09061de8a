//! Shot Glass: who drinks what, and when.

use kingme_drinks::{Account, Drink, Pour};
use kingme_play::Answer::{Done, Pass};
use kingme_play::{Answer, Heading, read_drink};
use kingme_rules::Color::{Black, White};

use crate::*;

fn after_the_double_jump(variations: Variations) -> Game {
    let mut game = shot_glass(DOUBLE_JUMP, HERE, variations);
    play(&mut game, "1-5 18-15 10x19x28");
    game
}

/// The halves on each waiting card.
fn cards(game: &Game) -> Vec<(Color, u32)> {
    game.drinks_waiting().map(|side| (side, waiting(game, side).halves)).collect()
}

/// A side's halves: due, drunk and passed.
fn tally(game: &Game, side: Color) -> [u32; 3] {
    let Account { due, drunk, passed } = game.ledger().unwrap().account(side);
    [due, drunk, passed].map(|measure| measure.amount.halves)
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
    assert_eq!((cards(&game), game.ledger().unwrap().tally().standing()), (vec![], 0));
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
    assert_eq!((cards(&game), game.ledger().unwrap().tally().standing()), (vec![], 5));
}

#[test]
fn a_costly_crown_is_the_opponents_two_sips() {
    let variations = Variations { costly_crown: true, ..Variations::default() };
    let mut game = shot_glass("B:W12:B27", HERE, variations);
    play(&mut game, "27-31");
    assert_eq!(waiting(&game, White), Amount { halves: 0, sips: 2 });
}

#[test]
fn a_capture_that_is_undone_and_made_again_is_served_once_unless_its_answer_went_too() {
    for (undo, expected) in [
        (Action::Undo, (vec![], [2, 2, 0])),
        (Action::UndoWithAnswers, (vec![(White, 2)], [2, 0, 0])),
    ] {
        let mut game = after_the_double_jump(Variations::default());
        act(&mut game, White, Action::Drink(Done)).unwrap();
        act(&mut game, Black, undo).unwrap();
        play(&mut game, "10x19x28");
        assert_eq!((cards(&game), tally(&game, White)), expected);
    }
}

#[test]
fn any_number_of_the_glasses_can_be_passed() {
    let mut game = after_the_double_jump(Variations::default());
    act(&mut game, White, Action::Resign).unwrap();
    assert!(act(&mut game, White, Action::Drink(Answer::passing([5]).unwrap())).is_err());
    act(&mut game, White, Action::Drink(Answer::passing([0, 4]).unwrap())).unwrap();
    assert_eq!(tally(&game, White), [5, 3, 2]);
}

#[test]
fn a_drink_and_a_limit_go_along_to_the_rematch_and_stay_out_of_another_readers_record() {
    let card = |game: &Game, side| Pour::describe(&game.ledger().unwrap().card(side)).join(", ");
    let mut game = shot_glass(DOUBLE_JUMP, HERE, Variations::default());
    // 1 g, and a half glass has 0.78 g.
    act(&mut game, White, Action::Choose(read_drink("cider 4,5 %").ok(), "0.1 who".parse().ok()))
        .unwrap();
    play(&mut game, "1-5 18-15 10x19x28");
    assert_eq!(card(&game, White), "1 half glass of cider, 1 half glass of water");
    act(&mut game, White, Action::Drink(Done)).unwrap();
    act(&mut game, White, Action::Choose(Some(Drink::water()), "0.1 who".parse().ok())).unwrap();
    act(&mut game, White, Action::Resign).unwrap();
    act(&mut game, White, Action::Drink(Pass)).unwrap();

    let [own, others] =
        [White, Black].map(|reader| game.to_pdn_for(&[reader], None, &Heading::default()));
    for secret in ["Limit", "water", "pass", "at 0%"] {
        assert!(own.contains(secret) && !others.contains(secret), "{secret}: {own}{others}");
    }
    let next = game.rematch(1).drinkers.black;
    assert_eq!(
        (next.switch, next.limit.unwrap().grams(), next.earlier_micrograms),
        (Some(Drink::water()), 1.0, 781_110)
    );
}

#[test]
fn a_rematch_shows_no_switch_and_counts_the_glasses_that_still_wait() {
    let mut game = after_the_double_jump(Variations::default());
    act(&mut game, Black, Action::Choose(Some(Drink::water()), None)).unwrap();
    let next = Game::new(game.rematch(1)).unwrap();
    let ledger = next.ledger().unwrap();
    assert_eq!(
        (ledger.filled_with(), ledger.own_drink(White)),
        (&Pair::Beer.drinks(), Drink::water())
    );
    assert_eq!(ledger.micrograms_drunk(Black), 2 * 867_900);
}

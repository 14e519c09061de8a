//! Moves, and the ways in which a game ends.

use kingme_play::{Draw, Ending, Loss};
use kingme_rules::Color::{Black, White};
use kingme_rules::{ClubRules, Defeat, DrawRule};

use crate::*;

#[test]
fn the_sides_take_turns() {
    let mut game = pool(HERE);
    assert_eq!(act(&mut game, White, route("22-18")), Err(Refusal::NotYourTurn));
    play(&mut game, "11-15");
    assert_eq!(act(&mut game, Black, route("9-13")), Err(Refusal::NotYourTurn));
    play(&mut game, "22-18");
    let refusal = act(&mut game, Black, route("9-13")).unwrap_err();
    assert_eq!(refusal.to_string(), "You must capture: 15x22");
    assert_eq!((game.plies(), game.version()), (2, 2));
}

#[test]
fn a_multi_jump_is_one_move_and_is_stored_in_full() {
    let mut game = pool_from(DOUBLE_JUMP, HERE);
    play(&mut game, "1-5 18-15");
    assert!(matches!(act(&mut game, Black, route("10x19")), Err(Refusal::Move(_))));
    let event = act(&mut game, Black, route("10x28")).unwrap();
    assert_eq!(serde_json::to_string(&event).unwrap(), r#"{"moved":"10-19-28"}"#);
    assert_eq!((game.plies(), game.position().turn()), (3, White));
}

#[test]
fn a_finished_game_takes_no_more_play() {
    let mut game = pool_from(LAST_MAN, APART);
    play(&mut game, "14x23");
    assert_eq!(game.ending(), Some(Ending::Lost(White, Loss::Defeat(Defeat::NoPieces))));
    assert!(game.playable_routes().is_empty());
    for action in [route("23-26"), Action::Resign, Action::OfferDraw, Action::ClaimAbsence] {
        assert_eq!(act(&mut game, Black, action), Err(Refusal::GameOver));
    }
}

#[test]
fn a_side_is_blocked_only_on_its_own_turn() {
    let blocked = Some(Ending::Lost(White, Loss::Defeat(Defeat::Blocked)));
    assert_eq!(pool_from("W:WK4:B8,11", HERE).ending(), blocked);
    assert_eq!(pool_from("B:WK4:B8,11", HERE).ending(), None);
}

#[test]
fn either_side_resigns_at_any_time() {
    let mut game = pool(APART);
    act(&mut game, White, Action::Resign).unwrap();
    let names = ByColor { black: "Ann", white: "Bob" };
    assert_eq!(game.ending().unwrap().describe(names), "Ann wins: Bob resigned");
}

#[test]
fn a_draw_rule_ends_the_game_or_waits_for_a_claim() {
    let drawn = Some(Ending::Drawn(Draw::Rule(DrawRule::Repetition)));
    let mut automatic = lone_kings(HERE, DrawMode::Automatic);
    play(&mut automatic, SHUFFLE);
    assert_eq!(automatic.ending(), drawn);

    for claimant in Color::ALL {
        let mut game = lone_kings(APART, DrawMode::Claimed);
        assert_eq!(act(&mut game, claimant, Action::ClaimDraw), Err(Refusal::NoDrawToClaim));
        play(&mut game, SHUFFLE);
        assert_eq!((game.ending(), game.claimable_draw()), (None, Some(DrawRule::Repetition)));
        act(&mut game, claimant, Action::ClaimDraw).unwrap();
        assert_eq!(game.ending(), drawn);
    }
}

#[test]
fn a_repetition_that_is_played_past_cannot_be_claimed() {
    let mut game = lone_kings(APART, DrawMode::Claimed);
    play(&mut game, SHUFFLE);
    play(&mut game, "1-6");
    assert_eq!(act(&mut game, White, Action::ClaimDraw), Err(Refusal::NoDrawToClaim));
}

#[test]
fn only_an_opponent_at_another_screen_can_be_absent() {
    assert_eq!(act(&mut pool(HERE), Black, Action::ClaimAbsence), Err(Refusal::OpponentPresent));
    let mut game = pool(APART);
    assert_eq!(act(&mut game, Black, Action::ClaimAbsence), Err(Refusal::YourTurn));
    play(&mut game, "11-15");
    act(&mut game, Black, Action::ClaimAbsence).unwrap();
    assert_eq!(game.ending(), Some(Ending::Lost(White, Loss::Left)));
}

#[test]
fn an_endless_game_is_cut_short_but_can_be_finished() {
    let mut game = pool(computer_as(White));
    while act(&mut game, Black, route("11-15")).is_ok()
        && act(&mut game, Black, Action::Undo).is_ok()
    {}
    assert_eq!(act(&mut game, Black, Action::Undo), Err(Refusal::TooLong(10_000)));
    assert_eq!(act(&mut game, Black, Action::Resign), Ok(Event::Resigned(Black)));
}

#[test]
fn pools_repetition_draws_only_under_club_rules() {
    for (club_rules, drawn) in [(ClubRules::On, true), (ClubRules::Off, false)] {
        let fen = Some("B:WK32:BK1".into());
        let mut game = Game::new(Settings { fen, club_rules, ..Settings::default() }).unwrap();
        play(&mut game, SHUFFLE);
        assert_eq!(game.ending().is_some(), drawn);
    }
}

//! Undo at one screen.

use kingme_rules::Color::{Black, White};

use crate::*;

fn undo(game: &mut Game) -> Result<Event, Refusal> {
    act(game, game.undoer(), Action::Undo)
}

#[test]
fn between_people_it_takes_back_one_whole_turn() {
    let mut game = pool_from(DOUBLE_JUMP, HERE);
    assert_eq!(undo(&mut game), Err(Refusal::NothingToUndo));
    play(&mut game, "1-5 18-15");
    let before = game.line().clone();
    play(&mut game, "10x19x28");
    undo(&mut game).unwrap();
    assert_eq!(*game.line(), before);
}

#[test]
fn against_the_computer_it_gives_the_person_the_move() {
    let mut game = pool(computer_as(White));
    for moves in ["11-15", "11-15 23-19"] {
        play(&mut game, moves);
        assert_eq!(undo(&mut game), Ok(Event::TookBack { plies: 0, erases_answers: false }));
    }
}

#[test]
fn the_computers_opening_move_stays() {
    let mut game = pool(computer_as(Black));
    play(&mut game, "11-15");
    assert_eq!(undo(&mut game), Err(Refusal::NothingToUndo));
}

#[test]
fn it_reopens_a_game_that_ended_on_the_board() {
    let mut won = pool_from(LAST_MAN, HERE);
    play(&mut won, "14x23");
    let mut drawn = lone_kings(HERE, DrawMode::Automatic);
    play(&mut drawn, SHUFFLE);
    for mut game in [won, drawn] {
        undo(&mut game).unwrap();
        assert!(game.ending().is_none() && game.awaits_move());
    }
}

#[test]
fn it_reopens_no_resignation_no_game_apart_and_none_with_a_rematch() {
    let mut resigned = pool(HERE);
    play(&mut resigned, "11-15");
    act(&mut resigned, White, Action::Resign).unwrap();
    assert_eq!(undo(&mut resigned), Err(Refusal::GameOver));

    let mut apart = pool_from(LAST_MAN, APART);
    play(&mut apart, "14x23");
    assert_eq!(undo(&mut apart), Err(Refusal::GameOver));

    let mut followed = pool_from(LAST_MAN, HERE);
    play(&mut followed, "14x23");
    act(&mut followed, Black, Action::Rematch).unwrap();
    assert_eq!(undo(&mut followed), Err(Refusal::RematchBegun));
}

#[test]
fn a_shared_screen_acts_for_the_side_that_an_action_suits() {
    let mut game = pool(HERE);
    play(&mut game, "11-15");
    act(&mut game, White, Action::OfferDraw).unwrap();
    assert_eq!(game.actor(&Action::Undo, &Color::ALL), Some(Black));
    assert_eq!(game.actor(&Action::Accept, &Color::ALL), Some(Black));
    assert_eq!(game.actor(&Action::Resign, &Color::ALL), Some(White));
    assert_eq!(game.actor(&Action::Resign, &[Black]), Some(Black));
    assert_eq!(game.actor(&Action::Resign, &[]), None);
}

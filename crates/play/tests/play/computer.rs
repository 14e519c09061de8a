//! The computer as a source of commands.

use std::sync::atomic::AtomicBool;

use kingme_engine::TableStore;
use kingme_play::Answer;
use kingme_rules::Color::{Black, White};

use crate::*;

fn command(game: &Game) -> Option<Command> {
    game.computer_command(&TableStore::default(), &AtomicBool::new(false))
}

fn action(game: &Game) -> Action {
    command(game).unwrap().action
}

#[test]
fn it_moves_on_its_own_turn_and_a_seed_repeats_it() {
    let mut game = pool(computer_as(White));
    assert_eq!((game.computer_to_act(), command(&game)), (None, None));
    play(&mut game, "11-15");
    let reply = command(&game).unwrap();
    assert_eq!(command(&game).as_ref(), Some(&reply));
    assert!(matches!(game.apply(&reply, Duration::ZERO), Ok(Event::Moved(_))));
}

#[test]
fn it_drinks_before_it_moves_and_after_it_has_lost() {
    for (fen, moves) in [(DOUBLE_JUMP, "1-5 18-15 10x19x28"), (LAST_MAN, "14x23")] {
        let mut game = shot_glass(fen, computer_as(White), Variations::default());
        play(&mut game, moves);
        assert_eq!(action(&game), Action::Drink(Answer::Done));
    }
}

#[test]
fn it_takes_a_draw_when_behind_and_not_when_ahead_whoever_is_to_move() {
    for turn in ["B", "W"] {
        for (computer, answer) in [(White, Action::Accept), (Black, Action::Decline)] {
            let mut game = pool_from(&format!("{turn}:W29,30:B1,2,3,4,5,6"), computer_as(computer));
            act(&mut game, !computer, Action::OfferDraw).unwrap();
            assert_eq!(command(&game), Some(Command { by: computer, action: answer }));
        }
    }
}

#[test]
fn it_takes_a_level_draw_only_after_twenty_moves() {
    for (shuffles, answer) in [(4, Action::Decline), (5, Action::Accept)] {
        let mut game = lone_kings(computer_as(White), DrawMode::Claimed);
        (0..shuffles).for_each(|_| play(&mut game, SHUFFLE));
        act(&mut game, Black, Action::OfferDraw).unwrap();
        assert_eq!(action(&game), answer);
    }
}

#[test]
fn it_claims_a_draw_only_if_it_has_nothing_better() {
    let (kind, fen) = (Kind::Checkers(Rules::English), "WK32:BK1,2,3,4");
    for (computer, turn, shuffle) in
        [(Black, "B", "1-5 32-28 5-1 28-32"), (White, "W", "32-28 1-5 28-32 5-1")]
    {
        let (fen, players) = (Some(format!("{turn}:{fen}")), computer_as(computer));
        let draws = DrawMode::Claimed;
        let mut game =
            Game::new(Settings { kind, fen, players, draws, ..Settings::default() }).unwrap();
        (0..2).for_each(|_| play(&mut game, shuffle));
        assert_eq!(action(&game) == Action::ClaimDraw, computer == White);
    }
}

/// A refusal would leave whoever runs the game asking the computer again forever.
#[test]
fn it_may_still_reply_in_a_game_that_has_reached_its_limit() {
    let mut game = pool(computer_as(Black));
    play(&mut game, "11-15");
    act(&mut game, White, Action::OfferDraw).unwrap();
    while act(&mut game, White, route("23-19")).is_ok()
        && act(&mut game, White, Action::Undo).is_ok()
    {}
    assert_eq!((game.version(), game.computer_to_act()), (9_999, Some(Black)));
    game.apply(&command(&game).unwrap(), Duration::ZERO).unwrap();
    assert_eq!(game.version(), 10_000, "as many moves as a record holds");
}

#[test]
fn two_computers_finish_a_game_with_no_command_refused() {
    for seed in 0..6 {
        let variations = Variations { split_the_rest: true, ..Variations::default() };
        let mut game = Game::new(Settings {
            kind: Kind::ShotGlass { variations, drinks: Pair::Beer },
            players: Players::Here(ByColor::from_fn(|_| Level::new(2))),
            draws: DrawMode::Claimed,
            seed,
            ..Settings::default()
        })
        .unwrap();
        while let Some(command) = command(&game) {
            game.apply(&command, Duration::ZERO).unwrap();
            assert!(game.version() < 2000, "seed {seed}");
        }
        assert!(game.ending().is_some() && game.drinks_waiting().next().is_none());
    }
}

#[test]
fn hints_are_for_a_person_to_move_at_one_screen() {
    let hint = |players| {
        pool_from(LAST_MAN, players).hint(&TableStore::default(), &AtomicBool::new(false))
    };
    assert_eq!(hint(HERE).unwrap().to_string(), "14x23");
    assert!(hint(computer_as(White)).is_some());
    assert_eq!((hint(computer_as(Black)), hint(APART)), (None, None));
}

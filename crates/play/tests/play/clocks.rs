//! Clocks, in games of 100 seconds a side and 5 a turn.

use kingme_play::{Answer, Ending, LONGEST_DRINK_PAUSE, Loss, TimeControl};
use kingme_rules::Color::{Black, White};

use crate::*;

fn timed() -> Players {
    Players::Apart(Some(TimeControl::new(100, 5).unwrap()))
}

/// Black's and White's seconds.
fn left(game: &Game, second: u64) -> [u64; 2] {
    let now = Duration::from_secs(second);
    [Black, White].map(|side| game.clock().unwrap().left(side, now).as_secs())
}

/// Black thinks for 20 seconds over the double jump, and makes it at second 30.
fn jump_at_30(mut game: Game) -> Game {
    play_at(&mut game, 10, "1-5 18-15");
    play_at(&mut game, 30, "10x19x28");
    game
}

#[test]
fn time_runs_once_both_sides_have_moved() {
    let mut game = pool(timed());
    play_at(&mut game, 1000, "11-15");
    assert_eq!(game.tick(Duration::from_secs(2000)), None);
    play_at(&mut game, 2000, "23-19");
    assert_eq!(left(&game, 2007), [93, 100]);
}

#[test]
fn a_turn_gets_one_increment_however_many_hops() {
    let game = jump_at_30(pool_from(DOUBLE_JUMP, timed()));
    assert_eq!(left(&game, 33), [85, 97]);
}

#[test]
fn a_takeback_restores_both_clocks() {
    let mut game = jump_at_30(pool_from(DOUBLE_JUMP, timed()));
    play_at(&mut game, 40, "29-25");
    act_at(&mut game, 45, White, Action::Undo).unwrap();
    act_at(&mut game, 50, Black, Action::Accept).unwrap();
    assert_eq!([left(&game, 50), left(&game, 52)], [[85, 100], [85, 98]]);

    act_at(&mut game, 55, White, Action::Undo).unwrap();
    act_at(&mut game, 60, Black, Action::Accept).unwrap();
    assert_eq!((game.plies(), left(&game, 999)), (1, [100, 100]));
}

#[test]
fn an_open_offer_stops_no_clock() {
    let mut game = jump_at_30(pool_from(DOUBLE_JUMP, timed()));
    act_at(&mut game, 31, White, Action::OfferDraw).unwrap();
    assert_eq!(left(&game, 40), [85, 90]);
}

#[test]
fn the_clocks_stand_still_until_the_drink_is_answered() {
    let mut game = jump_at_30(shot_glass(DOUBLE_JUMP, timed(), Variations::default()));
    assert_eq!(left(&game, 70), [85, 100]);
    act_at(&mut game, 70, White, Action::Drink(Answer::Pass)).unwrap();
    assert_eq!(left(&game, 73), [85, 97]);
}

#[test]
fn a_drink_stops_them_for_a_minute_at_most() {
    assert_eq!(LONGEST_DRINK_PAUSE.as_secs(), 60);
    let mut game = jump_at_30(shot_glass(DOUBLE_JUMP, timed(), Variations::default()));
    assert_eq!([left(&game, 90), left(&game, 100)], [[85, 100], [85, 90]]);
    assert_eq!(game.clock().unwrap().deadline(), Some(Duration::from_secs(190)));
    act_at(&mut game, 100, White, Action::Drink(Answer::Done)).unwrap();
    assert_eq!(left(&game, 101), [85, 89]);
}

#[test]
fn the_flag_falls_at_the_deadline_and_no_late_command_beats_it() {
    let mut game = jump_at_30(pool_from(DOUBLE_JUMP, timed()));
    assert_eq!(game.tick(Duration::from_millis(129_999)), None);
    assert_eq!(act_at(&mut game, 130, White, route("29-25")), Err(Refusal::GameOver));
    assert_eq!(act_at(&mut game, 130, Black, Action::Resign), Err(Refusal::GameOver));
    assert_eq!(game.tick(Duration::from_secs(130)), Some(Event::TimeRanOut));
    assert_eq!(game.ending(), Some(Ending::Lost(White, Loss::Time)));
    assert_eq!((game.tick(Duration::from_secs(999)), left(&game, 999)), (None, [85, 0]));
}

#[test]
fn the_end_of_the_game_stops_them() {
    let mut game = jump_at_30(pool_from(DOUBLE_JUMP, timed()));
    act_at(&mut game, 40, Black, Action::Resign).unwrap();
    assert_eq!(left(&game, 999), [85, 90]);
}

#[test]
fn the_last_moment_that_there_is_overflows_nothing() {
    let mut game = shot_glass("B:W18,29:B14", timed(), Variations::default());
    play_at(&mut game, u64::MAX, "14x23");
    act_at(&mut game, u64::MAX, White, Action::Drink(Answer::Done)).unwrap();
    play_at(&mut game, u64::MAX, "29-25");
    assert_eq!(game.clock().unwrap().deadline(), Some(Duration::MAX));
}

#[test]
fn a_time_control_has_limits() {
    assert!(TimeControl::new(1, 0).is_ok() && TimeControl::new(10_800, 180).is_ok());
    for (seconds, increment) in [(0, 5), (10_801, 0), (60, 181), (u32::MAX, u32::MAX)] {
        assert!(TimeControl::new(seconds, increment).is_err());
    }
}

#[test]
fn a_loss_on_time_makes_the_leftovers_due() {
    let mut game = jump_at_30(shot_glass(DOUBLE_JUMP, timed(), Variations::default()));
    assert_eq!(game.tick(Duration::from_secs(190)), Some(Event::TimeRanOut));
    assert_eq!(waiting(&game, White).halves, 5);
}

#[test]
fn over_days_each_move_has_its_own_time_from_the_start_and_nobody_is_absent() {
    const DAY: u64 = 86_400;
    let mut game = shot_glass(
        DOUBLE_JUMP,
        Players::Apart(TimeControl::over_days(3).ok()),
        Variations::default(),
    );
    let deadline = |game: &Game| game.clock().unwrap().deadline().map(|it| it.as_secs() / DAY);
    assert_eq!((deadline(&game), game.begin(Duration::from_secs(DAY))), (None, Some(Event::Began)));
    assert_eq!(deadline(&game), Some(4));
    play_at(&mut game, 3 * DAY, "1-5 18-15 10x19x28");
    assert_eq!(act_at(&mut game, 5 * DAY, Black, Action::ClaimAbsence), Err(Refusal::NotLive));
    assert_eq!(
        [6 * DAY - 1, 6 * DAY].map(|it| game.tick(Duration::from_secs(it))),
        [None, Some(Event::TimeRanOut)]
    );
    assert!(TimeControl::over_days(2).is_err());
}

use kingme_rules::Rules::{Brazilian, English, Pool, PoolForward, Russian};
use kingme_rules::{
    ClubRules, Color, Defeat, DrawRule, Illegal, Line, Outcome, Position, Route, Rules,
};

use crate::position;

fn line(rules: Rules, fen: &str) -> Line {
    Line::new(position(rules, fen))
}

fn play(line: &mut Line, moves: &str) {
    for text in moves.split_whitespace() {
        line.play(line.position().parse_move(text).unwrap()).unwrap();
    }
}

/// Plays king moves that capture nothing and repeat nothing, until a position that suits `goal`.
fn wander_to(line: &mut Line, plies: usize, goal: &dyn Fn(&Position) -> bool) -> bool {
    let here = *line.position();
    if plies == 0 {
        return goal(&here);
    }
    let quiet = |route: &Route| {
        !route.as_move().is_capture() && here.kings(here.turn()).contains(route.as_move().from())
    };
    for route in here.routes().into_iter().filter(quiet) {
        let fresh = !line.positions().contains(&here.play(route.as_move()).unwrap());
        line.play(route).unwrap();
        if fresh && wander_to(line, plies - 1, goal) {
            return true;
        }
        line.undo();
    }
    false
}

fn wander(line: &mut Line, plies: usize) {
    let calm = |position: &Position| !position.must_capture();
    assert!(wander_to(line, plies, &calm));
}

fn assert_drawn_after(mut line: Line, plies: usize, rule: DrawRule) {
    wander(&mut line, plies);
    assert_eq!(line.outcome(), Some(Outcome::Draw(rule)));
    assert_eq!((line.draw_counts().plies_left(), line.draw_counts().expired()), (0, Some(rule)));
    for left in 1..=plies as u32 {
        line.undo();
        assert_eq!(line.outcome(), None);
        assert_eq!((line.draw_counts().plies_left(), line.draw_counts().expired()), (left, None));
    }
}

fn done(line: &Line, rule: DrawRule) -> Option<u32> {
    line.counts().into_iter().find(|count| count.rule == rule).map(|count| count.done)
}

const KINGS_AND_MEN: &str = "B:WK30,K31,21:BK2,K3,5";
const THREE_TO_ONE: &str = "WK2,K7,K13:BK28";

#[test]
fn each_rule_set_has_its_count_of_quiet_moves() {
    for (rules, plies, rule) in [
        (Pool, 80, DrawRule::FortyWithoutCapture),
        (PoolForward, 80, DrawRule::FortyWithoutCapture),
        (English, 80, DrawRule::FortyKingMoves),
        (Russian, 30, DrawRule::FifteenKingMoves),
        (Brazilian, 30, DrawRule::FifteenKingMoves),
    ] {
        assert_drawn_after(line(rules, KINGS_AND_MEN), plies, rule);
    }
}

#[test]
fn a_mans_step_resets_the_count_except_in_pool() {
    for (rules, plies, rule) in [
        (Pool, 79, DrawRule::FortyWithoutCapture),
        (English, 80, DrawRule::FortyKingMoves),
        (Russian, 30, DrawRule::FifteenKingMoves),
    ] {
        let mut line = line(rules, KINGS_AND_MEN);
        play(&mut line, "5-9");
        assert_drawn_after(line, plies, rule);
    }
}

#[test]
fn a_capture_resets_the_count() {
    let mut line = Line::new(Position::start(Pool));
    play(&mut line, "11-15 22-18");
    assert_eq!(done(&line, DrawRule::FortyWithoutCapture), Some(1));
    play(&mut line, "15x22");
    assert_eq!(done(&line, DrawRule::FortyWithoutCapture), Some(0));
}

#[test]
fn the_third_repetition_draws_unless_pools_club_rules_are_off() {
    for rules in Rules::ALL {
        for club in [ClubRules::On, ClubRules::Off] {
            let mut line = Line::with_club_rules(position(rules, "B:WK29:BK1"), club);
            play(&mut line, "1-5 29-25 5-1 25-29 1-5 29-25 5-1");
            assert_eq!(line.outcome(), None);
            play(&mut line, "25-29");
            let off = club == ClubRules::Off && matches!(rules, Pool | PoolForward);
            assert_eq!(line.outcome(), (!off).then_some(Outcome::Draw(DrawRule::Repetition)));
        }
    }
}

#[test]
fn the_13_count_ends_on_the_lone_kings_13th_move() {
    for rules in [Pool, PoolForward] {
        assert_drawn_after(line(rules, &format!("W:{THREE_TO_ONE}")), 26, DrawRule::ThirteenCount);
        assert_drawn_after(line(rules, &format!("B:{THREE_TO_ONE}")), 25, DrawRule::ThirteenCount);
    }
}

#[test]
fn the_13_count_draws_even_if_the_king_would_be_taken_next() {
    let mut line = line(Pool, &format!("B:{THREE_TO_ONE}"));
    assert!(wander_to(&mut line, 25, &Position::must_capture));
    assert_eq!(line.outcome(), Some(Outcome::Draw(DrawRule::ThirteenCount)));
}

#[test]
fn the_13_count_needs_exactly_three_kings_and_no_men() {
    for fen in
        ["W:WK2,K7,K13,K21:BK28", "W:WK2,K7,K13,21:BK28", "W:WK2,K7,13:BK28", "W:WK2,K7,K13:BK28,4"]
    {
        assert_eq!(done(&line(Pool, fen), DrawRule::ThirteenCount), None, "{fen}");
    }
    assert_eq!(done(&line(English, &format!("W:{THREE_TO_ONE}")), DrawRule::ThirteenCount), None);
    let mut crowning = line(Pool, "W:WK2,K13,8:BK28");
    play(&mut crowning, "8-3");
    assert_eq!(done(&crowning, DrawRule::ThirteenCount), Some(0));
}

#[test]
fn the_13_count_runs_on_after_a_capture() {
    let mut line = line(Pool, "B:WK2,K13,K24:BK28");
    play(&mut line, "28x19");
    assert_drawn_after(line, 24, DrawRule::ThirteenCount);
}

#[test]
fn without_club_rules_three_kings_have_40_moves() {
    let line = Line::with_club_rules(position(Pool, &format!("W:{THREE_TO_ONE}")), ClubRules::Off);
    assert_drawn_after(line, 80, DrawRule::FortyWithoutCapture);
}

#[test]
fn russian_kings_have_15_moves_to_beat_a_lone_king_whatever_their_men_do() {
    for rules in [Russian, Brazilian] {
        let mut line = line(rules, "W:WK2,K7,K13,29:BK28");
        play(&mut line, "29-25");
        assert_drawn_after(line, 29, DrawRule::FifteenAgainstLoneKing);
    }
}

#[test]
fn a_win_outranks_a_count_that_ends_on_it() {
    let mut line = line(Pool, "B:WK2,K15,K24:BK28");
    play(&mut line, "28x19x10");
    assert!(wander_to(&mut line, 23, &Position::must_capture));
    line.play(line.position().routes().remove(0)).unwrap();
    assert_eq!(done(&line, DrawRule::ThirteenCount), Some(13));
    assert_eq!(line.outcome(), Some(Outcome::Win(Color::Black, Defeat::NoPieces)));
}

#[test]
fn counts_are_shown_once_they_matter() {
    let shown = |line: &Line| -> Vec<String> {
        line.counts().iter().filter(|count| count.matters()).map(ToString::to_string).collect()
    };
    let mut quiet = line(Pool, KINGS_AND_MEN);
    wander(&mut quiet, 40);
    assert_eq!(shown(&quiet), ["No capture for 20 of 40 moves"]);
    quiet.undo();
    assert!(shown(&quiet).is_empty());
    let hunt = line(Pool, &format!("W:{THREE_TO_ONE}"));
    assert_eq!(shown(&hunt), ["13 count: the lone king has made 0 of 13 moves"]);
}

#[test]
fn a_line_refuses_a_route_of_another_position() {
    let route = position(Pool, "W:W15:B19").routes().remove(0);
    assert_eq!(Line::new(Position::start(Pool)).play(route), Err(Illegal::OtherPosition));
}

#[test]
fn a_draw_names_its_rule() {
    for (rule, reason) in [
        (DrawRule::FortyWithoutCapture, "40 moves passed without a capture"),
        (DrawRule::FortyKingMoves, "40 moves passed with no capture and no man moved"),
        (DrawRule::FifteenKingMoves, "15 moves passed with no capture and no man moved"),
        (DrawRule::ThirteenCount, "the lone king outlasted the 13 count"),
        (DrawRule::FifteenAgainstLoneKing, "the kings did not beat the lone king in 15 moves"),
    ] {
        assert_eq!(rule.to_string(), reason);
    }
}

#[test]
fn four_russian_kings_start_the_count_too() {
    let four = line(Russian, "W:WK2,K7,K13,K21:BK28");
    assert_eq!(done(&four, DrawRule::FifteenAgainstLoneKing), Some(0));
}

#[test]
fn an_outcome_is_told_in_words() {
    let told = |fen| line(Pool, fen).outcome().unwrap().to_string();
    assert_eq!(told("W:W:B1"), "Black wins: White has no pieces left");
    assert_eq!(told("B:W32:B28"), "White wins: Black has no legal move");
    let drawn = Outcome::Draw(DrawRule::FortyWithoutCapture);
    assert_eq!(drawn.to_string(), "Draw: 40 moves passed without a capture");
}

#[test]
fn a_mans_capture_restarts_the_count_of_king_moves() {
    let mut game = line(English, "B:W18,K32:B14,K1");
    let count = |game: &Line| done(game, DrawRule::FortyKingMoves);
    play(&mut game, "14x23 32-28");
    assert_eq!(count(&game), Some(0));
    play(&mut game, "1-5");
    assert_eq!(count(&game), Some(1));
}

#[test]
fn the_russian_count_ends_when_a_third_king_is_lost() {
    let mut game = line(Russian, "B:WK1,K15,K31:BK4");
    play(&mut game, "4x18");
    assert_eq!(done(&game, DrawRule::FifteenAgainstLoneKing), None);
}

#[test]
fn a_line_plays_a_move_by_its_own_route_and_refuses_a_foreign_one() {
    let mut game = Line::new(Position::start(Pool));
    let moves = game.position().legal_moves();
    game.play_move(moves[3]).unwrap();
    assert_eq!(game.play_move(moves[3]), Err(Illegal::OtherPosition));
    assert_eq!(game.routes().iter().map(Route::as_move).collect::<Vec<_>>(), [moves[3]]);
    assert_ne!(game.position().legal_moves(), moves);
}

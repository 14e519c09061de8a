use kingme_engine::{Engine, Limits, Score};
use kingme_rules::{ClubRules, DrawRule, Line, Outcome, Position, Rules};

use crate::{GO_ON, after, line, play, search, written};

/// Three kings, two moves of the lone king short of catching it, after it has made `moves` already.
fn hunt(club: ClubRules, moves: usize) -> Line {
    let start = Position::from_fen(Rules::Pool, "W:WK2,K18,K32:BK1").unwrap();
    let triangles = moves % 2;
    let to_and_fro = "2-20 1-10 20-2 10-1 ".repeat(moves / 2 - triangles);
    let triangle = "2-20 1-10 20-11 10-19 11-2 19-1 ".repeat(triangles);
    after(Line::with_club_rules(start, club), &(to_and_fro + &triangle))
}

#[test]
fn the_thirteenth_move_saves_the_lone_king_and_the_twelfth_does_not() {
    // One engine for all, so that a score kept from another count would show.
    let mut engine = Engine::new();
    for (moves, score) in [(10, Score::win_in(5)), (11, Score::DRAW), (10, Score::win_in(5))] {
        let analysis =
            engine.search(&hunt(ClubRules::On, moves), Limits::depth(8), &GO_ON).unwrap();
        assert_eq!(analysis.score, score, "after {moves} moves");
    }
    assert_eq!(search(&hunt(ClubRules::Off, 11), 8).score, Score::win_in(5));
}

#[test]
fn a_game_that_goes_on_past_a_count_is_still_played_to_win() {
    let line = hunt(ClubRules::On, 14);
    assert_eq!(line.draw_counts().expired(), Some(DrawRule::ThirteenCount));
    assert_eq!(search(&line, 8).score, Score::win_in(5));
}

#[test]
fn a_win_outranks_the_count_that_ends_on_it() {
    let waiting = "4-8 32-28 8-4 28-32 ".repeat(19);
    let start = line(Rules::English, "B:WK3,K12,K15,K16,K32:BK4");
    let mut line = after(start, &(waiting + "4-8 16-11 8-4"));
    let analysis = search(&line, 6);
    assert_eq!(analysis.score, Score::win_in(1));
    play(&mut line, analysis.best);
    assert_eq!(line.draw_counts().expired(), Some(DrawRule::FortyKingMoves));
    assert!(matches!(line.outcome(), Some(Outcome::Win(..))));
}

#[test]
fn the_side_that_is_behind_seeks_the_third_repetition() {
    let start = Position::from_fen(Rules::Pool, "B:WK29:BK1,2,3,5,12,13").unwrap();
    let second = "1-6 29-25 6-1";
    let third = "1-6 29-25 6-1 25-29 1-6 29-25 6-1";

    let mut line = after(Line::new(start), third);
    let analysis = search(&line, 4);
    assert_eq!(analysis.score, Score::DRAW);
    play(&mut line, analysis.best);
    assert_eq!(line.outcome(), Some(Outcome::Draw(DrawRule::Repetition)));

    assert!(search(&after(Line::new(start), second), 4).score < Score::DRAW);
    let no_club_rules = Line::with_club_rules(start, ClubRules::Off);
    assert!(search(&after(no_club_rules, third), 4).score < Score::DRAW);
}

#[test]
fn the_side_that_is_ahead_avoids_it() {
    let start = line(Rules::English, "W:WK29,K30:BK1");
    let best = search(&start, 3).best;
    let (there, back) = (written(&start, best), format!("{}-{}", best.to(), best.from()));
    let line = after(start, &format!("{there} 1-5 {back} 5-1 ").repeat(2));
    let analysis = search(&line, 3);
    assert_ne!(analysis.best, best);
    assert!(analysis.score > Score::DRAW);
}

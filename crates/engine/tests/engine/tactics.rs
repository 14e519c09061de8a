use kingme_engine::Score;
use kingme_rules::{Color, Outcome, Rules};

use crate::{line, play, search, written};

#[test]
fn an_exchange_is_followed_beyond_the_depth_to_find_a_shot() {
    // 22-18 15x22 26x17x10 gives one man for two, as does 23-18 14x23 26x19x10.
    for rules in Rules::ALL {
        let line = line(rules, "W:W22,23,26,30,31:B1,4,12,14,15");
        let analysis = search(&line, 1);
        assert!(["22-18", "23-18"].contains(&&*written(&line, analysis.best)), "{rules}");
        assert_eq!(analysis.pv[2].captured().len(), 2);
        assert!(analysis.score > Score::from_hundredths(50), "{rules}: {}", analysis.score);
    }
}

#[test]
fn two_captures_with_the_same_ends_are_told_apart() {
    for (fen, kings) in [("B:WK6,7,K14,15:B2", "2x9x18"), ("B:W6,K7,14,K15:B2", "2x11x18")] {
        let line = line(Rules::English, fen);
        assert_eq!(written(&line, search(&line, 4).best), kings);
    }
}

#[test]
fn the_winner_hurries_and_the_loser_holds_out() {
    let mut line = line(Rules::Pool, "W:WK19,K24,K28:BK2");
    for plies in (1..=11).rev() {
        let analysis = search(&line, 20);
        let win = Score::win_in(plies);
        assert_eq!(analysis.score, if line.position().turn() == Color::White { win } else { -win });
        assert!(analysis.depth <= 2 * plies, "a settled win ends the search");
        play(&mut line, analysis.best);
    }
    assert!(matches!(line.outcome(), Some(Outcome::Win(Color::White, _))));
}

#[test]
fn scores_print_for_people_and_convert_to_men() {
    let scores =
        [-Score::win_in(2), Score::from_hundredths(i32::MIN), Score::DRAW, Score::win_in(1)];
    assert!(scores.is_sorted());
    assert_eq!(
        scores.map(|s| s.to_string()),
        ["loss in 2 plies", "-90.00", "+0.00", "win in 1 ply"]
    );
    assert_eq!(scores.map(Score::men), [-99.98, -90.0, 0.0, 99.99]);
}

use kingme_play::{Challenge, Odds};

use super::*;

#[test]
fn the_computer_gives_the_odds_in_a_rematch_too() {
    let start = Odds::ALL[2].start(Rules::Pool, Color::White);
    let game = pool_from(&start.fen(), computer_as(Color::White));
    let rematch = Game::new(game.settings().swapped(1)).unwrap();
    assert_eq!(Color::ALL.map(|side| game.position().pieces(side).len()), [12, 10]);
    assert_eq!(Color::ALL.map(|side| rematch.position().pieces(side).len()), [10, 12]);
    assert_eq!(rematch.settings().challenge().unwrap().1.odds.men(), 2);
}

#[test]
fn results_lead_up_and_down_one_ladder() {
    let walk = |from: Challenge, has_won| {
        let steps = std::iter::successors(Some(from), |it| Some(it.after(has_won)));
        Vec::from_iter(steps.take(12).map(|it| (it.level.number(), it.odds.men())))
    };
    let top = Challenge { level: Level::ALL[7], odds: Odds::default() };
    let down = walk(top, false);
    assert_eq!(down[6..], [(2, 0), (1, 0), (1, 1), (1, 2), (1, 3), (1, 3)]);
    let up = walk(Challenge { level: Level::ALL[0], odds: Odds::ALL[3] }, true);
    assert!(up[..11].iter().eq(down[..11].iter().rev()) && up[11] == (8, 0));
}

use std::collections::HashSet;
use std::num::NonZeroU8;

use kingme_engine::{Analysis, Engine, Evaluation, Limits, Score};
use kingme_rules::{Line, Position, Rules};

use crate::{GO_ON, line, play, search};

fn count(number: u8) -> NonZeroU8 {
    NonZeroU8::new(number).unwrap()
}

fn best(line: &Line, moves: u8, limits: Limits) -> Vec<Analysis> {
    Engine::new().analyse(line, count(moves), limits, &GO_ON, |_| {})
}

#[test]
fn several_best_moves_differ_and_come_in_order_with_legal_play() {
    for rules in Rules::ALL {
        let start = Line::new(Position::start(rules));
        for limits in [Limits::depth(9), Limits::nodes(3000)] {
            let found = best(&start, 3, limits);
            assert_eq!(found.iter().map(|found| found.best).collect::<HashSet<_>>().len(), 3);
            assert!(found.is_sorted_by(|better, worse| better.score >= worse.score));
            for Analysis { pv, .. } in found {
                let mut line = start.clone();
                pv.into_iter().for_each(|mv| play(&mut line, mv));
            }
        }
    }
}

#[test]
fn the_first_of_several_is_the_best_known_wherever_the_search_stops() {
    let start = line(Rules::Pool, "B:W19,21,22,23,26,28,30,32:B1,3,5,7,10,12,13,14");
    for nodes in (100..4000).step_by(37) {
        let limits = Limits::nodes(nodes);
        let found = Engine::with_table_mb(1).analyse(&start, count(3), limits, &GO_ON, |_| {});
        assert!(found.iter().all(|other| other.depth <= found[0].depth), "{nodes}: {found:?}");
    }
}

#[test]
fn each_move_has_its_own_score() {
    // 5-9 loses the man at once, and nothing else does.
    let found = best(&line(Rules::English, "B:W13:BK5"), 9, Limits::depth(10));
    assert_eq!(found.len(), 2);
    assert!(found[0].score >= Score::from_hundredths(-50));
    assert_eq!((found[1].best.to().number(), found[1].score), (9, -Score::win_in(2)));
}

#[test]
fn each_depth_is_reported_once() {
    let (start, mut reports) = (Line::new(Position::start(Rules::Pool)), Vec::new());
    let report = |found: &[Analysis]| reports.push(found.to_vec());
    let found = Engine::new().analyse(&start, count(2), Limits::depth(6), &GO_ON, report);
    assert!(reports.iter().map(|found| found[1].depth).eq(1..=6));
    assert_eq!(reports.last(), Some(&found));
}

#[test]
fn threads_share_a_node_limit_and_find_the_same_win() {
    let mut engine = Engine::new();
    engine.set_threads(count(3));
    let limits = Limits::nodes(100_000);
    let nodes =
        engine.search(&Line::new(Position::start(Rules::Pool)), limits, &GO_ON).unwrap().nodes;
    // Each helper may be called off with some nodes in hand.
    assert!((100_000 - 2 * 1024..=100_000).contains(&nodes), "{nodes}");

    let won = line(Rules::Pool, "W:WK2,K18,K32:BK1");
    assert_eq!(engine.search(&won, Limits::default(), &GO_ON).unwrap().score, Score::win_in(5));
}

#[test]
fn helpers_never_take_the_first_nodes_from_the_thread_that_answers() {
    let start = Line::new(Position::start(Rules::Pool));
    let limits = Limits::nodes(1000);
    let mut engine = Engine::new();
    engine.set_threads(count(16));
    assert_eq!(engine.search(&start, limits, &GO_ON), Engine::new().search(&start, limits, &GO_ON));
}

#[test]
fn a_change_of_evaluation_forgets_the_old_scores() {
    let (start, mut engine) = (Line::new(Position::start(Rules::Pool)), Engine::new());
    engine.search(&start, Limits::depth(14), &GO_ON);
    engine.set_evaluation(Evaluation::Heuristic);
    engine.search(&start, Limits::depth(1), &GO_ON);
    engine.set_evaluation(Evaluation::Learned);
    let again = engine.search(&start, Limits::depth(14), &GO_ON).unwrap();
    assert!(again.nodes > search(&start, 14).nodes / 4, "{again:?}");
}

#[test]
fn the_networks_count_in_men_and_know_that_two_kings_cannot_catch_a_flying_one() {
    let men = |rules, fen| search(&line(rules, fen), 6).score.men();
    for rules in Rules::ALL {
        assert!(men(rules, "B:W21-32:B1-12").abs() < 0.2, "{rules}");
        assert!((0.5..2.0).contains(&men(rules, "B:W21-26,28-32:B1-12")), "{rules}");
        assert_eq!(men(rules, "W:WK2,K3:BK28") > 1.0, rules == Rules::English, "{rules}");
    }
}

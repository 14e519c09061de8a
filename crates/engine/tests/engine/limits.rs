use std::sync::atomic::AtomicBool;
use std::time::Duration;

use kingme_engine::{Engine, Level, Limits, Score, TableStore, choose};
use kingme_rules::{Line, Position, Rules};

use crate::{GO_ON, line, play, search};

fn start() -> Line {
    Line::new(Position::start(Rules::Pool))
}

#[test]
fn a_search_that_is_stopped_before_it_starts_still_has_a_move() {
    let stop = AtomicBool::new(true);
    let unlimited = Engine::new().search(&start(), Limits::default(), &stop);
    for analysis in [unlimited, choose(&start(), Level::ALL[7], 0, &TableStore::default(), &stop)] {
        let analysis = analysis.unwrap();
        assert!(start().position().legal_moves().contains(&analysis.best));
        assert!(analysis.nodes <= 1024);
    }
}

#[test]
fn the_node_limit_is_exact_and_always_leaves_a_move() {
    for nodes in [0, 1, 7, 5000] {
        let limits = Limits::nodes(nodes);
        let analysis = Engine::new().search(&start(), limits, &GO_ON).unwrap();
        assert_eq!(analysis.nodes, nodes);
        assert!(start().position().legal_moves().contains(&analysis.best));
        assert_eq!(analysis.pv[0], analysis.best);
    }
}

#[test]
fn a_search_with_no_time_ends_at_its_first_look_at_the_clock() {
    let limits = Limits::time(Duration::ZERO);
    assert_eq!(Engine::new().search(&start(), limits, &GO_ON).unwrap().nodes, 1024);
}

#[test]
fn the_first_limit_to_be_met_ends_the_search() {
    let limits = Limits::depth(5).or(Limits::nodes(u64::MAX)).or(Limits::time(Duration::MAX));
    assert_eq!(Engine::new().search(&start(), limits, &GO_ON).unwrap().depth, 5);
    assert_eq!(search(&start(), 0).depth, 1);
}

#[test]
fn the_expected_play_is_legal_and_as_long_as_the_depth() {
    for rules in Rules::ALL {
        let mut line = Line::new(Position::start(rules));
        let analysis = search(&line, 8);
        assert!(analysis.pv.len() >= 8);
        analysis.pv.iter().for_each(|&mv| play(&mut line, mv));
    }
}

#[test]
fn an_engine_remembers_its_last_search() {
    let mut engine = Engine::new();
    let [first, second] =
        [(); 2].map(|()| engine.search(&start(), Limits::depth(8), &GO_ON).unwrap());
    assert_eq!(first, search(&start(), 8));
    assert!(second.nodes < first.nodes / 2);
}

#[test]
fn a_side_that_cannot_move_gets_no_analysis() {
    for fen in ["W:WK4:B8,11", "B:W18:B"] {
        let line = line(Rules::Pool, fen);
        assert_eq!(Engine::new().search(&line, Limits::depth(3), &GO_ON), None);
        assert_eq!(choose(&line, Level::default(), 0, &TableStore::default(), &GO_ON), None);
    }
}

#[test]
fn the_table_carries_a_bare_ending_to_the_greatest_depth() {
    let limits = Limits::nodes(20_000_000);
    let analysis = Engine::new().search(&line(Rules::Pool, "W:WK29:BK1"), limits, &GO_ON).unwrap();
    assert_eq!((analysis.depth, analysis.score), (100, Score::DRAW));
}

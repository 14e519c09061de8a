//! The drills, with tables of four pieces that are built once and kept in the target folder.

use std::collections::HashSet;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use kingme_practice::{Attempt, Drill, Error, Goal, Judgement, Stage};
use kingme_rules::{Position, Route, Rules};
use kingme_tablebase::{Build, Tablebase, Value};

fn tables(rules: Rules) -> Tablebase {
    let data_dir = Path::new(env!("CARGO_TARGET_TMPDIR"));
    Build::plan(data_dir, rules, 4).unwrap().run(&AtomicBool::new(false), |_| {}).unwrap();
    Tablebase::open(data_dir, rules)
}

struct Sitting {
    drill: &'static Drill,
    tables: Tablebase,
}

impl Sitting {
    fn at(name: &str) -> Sitting {
        let drill = Drill::named(name).unwrap();
        Sitting { drill, tables: tables(drill.rules) }
    }

    fn deal(&self, seed: u64) -> Attempt {
        let start = self.drill.deal(seed, &self.tables).unwrap();
        self.drill.attempt(start, &[""; 0], &self.tables).unwrap()
    }

    fn from(&self, fen: &str, moves: &[&str]) -> Result<Attempt, Error> {
        let start = Position::from_fen(self.drill.rules, fen).unwrap();
        self.drill.attempt(start, moves, &self.tables)
    }

    fn play(&self, attempt: &Attempt, route: &Route) -> Attempt {
        let moves: Vec<_> =
            attempt.line.routes().iter().chain([route]).map(Route::to_string).collect();
        self.drill.attempt(attempt.line.positions()[0], &moves, &self.tables).unwrap()
    }
}

#[test]
fn every_example_is_a_position_of_its_drill() {
    for drill in Drill::ALL {
        let attempt = Sitting::at(drill.name).from(drill.example, &[]);
        assert!(
            matches!(attempt, Ok(Attempt { stage: Stage::Playing { .. }, .. })),
            "{}",
            drill.name
        );
    }
}

#[test]
fn every_drill_deals_fresh_positions_that_its_hints_solve_in_the_moves_promised() {
    for drill in Drill::ALL {
        let (sitting, mut starts) = (Sitting::at(drill.name), HashSet::new());
        for seed in 0..12 {
            let mut attempt = sitting.deal(seed);
            let start = *attempt.line.position();
            starts.insert(start);
            let Stage::Playing { moves_left: Some(promised), .. } = attempt.stage else {
                panic!("{} promises nothing", start.fen());
            };
            while let Stage::Playing { hint, .. } = &attempt.stage {
                attempt = sitting.play(&attempt, hint);
            }
            let made = attempt.line.routes().len().div_ceil(2);
            assert_eq!((attempt.stage, made), (Stage::Solved, promised.into()), "{}", start.fen());
            let winner = attempt.line.position().winner().map(|(side, _)| side);
            assert_eq!(winner, (drill.goal == Goal::Win).then_some(start.turn()));
        }
        assert!(starts.len() >= 10, "{} dealt only {} positions", drill.name, starts.len());
    }
}

#[test]
fn every_first_move_is_judged_as_the_tables_have_it() {
    let mut seen = HashSet::new();
    for name in ["three-kings", "long-diagonal", "two-kings", "hold-two-kings"] {
        let sitting = Sitting::at(name);
        for attempt in (0..20).map(|seed| sitting.deal(seed)) {
            let start = attempt.line.position();
            for route in start.routes() {
                let after = sitting.play(&attempt, &route);
                let judgement = after.judgement.unwrap();
                let expected = match sitting.tables.probe_move(start, route.as_move()).unwrap() {
                    // After its thirteenth move the lone king has drawn.
                    Value::Win(26..) if name == "three-kings" => {
                        "lets the win slip: the count runs out first".into()
                    }
                    Value::Loss(25..) if name == "long-diagonal" => "holds the draw".into(),
                    Value::Win(plies) => format!("wins in {}", plies.div_ceil(2)),
                    Value::Draw if sitting.drill.goal == Goal::Win => "lets the win slip".into(),
                    Value::Draw => "holds the draw".into(),
                    Value::Loss(plies) => format!("loses in {}", plies / 2),
                };
                let said = judgement.to_string();
                assert_eq!(said.split(',').next().unwrap(), expected, "{} {route}", start.fen());
                assert_eq!(after.stage == Stage::Failed, !judgement.is_sound());
                seen.insert(said.replace(|c: char| c.is_ascii_digit(), ""));
            }
        }
    }
    assert_eq!(seen.len(), 6, "{seen:?}");
}

#[test]
fn a_slower_win_is_accepted_until_the_count_leaves_no_time() {
    let sitting = Sitting::at("two-kings");
    let mut attempt = sitting.deal(0);
    while let Stage::Playing { .. } = attempt.stage {
        let position = *attempt.line.position();
        let plies = |route: &Route| match sitting.tables.probe_move(&position, route.as_move()) {
            Some(Value::Win(plies)) => plies,
            _ => 0,
        };
        attempt = sitting.play(&attempt, &position.routes().into_iter().max_by_key(plies).unwrap());
    }
    assert_eq!((attempt.stage, attempt.judgement), (Stage::Failed, Some(Judgement::TooSlow)));
    assert!(attempt.line.routes().len() > 40);
}

#[test]
fn the_same_start_and_moves_give_the_same_attempt() {
    let sitting = Sitting::at("three-kings");
    let first = sitting.deal(5);
    let Stage::Playing { hint, .. } = &first.stage else { panic!("it has only begun") };
    let attempt = sitting.play(&first, hint);
    let moves: Vec<_> = attempt.line.routes().iter().map(Route::to_string).collect();
    assert_eq!(sitting.from(&first.line.position().fen(), &[&moves[0], &moves[1]]), Ok(attempt));
}

#[test]
fn what_is_no_attempt_at_the_drill_is_refused() {
    let sitting = Sitting::at("the-move");
    for fen in ["B:W21-32:B1-12", "W:WK29:BK10", "B:WK32:BK4"] {
        assert_eq!(sitting.from(fen, &[]), Err(Error::OtherPosition), "{fen}");
    }
    assert!(matches!(sitting.from("B:WK18:BK15", &["15-19"]), Err(Error::Move(_))));
    assert_eq!(sitting.from("B:WK18:BK15", &["15x22", "22-25"]), Err(Error::Over));
    assert_eq!(sitting.drill.deal(0, &tables(Rules::Pool)), Err(Error::NoTables));
}

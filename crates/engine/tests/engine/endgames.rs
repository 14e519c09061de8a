//! Play with the tables of four pieces, which are built once and kept in the target folder.

use std::num::NonZeroU8;
use std::path::Path;

use kingme_engine::{Engine, Level, Limits, Score, TableStore, choose};
use kingme_rules::{Color, Line, Position, Rules};
use kingme_tablebase::{Build, Prover, Standing, Tablebase, Value};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::{GO_ON, after, line, play, search};

fn built(rules: Rules) -> (TableStore, Tablebase) {
    let data_dir = Path::new(env!("CARGO_TARGET_TMPDIR"));
    Build::plan(data_dir, rules, 4).unwrap().run(&GO_ON, |_| {}).unwrap();
    (TableStore::reading(data_dir), Tablebase::open(data_dir, rules))
}

fn engine(rules: Rules) -> Engine {
    let mut engine = Engine::with_table_mb(1);
    engine.set_tablebases(built(rules).0);
    engine
}

/// Endless positions of four pieces.
fn positions(rules: Rules, seed: u64) -> impl Iterator<Item = Position> {
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut squares: Vec<u8> = (1..=32).collect();
    let fens = std::iter::repeat_with(move || {
        squares.shuffle(&mut rng);
        let mut piece = |square| format!("{}{square}", ["", "K"].choose(&mut rng).unwrap());
        let pieces: Vec<_> = squares[..4].iter().map(&mut piece).collect();
        let (white, black) = pieces.split_at(rng.random_range(1..4));
        let turn = ["W", "B"].choose(&mut rng).unwrap();
        format!("{turn}:W{}:B{}", white.join(","), black.join(","))
    });
    fens.filter_map(move |fen| Position::from_fen(rules, &fen).ok())
}

#[test]
fn level_8_wins_every_won_ending_in_the_stated_distance_against_the_longest_defence() {
    for rules in [Rules::Pool, Rules::English] {
        let (store, tables) = built(rules);
        let won = positions(rules, 1).map(Line::new).filter_map(|line| {
            let verdict =
                Prover::new(&tables, u32::MAX).judge(line.position(), line.draw_counts())?;
            let Value::Win(plies) = verdict.value else { return None };
            (verdict.standing == Standing::Stands).then_some((line, usize::from(plies)))
        });
        for (mut line, plies) in won.take(200) {
            let start = *line.position();
            while line.outcome().is_none() {
                let best = choose(&line, Level::ALL[7], 0, &store, &GO_ON).unwrap().best;
                play(&mut line, best);
            }
            assert!(!line.position().can_move(), "{rules} {} was drawn", start.fen());
            assert_eq!(line.routes().len(), plies, "{rules} {}", start.fen());
        }
    }
}

#[test]
fn only_the_two_highest_levels_know_the_tables() {
    let (store, tables) = built(Rules::Pool);
    let is_long = |it: &Position| matches!(tables.probe(it), Some(Value::Win(23 | 25)));
    let even = |it: &Position| it.pieces(Color::Black).len() == 2;
    let line = Line::new(positions(Rules::Pool, 2).filter(even).find(is_long).unwrap());
    for level in Level::ALL {
        let [with, without] =
            [&store, &TableStore::default()].map(|it| choose(&line, level, 0, it, &GO_ON).unwrap());
        assert_eq!(with != without, level.number() >= 7, "level {level}");
    }
}

#[test]
fn a_win_that_the_13_count_cuts_short_is_not_claimed() {
    let line = line(Rules::Pool, "W:W8,K22,K25:BK3");
    assert_eq!(built(Rules::Pool).1.probe(line.position()), Some(Value::Win(27)));
    let found = engine(Rules::Pool).search(&line, Limits::depth(5), &GO_ON).unwrap();
    assert_eq!(found.score, Score::DRAW);
}

#[test]
fn a_win_is_claimed_until_the_40_move_rule_leaves_too_little_time() {
    let (mut engine, tables) = (engine(Rules::English), built(Rules::English).1);
    let mut line = line(Rules::English, "W:WK29,K30:BK1");
    let mut rng = Pcg64::seed_from_u64(3);
    let mut seen = [0, 0];
    // Both sides wander, and never so that the end comes near.
    while line.outcome().is_none() {
        let (position, left) = (*line.position(), line.draw_counts().plies_left());
        let plies = u32::from(tables.probe(&position).unwrap().plies().unwrap());
        let score = engine.search(&line, Limits::depth(1), &GO_ON).unwrap().score;
        // The capture that ends the game is the only one, so nothing resets the count in time.
        assert_eq!(score.plies_to_end().map(u32::from), (plies <= left).then_some(plies));
        assert_eq!(score == Score::DRAW, plies > left);
        seen[usize::from(plies > left)] += 1;
        let mut moves = position.legal_moves().to_vec();
        moves.retain(|&mv| {
            let next = position.play_unchecked(mv);
            let is_far = tables.probe(&next).and_then(Value::plies).is_some_and(|it| it > 12);
            is_far && !line.positions().contains(&next)
        });
        let Some(&mv) = moves.choose(&mut rng) else { break };
        play(&mut line, mv);
    }
    assert!(seen[0] > 0 && seen[1] > 0, "{seen:?}");
}

#[test]
fn a_lost_side_takes_a_third_repetition() {
    let start = line(Rules::English, "W:WK29,K30:BK1");
    let line = after(start, "29-25 1-5 25-29 5-1 29-25 1-5 25-29");
    let found = engine(Rules::English).search(&line, Limits::depth(1), &GO_ON).unwrap();
    assert_eq!((crate::written(&line, found.best), found.score), ("5-1".into(), Score::DRAW));
}

#[test]
fn every_move_of_a_position_in_the_tables_gets_its_exact_score() {
    let (mut engine, tables) = (engine(Rules::English), built(Rules::English).1);
    for position in positions(Rules::English, 4).take(100) {
        let found =
            engine.analyse(&Line::new(position), NonZeroU8::MAX, Limits::depth(3), &GO_ON, |_| {});
        assert_eq!(found.len(), position.legal_moves().len());
        assert!(found.is_sorted_by(|better, worse| better.score >= worse.score));
        for analysis in found {
            let exact = match tables.probe_move(&position, analysis.best).unwrap() {
                Value::Win(plies) => Score::win_in(plies as u8),
                Value::Draw => Score::DRAW,
                Value::Loss(plies) => -Score::win_in(plies as u8),
            };
            assert_eq!(analysis.score, exact, "{}", position.fen());
        }
    }
}

#[test]
fn a_search_sees_a_long_win_beyond_an_exchange() {
    let line = line(Rules::English, "W:WK18,K29,K30:BK1,15");
    assert_eq!(search(&line, 2).score.plies_to_end(), None);
    let found = engine(Rules::English).search(&line, Limits::depth(2), &GO_ON).unwrap();
    let value = built(Rules::English).1.probe_move(line.position(), found.best).unwrap();
    assert_eq!(found.score, Score::win_in(value.plies().unwrap() as u8));
}

#[test]
fn a_stop_ends_a_proof_and_nothing_is_claimed() {
    let (line, mut engine) = (line(Rules::Pool, "B:WK28:B2,K5,8"), engine(Rules::Pool));
    let mut plies =
        |stop| engine.search(&line, Limits::depth(1), &stop).unwrap().score.plies_to_end();
    assert_eq!([plies(true.into()), plies(false.into())], [None, Some(63)]);
}

use kingme_rules::{Position, Rules};
use kingme_tablebase::{Material, Value};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::{position, random, tables};

#[test]
fn three_kings_against_one_match_the_independent_solvers() {
    let tables = tables(Rules::Pool);
    let stats = |name| {
        let material = Material::up_to(4).into_iter().find(|m| m.to_string() == name).unwrap();
        tables.stats(material).unwrap()
    };
    let (three, lone) = (stats("KKK-K"), stats("K-KKK"));
    assert_eq!((three.wins, three.draws, three.losses), (132_240, 11_600, 0));
    assert_eq!((lone.wins, lone.draws, lone.losses), (1_854, 85_468, 56_518));
    let ((win, won), (loss, lost)) = (three.longest_win.unwrap(), lone.longest_loss.unwrap());
    assert_eq!((win, loss), (25, 26));
    for won in [won, position(Rules::Pool, "W:WK2,K7,K13:BK3")] {
        assert_eq!(tables.probe(&won), Some(Value::Win(25)));
    }
    for lost in [lost, position(Rules::Pool, "B:WK2,K7,K13:BK16")] {
        assert_eq!(tables.probe(&lost), Some(Value::Loss(26)));
    }
}

#[test]
fn every_entry_follows_from_its_successors() {
    for rules in Rules::ALL {
        let mut verified = Vec::new();
        tables(rules).verify(|material, result| verified.push(result.map(|()| material).unwrap()));
        assert_eq!(verified, Material::up_to(tables(rules).most_pieces()));
    }
}

/// Whether the side to move can force the end within this many plies.
fn wins_within(position: &Position, plies: u16) -> bool {
    let wins = |&mv| loses_within(&position.play_unchecked(mv), plies - 1);
    plies > 0 && position.legal_moves().iter().any(wins)
}

fn loses_within(position: &Position, plies: u16) -> bool {
    let loses = |&mv| plies > 0 && wins_within(&position.play_unchecked(mv), plies - 1);
    position.legal_moves().iter().all(loses)
}

#[test]
fn a_plain_forward_search_agrees() {
    let mut rng = Pcg64::seed_from_u64(1);
    for rules in Rules::ALL {
        let horizon = if rules.kings_fly() { 7 } else { 11 };
        let mut decided = 0;
        for _ in 0..300 {
            let position = random::position(&mut rng, rules, tables(rules).most_pieces());
            let searched = (0..=horizon).find_map(|plies| match plies % 2 {
                0 => loses_within(&position, plies).then_some(Value::Loss(plies)),
                _ => wins_within(&position, plies).then_some(Value::Win(plies)),
            });
            let value = tables(rules).probe(&position).unwrap();
            let near = value.plies().is_some_and(|plies| plies <= horizon);
            assert_eq!(near.then_some(value), searched, "{position:?}");
            decided += u32::from(near);
        }
        assert!(decided > 30, "{rules}: only {decided} positions end within the horizon");
    }
}

#[test]
fn best_moves_end_the_game_in_exactly_the_stated_plies() {
    let mut rng = Pcg64::seed_from_u64(2);
    for rules in Rules::ALL {
        let tables = tables(rules);
        for _ in 0..500 {
            let start = random::position(&mut rng, rules, tables.most_pieces());
            let value = tables.probe(&start).unwrap();
            let mut position = start;
            for _ in 0..value.plies().unwrap_or(20) {
                position = position.play(tables.best_move(&position).unwrap()).unwrap();
            }
            let winner = match value {
                Value::Win(_) => Some(start.turn()),
                Value::Draw => None,
                Value::Loss(_) => Some(!start.turn()),
            };
            assert_eq!(position.winner().map(|(color, _)| color), winner, "{start:?}");
        }
    }
}

#[test]
fn finished_games_have_values_and_other_positions_none() {
    let tables = tables(Rules::Pool);
    let finished = [
        ("W:WK4:B8,11", Value::Loss(0)),
        ("B:W21-32:B", Value::Loss(0)),
        ("W:W18:B", Value::Win(0)),
    ];
    for (fen, value) in finished {
        let position = position(Rules::Pool, fen);
        assert_eq!((tables.probe(&position), tables.best_move(&position)), (Some(value), None));
    }
    assert_eq!(tables.probe(&Position::start(Rules::Pool)), None);
    assert_eq!(tables.probe(&position(Rules::Pool, "W:W30,31,32:B1,2")), None);
    assert_eq!(tables.probe(&position(Rules::Russian, "W:W30:B1")), None);
}

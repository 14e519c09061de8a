//! Plays the games behind the forecast, and prints their sums:
//!
//! `cargo run --release -p kingme-drinks --example simulate > forecast.tsv`, then move that to `src/`.

use std::sync::atomic::AtomicBool;

use kingme_drinks::{Serving, Tally, Variations};
use kingme_engine::{Level, TableStore, choose};
use kingme_rules::{ByColor, Color, Line, Outcome, Position};

const GAMES: u64 = 500;
/// A novice, as most guests are.
const LEVEL: Level = Level::ALL[1];

fn main() {
    println!(
        "costly_crown\tflying_kings\tsplit_the_rest\tgames\tpoured\t\
         loser_own\tloser_other\tloser_sips\twinner_own\twinner_other\twinner_sips"
    );
    for flying_kings in [false, true] {
        let rules = Variations { flying_kings, ..Variations::default() }.rules();
        let games: Vec<Line> =
            (0..GAMES).map(|seed| play_out(Position::start(rules), seed)).collect();
        for (costly_crown, split_the_rest) in
            [(false, false), (false, true), (true, false), (true, true)]
        {
            let variations = Variations { costly_crown, flying_kings, split_the_rest };
            let rows = games.iter().filter_map(|line| figures(variations, line));
            let sums = rows.fold([0; 8], |sums, row| std::array::from_fn(|at| sums[at] + row[at]));
            let switches = [costly_crown, flying_kings, split_the_rest].map(u32::from);
            println!(
                "{}",
                switches.iter().chain(&sums).map(u32::to_string).collect::<Vec<_>>().join("\t")
            );
        }
    }
}

fn play_out(start: Position, seed: u64) -> Line {
    let mut line = Line::new(start);
    while line.outcome().is_none() {
        let best = choose(&line, LEVEL, seed, &TableStore::default(), &AtomicBool::new(false))
            .expect("there is a move")
            .best;
        line.play(line.position().route(best).expect("it is legal")).expect("it is legal");
    }
    line
}

/// One game's figures from the column `games` on, unless it was drawn.
fn figures(variations: Variations, line: &Line) -> Option<[u32; 8]> {
    let Some(Outcome::Win(winner, _)) = line.outcome() else { return None };
    let mut tally = Tally::new(variations, &line.positions()[0]);
    let mut due = ByColor::<Serving>::default();
    for (before, route) in line.positions().iter().zip(line.routes()) {
        due[!before.turn()] = due[!before.turn()] + tally.record(before, route.as_move());
    }
    let leftovers = tally.close(Some(!winner));
    let [lost, won] = [!winner, winner].map(|side: Color| {
        let Serving { glasses, sips } = due[side] + leftovers[side];
        [glasses[side].halves(), glasses[!side].halves(), sips]
    });
    Some([1, tally.poured(), lost[0], lost[1], lost[2], won[0], won[1], won[2]])
}

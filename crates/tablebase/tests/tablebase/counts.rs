use std::collections::HashMap;

use kingme_rules::{ClubRules, DrawCounts, Position, Rules};
use kingme_tablebase::{Prover, Standing, Value};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::{position, random, tables};

/// The counts of a game in this position after an even number of quiet plies.
fn aged(start: &Position, club: ClubRules, plies: u32) -> DrawCounts {
    let shuffle = position(start.rules(), "W:WK1:BK29");
    let step = shuffle.legal_moves()[0];
    (0..plies).fold(DrawCounts::new(start, club), |counts, _| counts.after(&shuffle, step, start))
}

fn standing(rules: Rules, fen: &str, club: ClubRules, plies: u32) -> Standing {
    let position = position(rules, fen);
    tables(rules).judge(&position, aged(&position, club, plies)).unwrap().standing
}

#[test]
fn the_thirteen_count_is_exact_to_the_ply() {
    let (won_in_25, lost_in_26) = ("W:WK2,K7,K13:BK3", "B:WK2,K7,K13:BK16");
    assert_eq!(standing(Rules::Pool, won_in_25, ClubRules::On, 0), Standing::Stands);
    assert_eq!(standing(Rules::Pool, won_in_25, ClubRules::On, 2), Standing::RunsOut);
    assert_eq!(standing(Rules::Pool, lost_in_26, ClubRules::On, 0), Standing::RunsOut);
    assert_eq!(standing(Rules::Pool, lost_in_26, ClubRules::Off, 0), Standing::Stands);
}

#[test]
fn a_thirteen_count_that_has_yet_to_start_is_foreseen() {
    // In both, 8-4 wins in 27 plies by the tables, but starts a count that the lone king outlasts.
    assert_eq!(standing(Rules::Pool, "W:W8,K22,K25:BK3", ClubRules::On, 0), Standing::RunsOut);
    assert_eq!(standing(Rules::Pool, "W:W8,K22,K25:BK3", ClubRules::Off, 0), Standing::Stands);

    let (tables, position) = (tables(Rules::Pool), position(Rules::Pool, "W:W8,K16,K29:BK3"));
    let crowning = position.parse_move("8-4").unwrap().as_move();
    assert_eq!(tables.probe_move(&position, crowning), tables.probe(&position));
    let verdict = tables.judge(&position, DrawCounts::new(&position, ClubRules::On)).unwrap();
    assert_eq!(verdict.standing, Standing::Stands);
    assert_ne!(verdict.best.unwrap(), crowning);
}

#[test]
fn the_forty_move_rule_is_exact_and_a_win_outranks_it() {
    let lost_in_2 = "B:W13:B5";
    assert_eq!(standing(Rules::Pool, lost_in_2, ClubRules::On, 78), Standing::Stands);
    assert_eq!(standing(Rules::Pool, lost_in_2, ClubRules::On, 80), Standing::RunsOut);
    assert_eq!(standing(Rules::Pool, "W:WK4:B8,11", ClubRules::On, 80), Standing::Stands);
}

#[test]
fn a_long_english_win_stands_because_men_reset_the_count() {
    let tables = tables(Rules::English);
    let stats = tables.materials().into_iter().map(|material| tables.stats(material).unwrap());
    let (plies, position) = stats.filter_map(|s| s.longest_win).max_by_key(|win| win.0).unwrap();
    assert_eq!(plies, 109);
    let counts = DrawCounts::new(&position, ClubRules::On);
    assert!(!Value::Win(plies).surely_stands(&position, counts));
    assert_eq!(tables.judge(&position, counts).unwrap().standing, Standing::Stands);
}

#[test]
fn a_search_that_is_cut_short_claims_nothing() {
    // The man crowns on the way, and so a 13 count may start.
    let (tables, position) = (tables(Rules::Pool), position(Rules::Pool, "B:WK32:B2,K20,K27"));
    let judge = |club, budget| {
        let verdict =
            Prover::new(tables, budget).judge(&position, DrawCounts::new(&position, club));
        verdict.map(|verdict| (verdict.value, verdict.standing)).unwrap()
    };
    assert_eq!(judge(ClubRules::On, 10), (Value::Win(47), Standing::Unproven));
    assert_eq!(judge(ClubRules::On, 20_000), (Value::Win(47), Standing::Stands));
    assert_eq!(judge(ClubRules::Off, 0), (Value::Win(47), Standing::Stands));
}

type Known = HashMap<(Position, DrawCounts), bool>;

/// Whether a decided position's winner can force the end, by playing out every line. The tables say
/// only who the winner is, and which moves throw the win away.
fn converts(position: &Position, counts: DrawCounts, known: &mut Known) -> bool {
    if position.winner().is_some() || counts.expired().is_some() {
        return position.winner().is_some();
    }
    if let Some(&answer) = known.get(&(*position, counts)) {
        return answer;
    }
    let tables = tables(position.rules());
    let value = |mv| tables.probe_move(position, mv).unwrap();
    let mut moves = position.legal_moves().to_vec();
    moves.sort_by_key(|&mv| std::cmp::Reverse(value(mv)));
    let mut follow = |mv| {
        let after = position.play_unchecked(mv);
        converts(&after, counts.after(position, mv, &after), known)
    };
    let answer = if value(moves[0]) > Value::Draw {
        moves.into_iter().any(|mv| value(mv) > Value::Draw && follow(mv))
    } else {
        moves.into_iter().all(follow)
    };
    known.insert((*position, counts), answer);
    answer
}

#[test]
fn verdicts_and_their_moves_agree_with_playing_out_every_line() {
    let mut rng = Pcg64::seed_from_u64(3);
    let (mut saved_by_a_reset, mut run_out, mut delayed) = (0, 0, 0);
    for rules in Rules::ALL {
        let (tables, mut known) = (tables(rules), Known::new());
        for _ in 0..1_000 {
            let position = random::position(&mut rng, rules, tables.most_pieces());
            let fresh = DrawCounts::new(&position, ClubRules::On).plies_left();
            let counts = aged(&position, ClubRules::On, (fresh / 2 - rng.random_range(1..5)) * 2);
            let verdict = tables.judge(&position, counts).unwrap();
            let (Some(plies), Some(best)) = (verdict.value.plies(), verdict.best) else { continue };

            let stands = converts(&position, counts, &mut known);
            let expected = if stands { Standing::Stands } else { Standing::RunsOut };
            assert_eq!(verdict.standing, expected, "{position:?} {counts:?}");
            if verdict.value < Value::Draw || stands {
                let after = position.play(best).unwrap();
                assert_eq!(
                    converts(&after, counts.after(&position, best, &after), &mut known),
                    stands
                );
            }
            if tables.probe(&position) != Some(verdict.value) {
                assert!(length_of_play(position, counts) <= plies, "{position:?} {counts:?}");
                delayed += 1;
            }
            saved_by_a_reset += u32::from(stands && u32::from(plies) > counts.plies_left());
            run_out += u32::from(!stands);
        }
    }
    assert!(saved_by_a_reset > 100 && run_out > 100, "{saved_by_a_reset}, {run_out}");
    assert!(delayed > 10, "{delayed}");
}

/// The plies to a win when both sides make the verdicts' moves.
fn length_of_play(position: Position, counts: DrawCounts) -> u16 {
    if position.winner().is_some() {
        return 0;
    }
    let best = tables(position.rules()).judge(&position, counts).unwrap().best.expect("no draw");
    let after = position.play_unchecked(best);
    1 + length_of_play(after, counts.after(&position, best, &after))
}

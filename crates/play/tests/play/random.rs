//! Random commands at random times. A failure names its seed.

use std::collections::HashSet;
use std::mem::discriminant;

use kingme_drinks::{Limit, Standard};
use kingme_play::{Answer, TimeControl};
use kingme_rules::{ClubRules, MoveText};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::*;

const KINDS_OF_EVENT: usize = 12;

fn pick<T: Clone>(rng: &mut Pcg64, choices: &[T]) -> T {
    choices.choose(rng).unwrap().clone()
}

fn settings(rng: &mut Pcg64) -> Settings {
    let [costly_crown, flying_kings, split_the_rest] = rng.random();
    let variations = Variations { costly_crown, flying_kings, split_the_rest };
    let kinds = [
        Kind::ShotGlass { variations, drinks: pick(rng, &Pair::ALL) },
        Kind::Checkers(pick(rng, &Rules::ALL)),
    ];
    let control = TimeControl::new(rng.random_range(1..600), rng.random_range(0..10)).ok();
    let timed = Players::Apart(control);
    let fens = [DOUBLE_JUMP, "B:WK32:BK1", "B:WK32:BK1,K2,K3", "W:WK4:B8,11"];
    Settings {
        kind: pick(rng, &kinds),
        fen: rng.random_bool(0.6).then(|| pick(rng, &fens).into()),
        players: pick(rng, &[HERE, computer_as(Color::White), APART, timed, timed]),
        club_rules: pick(rng, &[ClubRules::On, ClubRules::Off]),
        draws: pick(rng, &[DrawMode::Automatic, DrawMode::Claimed]),
        seed: rng.random(),
        drinkers: ByColor::default(),
    }
}

/// Mostly what keeps a game going, so that endings on the board are reached too.
fn action(rng: &mut Pcg64, game: &Game) -> Action {
    use Action::*;
    let [from, to] = [(); 2].map(|()| rng.random_range(1..=32));
    match (rng.random_range(0..500), game.position().routes().choose(rng)) {
        (0, _) => pick(rng, &[Resign, ClaimAbsence]),
        (1..4, _) => OfferDraw,
        (4..30, _) => pick(rng, &[Undo, Undo, Undo, UndoWithAnswers]),
        (490.., _) => Choose(None, Limit::new(rng.random_range(0.0..0.5), Standard::Us).ok()),
        (30..100, _) => pick(rng, &[Accept, Decline, ClaimDraw, Rematch]),
        (100..120, _) => route(&format!("{from}{}{to}", pick(rng, &["-", "x"]))),
        (120..200, _) | (_, None) => {
            Drink(pick(rng, &[Answer::Done, Answer::Pass, Answer::PassSome(2)]))
        }
        (_, Some(route)) => Move(MoveText::from(route)),
    }
}

/// Mostly a little later; now and then much later, earlier, or at the end of time.
fn later(rng: &mut Pcg64, now: Duration) -> Duration {
    match rng.random_range(0..2000) {
        0 => Duration::MAX - Duration::from_secs(rng.random_range(0..100)),
        1..10 => now / 2,
        10..30 => now.saturating_add(Duration::from_secs(rng.random_range(0..200))),
        _ => now.saturating_add(Duration::from_millis(rng.random_range(0..1000))),
    }
}

fn check_step(before: &Game, event: &Event, game: &Game, seed: u64) {
    assert_eq!(game.version(), before.version() + 1, "seed {seed}");
    if game.ending().is_some() {
        assert_eq!(game.clock().and_then(|clock| clock.running()), None, "seed {seed}");
    } else {
        assert!(!game.position().routes().is_empty(), "seed {seed}");
    }
    let (Some(ledger), Some(old)) = (game.ledger(), before.ledger()) else { return };
    let due = Color::ALL.map(|side| ledger.account(side).due.amount.halves);
    assert_eq!(due[0] + due[1] + ledger.tally().standing(), ledger.tally().poured(), "seed {seed}");
    let erases = matches!(event, Event::TookBack { erases_answers: true, .. });
    for (side, due) in Color::ALL.into_iter().zip(due) {
        let [drunk, was] = [ledger, old].map(|it| it.account(side).drunk.amount.halves);
        assert!(drunk >= was || erases, "seed {seed}");
        assert!((ledger.answered(side) + waiting(game, side)).halves >= due, "seed {seed}");
    }
}

#[test]
fn a_refusal_changes_nothing_and_the_stored_events_give_the_live_game() {
    let mut seen = HashSet::new();
    for seed in 0..400 {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let mut game = Game::new(settings(rng)).unwrap();
        let stored = serde_json::to_string(game.settings()).unwrap();
        let mut replayed = Game::new(serde_json::from_str(&stored).unwrap()).unwrap();
        let mut now = Duration::ZERO;
        for _ in 0..400 {
            now = later(rng, now);
            let before = game.clone();
            let command = Command { by: pick(rng, &Color::ALL), action: action(rng, &game) };
            let event = if rng.random_ratio(1, 5) {
                game.tick(now)
            } else {
                let event = game.apply(&command, now).ok();
                assert_eq!(before.allows(&command, now), event.is_some(), "seed {seed}");
                event
            };
            let Some(event) = event else {
                assert_eq!(game, before, "seed {seed}");
                continue;
            };
            seen.insert(discriminant(&event));
            check_step(&before, &event, &game, seed);
            let stored = serde_json::to_string(&event).unwrap();
            replayed.replay(&serde_json::from_str(&stored).unwrap(), now).unwrap();
            assert_eq!(replayed, game, "seed {seed}");
        }
    }
    assert_eq!(seen.len(), KINDS_OF_EVENT);
}

/// As from a damaged database.
#[test]
fn another_games_events_cause_no_panic() {
    let events = r#"[{"answered":["white","done"]}, {"went_back_to":0}, {"went_back_to":3},
        {"offered":{"by":"black","proposal":"takeback"}}, "declined", {"resigned":"black"},
        "time_ran_out", {"left":"white"}, "draw_agreed", "draw_claimed", "rematch_agreed",
        {"answered":["black",{"pass_some":99}]}, {"took_back":{"plies":1,"erases_answers":true}},
        "answered_at_party", {"moved":"11-15"}]"#;
    let events: Vec<Event> = serde_json::from_str(events).unwrap();
    for seed in 0..100 {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let mut game = Game::new(settings(rng)).unwrap();
        for second in 0..100 {
            let event = match game.position().routes().choose(rng) {
                Some(route) if rng.random_ratio(3, 4) => Event::Moved(MoveText::from(route)),
                _ => pick(rng, &events),
            };
            let before = game.clone();
            if game.replay(&event, Duration::from_secs(second)).is_err() {
                assert_eq!(game, before, "seed {seed}");
            }
        }
    }
}

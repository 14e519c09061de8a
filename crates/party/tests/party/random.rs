//! Properties of seeded random games and evenings.

use std::time::Duration;

use kingme_drinks::{Standard, Variations};
use kingme_party::{Event, Presence, Rotation};
use kingme_play::{Action, Game};
use kingme_rules::Position;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::*;

fn house(mix: usize) -> House {
    let [costly_crown, flying_kings, split_the_rest, alcohol_free, in_turn] =
        [1, 2, 4, 8, 16].map(|bit| mix & bit != 0);
    let rotation = if in_turn { Rotation::InTurn } else { Rotation::WinnerStays };
    let variations = Variations { costly_crown, flying_kings, split_the_rest };
    House { variations, alcohol_free, rotation, ..House::default() }
}

fn pick<T: Clone>(rng: &mut Pcg64, from: &[T]) -> T {
    from.choose(rng).unwrap().clone()
}

/// What somebody who only looks at the board before and after a turn would tap.
fn taps_seen(before: &Position, after: &Position) -> Vec<Tap> {
    let (mover, owner) = (before.turn(), !before.turn());
    let times = |tap, count: u32| vec![tap; count as usize];
    [
        times(Tap::KingTaken(owner), before.kings(owner).len() - after.kings(owner).len()),
        times(Tap::GlassTaken(owner), before.men(owner).len() - after.men(owner).len()),
        times(Tap::Crowned(mover), after.kings(mover).len() - before.kings(mover).len()),
    ]
    .concat()
}

fn random_action(game: &Game, rng: &mut Pcg64) -> kingme_play::Command {
    let (by, action) = match (game.drinks_waiting().next(), rng.random_range(0..200)) {
        (Some(drinker), _) => {
            (drinker, Action::Drink(pick(rng, &[Answer::Done, Answer::Pass, Answer::PassSome(1)])))
        }
        (None, 0) => (pick(rng, &Color::ALL), Action::Resign),
        (None, 1..10) if game.plies() > 0 => (game.undoer(), Action::Undo),
        _ => (game.position().turn(), Action::Move((&pick(rng, &game.playable_routes())).into())),
    };
    kingme_play::Command { by, action }
}

#[test]
fn the_taps_for_a_game_give_the_same_tally_as_its_moves() {
    let mut rng = Pcg64::seed_from_u64(1);
    for mix in 0..96 {
        let mut on_screen = party(house(mix), &["dark beer", "orange juice"]);
        let mut real = on_screen.clone();
        let begin = next_game(&on_screen, Way::OneScreen);
        host(&mut on_screen, begin);
        let settings = on_screen.bouts()[0].settings().unwrap();
        // The same commands go to a lone game, which has a ledger of its own.
        let [mut game, mut at_party] =
            [Game::new, Game::at_a_party].map(|new| new(settings.clone()).unwrap());
        while game.ending().is_none() || game.drinks_waiting().next().is_some() {
            let command = random_action(&game, &mut rng);
            assert!(on_screen.allows_in(0, &at_party, &command));
            game.apply(&command, Duration::ZERO).unwrap();
            (at_party, ..) = on_screen.play(0, &at_party, &command).unwrap();
        }

        start(&mut real);
        for pair in game.line().positions().windows(2) {
            taps_seen(&pair[0], &pair[1]).into_iter().for_each(|seen| host(&mut real, tap(seen)));
        }
        let loser = game.ending().unwrap().loser();
        host(&mut real, Command::End(loser.map_or(Finish::Drawn, |loser| Finish::Won(!loser))));
        answer_all(&mut real, DONE);

        let (ledger, bout) = (game.ledger().unwrap(), &on_screen.bouts()[0]);
        assert_eq!([real.bouts()[0].tally(), bout.tally()], [ledger.tally(); 2]);
        for (side, guest) in Color::ALL.into_iter().zip([GuestId(0), GuestId(1)]) {
            let evening = on_screen.evening(guest);
            assert_eq!(evening.due, real.evening(guest).due);
            assert_eq!(
                (evening.drunk.amount, evening.passed.amount),
                (ledger.account(side).drunk.amount, ledger.account(side).passed.amount)
            );
            assert_eq!(on_screen.record(guest), real.record(guest));
        }
    }
}

fn random_command(party: &Party, rng: &mut Pcg64) -> Command {
    let (guest, side) = (GuestId(rng.random_range(0..6)), pick(rng, &Color::ALL));
    let name = format!("G{}", rng.random_range(0..9)).parse().unwrap();
    let drink = pick(rng, &Drink::presets());
    match rng.random_range(0..40) {
        0 => Command::SetHouse(house(rng.random_range(0..32))),
        1 => Command::Add(name, drink),
        // The first two guests keep their drinks and limit, so that the test knows them.
        2 if guest.0 > 1 => set_drink(guest, drink),
        3 => Command::Skip(guest),
        4 => Command::Place(guest, rng.random_range(0..9)),
        5 => Command::Leave(guest),
        6..9 => Command::Return(guest),
        9..13 => next_game(party, Way::RealBoard),
        13 | 14 => Command::End(pick(rng, &[Finish::Won(side), Finish::Drawn, Finish::Abandoned])),
        15..18 => Command::Undo { with_answers: rng.random_bool(0.2) },
        18..25 => Command::Answer(
            side,
            pick(
                rng,
                &[DONE, DONE, PASS, Response::Answer(Answer::PassSome(1)), Response::HadBefore],
            ),
        ),
        25 => Command::Reopen(side),
        26 => pick(rng, &[Command::Call(guest, side), Command::Remove(guest), Command::WrapUp]),
        _ => tap(pick(rng, &[Tap::GlassTaken(side), Tap::KingTaken(side), Tap::Crowned(side)])),
    }
}

fn check(party: &Party) {
    assert_eq!(
        party.evening(GuestId(0)).due.grams() + party.evening(GuestId(0)).drunk.grams(),
        0.0
    );
    assert!(party.evening(GuestId(1)).drunk.grams() <= 14.0);
    let due: u32 = party.guests().map(|(id, _)| party.evening(id).due.amount.halves).sum();
    let tallies = || party.bouts().iter().map(|bout| bout.tally());
    assert_eq!(tallies().map(|tally| tally.poured() - tally.standing()).sum::<u32>(), due);
    for (id, guest) in party.guests() {
        let playing = party.running().is_some_and(|bout| bout.side_of(id).is_some());
        let places =
            party.queue().iter().filter(|&&other| other == id).count() + usize::from(playing);
        assert_eq!(places, usize::from(guest.presence == Presence::Here));
    }
}

#[test]
fn any_evening_adds_up_spares_the_sober_keeps_limits_and_replays() {
    let mut rng = Pcg64::seed_from_u64(2);
    let (mut games, mut most_grams) = (0, 0.0_f64);
    for mix in 0..32 {
        let mut party = party(house(mix), &["cola", "red spritzer", "dark beer"]);
        let limit = Limit::new(1.0, Standard::Us).ok();
        host(&mut party, set_limit(GuestId(1), limit));
        let mut replayed = party.clone();
        for _ in 0..400 {
            let by = if rng.random_bool(0.9) { HOST } else { guest(2) };
            let events = party.apply(by, random_command(&party, &mut rng)).unwrap_or_default();
            let stored: Vec<Event> =
                serde_json::from_str(&serde_json::to_string(&events).unwrap()).unwrap();
            stored.iter().for_each(|event| replayed.replay(event).unwrap());
            assert_eq!(party, replayed);
            check(&party);
        }
        games += party.bouts().len();
        most_grams = most_grams.max(party.evening(GuestId(1)).drunk.grams());
    }
    assert!(games > 100 && most_grams > 13.0, "the evenings were too quiet to show anything");
}

//! The ledger's promises, under seeded random steps, answers, undos, drinks and limits.

use kingme_drinks::{
    Answer, Answers, Drink, Drinker, GlassSize, Ledger, Limit, Pair, Pour, Size, Standard, Tap,
    Variations,
};
use kingme_rules::{Color, Position};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

fn pick<T: Clone>(rng: &mut Pcg64, from: &[T]) -> T {
    from.choose(rng).unwrap().clone()
}

fn ledger(variations: Variations) -> Ledger {
    Ledger::new(
        variations,
        GlassSize::default(),
        &Position::start(variations.rules()),
        Pair::Beer.drinks(),
    )
}

/// All that the room may know.
fn public(ledger: &Ledger) -> impl PartialEq + std::fmt::Debug {
    Color::ALL.map(|side| {
        let steps = Vec::from_iter(
            (0..ledger.steps())
                .map(|it| (ledger.has_answered_since(side, it), ledger.recalled_since(side, it))),
        );
        (
            ledger.on_table(side),
            ledger.answered(side),
            ledger.can_reopen(side),
            *ledger.tally(),
            steps,
        )
    })
}

#[test]
fn every_half_is_served_once_keeps_its_kind_and_stays_within_the_limit_and_private() {
    let (mut waters, mut recalls) = (0, 0);
    for seed in 0..200 {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let [costly_crown, flying_kings, split_the_rest] = rng.random();
        let mut real = ledger(Variations { costly_crown, flying_kings, split_the_rest });
        // Its players drink all that they are given, and have no limit.
        let mut plain = real.clone();
        let (mut ended_at, mut most_due) = (None, [0; 2]);
        for _ in 0..120 {
            let (before, side) = (real.clone(), pick(rng, &Color::ALL));
            match rng.random_range(0..20) {
                0 => {
                    let limit =
                        Limit::new(rng.random_range(0.0..0.8), pick(rng, &Standard::ALL)).ok();
                    let drink = rng.random_bool(0.3).then(|| pick(rng, &Drink::presets()));
                    real.seat(
                        side,
                        Drinker {
                            drink: None,
                            switch: drink,
                            limit,
                            earlier_micrograms: rng.random_range(0..2_000_000),
                        },
                    );
                }
                1..4 => {
                    let steps = real.steps().saturating_sub(rng.random_range(1..4));
                    real.go_back_to(steps, Answers::Stand);
                    plain.go_back_to(steps, Answers::Stand);
                    ended_at = ended_at.filter(|&step| step < steps);
                }
                4..10 => {
                    let card = real.card(side);
                    let answer =
                        Answer::passing((0..card.len()).filter(|_| rng.random_bool(0.3))).unwrap();
                    real.answer(side, &card, answer);
                    plain.answer(side, &plain.card(side), Answer::Done);
                    waters += card.iter().filter(|pour| pour.drink == Drink::water()).count();
                    let total = real.micrograms_drunk(side);
                    if let Some(limit) =
                        real.drinker(side).limit.filter(|_| total > before.micrograms_drunk(side))
                    {
                        assert!(total as f64 / 1e6 <= limit.grams(), "seed {seed}");
                    }
                }
                _ if ended_at.is_some() => {}
                10 => {
                    ended_at = Some(real.steps());
                    real.close(Some(side));
                    plain.close(Some(side));
                }
                _ => {
                    let tap = pick(
                        rng,
                        &[Tap::GlassTaken(side), Tap::KingTaken(side), Tap::Crowned(side)],
                    );
                    assert_eq!(real.tap(&[tap]), plain.tap(&[tap]));
                }
            }

            assert!(public(&real) == public(&plain), "seed {seed}");
            let tally = real.tally();
            let due = Color::ALL.map(|side| real.account(side).due.amount.halves);
            assert_eq!(due[0] + due[1] + tally.standing(), tally.poured(), "seed {seed}");
            for (index, side) in Color::ALL.into_iter().enumerate() {
                let (old, new) = (before.account(side).drunk, real.account(side).drunk);
                // Only an answer changes what was drunk. A microgram can go in rounding a full glass's halves.
                if real.answered(side) == before.answered(side) {
                    assert!(
                        old.amount == new.amount
                            && old.micrograms().abs_diff(new.micrograms()) < 25,
                        "seed {seed}"
                    );
                }
                most_due[index] = most_due[index].max(due[index]);
                assert!(
                    real.answered(side).halves <= most_due[index],
                    "seed {seed}: a glass was served twice"
                );
                recalls += real.recalled_since(side, 0).halves;
            }
        }
    }
    assert!(waters > 100 && recalls > 100, "the games were too quiet to show anything");
}

#[test]
fn a_limit_is_never_rounded_up_and_is_the_same_in_any_unit() {
    assert_eq!(Limit::new(0.55, Standard::Us).unwrap().drinks(), 0.55);
    let rng = &mut Pcg64::seed_from_u64(1);
    for _ in 0..10_000 {
        let (drinks, standard) = (rng.random_range(0.0..50.0), pick(rng, &Standard::ALL));
        let limit = Limit::new(drinks, standard).unwrap();
        assert!(limit.drinks() <= drinks && drinks - limit.drinks() < 2e-4);
        for other in Standard::ALL {
            let converted = (limit.grams() * 1000.0).round() / f64::from(1000 * other.grams());
            assert_eq!(Limit::new(converted, other).unwrap().grams(), limit.grams());
        }
        assert_eq!(limit.to_string().parse(), Ok(limit));
    }
    let released: Limit = serde_json::from_str(r#"{"tenths":15,"standard":"uk"}"#).unwrap();
    assert_eq!((released.drinks(), released.grams()), (1.5, 12.0));
    assert!(["-1", "NaN", "51", "2 pints", ""].iter().all(|text| text.parse::<Limit>().is_err()));
}

#[test]
fn an_instruction_counts_the_glasses_on_the_table() {
    use Size::{Full, Half, Sip};
    for (sizes, text) in [
        (&[Half][..], "1 glass"),
        (&[Full], "1 full glass"),
        (&[Full, Half, Half], "3 glasses, one of them full"),
        (&[Full, Full, Half, Sip], "3 glasses, 2 of them full, and 1 sip"),
        (&[Sip, Sip], "2 sips"),
    ] {
        assert_eq!(
            Pour::count(&Vec::from_iter(
                sizes.iter().map(|&size| Pour { drink: Drink::water(), size })
            )),
            text
        );
    }
}

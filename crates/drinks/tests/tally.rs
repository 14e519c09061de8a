//! The tally, by example and over random games.

use kingme_drinks::{
    Amount, Drink, GlassSize, Glasses, Impossible, Measure, Pair, Pour, Serving, Size, Standard,
    Tally, Tap, Variations,
};
use kingme_rules::Color::{Black, White};
use kingme_rules::{ByColor, Color, Position};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

const PLAIN: Variations =
    Variations { costly_crown: false, flying_kings: false, split_the_rest: false };
const COSTLY: Variations = Variations { costly_crown: true, ..PLAIN };
const SPLIT: Variations = Variations { split_the_rest: true, ..PLAIN };

fn after(variations: Variations, fen: &str, text: &str) -> (Tally, Serving) {
    let position = Position::from_fen(variations.rules(), fen).unwrap();
    let mut tally = Tally::new(variations, &position);
    let serving = tally.record(&position, position.parse_move(text).unwrap().as_move());
    (tally, serving)
}

/// Black's share and White's, in words.
fn leftovers(variations: Variations, fen: &str, loser: Option<Color>) -> [String; 2] {
    let position = Position::from_fen(variations.rules(), fen).unwrap();
    let shares = Tally::new(variations, &position).close(loser);
    let pour = |(owner, size)| Pour { drink: Pair::JuiceWater.drinks()[owner].clone(), size };
    Color::ALL.map(|color| {
        Pour::describe(&Vec::from_iter(shares[color].one_by_one(color).map(pour))).join(", ")
    })
}

#[test]
fn the_owner_drinks_a_whole_multi_jump_and_a_king_is_two_halves() {
    let (tally, serving) = after(PLAIN, "B:W6,K14,32:B2", "2x9x18");
    assert_eq!(serving.glasses.white, Glasses { half: 1, full: 1 });
    assert_eq!((tally.due(White).halves, tally.due(Black).halves), (3, 0));
}

#[test]
fn a_new_king_is_topped_up() {
    let (tally, serving) = after(PLAIN, "B:W9:B25", "25-29");
    assert!(serving.is_empty());
    assert_eq!((tally.poured(), tally.standing()), (3, 3));
}

#[test]
fn a_costly_crown_costs_the_opponent_two_sips_and_stays_one_half() {
    let (tally, _) = after(COSTLY, "B:WK26,9:B22", "22x31");
    assert_eq!(tally.due(White), Amount { halves: 1, sips: 2 });
    assert_eq!((tally.poured(), tally.standing()), (3, 2));
}

#[test]
fn the_loser_drinks_both_colours_and_a_draw_leaves_them() {
    assert_eq!(
        leftovers(PLAIN, "B:W21:BK1,2", Some(White)),
        ["", "1 half glass of water, 1 full glass of orange juice, 1 half glass of orange juice"]
    );
    assert_eq!(leftovers(PLAIN, "B:W21:BK1,2", None), ["", ""]);
}

#[test]
fn a_split_is_even_own_colour_first_and_larger_for_the_loser() {
    assert_eq!(
        leftovers(SPLIT, "B:W21:B1-4", Some(White)),
        ["2 half glasses of orange juice", "1 half glass of water, 2 half glasses of orange juice"]
    );
    assert_eq!(
        leftovers(SPLIT, "B:W:BK1-3", Some(White)),
        ["1 full glass of orange juice", "2 full glasses of orange juice"]
    );
    // Evenness outranks color: keeping to their own, they would have 4 halves and 2.
    assert_eq!(
        leftovers(SPLIT, "B:W21,22:BK1,K2", Some(Black)),
        [
            "1 full glass of orange juice, 1 half glass of water",
            "1 half glass of water, 1 full glass of orange juice"
        ]
    );
}

#[test]
fn a_split_draw_gives_the_larger_share_to_the_side_with_more_left() {
    assert_eq!(
        leftovers(SPLIT, "B:WK21:B1", None),
        ["1 half glass of orange juice", "1 full glass of water"]
    );
    assert_eq!(
        leftovers(SPLIT, "B:W21:BK1", None),
        ["1 full glass of orange juice", "1 half glass of water"]
    );
    assert_eq!(
        leftovers(SPLIT, "B:W21,22:BK1", None),
        ["1 full glass of orange juice", "2 half glasses of water"]
    );
}

#[test]
fn every_half_poured_is_due_or_standing() {
    let mut rng = Pcg64::seed_from_u64(1);
    for game in 0..480 {
        let [costly_crown, flying_kings, split_the_rest] = [1, 2, 4].map(|bit| game & bit != 0);
        let variations = Variations { costly_crown, flying_kings, split_the_rest };
        let mut position = Position::start(variations.rules());
        let mut tally = Tally::new(variations, &position);
        let balanced = |tally: &Tally| {
            tally.poured() == tally.due(Black).halves + tally.due(White).halves + tally.standing()
        };
        for _ in 0..game % 120 {
            let Some(&mv) = position.legal_moves().choose(&mut rng) else { break };
            tally.record(&position, mv);
            position = position.play_unchecked(mv);
            assert_eq!(tally.standing(), Tally::new(variations, &position).standing());
            assert!(balanced(&tally));
        }
        let loser = [Some(Black), Some(White), None][game % 3];
        let shares = tally.close(loser);
        assert!(balanced(&tally));
        assert_eq!(tally.standing() == 0, split_the_rest || loser.is_some());
        if let (true, Some(loser)) = (split_the_rest, loser) {
            let [larger, smaller] = [loser, !loser].map(|color| shares[color].amount().halves);
            assert!((smaller..=smaller + 2).contains(&larger));
        }
    }
}

#[test]
fn amounts_read_as_glasses() {
    let text = |halves, sips| Amount { halves, sips }.to_string();
    assert_eq!(
        [text(0, 0), text(1, 0), text(2, 0), text(7, 2), text(0, 4)],
        ["nothing", "½ glass", "1 glass", "3½ glasses and 2 sips", "4 sips"]
    );
}

#[test]
fn presets_look_different_and_none_is_strong() {
    for pair in Pair::ALL {
        let ByColor { black, white } = pair.drinks();
        assert!(!black.looks_like(&white) || black.coloured_glass != white.coloured_glass);
        assert!(black.strength.max(white.strength) <= 60);
        assert_eq!(pair.name().parse(), Ok(pair));
    }
    assert_eq!(Pair::ALL.map(Pair::is_alcohol_free), [false, false, false, true, true]);
}

#[test]
fn taps_that_cannot_have_happened_are_refused() {
    let mut tally = Tally::new(PLAIN, &Position::start(PLAIN.rules()));
    assert_eq!(tally.tap(Tap::KingTaken(White)), Err(Impossible::NoKing));
    tally.tap(Tap::Crowned(White)).unwrap();
    for _ in 0..11 {
        tally.tap(Tap::GlassTaken(White)).unwrap();
    }
    assert_eq!(tally.tap(Tap::GlassTaken(White)), Err(Impossible::NoMan));
    assert_eq!(tally.tap(Tap::Crowned(White)), Err(Impossible::NoMan));
    tally.tap(Tap::KingTaken(White)).unwrap();
    assert_eq!(tally.tap(Tap::GlassTaken(White)), Err(Impossible::NoGlass));
    assert_eq!(tally.tap(Tap::GlassTaken(Black)), Err(Impossible::NoCapturer));
    // The last capture may also crown.
    tally.tap(Tap::Crowned(Black)).unwrap();
    assert_eq!((tally.due(White).halves, tally.standing(), tally.poured()), (13, 13, 26));
}

#[test]
fn a_dozen_us_glasses_are_under_two_drinks_of_beer_and_over_eleven_of_spirits() {
    let dozen = |strength| {
        let pour = Pour { drink: Drink { strength, ..Drink::water() }, size: Size::Full };
        Measure::of(&pour, GlassSize::default()).times(12)
    };
    assert_eq!((dozen(50).ml(), dozen(50).grams()), (528.0, 20.8296));
    let drinks =
        [Standard::Us, Standard::Who, Standard::Uk].map(|each| dozen(400).standard_drinks(each));
    assert_eq!(drinks.map(|count| format!("{count:.1}")), ["11.9", "16.7", "20.8"]);
    let sip = Measure::of(&Pour { drink: Drink::water(), size: Size::Sip }, GlassSize::SMALLEST);
    assert_eq!((sip.ml(), sip.grams()), (20.0, 0.0));
}

#[test]
fn like_colours_look_alike_and_each_drink_has_a_soft_twin() {
    let [dark_beer, light_beer, _, _, cola, apple, juice, water] = Drink::presets();
    assert!(dark_beer.looks_like(&cola) && light_beer.looks_like(&apple));
    assert!(!cola.looks_like(&juice) && !light_beer.looks_like(&water));
    assert_eq!(
        [&dark_beer, &light_beer, &juice].map(Drink::without_alcohol),
        [cola, apple, juice.clone()]
    );
}

#[test]
fn presets_have_the_usual_drinks_strengths_and_sizes() {
    assert_eq!(Drink::presets().map(|drink| drink.strength), [50, 50, 60, 60, 0, 0, 0, 0]);
    assert_eq!(GlassSize::USUAL.map(|(size, _)| size.ml()), [20, 25, 35, 44]);
    let ByColor { black, white } = Pair::Spritzer.drinks();
    assert_eq!([black.name, white.name], ["red spritzer", "white spritzer"]);
    let ByColor { black, white } = Pair::TwoGlasses.drinks();
    assert!(black.color == white.color && black.coloured_glass && !white.coloured_glass);
}

#[test]
fn of_equally_even_splits_the_one_that_hands_over_least_is_chosen() {
    // Two halves of the other color would be as even as the loser's own king.
    assert_eq!(
        leftovers(SPLIT, "B:W21,22:BK1", Some(Black)),
        ["1 full glass of orange juice", "2 half glasses of water"]
    );
    // One glass changes hands, and not two.
    assert_eq!(
        leftovers(SPLIT, "B:W21,22,K23,K24:B1,2", Some(Black)),
        [
            "2 half glasses of orange juice, 1 full glass of water",
            "1 full glass of water, 2 half glasses of water"
        ]
    );
    assert_eq!(
        leftovers(SPLIT, "B:W21,22,K23,K24:B1,2", Some(White)),
        [
            "2 half glasses of orange juice, 1 full glass of water",
            "1 full glass of water, 2 half glasses of water"
        ]
    );
}

#[test]
fn servings_and_amounts_add_up() {
    let (_, serving) = after(COSTLY, "B:WK26,9:B22", "22x31");
    let thrice = serving + serving + serving;
    assert!(!thrice.is_empty());
    assert_eq!(thrice.amount(), Amount { halves: 3, sips: 6 });
    assert_eq!([serving.amount(); 3].into_iter().sum::<Amount>(), thrice.amount());
}

#[test]
fn measures_are_summed_multiplied_and_averaged() {
    let glass = GlassSize::try_from(20).unwrap();
    let of = |size| Measure::of(&Pour { drink: Drink::presets()[0].clone(), size }, glass);
    let round: Measure = [Size::Full, Size::Half, Size::Sip].map(of).into_iter().sum();
    assert_eq!((round.amount, round.ml()), (Amount { halves: 3, sips: 1 }, 50.0));
    assert_eq!(round.times(5).mean(5), round);
    assert_eq!(round.times(5).mean(4).amount, Amount { halves: 4, sips: 1 }, "3.75 and 1.25");
    assert!(GlassSize::try_from(201).is_err());
}

#[test]
fn each_pair_is_named_and_told_apart() {
    for pair in Pair::ALL {
        let ByColor { black, white } = pair.drinks();
        assert_eq!(pair.to_string().parse(), Ok(pair));
        assert!(pair.title().to_lowercase().contains(&white.name), "{pair}");
        assert_eq!(black.looks_like(&white), pair == Pair::TwoGlasses, "{pair}");
    }
    assert_eq!(Pair::Own.drinks().black.name, "their own drink");
    let [dark_beer, light_beer, _, _, cola, apple, ..] = Drink::presets();
    assert!(dark_beer.looks_like(&cola) && light_beer.looks_like(&apple));
}

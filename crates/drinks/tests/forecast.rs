//! The forecast's table is whole, and adds up.

use kingme_drinks::{Drink, Forecast, GlassSize, Variations};

#[test]
fn a_loser_drinks_about_a_dozen_glasses_and_all_that_is_poured_is_due() {
    let [beer, ..] = Drink::presets();
    let plain = Forecast::new(Variations::default(), GlassSize::default());
    assert!((21..=25).contains(&plain.loser(&beer, &beer).amount.halves));
    assert_eq!(plain.first_pour(&beer).ml(), 264.0);
    for mix in 0..8 {
        let [costly_crown, flying_kings, split_the_rest] = [1, 2, 4].map(|bit| mix & bit != 0);
        let forecast = Forecast::new(
            Variations { costly_crown, flying_kings, split_the_rest },
            GlassSize::default(),
        );
        let (loser, winner) = (forecast.loser(&beer, &beer), forecast.winner(&beer, &beer));
        assert!(forecast.games() >= 300 && loser.ml() > winner.ml());
        assert_eq!(loser.amount.sips > 0, costly_crown);
        assert!((loser.ml() + winner.ml() - 2.0 * forecast.needed(&beer, &beer).ml()).abs() < 0.01);
    }
}

#[test]
fn the_other_colours_leftovers_count_unless_they_are_replaced() {
    let [dark_beer, light_beer, _, _, cola, ..] = Drink::presets();
    let forecast = Forecast::new(Variations::default(), GlassSize::default());
    assert_eq!(forecast.loser(&cola, &light_beer).grams(), 0.0);
    let lost = forecast.loser(&cola, &light_beer).ml();
    assert!((lost..1.1 * lost).contains(&forecast.needed(&cola, &light_beer).ml()));
    assert!(
        forecast.loser(&light_beer, &cola).grams()
            < forecast.loser(&light_beer, &dark_beer).grams()
    );
}

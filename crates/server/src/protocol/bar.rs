use kingme_drinks::{Amount, Drink};
use kingme_play::Game;
use kingme_rules::Color;
use serde::Serialize;
use utoipa::ToSchema;

use super::side::{Side, Sides};

/// The drinks of a Shot Glass game.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct BarView {
    drinks: Sides<DrinkView>,
    /// False under Costly crown, where a king stays half full.
    kings_are_full: bool,
    tally: Sides<TallyView>,
    /// What is still on the board and due to nobody.
    standing: AmountView,
    poured: AmountView,
    /// What waits for `drink` or `pass`. No move can be made until this is empty.
    waiting: Vec<ServingView>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DrinkView {
    name: String,
    /// As `#rrggbb`.
    color: String,
    coloured_glass: bool,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TallyView {
    due: AmountView,
    /// After an undo this can be more than is due.
    drunk: AmountView,
    passed: AmountView,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct AmountView {
    halves: u32,
    sips: u32,
    /// Such as "3½ glasses and 2 sips".
    text: String,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ServingView {
    /// Who drinks.
    side: Side,
    amount: AmountView,
    /// Such as "2 half glasses of dark beer".
    items: Vec<String>,
    /// The glasses, by whose drink they hold.
    glasses: Sides<GlassesView>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GlassesView {
    half: u32,
    full: u32,
}

impl BarView {
    pub(super) fn of(game: &Game) -> Option<BarView> {
        let bar = game.bar()?;
        let drinks = bar.drinks();
        let halves = |halves| Amount { halves, sips: 0 }.into();
        let tally = |color: Color| TallyView {
            due: bar.tally().due(color).into(),
            drunk: bar.drunk(color).into(),
            passed: bar.passed(color).into(),
        };
        let waiting = game.drinks_waiting().map(|(color, serving)| ServingView {
            side: color.into(),
            amount: serving.amount().into(),
            items: serving.items(color, &drinks),
            glasses: Sides::from_fn(|of| GlassesView {
                half: serving.glasses[of].half,
                full: serving.glasses[of].full,
            }),
        });
        Some(BarView {
            drinks: Sides::from_fn(|color| (&drinks[color]).into()),
            kings_are_full: bar.variations().kings_are_full(),
            tally: Sides::from_fn(tally),
            standing: halves(bar.tally().standing()),
            poured: halves(bar.tally().poured()),
            waiting: waiting.collect(),
        })
    }
}

impl From<&Drink> for DrinkView {
    fn from(drink: &Drink) -> DrinkView {
        DrinkView {
            name: drink.name.clone(),
            color: drink.color.iter().fold("#".into(), |hex, byte| format!("{hex}{byte:02x}")),
            coloured_glass: drink.coloured_glass,
        }
    }
}

impl From<Amount> for AmountView {
    fn from(amount: Amount) -> AmountView {
        AmountView { halves: amount.halves, sips: amount.sips, text: amount.to_string() }
    }
}

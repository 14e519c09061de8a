use kingme_drinks::{Amount, Drink, Pour, Size, Tally, Variations};
use kingme_party::Party;
use kingme_play::Game;
use kingme_rules::{ByColor, Color};
use serde::Serialize;
use utoipa::ToSchema;

use super::side::{Side, Sides};

/// The drinks of a Shot Glass game.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BarView {
    drinks: Sides<DrinkView>,
    /// False under Costly crown, where a king stays half full.
    kings_are_full: bool,
    tally: Sides<TallyView>,
    /// What is still on the board and due to nobody.
    standing: AmountView,
    poured: AmountView,
    /// What waits for `drink` or `pass`. No move can be made until this is empty.
    waiting: Vec<ServingView>,
    /// What a loser and a winner typically drink, until both sides have moved.
    forecast: Option<String>,
}

/// A drink, as a page pours it.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrinkView {
    name: String,
    /// As `#rrggbb`.
    color: String,
    /// Alcohol by volume, in percent.
    strength: f64,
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
    /// The same, glass by glass. Sips have no glass.
    glasses: Vec<GlassView>,
    /// On a real board, what to do about glasses that hold something else: "Swap the beer for cola".
    swaps: Vec<String>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GlassView {
    drink: DrinkView,
    /// To the brim, and not half.
    full: bool,
}

impl BarView {
    pub(crate) fn of(game: &Game) -> Option<BarView> {
        let bar = game.bar()?;
        let drinks = bar.drinks();
        let waiting =
            game.drinks_waiting().map(|(side, serving)| (side, serving.pours(side, &drinks)));
        let answered = |side| [bar.drunk(side), bar.passed(side)];
        let view = BarView::new(bar.variations(), &drinks, bar.tally(), answered, waiting);
        Some(BarView { forecast: game.forecast(), ..view })
    }

    /// The drinks of one of a party's games. Only the last can have any waiting.
    pub(crate) fn at_party(party: &Party, index: usize) -> BarView {
        let bout = &party.bouts()[index];
        let sides = Color::ALL.into_iter().filter(|_| index + 1 == party.bouts().len());
        let waiting =
            sides.map(|side| (side, party.waiting(side))).filter(|(_, pours)| !pours.is_empty());
        let answered = |side| [bout.tab(side).drunk().amount, bout.tab(side).passed().amount];
        let mut view =
            BarView::new(bout.variations, &party.drinks(bout), bout.tally(), answered, waiting);
        for serving in &mut view.waiting {
            let swaps = party.swaps(serving.side.into()).into_iter();
            serving.swaps = swaps.map(|(held, due)| format!("Swap the {held} for {due}")).collect();
        }
        view
    }

    /// `answered` gives what a side has drunk, and what it has passed.
    fn new(
        variations: Variations,
        drinks: &ByColor<Drink>,
        tally: &Tally,
        answered: impl Fn(Color) -> [Amount; 2],
        waiting: impl Iterator<Item = (Color, Vec<Pour>)>,
    ) -> BarView {
        let halves = |halves| Amount { halves, sips: 0 }.into();
        BarView {
            drinks: Sides::from_fn(|color| (&drinks[color]).into()),
            kings_are_full: variations.kings_are_full(),
            tally: Sides::from_fn(|color| {
                let [drunk, passed] = answered(color).map(AmountView::from);
                TallyView { due: tally.due(color).into(), drunk, passed }
            }),
            standing: halves(tally.standing()),
            poured: halves(tally.poured()),
            waiting: waiting.map(|(side, pours)| ServingView::new(side, &pours)).collect(),
            forecast: None,
        }
    }
}

impl ServingView {
    fn new(side: Color, pours: &[Pour]) -> ServingView {
        let glasses = pours.iter().filter(|pour| pour.size != Size::Sip);
        ServingView {
            side: side.into(),
            amount: pours.iter().map(|pour| pour.size.amount()).sum::<Amount>().into(),
            items: Pour::describe(pours),
            swaps: Vec::new(),
            glasses: glasses
                .map(|pour| GlassView {
                    drink: (&pour.drink).into(),
                    full: pour.size == Size::Full,
                })
                .collect(),
        }
    }
}

impl From<&Drink> for DrinkView {
    fn from(drink: &Drink) -> DrinkView {
        DrinkView {
            name: drink.name.clone(),
            color: drink.color.iter().fold("#".into(), |hex, byte| format!("{hex}{byte:02x}")),
            strength: f64::from(drink.strength) / 10.0,
            coloured_glass: drink.coloured_glass,
        }
    }
}

impl From<Amount> for AmountView {
    fn from(amount: Amount) -> AmountView {
        AmountView { halves: amount.halves, sips: amount.sips, text: amount.to_string() }
    }
}

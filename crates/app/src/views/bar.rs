use kingme_drinks::{Amount, Drink, Ledger, Pour, Size};
use kingme_party::{Bout, Way};
use kingme_play::Game;
use kingme_rules::{ByColor, Color};
use serde::Serialize;
use utoipa::ToSchema;

use super::LimitChoice;
use super::side::{Side, Sides};

/// The drinks of a Shot Glass game. To anybody but a side's player and their host, its glasses hold what was
/// poured, and each is waiting and then drunk.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BarView {
    /// What the glasses on the board hold. At a party, a side without `own` has a stand-in.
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
    /// What each side has chosen, where you may know. Only then are its `tally` and `waiting` exact.
    own: Sides<Option<OwnView>>,
    /// At a party: the `drinks` as anybody may see them, for a screen that others look at.
    stand_ins: Option<Sides<DrinkView>>,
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
    /// What the last step did not serve again, since it was answered before an undo.
    had_before: Option<AmountView>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnView {
    drink: DrinkView,
    limit: Option<LimitChoice>,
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
    /// Such as "3 glasses, one of them full".
    instruction: String,
    /// Each glass and sip, as the drinker is to have it.
    card: Vec<PourView>,
    /// The same as the room sees them, for a screen that others look at.
    table: Vec<PourView>,
    /// Whether the drinker is to have something other than what stands there. On another guest's phone that they
    /// share, this is all that is said.
    has_note: bool,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PourView {
    drink: DrinkView,
    size: SizeName,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum SizeName {
    Full,
    Half,
    Sip,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GlassView {
    drink: DrinkView,
    /// To the brim, and not half.
    full: bool,
}

impl BarView {
    /// `insight` has the sides whose passes, limits and water the viewer may know of.
    pub(crate) fn of_game(game: &Game, insight: ByColor<bool>) -> Option<BarView> {
        let view = BarView::new(game.ledger()?, game.drinks_waiting(), insight, None);
        Some(BarView { forecast: game.forecast(), ..view })
    }

    /// `shared` has the sides whose players use the viewer's screen.
    pub(crate) fn of_bout(bout: &Bout, insight: ByColor<bool>, shared: ByColor<bool>) -> BarView {
        let ledger = bout.ledger();
        let drinkers = Color::ALL.into_iter().filter(|&side| ledger.waits_for(side));
        let mut view = BarView::new(
            ledger,
            drinkers,
            insight,
            Some(&disguised(ledger.filled_with(), insight)),
        );
        let public = disguised(ledger.filled_with(), ByColor::default());
        view.stand_ins = Some(Sides::from_fn(|side| (&public[side]).into()));
        for serving in &mut view.waiting {
            let side = serving.side.into();
            let swaps =
                if bout.lineup.way == Way::RealBoard { ledger.swaps(side) } else { Vec::new() };
            let differs = !swaps.is_empty() || ledger.card(side) != ledger.on_table(side);
            serving.has_note = differs && (insight[side] || shared[side]);
            let told = swaps.iter().filter(|_| insight[side]);
            serving.swaps = told.map(|(held, due)| format!("Swap the {held} for {due}")).collect();
        }
        view
    }

    fn new(
        ledger: &Ledger,
        drinkers: impl Iterator<Item = Color>,
        insight: ByColor<bool>,
        disguise: Option<&ByColor<Drink>>,
    ) -> BarView {
        let halves = |halves| Amount { halves, sips: 0 }.into();
        let tally = |side: Color| {
            let account = insight[side].then(|| ledger.account(side));
            TallyView {
                due: ledger.tally().due(side).into(),
                drunk: account.map_or(ledger.answered(side), |it| it.drunk.amount).into(),
                passed: account.unwrap_or_default().passed.amount.into(),
                had_before: ledger.just_recalled(side).map(AmountView::from),
            }
        };
        let own = |side: Color| OwnView {
            drink: (&ledger.own_drink(side)).into(),
            limit: ledger.drinker(side).limit.map(LimitChoice::from),
        };
        let serving = |side: Color| {
            let table = match disguise {
                Some(shown) if !insight[side] => ledger.on_table_as(side, shown),
                _ => ledger.on_table(side),
            };
            let card = if insight[side] { ledger.card(side) } else { table.clone() };
            ServingView::new(side, &card, &table)
        };
        BarView {
            drinks: Sides::from_fn(|side| (&disguise.unwrap_or(ledger.filled_with())[side]).into()),
            kings_are_full: ledger.variations().kings_are_full(),
            tally: Sides::from_fn(tally),
            standing: halves(ledger.tally().standing()),
            poured: halves(ledger.tally().poured()),
            waiting: drinkers.map(serving).collect(),
            forecast: None,
            stand_ins: None,
            own: Sides::from_fn(|side| insight[side].then(|| own(side))),
        }
    }
}

/// The drinks that a viewer may know, and for the others stand-ins that can be told from them.
fn disguised(drinks: &ByColor<Drink>, insight: ByColor<bool>) -> ByColor<Drink> {
    let [black, white] = Drink::stand_ins();
    let usual = ByColor { black, white };
    ByColor::from_fn(|side: Color| {
        let clashes = insight[!side] && drinks[!side].looks_like(&usual[side]);
        let stand_in = &usual[if clashes { !side } else { side }];
        let shown = if insight[side] { &drinks[side] } else { stand_in };
        Drink { coloured_glass: drinks[side].coloured_glass, ..shown.clone() }
    })
}

impl ServingView {
    fn new(side: Color, card: &[Pour], table: &[Pour]) -> ServingView {
        let glass =
            |pour: &Pour| GlassView { drink: (&pour.drink).into(), full: pour.size == Size::Full };
        ServingView {
            side: side.into(),
            amount: card.iter().map(|pour| pour.size.amount()).sum::<Amount>().into(),
            items: Pour::describe(card),
            glasses: card.iter().filter(|pour| pour.size != Size::Sip).map(glass).collect(),
            swaps: Vec::new(),
            has_note: card != table,
            instruction: Pour::count(table),
            card: card.iter().map(PourView::from).collect(),
            table: table.iter().map(PourView::from).collect(),
        }
    }
}

impl From<&Pour> for PourView {
    fn from(Pour { drink, size }: &Pour) -> PourView {
        let size = match size {
            Size::Full => SizeName::Full,
            Size::Half => SizeName::Half,
            Size::Sip => SizeName::Sip,
        };
        PourView { drink: drink.into(), size }
    }
}

impl From<&Drink> for DrinkView {
    fn from(drink: &Drink) -> DrinkView {
        DrinkView {
            name: drink.name.clone(),
            color: drink.hex_color(),
            strength: drink.percent(),
            coloured_glass: drink.coloured_glass,
        }
    }
}

impl From<Amount> for AmountView {
    fn from(amount: Amount) -> AmountView {
        AmountView { halves: amount.halves, sips: amount.sips, text: amount.to_string() }
    }
}

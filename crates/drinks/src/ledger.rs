use std::iter::repeat_n;

use kingme_rules::{ByColor, Color, Move, Position};

use crate::tab::{Tab, measure};
use crate::{
    Amount, Answer, Answers, Drink, Drinker, Fate, GlassSize, Impossible, Measure, Portion, Pour,
    Serving, Size, Tally, Tap, Variations,
};

/// Every drink of one game, alone or at a party: what is due, what waits, and what was drunk or passed.
///
/// A game is a row of *steps*: its moves or taps, and its ending. Some methods tell what the whole room may
/// know, which is the same whether a glass is drunk, passed or swapped for water. Those that say "private"
/// are for the drinker and their host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger {
    variations: Variations,
    glass: GlassSize,
    filled_with: ByColor<Drink>,
    drinkers: ByColor<Drinker>,
    start: Tally,
    /// The tally after each step.
    steps: Vec<Tally>,
    tabs: ByColor<Tab>,
}

/// One player's drinks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Account {
    /// What the steps on record have put in front of them.
    pub due: Measure,
    /// What they have really drunk. After an undo it can be more than is due.
    pub drunk: Measure,
    /// What they have passed, of what is due.
    pub passed: Measure,
}

impl Ledger {
    /// The ledger of a game that starts with a glass on each piece's square.
    pub fn new(
        variations: Variations,
        glass: GlassSize,
        start: &Position,
        filled_with: ByColor<Drink>,
    ) -> Ledger {
        Ledger {
            variations,
            glass,
            filled_with,
            drinkers: ByColor::default(),
            start: Tally::new(variations, start),
            steps: Vec::new(),
            tabs: ByColor::default(),
        }
    }

    /// The variations in play.
    pub fn variations(&self) -> Variations {
        self.variations
    }

    /// What a full glass holds.
    pub fn glass(&self) -> GlassSize {
        self.glass
    }

    /// What each side's glasses on the board hold.
    pub fn filled_with(&self) -> &ByColor<Drink> {
        &self.filled_with
    }

    /// What the steps on record have made due.
    pub fn tally(&self) -> &Tally {
        self.steps.last().unwrap_or(&self.start)
    }

    /// How many steps are on record.
    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// Whether anything waits for a side's answer.
    pub fn waits_for(&self, side: Color) -> bool {
        self.tabs[side].waiting().next().is_some()
    }

    /// The glasses and sips that wait for a side, as the room sees them.
    pub fn on_table(&self, side: Color) -> Vec<Pour> {
        self.pours(side, &self.filled_with[side]).collect()
    }

    /// The same where the room is not to know what was poured, and sees these in its place.
    pub fn on_table_as(&self, side: Color, shown: &ByColor<Drink>) -> Vec<Pour> {
        self.tabs[side]
            .waiting()
            .map(|(owner, size)| Pour { drink: shown[owner].clone(), size })
            .collect()
    }

    /// All that a side has answered, in either way, for steps since undone too.
    pub fn answered(&self, side: Color) -> Amount {
        let Tab { due, undone, .. } = &self.tabs[side];
        [due, undone].map(|it| measure(it, self.glass, |_| true).amount).into_iter().sum()
    }

    /// Whether a side has answered anything that was served after the first so many steps.
    pub fn has_answered_since(&self, side: Color, steps: usize) -> bool {
        self.tabs[side].due.iter().any(|it| it.step >= steps && it.fate.is_some())
    }

    /// Whether a side has an answer to take back: it has given one, and nothing waits.
    pub fn can_reopen(&self, side: Color) -> bool {
        !self.tabs[side].due.is_empty() && !self.waits_for(side)
    }

    /// What the steps after the first so many did not serve, since the side answered it before an undo.
    pub fn recalled_since(&self, side: Color, steps: usize) -> Amount {
        let recalled = self.tabs[side].due.iter().filter(|it| it.step >= steps && it.is_recalled());
        recalled.map(|it| it.size().amount()).sum()
    }

    /// The same for the last step alone.
    pub fn just_recalled(&self, side: Color) -> Option<Amount> {
        let recalled = self.recalled_since(side, self.steps().saturating_sub(1));
        (recalled != Amount::default()).then_some(recalled)
    }

    /// Private: who plays a side.
    pub fn drinker(&self, side: Color) -> &Drinker {
        &self.drinkers[side]
    }

    /// Private: a side's own drink.
    pub fn own_drink(&self, side: Color) -> Drink {
        let Drink { coloured_glass, .. } = self.filled_with[side];
        let Drinker { drink, switch, .. } = &self.drinkers[side];
        let own = switch.as_ref().or(drink.as_ref()).unwrap_or(&self.filled_with[side]);
        Drink { coloured_glass, ..own.clone() }
    }

    /// Private: what a side is to have for each glass and sip [on the table](Ledger::on_table). From the
    /// first that would take them past their limit, that is water.
    pub fn card(&self, side: Color) -> Vec<Pour> {
        let (limit, mut total) = (self.drinkers[side].limit, self.micrograms_drunk(side));
        let within_limit = |pour: Pour| {
            total = total.saturating_add(Measure::of(&pour, self.glass).micrograms());
            let past = pour.drink.has_alcohol() && limit.is_some_and(|limit| !limit.allows(total));
            if past { Pour { drink: Drink::water(), ..pour } } else { pour }
        };
        self.pours(side, &self.own_drink(side)).map(within_limit).collect()
    }

    /// Private: where waiting glasses hold one drink and the side is to have another, the two by name.
    pub fn swaps(&self, side: Color) -> Vec<(String, String)> {
        let mut swaps = Vec::new();
        for ((owner, size), Pour { drink, .. }) in self.tabs[side].waiting().zip(self.card(side)) {
            let held = &self.filled_with[owner];
            let differs = (&held.name, held.strength) != (&drink.name, drink.strength);
            let swap = (held.name.clone(), drink.name);
            if size != Size::Sip && differs && !swaps.contains(&swap) {
                swaps.push(swap);
            }
        }
        swaps
    }

    /// Private: a side's drinks in this game.
    pub fn account(&self, side: Color) -> Account {
        let due = &self.tabs[side].due;
        let waiting = self.card(side).into_iter().map(|pour| Measure::of(&pour, self.glass));
        Account {
            due: measure(due, self.glass, |_| true) + waiting.sum(),
            drunk: self.drunk(side),
            passed: measure(due, self.glass, |fate| fate.passed),
        }
    }

    /// Private: the alcohol that counts toward a side's limit, that of earlier games included.
    pub fn micrograms_drunk(&self, side: Color) -> u64 {
        self.drinkers[side].earlier_micrograms.saturating_add(self.drunk(side).micrograms())
    }

    /// Private: whether a side drank something that was then [written off](Answers::WrittenOff).
    pub fn has_write_offs(&self, side: Color) -> bool {
        self.tabs[side].has_write_offs()
    }

    /// Private: all that is due to a side, in the order in which it was served.
    pub fn portions(&self, side: Color) -> &[Portion] {
        &self.tabs[side].due
    }

    /// Private: what a side answered for steps since undone, and has not come up again.
    pub fn undone(&self, side: Color) -> &[Portion] {
        &self.tabs[side].undone
    }

    /// Has the glasses on the board hold other drinks.
    pub fn fill(&mut self, drinks: ByColor<Drink>) {
        self.filled_with = drinks;
    }

    /// Says who plays a side. That applies to all that has not been answered.
    pub fn seat(&mut self, side: Color, drinker: Drinker) {
        self.drinkers[side] = drinker;
    }

    /// Takes a step that is a legal move of `before`.
    pub fn record(&mut self, before: &Position, mv: Move) {
        let (mut after, mut due) = (*self.tally(), ByColor::default());
        due[!before.turn()] = after.record(before, mv);
        self.push(after, due);
    }

    /// Takes a step that is told in taps. If one of them cannot be, nothing changes.
    pub fn tap(&mut self, taps: &[Tap]) -> Result<(), Impossible> {
        let (mut after, mut due) = (*self.tally(), ByColor::<Serving>::default());
        for &tap in taps {
            due[tap.drinker()] = due[tap.drinker()] + after.tap(tap)?;
        }
        self.push(after, due);
        Ok(())
    }

    /// Takes the step that ends the game, and serves the leftovers. `loser` is `None` in a draw.
    pub fn close(&mut self, loser: Option<Color>) {
        let mut after = *self.tally();
        let due = after.close(loser);
        self.push(after, due);
    }

    /// Keeps only the first so many steps.
    pub fn go_back_to(&mut self, steps: usize, answers: Answers) {
        self.steps.truncate(steps);
        Color::ALL.into_iter().for_each(|side| self.tabs[side].go_back_to(steps, answers));
    }

    /// Answers what waits for a side. `card` is what the glasses held, and that never changes afterward.
    pub fn answer(&mut self, side: Color, card: &[Pour], answer: Answer) {
        self.tabs[side].answer(card.iter().enumerate().flat_map(|(place, pour)| {
            let fate = Fate { passed: answer.passes(place), strength: pour.drink.strength };
            repeat_n(Some(fate), pour.size.portions())
        }));
    }

    /// The same, where the side says that it drank these for steps that were [written off](Answers::WrittenOff).
    pub fn answer_had_before(&mut self, side: Color, card: &[Pour]) {
        self.answer(side, card, Answer::Done);
        self.tabs[side].set_against_write_offs();
    }

    /// Takes back a side's last answer, which was the wrong button: its glasses wait again.
    pub fn reopen(&mut self, side: Color) {
        self.tabs[side].reopen();
    }

    /// Gives a side's waiting portions the fates that a saved game has. One with none goes on waiting.
    pub fn restore(&mut self, side: Color, fates: impl IntoIterator<Item = Option<Fate>>) {
        self.tabs[side].answer(fates);
    }

    /// Takes in a portion that a saved game says was answered for a step since undone.
    pub fn restore_undone(&mut self, side: Color, is_sip: bool, fate: Fate) {
        self.tabs[side].add_undone(side, is_sip, fate);
    }

    fn drunk(&self, side: Color) -> Measure {
        let Tab { due, undone, .. } = &self.tabs[side];
        [due, undone].map(|it| measure(it, self.glass, |fate| !fate.passed)).into_iter().sum()
    }

    /// What waits for a side whose own drink is `own`.
    fn pours(&self, side: Color, own: &Drink) -> impl Iterator<Item = Pour> {
        self.tabs[side].waiting().map(move |(owner, size)| {
            let drink = if owner == side { own } else { self.filled_with[owner].given_to(own) };
            Pour { drink: drink.clone(), size }
        })
    }

    fn push(&mut self, after: Tally, due: ByColor<Serving>) {
        for side in Color::ALL {
            self.tabs[side].serve(self.steps.len(), due[side], side);
        }
        self.steps.push(after);
    }
}

impl std::ops::Add for Account {
    type Output = Account;

    fn add(self, other: Account) -> Account {
        Account {
            due: self.due + other.due,
            drunk: self.drunk + other.drunk,
            passed: self.passed + other.passed,
        }
    }
}

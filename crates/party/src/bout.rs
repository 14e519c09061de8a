use kingme_drinks::{Drink, GlassSize, Serving, Tally, Tap, Variations};
use kingme_rules::{ByColor, Color, Position};
use serde::{Deserialize, Serialize};

use crate::{GuestId, House, Refusal, Tab};

/// Who plays a game, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    /// Black starts.
    pub players: ByColor<GuestId>,
    /// Where the game is played.
    pub way: Way,
    /// Whether a toss decided who starts.
    pub tossed: bool,
    /// The side that has coloured glasses, where the two drinks look alike.
    pub coloured_glasses: Option<Color>,
}

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    /// With real glasses, and no move entry.
    RealBoard,
    /// On one shared screen.
    OneScreen,
    /// Each player on their own phone.
    TwoPhones,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    /// This side won.
    Won(Color),
    /// Nobody did.
    Drawn,
    /// It was given up. It counts for nobody, and its leftovers are due to nobody.
    Abandoned,
}

/// One game of the evening, as the tally sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bout {
    /// Who plays it, and how.
    pub lineup: Lineup,
    /// Those of the house when it began.
    pub variations: Variations,
    /// That of the house when it began.
    pub glass: GlassSize,
    /// The drinks that the glasses got at the start.
    pub(crate) filled_with: ByColor<Drink>,
    start: Tally,
    steps: Vec<Step>,
    finish: Option<Finish>,
    tabs: ByColor<Tab>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Step {
    taps: Vec<Tap>,
    after: Tally,
}

impl Bout {
    pub(crate) fn new(
        lineup: Lineup,
        House { variations, glass, .. }: House,
        filled_with: ByColor<Drink>,
    ) -> Bout {
        let start = Tally::new(variations, &Position::start(variations.rules()));
        Bout {
            lineup,
            variations,
            glass,
            filled_with,
            start,
            steps: Vec::new(),
            finish: None,
            tabs: ByColor::from_fn(|_| Tab::new(glass)),
        }
    }

    /// What it has made due, and what is left.
    pub fn tally(&self) -> &Tally {
        self.steps.last().map_or(&self.start, |step| &step.after)
    }

    /// How it ended, if it has.
    pub fn finish(&self) -> Option<Finish> {
        self.finish
    }

    /// The last tap, which Undo would take back unless the game has ended since.
    pub fn last_tap(&self) -> Option<Tap> {
        self.steps.last()?.taps.last().copied()
    }

    /// The side that a guest plays.
    pub fn side_of(&self, guest: GuestId) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.lineup.players[color] == guest)
    }

    /// A side's drinks in it.
    pub fn tab(&self, side: Color) -> &Tab {
        &self.tabs[side]
    }

    /// Whether it can end so. A side with no glass left has lost.
    pub fn can_end(&self, finish: Finish) -> bool {
        let wiped_out = Color::ALL.into_iter().find(|&color| self.tally().pieces(color).is_empty());
        finish == Finish::Abandoned || wiped_out.is_none_or(|loser| finish == Finish::Won(!loser))
    }

    pub(crate) fn tab_mut(&mut self, side: Color) -> &mut Tab {
        &mut self.tabs[side]
    }

    pub(crate) fn steps(&self) -> usize {
        self.steps.len()
    }

    pub(crate) fn step(&mut self, taps: &[Tap]) -> Result<(), Refusal> {
        let (mut after, mut due) = (*self.running()?.tally(), ByColor::<Serving>::default());
        for &tap in taps {
            due[tap.drinker()] = due[tap.drinker()] + after.tap(tap)?;
        }
        self.push(taps.to_vec(), after, due);
        Ok(())
    }

    pub(crate) fn end(&mut self, finish: Finish) -> Result<(), Refusal> {
        let mut after = *self.running()?.tally();
        let due = match finish {
            _ if !self.can_end(finish) => return Err(Refusal::AlreadyLost),
            Finish::Abandoned => ByColor::default(),
            Finish::Won(winner) => after.close(Some(!winner)),
            Finish::Drawn => after.close(None),
        };
        self.push(Vec::new(), after, due);
        self.finish = Some(finish);
        Ok(())
    }

    pub(crate) fn go_back_to(&mut self, steps: usize) -> Result<(), Refusal> {
        if steps >= self.steps.len() {
            return Err(Refusal::NothingToUndo);
        }
        self.finish = None;
        self.steps.truncate(steps);
        Color::ALL.into_iter().for_each(|side| self.tabs[side].go_back_to(steps));
        Ok(())
    }

    fn running(&self) -> Result<&Bout, Refusal> {
        self.finish.is_none().then_some(self).ok_or(Refusal::NoGame)
    }

    fn push(&mut self, taps: Vec<Tap>, after: Tally, due: ByColor<Serving>) {
        for side in Color::ALL {
            self.tabs[side].serve(self.steps.len(), due[side]);
        }
        self.steps.push(Step { taps, after });
    }
}

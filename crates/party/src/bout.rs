use std::collections::BTreeMap;

use kingme_drinks::{Answers, Drink, Ledger, Tally, Tap};
use kingme_rules::{ByColor, Color, Position};
use serde::{Deserialize, Serialize};

use crate::{GuestId, House, Refusal};

/// Who plays a game, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    /// Black starts.
    pub players: ByColor<GuestId>,
    /// Where the game is played.
    pub way: Way,
    /// Whether a toss decided who starts.
    pub tossed: bool,
    /// The side that has colored glasses, where the two drinks look alike.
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

/// One game of the evening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bout {
    /// Who plays it, and how.
    pub lineup: Lineup,
    /// It has the variations and the glasses that the house had when it began.
    pub(crate) ledger: Ledger,
    /// The side that each guest has called to win.
    pub(crate) calls: BTreeMap<GuestId, Color>,
    /// One for each of the ledger's.
    steps: Vec<Step>,
    finish: Option<Finish>,
    is_end_confirmed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Step {
    taps: Vec<Tap>,
    /// The side that captures in it, and how many glasses its jump has taken by now.
    jump: Option<(Color, u32)>,
}

impl Bout {
    pub(crate) fn new(lineup: Lineup, house: House, filled_with: ByColor<Drink>) -> Bout {
        let start = Position::start(house.variations.rules());
        Bout {
            lineup,
            ledger: Ledger::new(house.variations, house.glass, &start, filled_with),
            calls: BTreeMap::new(),
            steps: Vec::new(),
            finish: None,
            is_end_confirmed: false,
        }
    }

    /// Its drinks.
    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// What it has made due, and what is left.
    pub fn tally(&self) -> &Tally {
        self.ledger.tally()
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

    /// Whether it can end so. A side with no glass left has lost.
    pub fn can_end(&self, finish: Finish) -> bool {
        finish == Finish::Abandoned || decided(self.tally()).is_none_or(|only| only == finish)
    }

    /// How many steps Undo would leave. The last glass and the ending that came with it go together.
    pub fn steps_after_undo(&self) -> Option<usize> {
        let came_with_a_tap = self.finish.is_some() && self.finish == decided(self.tally());
        self.steps.len().checked_sub(1 + usize::from(came_with_a_tap))
    }

    /// The winner, if the last glass has ended a game on the real board and nobody has said so since.
    pub(crate) fn won_by_itself(&self) -> Option<Color> {
        let is_by_itself = self.lineup.way == Way::RealBoard && !self.is_end_confirmed;
        match self.finish {
            Some(Finish::Won(winner)) if is_by_itself && self.finish == decided(self.tally()) => {
                Some(winner)
            }
            _ => None,
        }
    }

    /// Whether that last jump can still be said to have crowned a man of this side.
    pub fn can_crown_at_the_end(&self, side: Color) -> bool {
        let last_tap = self.steps.iter().rev().find_map(|step| step.taps.last());
        self.won_by_itself() == Some(side)
            && self.tally().pieces(side).men > 0
            && last_tap != Some(&Tap::Crowned(side))
    }

    pub(crate) fn crown_at_the_end(&mut self) -> Result<(), Refusal> {
        let winner = self
            .won_by_itself()
            .filter(|&it| self.can_crown_at_the_end(it))
            .ok_or(Refusal::NoGame)?;
        let jump = self.steps.len() - 2;
        self.steps[jump].taps.push(Tap::Crowned(winner));
        self.ledger.go_back_to(jump, Answers::Stand);
        self.ledger.tap(&self.steps[jump].taps)?;
        self.ledger.close(Some(!winner));
        Ok(())
    }

    pub(crate) fn confirm_the_end(&mut self) -> Result<(), Refusal> {
        let winner = self.won_by_itself().ok_or(Refusal::NoGame)?;
        self.ledger.go_back_to(self.steps.len() - 1, Answers::Erased);
        self.ledger.close(Some(!winner));
        self.is_end_confirmed = true;
        Ok(())
    }

    pub(crate) fn steps(&self) -> usize {
        self.steps.len()
    }

    /// Each capture's side, with how many glasses its jump had taken by then.
    pub(crate) fn jumps(&self) -> impl Iterator<Item = (Color, u32)> {
        self.steps.iter().filter_map(|step| step.jump)
    }

    pub(crate) fn last_jump(&self) -> Option<(Color, u32)> {
        self.steps.last()?.jump
    }

    pub(crate) fn step(&mut self, taps: &[Tap], same_jump: bool) -> Result<(), Refusal> {
        self.ensure_running()?;
        self.ledger.tap(taps)?;
        let captures = || taps.iter().filter(|tap| !matches!(tap, Tap::Crowned(_)));
        let jump = captures().next().map(|first| {
            let jumper = !first.drinker();
            let begun = self.last_jump().filter(|&(side, _)| same_jump && side == jumper);
            (jumper, begun.map_or(0, |(_, taken)| taken) + captures().count() as u32)
        });
        self.steps.push(Step { taps: taps.to_vec(), jump });
        Ok(())
    }

    pub(crate) fn end(&mut self, finish: Finish) -> Result<(), Refusal> {
        self.ensure_running()?;
        match finish {
            _ if !self.can_end(finish) => return Err(Refusal::AlreadyLost),
            Finish::Abandoned => self.ledger.tap(&[])?,
            Finish::Won(winner) => self.ledger.close(Some(!winner)),
            Finish::Drawn => self.ledger.close(None),
        }
        self.steps.push(Step::default());
        self.finish = Some(finish);
        Ok(())
    }

    pub(crate) fn go_back_to(&mut self, steps: usize, answers: Answers) -> Result<(), Refusal> {
        if steps >= self.steps.len() {
            return Err(Refusal::NothingToUndo);
        }
        (self.finish, self.is_end_confirmed) = (None, false);
        self.steps.truncate(steps);
        self.ledger.go_back_to(steps, answers);
        Ok(())
    }

    fn ensure_running(&self) -> Result<(), Refusal> {
        self.finish.is_none().then_some(()).ok_or(Refusal::NoGame)
    }
}

/// The result, if a side has no glass left.
pub(crate) fn decided(tally: &Tally) -> Option<Finish> {
    let loser = Color::ALL.into_iter().find(|&side| tally.pieces(side).is_empty())?;
    Some(Finish::Won(!loser))
}

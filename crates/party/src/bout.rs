use kingme_drinks::{Drink, GlassSize, Measure, Pour, Serving, Tally, Tap, Variations};
use kingme_play::Answer;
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
    /// Whether Black has coloured glasses, because the two drinks look alike.
    pub coloured_glasses: bool,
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
    /// Drunk for steps that were then taken back. Undo cannot undrink a glass.
    drunk_in_vain: ByColor<Measure>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Step {
    taps: Vec<Tap>,
    after: Tally,
    due: ByColor<Round>,
}

/// What one step makes due to one side.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Round {
    /// What is in the glasses stays open until the answer, since a drink or a limit may yet change.
    Waiting(Serving),
    Answered(Answer, Vec<Pour>),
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
            drunk_in_vain: ByColor::default(),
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

    /// What a side has really drunk in it.
    pub fn drunk(&self, side: Color) -> Measure {
        self.answered(side, Answer::Done) + self.drunk_in_vain[side]
    }

    /// What a side has passed, of what is due.
    pub fn passed(&self, side: Color) -> Measure {
        self.answered(side, Answer::Pass)
    }

    /// How a side answered its last drink, unless that still waits.
    pub fn last_answer(&self, side: Color) -> Option<Answer> {
        let mut rounds = self.steps.iter().rev().map(|step| &step.due[side]);
        match rounds.find(|round| **round != Round::Waiting(Serving::default()))? {
            Round::Answered(answer, _) => Some(*answer),
            Round::Waiting(_) => None,
        }
    }

    pub(crate) fn steps(&self) -> usize {
        self.steps.len()
    }

    pub(crate) fn measure(&self, pours: &[Pour]) -> Measure {
        pours.iter().map(|pour| Measure::of(pour, self.glass)).sum()
    }

    pub(crate) fn answered(&self, side: Color, wanted: Answer) -> Measure {
        let pours = self.steps.iter().filter_map(|step| match &step.due[side] {
            Round::Answered(answer, pours) if *answer == wanted => Some(self.measure(pours)),
            _ => None,
        });
        pours.sum()
    }

    /// What waits for a side, step by step.
    pub(crate) fn waiting(&self, side: Color) -> impl Iterator<Item = Serving> {
        self.steps.iter().filter_map(move |step| match step.due[side] {
            Round::Waiting(serving) if !serving.is_empty() => Some(serving),
            _ => None,
        })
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
        let wiped_out = Color::ALL.into_iter().find(|&color| after.pieces(color).is_empty());
        let due = match finish {
            Finish::Abandoned => ByColor::default(),
            _ if wiped_out.is_some_and(|loser| finish != Finish::Won(!loser)) => {
                return Err(Refusal::AlreadyLost);
            }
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
        for step in self.steps.split_off(steps) {
            for side in Color::ALL {
                if let Round::Answered(Answer::Done, pours) = &step.due[side] {
                    self.drunk_in_vain[side] = self.drunk_in_vain[side] + self.measure(pours);
                }
            }
        }
        Ok(())
    }

    /// `poured` has the glasses of each serving that is [`waiting`](Bout::waiting), in that order.
    pub(crate) fn answer(&mut self, side: Color, answer: Answer, poured: &[Vec<Pour>]) {
        let rounds = self.steps.iter_mut().map(|step| &mut step.due[side]);
        let waiting =
            rounds.filter(|round| matches!(round, Round::Waiting(serving) if !serving.is_empty()));
        for (round, pours) in waiting.zip(poured) {
            *round = Round::Answered(answer, pours.clone());
        }
    }

    fn running(&self) -> Result<&Bout, Refusal> {
        self.finish.is_none().then_some(self).ok_or(Refusal::NoGame)
    }

    fn push(&mut self, taps: Vec<Tap>, after: Tally, due: ByColor<Serving>) {
        self.steps.push(Step {
            taps,
            after,
            due: ByColor::from_fn(|side| Round::Waiting(due[side])),
        });
    }
}

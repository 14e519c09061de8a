use kingme_drinks::{Amount, GlassSize, Measure, Pour, Serving, Size};
use kingme_play::Answer;
use serde::{Deserialize, Serialize};

/// What a guest says to the drinks in front of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Response {
    /// They drink them.
    Done,
    /// They leave them.
    Pass,
    /// These are glasses that they drank for taps since undone. They drink only what goes beyond those.
    HadBefore,
}

impl From<Answer> for Response {
    fn from(answer: Answer) -> Response {
        match answer {
            Answer::Done => Response::Done,
            Answer::Pass => Response::Pass,
        }
    }
}

/// One side's drinks in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tab {
    glass: GlassSize,
    rounds: Vec<Round>,
    /// Drunk for steps that were then taken back. Undo cannot undrink a glass.
    drunk_in_vain: Measure,
}

/// What one step of the game made due.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Round {
    step: usize,
    serving: Serving,
    /// What is in the glasses stays open until then, since a drink or a limit may yet change.
    answer: Option<Answered>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Answered {
    response: Response,
    measure: Measure,
    /// How much of it was drunk for this answer.
    drunk: Measure,
    /// The first of the rounds that were answered together.
    first: usize,
}

impl Tab {
    pub(crate) fn new(glass: GlassSize) -> Tab {
        Tab { glass, rounds: Vec::new(), drunk_in_vain: Measure::default() }
    }

    /// What has really been drunk.
    pub fn drunk(&self) -> Measure {
        self.answers().map(|answer| answer.drunk).sum::<Measure>() + self.drunk_in_vain
    }

    /// What has been passed, of what is due.
    pub fn passed(&self) -> Measure {
        self.answers()
            .filter(|answer| answer.response == Response::Pass)
            .map(|answer| answer.measure)
            .sum()
    }

    /// How the last drink was answered, unless it still waits.
    pub fn last_response(&self) -> Option<Response> {
        Some(self.rounds.last()?.answer.as_ref()?.response)
    }

    /// All that is due and no longer waits.
    pub(crate) fn answered(&self) -> Measure {
        self.answers().map(|answer| answer.measure).sum()
    }

    /// What waits, step by step.
    pub(crate) fn waiting(&self) -> impl Iterator<Item = Serving> {
        self.rounds.iter().filter(|round| round.answer.is_none()).map(|round| round.serving)
    }

    /// What was drunk in vain, and has not yet been set against glasses that came up again.
    pub(crate) fn credit(&self) -> Amount {
        let again = || self.answers().filter(|answer| answer.response == Response::HadBefore);
        let due: Amount = again().map(|answer| answer.measure.amount).sum();
        let had =
            again().map(|answer| answer.drunk.amount).sum::<Amount>() + self.drunk_in_vain.amount;
        Amount {
            halves: had.halves.saturating_sub(due.halves),
            sips: had.sips.saturating_sub(due.sips),
        }
    }

    pub(crate) fn measure(&self, pours: &[Pour]) -> Measure {
        pours.iter().map(|pour| Measure::of(pour, self.glass)).sum()
    }

    pub(crate) fn serve(&mut self, step: usize, serving: Serving) {
        if !serving.is_empty() {
            self.rounds.push(Round { step, serving, answer: None });
        }
    }

    /// `poured` has the glasses of each serving that is [`waiting`](Tab::waiting), in that order.
    pub(crate) fn answer(&mut self, response: Response, poured: &[Vec<Pour>]) {
        let first = self.rounds.len() - self.waiting().count();
        for (index, pours) in (first..self.rounds.len()).zip(poured) {
            let measure = self.measure(pours);
            let drunk = match response {
                Response::Done => measure,
                Response::Pass => Measure::default(),
                Response::HadBefore => self.beyond_credit(pours),
            };
            self.rounds[index].answer = Some(Answered { response, measure, drunk, first });
        }
    }

    /// Takes back the last answer, which was the wrong button: its glasses wait again.
    pub(crate) fn reopen(&mut self) {
        let last = self.rounds.iter().rev().find_map(|round| round.answer.as_ref());
        let first = last.map_or(0, |answer| answer.first);
        self.rounds[first..].iter_mut().for_each(|round| round.answer = None);
    }

    pub(crate) fn go_back_to(&mut self, steps: usize) {
        while let Some(round) = self.rounds.pop_if(|round| round.step >= steps) {
            self.drunk_in_vain =
                self.drunk_in_vain + round.answer.map(|answer| answer.drunk).unwrap_or_default();
        }
    }

    /// The part of some glasses that the credit does not cover, half by half.
    fn beyond_credit(&self, pours: &[Pour]) -> Measure {
        let mut credit = self.credit();
        let mut beyond = Measure::default();
        for pour in pours {
            let (size, times, left) = match pour.size {
                Size::Full => (Size::Half, 2, &mut credit.halves),
                Size::Half => (Size::Half, 1, &mut credit.halves),
                Size::Sip => (Size::Sip, 1, &mut credit.sips),
            };
            let covered = times.min(*left);
            *left -= covered;
            beyond = beyond
                + Measure::of(&Pour { size, ..pour.clone() }, self.glass).times(times - covered);
        }
        beyond
    }

    fn answers(&self) -> impl Iterator<Item = &Answered> {
        self.rounds.iter().filter_map(|round| round.answer.as_ref())
    }
}

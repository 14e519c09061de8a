use kingme_drinks::{GlassSize, Measure, Pour, Serving};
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
    /// They drank as much for taps that were then undone, and these are the same glasses again.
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
    /// The first of the rounds that were answered together.
    first: usize,
}

impl Tab {
    pub(crate) fn new(glass: GlassSize) -> Tab {
        Tab { glass, rounds: Vec::new(), drunk_in_vain: Measure::default() }
    }

    /// What has really been drunk.
    pub fn drunk(&self) -> Measure {
        self.total(Response::Done) + self.drunk_in_vain
    }

    /// What has been passed, of what is due.
    pub fn passed(&self) -> Measure {
        self.total(Response::Pass)
    }

    /// How the last drink was answered, unless it still waits.
    pub fn last_response(&self) -> Option<Response> {
        Some(self.rounds.last()?.answer.as_ref()?.response)
    }

    /// All that is due and no longer waits.
    pub(crate) fn answered(&self) -> Measure {
        self.total(Response::Done) + self.passed() + self.total(Response::HadBefore)
    }

    /// What waits, step by step.
    pub(crate) fn waiting(&self) -> impl Iterator<Item = Serving> {
        self.rounds.iter().filter(|round| round.answer.is_none()).map(|round| round.serving)
    }

    /// Whether what was drunk in vain covers all that waits, beside what it has covered already.
    pub(crate) fn had_as_much_before(&self) -> bool {
        let claimed = self
            .waiting()
            .map(Serving::amount)
            .fold(self.total(Response::HadBefore).amount, |a, b| a + b);
        let had = self.drunk_in_vain.amount;
        claimed.halves <= had.halves && claimed.sips <= had.sips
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
            self.rounds[index].answer =
                Some(Answered { response, measure: self.measure(pours), first });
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
            if let Some(Answered { response: Response::Done, measure, .. }) = round.answer {
                self.drunk_in_vain = self.drunk_in_vain + measure;
            }
        }
    }

    fn total(&self, response: Response) -> Measure {
        let answers = self.rounds.iter().filter_map(|round| round.answer.as_ref());
        answers.filter(|answer| answer.response == response).map(|answer| answer.measure).sum()
    }
}

//! One side's column of the ledger. It counts in *portions*, halves of a glass and sips, since a full glass
//! may come up in place of a half one that was drunk before an undo.

use kingme_rules::Color;

use crate::{GlassSize, Measure, Serving, Size};

/// What became of a portion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fate {
    /// Otherwise it was drunk.
    pub passed: bool,
    /// That of what it really held, in tenths of a percent.
    pub strength: u16,
}

/// What an undo does with the answers to the steps that it takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answers {
    /// They stand, and answer the next glasses that come up. Undo cannot undrink a glass.
    Stand,
    /// They were mistakes too.
    Erased,
    /// What was drunk stays drunk, but glasses that come up again are served again. Undos in databases of
    /// version 3 did this.
    WrittenOff,
}

/// Half a glass, or a sip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portion {
    /// The step of the game that served it.
    pub step: usize,
    /// The side whose drink it is.
    pub owner: Color,
    /// Otherwise it is half a glass.
    pub is_sip: bool,
    /// `None` while it waits.
    pub fate: Option<Fate>,
    /// The two halves of a full glass have the same number.
    glass: usize,
    /// Those that were answered together have the same number.
    round: usize,
    source: Source,
}

/// Where a portion's fate comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Answer,
    /// From an answer that stood after an undo.
    Recall,
    /// It is [written off](Answers::WrittenOff), or was set against such a portion.
    WriteOff,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tab {
    /// What the steps on record have served.
    pub(crate) due: Vec<Portion>,
    /// What was answered for steps since undone, and has not come up again.
    pub(crate) undone: Vec<Portion>,
    glasses: usize,
    rounds: usize,
}

impl Tab {
    /// Puts glasses in front of the drinker, but for those that they answered before an undo.
    pub(crate) fn serve(&mut self, step: usize, serving: Serving, drinker: Color) {
        self.rounds += 1;
        for (owner, size) in serving.one_by_one(drinker) {
            self.glasses += 1;
            for _ in 0..size.portions() {
                let is_sip = size == Size::Sip;
                let fate = self.take_undone(is_sip, |it| it.source != Source::WriteOff);
                let source = if fate.is_some() { Source::Recall } else { Source::Answer };
                let (glass, round) = (self.glasses, self.rounds);
                self.due.push(Portion { step, owner, is_sip, fate, glass, round, source });
            }
        }
    }

    /// Gives each waiting portion, in order, its fate. One with none goes on waiting.
    pub(crate) fn answer(&mut self, fates: impl IntoIterator<Item = Option<Fate>>) {
        self.rounds += 1;
        for (portion, fate) in self.due.iter_mut().filter(|it| it.fate.is_none()).zip(fates) {
            *portion = Portion { fate, round: self.rounds, source: Source::Answer, ..*portion };
        }
    }

    /// Lets what was drunk and written off stand for the portions of the last answer.
    pub(crate) fn set_against_write_offs(&mut self) {
        for index in 0..self.due.len() {
            let Portion { is_sip, round, .. } = self.due[index];
            if round == self.rounds
                && let Some(fate) = self.take_undone(is_sip, Portion::is_drunk)
            {
                (self.due[index].fate, self.due[index].source) = (Some(fate), Source::WriteOff);
            }
        }
    }

    /// Takes back the last answer, which was the wrong button: its glasses wait again.
    pub(crate) fn reopen(&mut self) {
        let last = self.due.iter().filter(|it| it.fate.is_some()).map(|it| it.round).max();
        let mut given_back = Vec::new();
        for portion in self.due.iter_mut().filter(|it| Some(it.round) == last) {
            if portion.fate.is_some() && portion.source == Source::WriteOff {
                given_back.push(*portion);
            }
            (portion.fate, portion.source) = (None, Source::Answer);
        }
        self.undone.splice(..0, given_back);
    }

    pub(crate) fn go_back_to(&mut self, steps: usize, answers: Answers) {
        let source = match answers {
            Answers::Stand => Some(Source::Recall),
            Answers::WrittenOff => Some(Source::WriteOff),
            Answers::Erased => None,
        };
        let taken_back = self.due.split_off(self.due.partition_point(|it| it.step < steps));
        let answered = taken_back.into_iter().filter(|it| it.fate.is_some());
        // In front, so that the same moves again meet their own answers.
        self.undone.splice(..0, answered.filter_map(|it| Some(Portion { source: source?, ..it })));
    }

    /// Takes in a portion that a saved game says was answered for a step since undone.
    pub(crate) fn add_undone(&mut self, owner: Color, is_sip: bool, fate: Fate) {
        self.glasses += 1;
        let (fate, glass, source) = (Some(fate), self.glasses, Source::Recall);
        self.undone.push(Portion { step: 0, owner, is_sip, fate, glass, round: 0, source });
    }

    /// The glasses and sips that wait, each with whose drink it is.
    pub(crate) fn waiting(&self) -> impl Iterator<Item = (Color, Size)> {
        glasses(&self.due).filter(|(it, _)| it.fate.is_none()).map(|(it, size)| (it.owner, size))
    }

    pub(crate) fn has_write_offs(&self) -> bool {
        self.undone.iter().any(|it| it.source == Source::WriteOff && it.is_drunk())
    }

    fn take_undone(&mut self, is_sip: bool, suits: impl Fn(&Portion) -> bool) -> Option<Fate> {
        let found = self.undone.iter().position(|it| it.is_sip == is_sip && suits(it))?;
        self.undone.remove(found).fate
    }
}

impl Portion {
    /// Half a glass, or a sip.
    pub fn size(&self) -> Size {
        if self.is_sip { Size::Sip } else { Size::Half }
    }

    pub(crate) fn is_recalled(&self) -> bool {
        self.source == Source::Recall
    }

    fn is_drunk(&self) -> bool {
        self.fate.is_some_and(|fate| !fate.passed)
    }
}

/// What some portions come to, of those that have such a fate.
pub(crate) fn measure(
    portions: &[Portion],
    glass: GlassSize,
    counts: impl Fn(Fate) -> bool,
) -> Measure {
    let answered = glasses(portions).filter_map(|(it, size)| Some((it.fate?, size)));
    let counted = answered.filter(|&(fate, _)| counts(fate));
    counted.map(|(fate, size)| Measure::new(size, fate.strength, glass)).sum()
}

/// Two halves of one glass that have one fate are a full glass.
fn glasses(portions: &[Portion]) -> impl Iterator<Item = (&Portion, Size)> {
    portions
        .chunk_by(|a, b| (a.glass, a.fate) == (b.glass, b.fate))
        .map(|parts| (&parts[0], if parts.len() > 1 { Size::Full } else { parts[0].size() }))
}

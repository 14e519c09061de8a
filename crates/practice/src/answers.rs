use chrono::DateTime;
use rs_fsrs::{Card, FSRS, Parameters, Rating};

const HOUR: i64 = 3_600_000;
/// An answer so soon after another shows nothing new.
const SAME_SITTING: i64 = 12 * HOUR;
/// A card comes back this much early, since nobody practices at the same hour each day.
const LEEWAY: i64 = 10 * HOUR;
/// A card that would stay away for so many days is known.
const KNOWN_DAYS: i64 = 60;
const MOST_KEPT: usize = 32;

/// When a card was answered, in Unix milliseconds, and whether rightly and without help. Its schedule follows
/// from these by FSRS, so two devices' answers can simply be put together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers(Vec<(i64, bool)>);

impl Answers {
    /// Keeps the first of each sitting, in order. Times that no clock shows are left out.
    pub fn new(answers: impl IntoIterator<Item = (i64, bool)>) -> Answers {
        let is_possible = |&(time, _): &(i64, bool)| (0..1 << 43).contains(&time);
        let mut answers = Vec::from_iter(answers.into_iter().filter(is_possible));
        answers.sort_unstable();
        answers.dedup_by(|later, kept| later.0 - kept.0 < SAME_SITTING);
        Answers(answers.split_off(answers.len().saturating_sub(MOST_KEPT)))
    }

    /// Each one, the earliest first.
    pub fn all(&self) -> &[(i64, bool)] {
        &self.0
    }

    /// When the card comes back: at once if it has had no answer, and never once it is known.
    pub fn due(&self) -> Option<i64> {
        let scheduler = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
        let card = self.0.iter().fold(Card::new(), |card, &(time, is_right)| {
            let time = DateTime::from_timestamp_millis(time).expect("`new` has checked it");
            scheduler.next(card, time, if is_right { Rating::Good } else { Rating::Again }).card
        });
        let Some(&(last, was_right)) = self.0.last() else { return Some(0) };
        let is_known = was_right && card.scheduled_days >= KNOWN_DAYS;
        (!is_known).then_some(last + card.scheduled_days * 24 * HOUR - LEEWAY)
    }
}

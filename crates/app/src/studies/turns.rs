use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::{Mutex as Turn, OwnedMutexGuard};

use crate::id::PersonId;

/// Lets each person have one long search at a time, so that asking for many gains nothing on the others.
/// Those who have no token count as one.
#[derive(Default)]
pub(super) struct Turns(Mutex<HashMap<Option<PersonId>, Arc<Turn<()>>>>);

impl Turns {
    pub(super) async fn take(&self, person: Option<PersonId>) -> OwnedMutexGuard<()> {
        let turn = {
            let mut turns = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            turns.retain(|_, turn| Arc::strong_count(turn) > 1);
            turns.entry(person).or_default().clone()
        };
        turn.lock_owned().await
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_person_waits_for_their_own_search_and_for_no_other() {
        let (turns, [ann, bo]) = (Turns::default(), [1, 2].map(|it| Some(PersonId([it; 32]))));
        let first = turns.take(ann).now_or_never().unwrap();
        assert!(turns.take(ann).now_or_never().is_none());
        assert!(turns.take(bo).now_or_never().is_some());
        drop(first);
        assert!(turns.take(ann).now_or_never().is_some());
        assert_eq!(turns.0.lock().unwrap().len(), 1);
    }
}

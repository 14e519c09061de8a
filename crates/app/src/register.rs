//! Which person each device is. Every request asks, so it is all in memory: only linked devices are in it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::watch;

use crate::id::{PersonId, TokenHash};

#[derive(Default)]
pub(crate) struct Register {
    people: watch::Sender<HashMap<TokenHash, PersonId>>,
    uploads: Mutex<Vec<Weak<PersonId>>>,
}

impl Register {
    pub(crate) fn person(&self, device: TokenHash) -> PersonId {
        person(&self.people.borrow(), device)
    }

    pub(crate) fn enter(&self, devices: impl IntoIterator<Item = (TokenHash, PersonId)>) {
        self.people.send_modify(|people| people.extend(devices));
    }

    /// Is ready once a device is no longer this person.
    pub(crate) async fn parts(&self, device: TokenHash, was: PersonId) {
        let _ = self
            .people
            .subscribe()
            .wait_for(|people| person(people, device) != was)
            .await
            .map(drop);
    }

    /// Notes that a person's things are being added to for a while, for as long as the result is held.
    pub(crate) fn note_upload(&self, by: PersonId) -> Arc<PersonId> {
        let (upload, mut uploads) =
            (Arc::new(by), self.uploads.lock().unwrap_or_else(PoisonError::into_inner));
        uploads.retain(|other| other.strong_count() > 0);
        uploads.push(Arc::downgrade(&upload));
        upload
    }

    pub(crate) fn is_uploading(&self, person: PersonId) -> bool {
        let uploads = self.uploads.lock().unwrap_or_else(PoisonError::into_inner);
        uploads.iter().filter_map(Weak::upgrade).any(|by| *by == person)
    }
}

fn person(people: &HashMap<TokenHash, PersonId>, device: TokenHash) -> PersonId {
    people.get(&device).copied().unwrap_or(PersonId(device.0))
}

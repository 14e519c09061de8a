//! The progress that every fixture from version 4 holds.

use serde_json::{Value, json};

use super::samples::ANN;
use super::*;
use crate::practice::Progress;

fn progress(json: Value) -> Progress {
    serde_json::from_value(json).unwrap()
}

pub(super) fn sample_progress() -> Progress {
    progress(json!({
        "lesson": { "backward-jump": { "solved": 1, "unaided": 0 } },
        "drills": { "two-kings": { "solved": 3, "unaided": 2 } },
    }))
}

async fn add(store: &Stores, more: Progress) {
    store.all.write(move |db| more.add(db, ANN)).await.unwrap();
}

pub(super) async fn store_sample_progress(store: &Stores) {
    add(store, sample_progress()).await;
}

pub(super) async fn stored_progress(store: &Stores, owner: PersonId) -> Progress {
    store.all.read(move |db| Ok(Progress::read(db, owner)?)).await.unwrap()
}

#[tokio::test]
async fn progress_only_grows_and_only_by_exercises_that_exist() {
    let (store, _folder) = filled_store().await;
    let less = json!({
        "lesson": { "two-kings": { "solved": 1, "unaided": 1 }, "backward-jump": { "solved": 0, "unaided": 9 } },
        "drills": { "two-kings": { "solved": 2, "unaided": 1 }, "nothing": { "solved": 1, "unaided": 1 } },
    });
    add(&store, progress(less)).await;
    assert_eq!(stored_progress(&store, ANN).await, sample_progress());

    add(&store, progress(json!({ "lesson": { "backward-jump": { "solved": 1, "unaided": 5 } } })))
        .await;
    let stored = json!(stored_progress(&store, ANN).await);
    assert_eq!(stored["lesson"], json!({ "backward-jump": { "solved": 1, "unaided": 1 } }));
    assert_eq!(stored_progress(&store, PersonId([7; 32])).await, Progress::default());
}

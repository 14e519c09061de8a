//! The progress that every fixture from version 4 holds.

use serde_json::{Value, json};

use super::samples::ANN;
use super::*;
use crate::practice::today::{Standing, Today};
use crate::practice::{Card, Progress};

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

/// Fixtures from version 9 hold these too.
pub(super) fn sample_cards() -> Value {
    let (rules, fen) = ("pool", "B:W14,15,23,28:B2,6,12,16");
    json!([
        { "question": { "type": "mistake", "rules": rules, "fen": fen, "played": "16-20", "better": "6-10" }, "answers": [] },
        { "question": { "type": "shot", "id": "pool-56944551" }, "answers": [[1_700_000_000_000_i64, false]] },
    ])
}

pub(super) async fn stored_cards(store: &Stores) -> Value {
    json!(store.all.read(|db| Ok(Card::all(db, ANN)?)).await.unwrap())
}

pub(super) async fn store_sample_progress(store: &Stores) {
    for card in serde_json::from_value::<Vec<Card>>(sample_cards()).unwrap() {
        store.all.write(move |db| card.add(db, ANN)).await.unwrap();
    }
    add(store, sample_progress()).await;
}

pub(super) async fn stored_progress(store: &Stores, owner: PersonId) -> Progress {
    store.all.read(move |db| Ok(Progress::read(db, owner)?)).await.unwrap()
}

#[tokio::test]
async fn a_missed_week_brings_five_cards_the_longest_due_first() {
    let (store, _folder) = store().await;
    let shots = &kingme_practice::Puzzle::collection(kingme_rules::Rules::Pool)[..9];
    for (day, shot) in (0_i64..).zip(shots) {
        let card = json!({ "question": { "type": "shot", "id": shot.id() }, "answers": [[day * 86_400_000, false]] });
        let card: Card = serde_json::from_value(card).unwrap();
        store.all.write(move |db| card.add(db, ANN)).await.unwrap();
    }
    let today =
        json!(Today::from(store.all.read(|db| Ok(Standing::read(db, ANN)?)).await.unwrap()));
    let ids = |list: &str| {
        Vec::from_iter(today[list].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap()))
    };
    assert_eq!(ids("cards"), Vec::from_iter(shots[..5].iter().map(|it| it.id())));
    assert_eq!(ids("shots").len(), 3);
    assert!(shots.iter().all(|shot| !ids("shots").contains(&shot.id())));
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

//! A database of every schema version, as that version wrote it: `fixtures/1.db` and so on.
//!
//! After adding a step to the schema, run `cargo test -p kingme-app make_fixture -- --ignored`.

use std::collections::HashSet;
use std::mem::discriminant;
use std::path::PathBuf;

use super::samples::{ANN, Sample, samples, samples_of};
use super::*;
use crate::Bounds;
use crate::clubs::Clubs;
use crate::games::Games;
use crate::id::TokenHash;
use crate::parties::Parties;
use crate::people::People;
use crate::platform::Runtime;
use crate::store::schema;

const KINDS_OF_EVENT: usize = 16;

fn fixture(version: usize) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/tests/fixtures/{version}.db"))
}

async fn no_parties(store: &Stores) -> Arc<Parties> {
    let (runtime, games) =
        (Runtime::new(Arc::new(Plain)), GameStore::open(store.all.clone()).await.unwrap());
    Parties::new(&runtime, &store.all, Bounds::USUAL, |venue| {
        Games::new(&runtime, games, Bounds::USUAL, venue)
    })
}

#[tokio::test]
async fn a_database_of_every_version_opens_whole() {
    for version in 1..=schema::VERSION {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(FILE);
        std::fs::copy(fixture(version), &file).expect("each version has a fixture");
        let found =
            Connection::open(&file)
                .unwrap()
                .pragma_query_value(None, "user_version", |row| row.get(0));
        assert_eq!(found, Ok(version as u32));

        let store = open(folder.path()).await;
        let (mut running, count) = (Vec::new(), samples_of(version).len());
        for Sample { end, .. } in samples_of(version) {
            let live = end.game.clock().filter(|_| end.game.days().is_none());
            running.extend(live.and_then(|clock| clock.running()).map(|_| end.id));
            assert_eq!(store.games.load(end.id).await.unwrap(), Some(end), "version {version}");
        }
        assert_eq!(store.games.games_with_running_clocks().await.unwrap(), running);
        assert_eq!(store.games.games_of(ANN, None, 0, 99).await.unwrap().0.len(), count);
        assert!(
            store.games.now() >= Duration::from_secs(60),
            "the uptime goes on from the last event"
        );
        let party = super::parties::sample_party(version);
        assert_eq!(store.parties.load_party(party.id).await, Ok((version >= 2).then_some(party)));
        if version >= 3 {
            super::studies::assert_has_sample_studies(&store).await;
        }
        if version >= 4 {
            assert_eq!(progress::stored_progress(&store, ANN).await, progress::sample_progress());
        }
        if version >= 9 {
            assert_eq!(progress::stored_cards(&store).await, progress::sample_cards());
        }
        if version >= 10 {
            assert_eq!(super::clubs::stored_club(&store).await, super::clubs::sample_club());
        }
        // Of Ann's games that go on between two devices, she is to move in one.
        assert_eq!(store.games.waiting_for(ANN, 9).await.unwrap().0, 1, "version {version}");
        if version >= 6 {
            let (runtime, parties) = (Runtime::new(Arc::new(Plain)), no_parties(&store).await);
            let clubs = Clubs::new(&runtime, &store.all, Bounds::USUAL, parties.games());
            let people = People::open(&runtime, &store.all, parties, clubs).await.unwrap();
            assert_eq!(people.register.person(TokenHash([0x77; 32])), PersonId([0x88; 32]));
        }
        let next = Sample::another();
        next.store(&store).await;
        assert_eq!(store.games.load(next.end.id).await.unwrap(), Some(next.end));
    }
}

#[test]
fn the_samples_have_every_kind_of_event() {
    let events = samples().into_iter().flat_map(|sample| sample.steps).map(|step| step.event);
    assert_eq!(
        events.map(|event| discriminant(&event)).collect::<HashSet<_>>().len(),
        KINDS_OF_EVENT
    );
}

#[tokio::test]
#[ignore = "writes the newest version's fixture, and replaces none"]
async fn make_fixture() {
    let (_store, folder) = filled_store().await;
    let (filled, target) = (Connection::open(folder.path().join(FILE)), fixture(schema::VERSION));
    filled.unwrap().execute("VACUUM INTO ?", [target.to_str()]).unwrap();
}

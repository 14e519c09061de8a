//! The studies that every fixture from version 3 holds.

use kingme_pdn::Record;

use super::samples::ANN;
use super::*;
use crate::id::StudyId;
use crate::studies::Sheet;
use crate::studies::protocol::{LibrarySearch, ResultChoice};

const IMPORTED: &str = "[White \"Иванов\"]\n[Black \"Zoë\"]\n[Result \"0-1\"]\n[GameType \"25\"]\n\n\
                        1. c3-d4 f6-e5 0-1\n";
const EDITED: &str = "[Result \"*\"]\n[GameType \"23\"]\n\n\
                      1. 11-15! {Best [%eval 0.10]} (1. 9-13) 1... 22-18 *\n";

fn id() -> StudyId {
    "0000000000000042".parse().unwrap()
}

fn sheet(pdn: &str) -> Sheet {
    Sheet::new(&Record::read(pdn.as_bytes()).unwrap()).unwrap()
}

pub(super) async fn store_sample_studies(store: &Stores) {
    store.studies.import(ANN, vec![sheet(IMPORTED)]).await.unwrap();
    store.studies.create_study(id(), ANN, sheet("11-15 *")).await.unwrap();
    assert!(store.studies.revise_study(id(), 0, sheet(EDITED)).await.unwrap());
}

pub(super) async fn assert_has_sample_studies(store: &Stores) {
    let edited = store.studies.load_study(id()).await.unwrap().unwrap();
    assert_eq!((edited.owner, edited.version), (ANN, 1));
    assert_eq!(Record::read(edited.pdn.as_bytes()).unwrap().to_string(), EDITED);

    let (player, result) = (Some("zoe".into()), Some(ResultChoice::Won));
    let search = LibrarySearch { player, result, ..LibrarySearch::default() };
    assert_eq!(store.studies.search_library(ANN, &search, 9).await.unwrap().total, 1);
    let keys = store.studies.keys_in_library(ANN, &search).await.unwrap();
    assert_eq!(
        store.studies.next_pdn(ANN, keys.into_iter()).await.unwrap().unwrap().0.trim_ascii(),
        IMPORTED.trim().as_bytes()
    );
    assert_eq!(
        store.studies.import(ANN, vec![sheet(IMPORTED)]).await.unwrap(),
        [0],
        "it is known again"
    );
}

#[tokio::test]
async fn of_two_edits_to_one_version_the_second_is_not_stored() {
    let (store, _folder) = filled_store().await;
    assert!(!store.studies.revise_study(id(), 0, sheet("9-13 *")).await.unwrap());
    assert_has_sample_studies(&store).await;
}

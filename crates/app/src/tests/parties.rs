//! The party that every fixture from version 2 holds, and the deleting of one.

use std::collections::HashSet;
use std::mem::discriminant;

use jiff::Timestamp;
use kingme_party::{Event, GuestId};

use super::samples::ANN;
use super::*;
use crate::id::{CommandKey, TokenHash};
use crate::parties::{Gathering, PartyEntry};
use crate::store::schema::VERSION;

const KINDS_OF_EVENT: usize = 21;
const EVENTS: &str = r#"
    {"house_set":{"variations":{"costly_crown":true,"flying_kings":false,"split_the_rest":true},
        "alcohol_free":false,"glass":25,"rotation":"in_turn"}}
    {"arrived":{"name":"Zoë","drink":WATER}} {"arrived":{"name":"Quentin","drink":WATER}}
    {"renamed":{"guest":0,"name":"Zoë B"}} {"limit_set":{"guest":0,"limit":{"tenths":15,"standard":"uk"}}}
    {"drink_chosen":{"guest":0,"drink":{"name":"perry","color":[200,180,40],"strength":45,"coloured_glass":false}}}
    {"started":{"players":{"black":1,"white":0},"way":"real_board","tossed":true,"coloured_glasses":"white"}}
    {"stepped":{"taps":[{"crowned":"white"}]}} {"stepped":{"taps":[{"king_taken":"white"}]}}
    {"stepped":{"taps":[{"glass_taken":"white"}]}}
    {"answered":{"side":"white","response":"done",
        "poured":[[{"drink":WATER,"size":"half"}],[{"drink":WATER,"size":"full"}]]}}
    {"went_back":{"steps":2}} {"ended":{"finish":{"won":"black"}}} {"placed":{"guest":0,"place":0}}
    {"answered":{"side":"black","response":"pass","poured":[[{"drink":WATER,"size":"sip"}],[]]}}
    {"reopened":{"side":"white"}} {"left":{"guest":1}}"#;
/// Fixtures from version 5 have these too.
const LATER_EVENTS: &str = r#"
    {"placed":{"guest":1,"place":1}} {"took_back":{"steps":2,"erases_answers":false}}
    {"limit_set":{"guest":0,"limit":{"milligrams":7700,"standard":"us"}}}
    {"stepped":{"taps":[{"glass_taken":"white"}],"same_jump":true}}
    {"answered":{"side":"white","response":{"pass_some":1},"poured":[[{"drink":WATER,"size":"half"}]]}}
    {"answered":{"side":"black","response":"had_before","poured":[]}}
    {"arrived":{"name":"Cy","drink":WATER}} {"called":{"guest":2,"side":"black"}} {"removed":{"guest":2}}
    {"door_set":{"open":false}} "code_replaced" TEN_GLASSES {"ended":{"finish":{"won":"black"}}}
    "last_jump_crowned" "end_confirmed" "wrapped_up""#;
const WATER: &str = r#"{"name":"water","color":[196,230,245],"strength":0,"coloured_glass":false}"#;

fn events(version: usize) -> Vec<Event> {
    let json = [EVENTS, if version >= 5 { LATER_EVENTS } else { "" }]
        .concat()
        .replace("WATER", WATER)
        .replace("TEN_GLASSES", &r#"{"stepped":{"taps":[{"glass_taken":"white"}]}}"#.repeat(10));
    serde_json::Deserializer::from_str(&json).into_iter().map(Result::unwrap).collect()
}

pub(super) fn sample_party(version: usize) -> Gathering {
    let created = Timestamp::from_second(1_800_000_000).unwrap();
    let mut gathering =
        Gathering { id: "0000000000000099".parse().unwrap(), created, ..Gathering::new(ANN) };
    events(version).iter().for_each(|event| gathering.party.replay(event).unwrap());
    gathering.holders.phones.insert(GuestId(1), PersonId([9; 32]));
    gathering.last_steps.insert(TokenHash(ANN.0), if version >= 5 { 41 } else { 13 });
    gathering.commands.insert(CommandKey(7));
    gathering
}

pub(super) async fn store_sample_party(store: &Stores) {
    let gathering = sample_party(VERSION);
    store.parties.create_party(&gathering).await.unwrap();
    let holders = Some(gathering.holders);
    let entry = PartyEntry {
        events: events(VERSION),
        sender: Some(TokenHash(ANN.0)),
        command: Some(CommandKey(7)),
        holders,
        ..PartyEntry::default()
    };
    store.parties.append_to_party(gathering.id, gathering.party.version(), entry).await.unwrap();
}

#[test]
fn the_sample_has_every_kind_of_event() {
    assert_eq!(
        events(VERSION).iter().map(discriminant).collect::<HashSet<_>>().len(),
        KINDS_OF_EVENT
    );
}

#[tokio::test]
async fn a_deleted_party_leaves_no_name_in_any_file_and_takes_no_other_game() {
    let (store, folder) = filled_store().await;
    let id = sample_party(VERSION).id;
    let holds_the_name = || {
        let mut files =
            std::fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
        files.any(|file| {
            String::from_utf8_lossy(&std::fs::read(file).unwrap_or_default()).contains("Quentin")
        })
    };
    assert_eq!(store.parties.load_party(id).await, Ok(Some(sample_party(VERSION))));
    assert!(holds_the_name());

    store.parties.delete_party(id).await.unwrap();
    assert_eq!(store.parties.load_party(id).await, Ok(None));
    assert!(!holds_the_name());
    assert_eq!(store.games.games_of(ANN, None, 0, 99).await.unwrap().0.len(), samples().len());
}

//! What a room does that no client can see or cause.

use std::net::Ipv4Addr;
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;
use tokio::time::{sleep, timeout};

use super::*;
use crate::Config;
use crate::protocol::NewGame;
use crate::store::Store;

const PLAYER: TokenHash = TokenHash([1; 32]);

fn app() -> (Arc<App>, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut config = Config::new(folder.path().into());
    config.limits.set("idle-seconds=1".parse().unwrap());
    (App::new(&config, 0, Store::open(folder.path()).unwrap()), folder)
}

async fn new_game(app: &App) -> GameId {
    let new: NewGame = serde_json::from_value(json!({ "opponent": { "type": "here" } })).unwrap();
    let table = new.into_table(PLAYER).unwrap();
    let id = table.id;
    app.store.create(table).await.unwrap();
    id
}

/// Makes a game's first move, or takes it back.
async fn change(room: &Room, version: usize) -> Result<(), ApiError> {
    let (action, route) = [("move", Some("11-15")), ("undo", None)][version % 2];
    let id = version.to_string();
    let command = json!({ "id": id, "version": version, "action": action, "move": route });
    room.command(PLAYER, Ipv4Addr::LOCALHOST.into(), serde_json::from_value(command).unwrap()).await
}

async fn until_gone(app: &App, id: GameId) {
    let gone = async {
        while app.rooms.find(&id).is_some() {
            sleep(Duration::from_millis(20)).await;
        }
    };
    timeout(Duration::from_secs(60), gone).await.expect("the room leaves memory");
}

/// How many states a feed has before its end.
async fn drain(feed: &mut Feed) -> usize {
    let mut count = 0;
    while timeout(Duration::from_secs(60), feed.states.recv()).await.unwrap().is_some() {
        count += 1;
    }
    count
}

#[tokio::test]
async fn a_panic_ends_one_room_and_its_game_is_loaded_again() {
    let (app, _folder) = app();
    let id = new_game(&app).await;
    let (doomed, other) = (Room::open(&app, id), Room::open(&app, new_game(&app).await));
    change(&doomed, 0).await.unwrap();
    let (mut cut_off, mut going_on) =
        (doomed.enter(None).await.unwrap(), other.enter(None).await.unwrap());

    doomed.0.tell(Request::Panic);
    assert!(matches!(change(&doomed, 1).await, Err(ApiError::Interrupted)));
    assert_eq!(drain(&mut cut_off).await, 1);

    change(&other, 0).await.unwrap();
    assert!(going_on.states.try_recv().is_ok() && going_on.states.try_recv().is_ok());
    change(&Room::open(&app, id), 1).await.unwrap();
}

#[tokio::test]
async fn an_idle_game_leaves_memory_and_a_followed_one_stays() {
    let (app, _folder) = app();
    let (followed, idle) = (new_game(&app).await, new_game(&app).await);
    let feed = Room::open(&app, followed).enter(None).await.unwrap();
    change(&Room::open(&app, idle), 0).await.unwrap();
    until_gone(&app, idle).await;
    assert!(app.rooms.find(&followed).is_some());

    change(&Room::open(&app, idle), 1).await.unwrap();
    drop(feed);
    until_gone(&app, followed).await;
}

#[tokio::test]
async fn a_missing_game_keeps_no_room_and_tells_even_latecomers_why() {
    let (app, _folder) = app();
    let id = GameId::new();
    let room = Room::open(&app, id);
    until_gone(&app, id).await;
    assert!(matches!(room.enter(None).await, Err(ApiError::NoSuchGame)));
    drop(room);
    app.tasks.close();
    timeout(Duration::from_secs(60), app.tasks.wait()).await.expect("its task ends");
}

#[tokio::test]
async fn a_follower_who_falls_behind_is_dropped() {
    let (app, _folder) = app();
    let room = Room::open(&app, new_game(&app).await);
    let mut slow = room.enter(None).await.unwrap();
    let mut quick = room.enter(None).await.unwrap();
    for version in 0..50 {
        change(&room, version).await.unwrap();
        assert!(quick.states.try_recv().is_ok());
    }
    assert_eq!(drain(&mut slow).await, 32);
}

//! What a room does that no client can see or cause.

use serde_json::json;
use tempfile::TempDir;
use tokio::time::{sleep, timeout};

use super::*;
use crate::Bounds;
use crate::games::{NewGame, Snapshot};
use crate::id::PersonId;
use crate::live::{Feed, Handle};
use crate::parties::Parties;
use crate::platform::Runtime;
use crate::tests::{Plain, client, store};

const PLAYER: PersonId = PersonId([1; 32]);

async fn games() -> (Arc<Games>, TempDir) {
    let (stores, folder) = store().await;
    let bounds = Bounds { idle: Duration::from_secs(1), ..Bounds::USUAL };
    let no_parties = std::sync::Weak::<Parties>::new();
    (Games::new(&Runtime::new(Arc::new(Plain)), stores.games, bounds, no_parties), folder)
}

async fn new_game(games: &Games) -> GameId {
    let new: NewGame = serde_json::from_value(json!({ "opponent": { "type": "here" } })).unwrap();
    let seated = new.into_seated(PLAYER).unwrap();
    let id = seated.id;
    games.store.create(seated).await.unwrap();
    id
}

/// Makes a game's first move, or takes it back.
async fn change(room: &Handle<dyn Keeper>, version: usize) -> Result<(), ApiError> {
    let (action, route) = [("move", Some("11-15")), ("undo", None)][version % 2];
    let id = version.to_string();
    let command = json!({ "id": id, "version": version, "action": action, "move": route });
    room.command(&client(PLAYER), serde_json::from_value(command).unwrap()).await
}

async fn until_gone(games: &Games, id: GameId) {
    let gone = async {
        while games.rooms.find(id).is_some() {
            sleep(Duration::from_millis(20)).await;
        }
    };
    timeout(Duration::from_secs(60), gone).await.expect("the room leaves memory");
}

/// How many states a feed has before its end.
async fn drain(feed: &mut Feed<Snapshot>) -> usize {
    let mut count = 0;
    while timeout(Duration::from_secs(60), feed.states.recv()).await.unwrap().is_some() {
        count += 1;
    }
    count
}

#[tokio::test]
async fn a_panic_ends_one_room_and_its_game_is_loaded_again() {
    let (games, _folder) = games().await;
    let id = new_game(&games).await;
    let (doomed, other) =
        (games.room(id).await.unwrap(), games.room(new_game(&games).await).await.unwrap());
    change(&doomed, 0).await.unwrap();
    let (mut cut_off, mut going_on) =
        (doomed.enter(None).await.unwrap(), other.enter(None).await.unwrap());

    games.rooms.find(id).unwrap().tell(|_| panic!("asked to"));
    assert!(matches!(change(&doomed, 1).await, Err(ApiError::Interrupted)));
    assert_eq!(drain(&mut cut_off).await, 1);

    change(&other, 0).await.unwrap();
    assert!(going_on.states.try_recv().is_ok() && going_on.states.try_recv().is_ok());
    change(&games.room(id).await.unwrap(), 1).await.unwrap();
}

#[tokio::test]
async fn an_idle_game_leaves_memory_and_a_followed_one_stays() {
    let (games, _folder) = games().await;
    let (followed, idle) = (new_game(&games).await, new_game(&games).await);
    let feed = games.room(followed).await.unwrap().enter(None).await.unwrap();
    change(&games.room(idle).await.unwrap(), 0).await.unwrap();
    until_gone(&games, idle).await;
    assert!(games.rooms.find(followed).is_some());

    change(&games.room(idle).await.unwrap(), 1).await.unwrap();
    drop(feed);
    until_gone(&games, followed).await;
}

#[tokio::test]
async fn a_missing_game_keeps_no_room_and_tells_even_latecomers_why() {
    let (games, _folder) = games().await;
    let id = GameId::new();
    let room = games.room(id).await.unwrap();
    until_gone(&games, id).await;
    assert!(matches!(room.enter(None).await, Err(ApiError::NoSuchGame)));
    assert_eq!(tokio::runtime::Handle::current().metrics().num_alive_tasks(), 0);
}

#[tokio::test]
async fn a_follower_who_falls_behind_is_dropped() {
    let (games, _folder) = games().await;
    let room = games.room(new_game(&games).await).await.unwrap();
    let mut slow = room.enter(None).await.unwrap();
    let mut quick = room.enter(None).await.unwrap();
    for version in 0..50 {
        change(&room, version).await.unwrap();
        assert!(quick.states.try_recv().is_ok());
    }
    assert_eq!(drain(&mut slow).await, 32);
}

#[tokio::test]
async fn a_game_over_days_keeps_no_room_while_it_waits() {
    let (games, _folder) = games().await;
    let new: NewGame =
        serde_json::from_value(json!({ "opponent": { "type": "invited", "days": 1 } })).unwrap();
    let seated = new.into_seated(PLAYER).unwrap();
    let id = seated.id;
    games.store.create(seated).await.unwrap();
    let room = games.room(id).await.unwrap();
    room.ask(move |room| Box::pin(room.kept(id).sit(PersonId([2; 32]), None))).await.unwrap();
    assert!(games.copy(id).await.unwrap().clock().and_then(Clock::deadline).is_some());
    drop(room);
    until_gone(&games, id).await;
}

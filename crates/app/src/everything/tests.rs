//! Files that go between databases, as between a phone and a server.

use std::io::{Read, Write};
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::Request;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;
use serde_json::{Value, json};
use tower::ServiceExt;

use crate::tests::Plain;
use crate::{Bounds, Caller, OneConnection, TokenHash};

/// Somebody, on one database.
#[derive(Clone)]
struct Person(Router, TokenHash);

impl Person {
    async fn with(bounds: Bounds) -> Person {
        let database = OneConnection::new(Connection::open_in_memory().unwrap()).unwrap();
        Person(
            crate::start(Arc::new(Plain), Arc::new(database), bounds).await.unwrap(),
            crate::Token::random().hash(),
        )
    }

    async fn new() -> Person {
        Person::with(Bounds::USUAL).await
    }

    fn neighbor(&self) -> Person {
        Person(self.0.clone(), crate::Token::random().hash())
    }

    async fn send(&self, method: &str, path: &str, body: impl Into<Body>) -> Vec<u8> {
        let request = Request::builder()
            .method(method)
            .uri(format!("/api/{path}"))
            .extension(Arc::new(self.1) as Arc<dyn Caller>);
        let response = self.0.clone().oneshot(request.body(body.into()).unwrap()).await.unwrap();
        to_bytes(response.into_body(), usize::MAX).await.unwrap().into()
    }

    async fn get(&self, path: &str) -> Value {
        serde_json::from_slice(&self.send("GET", path, ()).await).unwrap()
    }

    async fn post(&self, path: &str, body: Value) -> Value {
        let answer: Value =
            serde_json::from_slice(&self.send("POST", path, body.to_string()).await).unwrap();
        assert!(answer.get("code").is_none(), "{path}: {answer}");
        answer
    }

    async fn save(&self) -> Vec<u8> {
        self.send("GET", "everything", ()).await
    }

    async fn load(&self, file: &[u8]) -> Value {
        serde_json::from_slice(&self.send("POST", "everything", file.to_vec()).await).unwrap()
    }

    /// How many games, parties, studies and exercises a file adds, and how many it takes further.
    async fn gains(&self, file: &[u8]) -> [[u64; 4]; 2] {
        let report = self.load(file).await;
        assert!(report.get("code").is_none(), "{report}");
        ["added", "updated"].map(|how| {
            ["games", "parties", "studies", "exercises"]
                .map(|kind| report[kind][how].as_u64().unwrap())
        })
    }

    async fn start(&self, settings: Value) -> String {
        text(&self.post("games", settings).await["game"]["id"])
    }

    /// Each is a move, or the name of an action.
    async fn play(&self, id: &str, actions: &str) {
        for action in actions.split(' ') {
            let version = &self.get(&format!("games/{id}")).await["game"]["version"];
            let (action, route) =
                if action.contains(['-', 'x']) { ("move", Some(action)) } else { (action, None) };
            let command = json!({ "id": version.to_string(), "version": version, "action": action, "move": route });
            self.post(&format!("games/{id}/commands"), command).await;
        }
    }

    async fn at_party(&self, id: &str, action: Value) -> Value {
        let version = &self.get(&format!("parties/{id}")).await["party"]["version"];
        let command = json!({ "id": version.to_string(), "version": version, "action": action });
        self.post(&format!("parties/{id}/commands"), command).await
    }

    async fn edit(&self, id: &str, node: usize, route: &str) {
        let version = &self.get(&format!("studies/{id}")).await["version"];
        let edit =
            json!({ "version": version, "node": node, "edit": { "type": "play", "move": route } });
        self.post(&format!("studies/{id}/edits"), edit).await;
    }

    async fn plies(&self) -> Vec<u64> {
        let games = self.get("games").await["games"].as_array().unwrap().clone();
        let mut plies: Vec<_> =
            games.iter().map(|it| it["game"]["moves_from"].as_u64().unwrap() + 1).collect();
        plies.sort_unstable();
        plies
    }

    /// Some of everything.
    async fn fill(&self) -> Ids {
        let game = self.start(json!({ "shot_glass": {}, "side": "black", "name": "Zoë", "opponent": { "type": "here" } })).await;
        self.play(&game, "11-15 22-18 15x22 drink").await;
        let party = text(&self.post("parties", json!({})).await["party"]["id"]);
        for (kind, name) in [("join", "Ann"), ("add", "Bo")] {
            let drink = json!({ "name": "cider", "color": "#d9822b", "strength": 4.5 });
            self.at_party(&party, json!({ "type": kind, "name": name, "drink": drink })).await;
        }
        self.at_party(
            &party,
            json!({ "type": "set_limit", "guest": 1, "limit": { "drinks": 2, "standard": "uk" } }),
        )
        .await;
        let start = json!({ "type": "start", "players": [0, 1], "way": "one_screen", "starter": 0, "coloured_glasses": false });
        let bout = text(&self.at_party(&party, start).await["party"]["bout"]["game"]);
        self.play(&bout, "11-15 22-18 15x22 drink").await;
        self.send("POST", "library", "[Black \"Иванов\"] 11-15 23-19 1-0").await;
        let study = text(&self.post("studies", json!({})).await["id"]);
        self.edit(&study, 0, "9-13").await;
        self.post("progress", json!({ "drills": { "two-kings": { "solved": 2, "unaided": 1 } } }))
            .await;
        Ids { game, party, bout, study }
    }

    async fn all(&self, Ids { game, party, bout, study }: &Ids) -> Vec<Value> {
        let mut seen = Vec::new();
        for path in [
            "games",
            "parties",
            "library",
            "progress",
            &format!("games/{game}"),
            &format!("games/{bout}"),
            &format!("parties/{party}"),
            &format!("studies/{study}"),
        ] {
            seen.push(self.get(path).await);
        }
        seen
    }
}

struct Ids {
    game: String,
    party: String,
    bout: String,
    study: String,
}

const NOTHING: [[u64; 4]; 2] = [[0; 4]; 2];
const ALL_OF_IT: [[u64; 4]; 2] = [[1, 1, 2, 1], [0; 4]];

fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

fn unpacked(file: &[u8]) -> String {
    let mut lines = String::new();
    GzDecoder::new(file).read_to_string(&mut lines).unwrap();
    lines
}

fn packed(lines: &str) -> Vec<u8> {
    let mut file = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    file.write_all(lines.as_bytes()).unwrap();
    file.finish().unwrap()
}

#[tokio::test]
async fn everything_arrives_as_it_was_and_a_second_load_adds_nothing() {
    let (phone, server) = (Person::new().await, Person::new().await);
    let ids = phone.fill().await;
    let file = phone.save().await;
    assert_eq!(server.gains(&file).await, ALL_OF_IT);
    assert_eq!(server.all(&ids).await, phone.all(&ids).await);
    assert_eq!(server.gains(&file).await, NOTHING);
    assert_eq!(phone.gains(&server.save().await).await, NOTHING);
    let again: Value = serde_json::from_slice(
        &server.send("POST", "library", "[Black \"Иванов\"] 11-15 23-19 1-0").await,
    )
    .unwrap();
    assert_eq!(again["known"], 1);
}

#[tokio::test]
async fn a_file_of_the_first_version_loads_whole() {
    let phone = Person::new().await;
    assert_eq!(phone.gains(&packed(include_str!("version-1.jsonl"))).await, ALL_OF_IT);
    assert_eq!(unpacked(&phone.save().await).lines().count(), 6);
    assert_eq!(phone.get("games").await["games"][0]["game"]["players"]["black"]["name"], "Zoë");
    assert_eq!(
        phone.get("parties").await["parties"][0]["you"]["evenings"][1]["drunk"]["halves"],
        1
    );
    assert_eq!(phone.get("library?player=иванов").await["total"], 1);
}

#[tokio::test]
async fn a_club_in_a_file_of_the_first_version_loads_whole() {
    let phone = Person::new().await;
    let changes = json!([
        { "at": 1, "by": 1, "deed": { "did": [{ "named": "Capital" }, { "added": [1, "Ann"] }, { "made": [1, "director"] }] } },
        { "at": 2, "by": 1, "deed": { "did": [{ "added": [2, "Bo"] }, { "met": [3, [1, 2]] }, { "scored": ["3", "second_won", null] }] } },
    ]);
    let club = json!({ "club": { "id": "c0c0c0c0c0c0c0c0", "own_member": 1, "changes": changes } });
    let report = phone.load(&packed(&format!("{{\"kingme_everything\":1}}\n{club}\n"))).await;
    assert_eq!(report["clubs"]["added"], 1);
    let best = &phone.get("clubs/c0c0c0c0c0c0c0c0").await["club"]["members"][0];
    assert_eq!((&best["name"], &best["rating"]), (&json!("Bo"), &json!(1662)));
}

#[tokio::test]
async fn what_went_on_elsewhere_comes_back_in_place_and_an_old_file_undoes_nothing() {
    let (phone, server) = (Person::new().await, Person::new().await);
    let ids = phone.fill().await;
    let old = phone.save().await;
    server.gains(&old).await;
    server.play(&ids.game, "25x18").await;
    server.play(&ids.bout, "25x18").await;
    server.edit(&ids.study, 1, "22-18").await;
    server
        .post("progress", json!({ "drills": { "two-kings": { "solved": 3, "unaided": 1 } } }))
        .await;
    assert_eq!(server.gains(&old).await, NOTHING);

    assert_eq!(phone.gains(&server.save().await).await, [[0; 4], [1, 1, 1, 1]]);
    tokio::task::yield_now().await;
    assert_eq!(phone.all(&ids).await, server.all(&ids).await);
    phone.play(&ids.bout, "drink 8-11").await;
}

#[tokio::test]
async fn what_went_on_in_two_places_is_kept_both_ways_once() {
    let (phone, server) = (Person::new().await, Person::new().await);
    let ids = phone.fill().await;
    server.gains(&phone.save().await).await;
    for (person, route, reply) in [(&phone, "25x18", "22-18"), (&server, "26x17 drink", "21-17")] {
        person.play(&ids.game, route).await;
        person.play(&ids.bout, route).await;
        person.edit(&ids.study, 1, reply).await;
    }
    let file = server.save().await;
    assert_eq!(phone.gains(&file).await, [[1, 1, 1, 0], [0; 4]]);
    assert_eq!(phone.gains(&file).await, NOTHING);
    assert_eq!(server.gains(&phone.save().await).await, [[1, 1, 1, 0], [0; 4]]);
    assert_eq!(phone.gains(&server.save().await).await, NOTHING);
}

#[tokio::test]
async fn another_persons_load_changes_nothing_of_ones_own_and_their_copies_find_their_way_back() {
    let ann = Person::new().await;
    let ids = ann.fill().await;
    let (before, bob) = (ann.all(&ids).await, ann.neighbor());
    assert_eq!(bob.gains(&ann.save().await).await, ALL_OF_IT);
    assert_eq!(bob.gains(&ann.save().await).await, NOTHING);
    bob.play(&text(&bob.get("games").await["games"][0]["game"]["id"]), "25x18").await;
    assert_eq!(ann.all(&ids).await, before);
    assert_eq!(ann.gains(&bob.save().await).await, [[0; 4], [1, 0, 0, 0]]);
    assert_eq!(ann.plies().await, [4]);
}

#[tokio::test]
async fn a_game_against_a_person_travels_as_a_copy_and_no_file_changes_the_real_one() {
    let (ann, phone) = (Person::new().await, Person::new().await);
    let invited = json!({ "side": "black", "opponent": { "type": "invited", "clock": { "seconds": 60, "increment": 0 } } });
    let (bob, id) = (ann.neighbor(), ann.start(invited.clone()).await);
    ann.start(invited).await;
    bob.post(&format!("games/{id}/seat"), json!({ "name": "Bob" })).await;
    ann.play(&id, "11-15").await;
    bob.play(&id, "23-19").await;
    let file = ann.save().await;
    assert_eq!(phone.gains(&file).await, [[1, 0, 0, 0], [0; 4]], "the open invitation is no game");
    let Value::Object(copy) = phone.get(&format!("games/{id}")).await else { panic!() };
    let (game, you) = (&copy["game"], &copy["you"]);
    assert_eq!(
        json!([game["abandoned"], game["clock"], game["players"]["white"]["name"]]),
        json!([true, null, "Bob"])
    );
    assert_eq!(json!([you["can"], you["can_study"], you["can_delete"]]), json!([[], true, true]));
    let resign = json!({ "id": "r", "version": 2, "action": "resign" }).to_string();
    assert!(
        String::from_utf8(phone.send("POST", &format!("games/{id}/commands"), resign).await)
            .unwrap()
            .contains("This is a copy")
    );

    let forged = unpacked(&file)
        .replace(r#"{"moved":"23-19"}]"#, r#"{"moved":"23-19"}],[0,{"resigned":"white"}]"#);
    assert_eq!(
        ann.gains(&packed(&forged.replace(r#""finished":false"#, r#""finished":true"#))).await,
        [[1, 0, 0, 0], [0; 4]]
    );
    assert_eq!(bob.get(&format!("games/{id}")).await["game"]["ending"], Value::Null);
}

#[tokio::test]
async fn a_match_keeps_its_score_and_its_next_game() {
    let (phone, server) = (Person::new().await, Person::new().await);
    let id = phone.start(json!({ "opponent": { "type": "here" } })).await;
    tokio::time::sleep(std::time::Duration::from_millis(2)).await;
    phone.play(&id, "resign rematch").await;
    server.gains(&phone.save().await).await;
    let next = text(&phone.get(&format!("games/{id}")).await["game"]["rematch"]);
    for path in [format!("games/{id}"), format!("games/{next}")] {
        assert_eq!(server.get(&path).await, phone.get(&path).await);
    }
}

#[tokio::test]
async fn a_cut_spoiled_or_foreign_file_is_refused_whole_with_the_reason() {
    let (phone, server) = (Person::new().await, Person::new().await);
    phone.fill().await;
    let (file, empty) = (phone.save().await, server.save().await);
    let (lines, mut flipped) = (unpacked(&file), file.clone());
    flipped[file.len() - 6] ^= 1;
    let mut cases = vec![
        (Vec::new(), "is not one that kingme saved"),
        (b"1. 11-15 22-18".to_vec(), "is not one that kingme saved"),
        (packed("{\"other\":1}\n"), "is not one that kingme saved"),
        (packed(&lines.replacen(":1}", ":2}", 1)), "newer kingme"),
        (flipped, "is damaged"),
        (packed(&lines.replace("9-13", "9-18")), "line 6, a study cannot be opened"),
        (
            packed(&lines.replace("15-22", "9-13")),
            "line 3, a game cannot be opened (You must capture",
        ),
        (
            packed(&lines.replace("\"strength\":45", "\"strength\":4500")),
            "line 4, a party cannot be opened",
        ),
    ];
    cases.extend(
        (2..file.len())
            .step_by(7)
            .chain([file.len() - 1])
            .map(|end| (file[..end].to_vec(), "is cut short")),
    );
    for (bad, reason) in cases {
        let refusal = server.load(&bad).await;
        assert!(
            refusal["code"] == "bad_request" && text(&refusal["message"]).contains(reason),
            "{reason}: {refusal}"
        );
    }
    assert_eq!(server.save().await, empty);
}

#[tokio::test]
async fn a_library_takes_no_more_than_it_holds() {
    let (phone, server) =
        (Person::new().await, Person::with(Bounds { library_games: 1, ..Bounds::USUAL }).await);
    phone.fill().await;
    assert!(
        text(&server.load(&phone.save().await).await["message"])
            .contains("loaded. A library holds at most 1 ")
    );
    assert_eq!(server.get("library").await["total"], 1);
}

#[tokio::test]
async fn whatever_numbers_a_file_has_it_is_refused_or_opens() {
    let lines = include_str!("version-1.jsonl");
    let digits: Vec<usize> =
        lines.match_indices(|c: char| c.is_ascii_digit()).map(|it| it.0).collect();
    let numbers =
        digits.iter().filter(|&&at| lines[..at].ends_with([':', '[', ','])).collect::<Vec<_>>();
    let (mut rng, server, mut loaded) = (rand_pcg::Pcg64::seed_from_u64(1), Person::new().await, 0);
    for _ in 0..300 {
        let at = *numbers[rng.random_range(..numbers.len())];
        let end = at + lines[at..].find(|c: char| !c.is_ascii_digit()).unwrap();
        let other = ["0", "1", "2", "-1", "255", "65535", "4294967295", "9223372036854775807"]
            [rng.random_range(..8_usize)];
        let person = server.neighbor();
        if person
            .load(&packed(&[&lines[..at], other, &lines[end..]].concat()))
            .await
            .get("code")
            .is_none()
        {
            loaded += 1;
            assert_eq!(person.plies().await, [3]);
            let party = &person.get("parties").await["parties"][0]["party"];
            assert!(
                person.get(&format!("games/{}", text(&party["bout"]["game"]))).await["game"]
                    .is_object()
            );
            assert_eq!(person.get("library").await["total"], 2);
        }
    }
    assert!((50..250).contains(&loaded), "{loaded}");
}

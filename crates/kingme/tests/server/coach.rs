//! Cards, the explorer, odds and warnings.

use crate::harness::*;

fn mistake() -> Value {
    json!({ "type": "mistake", "rules": "pool", "fen": "B:W14,15,23,28:B2,6,12,16", "played": "16-20", "better": "6-10" })
}

fn note(visitor: &Visitor, question: &Value, right: Option<bool>) -> Reply {
    visitor.post("/api/cards", &json!({ "question": question, "right": right }))
}

fn cards(visitor: &Visitor) -> Vec<Value> {
    visitor.get("/api/cards").ok()["cards"].as_array().unwrap().clone()
}

#[test]
fn a_card_is_made_once_answered_once_a_day_and_removed_by_its_owner_alone() {
    let server = Server::start();
    let (ann, bob) = (server.visitor(), server.visitor());
    let shot = json!({ "type": "shot", "id": "pool-56944551" });
    assert_eq!((note(&ann, &shot, Some(true)).status, cards(&ann).len()), (204, 0));
    for _ in 0..2 {
        note(&ann, &mistake(), None);
        note(&ann, &shot, Some(false));
        note(&ann, &shot, Some(true));
    }
    let listed = cards(&ann);
    assert_eq!(Vec::from_iter(listed.iter().map(|it| &it["answers"])), [0, 1]);
    let today = ann.get("/api/today").ok();
    assert_eq!(
        (&today["cards"], today["shots"].as_array().unwrap().len()),
        (&json!([mistake()]), 7)
    );
    assert_eq!(ann.get("/api/shots?kind=many-for-one").ok()["tried"], 1);

    let path = format!("/api/cards/{}", text(&listed[0]["id"]));
    bob.send("DELETE", &path, ());
    assert_eq!((cards(&ann).len(), cards(&bob).len()), (2, 0));
    ann.send("DELETE", &path, ());
    assert_eq!(cards(&ann), listed[1..]);

    let mut wrong = mistake();
    wrong["better"] = "6-14".into();
    note(&ann, &wrong, None).refused(409, "refused");
    note(&ann, &json!({ "type": "shot", "id": "pool-0" }), None).refused(404, "not_found");
    ann.get("/api/shots?kind=long").refused(400, "bad_request");
    server.stranger().get("/api/cards").refused(401, "no_token");
}

#[test]
fn cards_travel_in_the_saved_file_and_with_a_linked_device() {
    let server = Server::start();
    let [phone, laptop, elsewhere] = [(); 3].map(|()| server.visitor());
    note(&phone, &mistake(), Some(false));
    let file = phone.get("/api/everything").bytes;
    for outcome in ["added", "known"] {
        assert_eq!(elsewhere.send("POST", "/api/everything", &file[..]).ok()["cards"][outcome], 1);
    }
    assert_eq!(cards(&elsewhere), cards(&phone));

    let code = laptop.post("/api/me/code", &json!({ "device": "Laptop" })).ok()["code"].clone();
    phone.post("/api/me/devices", &json!({ "code": code, "device": "Phone" })).ok();
    assert_eq!(cards(&laptop), cards(&elsewhere));
}

#[test]
fn the_explorer_counts_own_games_and_the_library_by_position() {
    let server = Server::start();
    let ann = server.visitor();
    let games = [
        "11-15 24-20 15-19 1-0",
        "11-15 23-19 1/2-1/2",
        "10-15 24-20 15-19 0-1",
        "11-15 24-20 10-14 *",
        "10-14 24-20 11-15 0-1",
    ];
    let file = games.map(|moves| format!("[GameType \"23\"]\n{moves}\n\n")).concat();
    ann.send("POST", "/api/library", file).ok();
    let own = ann.create(&json!({ "opponent": { "type": "computer", "level": 1 } }));
    own.act("11-15");
    until(|| moves(&own.game()).len() == 2);
    own.act("resign");
    ann.post("/api/studies", &json!({ "game": own.game()["id"] }));

    let explored = |visitor: &Visitor, query: &str, route: &str| {
        let all = visitor.get(&format!("/api/openings{query}")).ok();
        all["moves"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["route"]["text"] == route)
            .unwrap()
            .clone()
    };
    let results = |games, won, drawn, lost| json!({ "games": games, "won": won, "drawn": drawn, "lost": lost });
    let first = explored(&ann, "", "11-15");
    assert_eq!((&first["library"], &first["yours"]), (&results(3, 1, 1, 0), &results(1, 0, 0, 1)));
    assert!(first["score"].is_number() && first["verdict"].is_string());

    let second = "?fen=B:W20-23,25-32:B1-10,12,15";
    assert_eq!(explored(&ann, second, "10-14")["library"], results(2, 0, 0, 1));
    assert_eq!(explored(&server.stranger(), second, "15-19")["name"], "Kol");
    assert_eq!(explored(&server.visitor(), "", "11-15")["library"]["games"], 0);
    assert_eq!(explored(&ann, "?rules=english", "11-15")["library"]["games"], 0);
    ann.get("/api/openings?fen=B:W33").refused(400, "bad_request");
}

#[test]
fn a_low_level_gives_odds_and_warnings_and_a_result_suggests_the_next() {
    let server = Server::start();
    let ann = server.visitor();
    let against = |level| json!({ "type": "computer", "level": level });
    let you = |player: &Player| player.get("").ok()["you"].clone();
    let odds = ann.create(&json!({ "opponent": against(1), "odds": 2 }));
    assert_eq!(
        (text(&odds.game()["start"]).matches('w').count(), &odds.game()["notes"]),
        (10, &json!(["Odds of two men"]))
    );
    odds.act("resign");
    assert_eq!(you(&odds)["suggested"], json!({ "level": 1, "odds": 3 }));

    let slips = |level| {
        you(&ann.create(&json!({ "opponent": against(level), "fen": "B:W19,32:B1,12" })))["slips"]
            .clone()
    };
    assert_eq!((&slips(2)[0]["text"], slips(3)), (&json!("12-16"), Value::Null));
    for settings in [
        json!({ "odds": 4 }),
        json!({ "odds": 1, "ballot": true }),
        json!({ "odds": 1, "opponent": { "type": "here" } }),
    ] {
        ann.post("/api/games", &settings).refused(400, "bad_request");
    }
}

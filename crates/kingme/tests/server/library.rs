//! Importing games, and finding them again.

use crate::harness::*;

const CLUB: &str = r#"[Event "Spring Open"] [Black "Müller, Zoë"] [White "O'Neil"] [GameType "23"] 11-15 1-0
[Event "Spring Open"] [Black "O'Neil"] [White "Müller, Zoë"] [GameType "23"] 9-13 1-0
[Event "100% fun"] [Black "Al"] [White "O'Neil"] [GameType "21"] 10-14 1/2-1/2
"#;

fn import(visitor: &Visitor, file: &str) -> Value {
    visitor.send("POST", "/api/library", file).ok()
}

/// Who had Black in each game that a search finds.
fn found(visitor: &Visitor, query: &str) -> Vec<String> {
    let page = visitor.get(&format!("/api/library?{query}")).ok();
    page["studies"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| text(&it["heading"]["black"]).into())
        .collect()
}

#[test]
fn a_library_is_searched_by_player_event_and_result() {
    let server = Server::start();
    let ann = server.visitor();
    assert_eq!(import(&ann, CLUB)["added"], 3);
    for (query, black) in [
        ("", &["Müller, Zoë", "O'Neil", "Al"][..]),
        ("player=zoe+MULLER", &["Müller, Zoë", "O'Neil"]),
        ("player=zoe&result=won", &["Müller, Zoë"]),
        ("player=zoe&result=lost", &["O'Neil"]),
        ("player=o%27neil&result=draw", &["Al"]),
        ("event=spring&result=first_won&skip=1", &["O'Neil"]),
        ("event=100%25", &["Al"]),
        ("result=second_won", &[]),
        ("player=%3F", &[]),
    ] {
        assert_eq!(found(&ann, query), black, "{query}");
    }
    assert_eq!(found(&server.visitor(), ""), [""; 0]);
    for query in ["result=maybe", "result=won", "skip=1"] {
        ann.send("DELETE", &format!("/api/library?{query}"), ()).refused(400, "bad_request");
    }
}

#[test]
fn a_download_imports_as_the_same_games_and_deleting_keeps_to_the_search() {
    let server = Server::start();
    let [ann, bob] = [(); 2].map(|()| server.visitor());
    import(&ann, CLUB);
    let file = ann.get("/api/library/pdn").body;
    assert_eq!(
        (&import(&ann, &file)["known"], &import(&bob, &file)["added"]),
        (&json!(3), &json!(3))
    );
    assert_eq!(ann.send("DELETE", "/api/library?event=spring", ()).ok()["deleted"], 2);
    assert_eq!((found(&ann, ""), found(&bob, "").len()), (vec!["Al".into()], 3));
}

#[test]
fn a_bad_game_is_named_and_its_good_moves_can_be_opened() {
    let server = Server::start();
    let ann = server.visitor();
    let report = import(&ann, "1. 11-15 22-18 2. 9-13 *\n1. 9-14 *");
    assert_eq!((&report["added"], &report["failed"]), (&json!(1), &json!(1)));
    assert_eq!(report["readings"][0]["inferred"], true);
    let fault = &report["faults"][0];
    assert!(text(&fault["message"]).ends_with("You must capture: 15x22"), "{fault}");
    let opened = import(&ann, text(&fault["pdn"]));
    let study = ann.get(&format!("/api/studies/{}", text(&opened["first"]))).ok();
    assert_eq!(study["nodes"].as_array().unwrap().len(), 3);
}

#[test]
fn a_pasted_fen_is_a_position_and_a_letter_is_refused() {
    let server = Server::start();
    let ann = server.visitor();
    let report = ann.send("POST", "/api/library?rules=english", " “W:WK32:B1”\n").ok();
    let study = ann.get(&format!("/api/studies/{}", text(&report["first"]))).ok();
    assert_eq!((text(&study["rules"]), text(&study["nodes"][0]["fen"])), ("english", "W:WK32:B1"));
    let refusal = ann.send("POST", "/api/library", "Dear Al,").refused(400, "bad_request");
    assert!(refusal.contains("there is no game in it"), "{refusal}");
    server.stranger().send("POST", "/api/library", CLUB).refused(401, "no_token");
}

#[test]
fn an_import_past_a_limit_adds_nothing() {
    for (limit, status, code) in
        [("library-games=2", 409, "refused"), ("library-kb-per-hour=2", 429, "too_many")]
    {
        let server = Server::with(&format!("--limit {limit}"));
        let ann = server.visitor();
        ann.send("POST", "/api/library", CLUB).refused(status, code);
        assert_eq!(found(&ann, ""), [""; 0]);
        assert_eq!(import(&ann, "11-15 * 9-13 *")["added"], 2);
        assert_eq!(import(&ann, "11-15 * 9-13 *")["known"], 2, "these take no more room");
    }
}

fn game(black: &str, white: &str) -> String {
    format!("[Black \"{black}\"][White \"{white}\"][GameType \"23\"] 11-15 *\n")
}

#[test]
fn words_match_from_their_start_within_one_name() {
    let server = Server::start();
    let ann = server.visitor();
    let players = [
        ("Lee, Tom", "Łoś"),
        ("Lee, Dan", "Ward, Tom"),
        ("Greenlee", "O’Hara"),
        ("Jean-Luc", "Straße"),
    ];
    import(&ann, &players.map(|(black, white)| game(black, white)).concat());
    for (player, black) in [
        ("Lee", &["Lee, Tom", "Lee, Dan"][..]),
        ("Lee,+Tom", &["Lee, Tom"]),
        ("green", &["Greenlee"]),
        ("OHara", &["Greenlee"]),
        ("o%27hara", &["Greenlee"]),
        ("hara", &["Greenlee"]),
        ("los", &["Lee, Tom"]),
        ("luc+jean", &["Jean-Luc"]),
        ("strasse", &["Jean-Luc"]),
    ] {
        assert_eq!(found(&ann, &format!("player={player}")), black, "{player}");
    }
}

#[test]
fn a_deletion_takes_what_was_found_and_can_be_undone_for_a_while() {
    let mut server = Server::start();
    let [ann, bob] = [(); 2].map(|()| server.visitor());
    let study = format!(
        "/api/studies/{}",
        text(&import(&ann, &(game("Lee", "a") + &game("Ward", "b")))["first"])
    );
    let delete = |page: &Value| {
        ann.send("DELETE", &format!("/api/library?player=lee&found={}", text(&page["found"])), ())
            .ok()
    };
    let page = ann.get("/api/library?player=lee").ok();
    import(&ann, &game("Lee, Later", "c"));
    let deleted = delete(&page);
    assert_eq!(
        (&deleted["deleted"], found(&ann, "")),
        (&json!(1), vec!["Lee, Later".into(), "Ward".into()])
    );
    ann.get(&study).refused(404, "not_found");

    let undo = json!({ "undo": deleted["undo"] });
    bob.post("/api/library/undo", &undo).refused(409, "refused");
    server.restart();
    assert_eq!(ann.post("/api/library/undo", &undo).ok()["restored"], 1);
    assert_eq!(ann.post("/api/library/undo", &undo).ok()["restored"], 0);
    assert_eq!(ann.get(&study).ok()["yours"], true);

    let undo = json!({ "undo": delete(&ann.get("/api/library?player=lee").ok())["undo"] });
    let db = rusqlite::Connection::open(server.database()).unwrap();
    db.execute("UPDATE bins SET expires = 0", []).unwrap();
    ann.post("/api/library/undo", &undo).refused(409, "refused");
    server.restart();
    until(|| db.query_row("SELECT count(*) FROM studies", [], |row| row.get(0)) == Ok(1));
}

#[test]
fn an_annotated_game_is_not_doubled_unasked() {
    let server = Server::start();
    let (ann, file) = (server.visitor(), game("Lee", "Ward"));
    let id = import(&ann, &file)["first"].take();
    let comment = json!({ "version": 0, "node": 1, "edit": { "type": "comment", "text": "Mine" } });
    ann.post(&format!("/api/studies/{}/edits", text(&id)), &comment).ok();
    let counts =
        |report: Value| ["added", "known", "differing"].map(|name| report[name].as_u64().unwrap());
    assert_eq!(counts(import(&ann, &file)), [0, 1, 0]);
    let own = import(&ann, &ann.get("/api/library/pdn").body);
    assert_eq!((own["first"].clone(), counts(own)), (id, [0, 1, 0]));
    assert_eq!(counts(import(&ann, &ann.get("/api/library/plain").body))[..2], [0, 1]);
    let theirs = file.replace('*', "{Theirs} *");
    assert_eq!(counts(import(&ann, &theirs)), [0, 1, 1]);
    assert_eq!(counts(ann.send("POST", "/api/library?doubles=true", &theirs).ok()), [1, 0, 0]);
}

#[test]
fn a_file_whose_rules_are_in_doubt_can_be_asked_about_and_corrected_later() {
    let server = Server::start();
    let (ann, file) = (server.visitor(), "[Black \"Al\"][Event \"a\"][Event \"b\"] 11-15 1-0");
    let asked = ann.send("POST", "/api/library?ask=true", file).ok();
    assert_eq!(
        (&asked["added"], &asked["in_doubt"][1]["rules"], found(&ann, "").len()),
        (&json!(0), &json!("english"), 0)
    );
    let report = ann.send("POST", "/api/library?ask=true&likely=english", file).ok();
    assert_eq!(
        (&report["readings"][0]["rules"], &report["in_doubt"]),
        (&json!("english"), &json!([]))
    );
    assert!(
        text(&report["warnings"][0]).starts_with("game 1, line 1, column 24: the tag Event"),
        "{report}"
    );

    let path = format!("/api/studies/{}", text(&report["first"]));
    let study = ann
        .post(
            &format!("{path}/edits"),
            &json!({ "version": 0, "edit": { "type": "set_rules", "rules": "russian" } }),
        )
        .ok();
    assert_eq!(
        (&study["heading"]["white"], &study["nodes"][1]["route"]["text"]),
        (&json!("Al"), &json!("c3-d4"))
    );
    assert_eq!(ann.send("POST", "/api/library?likely=english", file).ok()["known"], 1);
    assert_eq!(ann.get(&format!("{path}/plain")).body + "\n", ann.get("/api/library/plain").body);
    ann.send("POST", "/api/library?encoding=klingon", file).refused(400, "bad_request");
}

#[test]
fn a_played_game_is_listed_until_it_is_a_study() {
    let server = Server::start();
    let [black, _] = server.pair(&json!({ "name": "O'Hara", "opponent": { "type": "invited" } }));
    let played = |query| {
        black.visitor.get(&format!("/api/library/played?{query}")).ok()["games"]
            .as_array()
            .unwrap()
            .len()
    };
    black.act("11-15");
    assert_eq!(played(""), 0);
    black.act("resign");
    assert_eq!(["", "player=ohara", "player=lee"].map(played), [1, 1, 0]);
    black.visitor.post("/api/studies", &json!({ "game": black.id })).ok();
    assert_eq!(played(""), 0);
}

#[test]
fn an_older_kingmes_studies_are_indexed_anew_and_stay_as_they_are() {
    let mut server = Server::start();
    let ann = server.visitor();
    let path = format!("/api/studies/{}/pdn", text(&import(&ann, &game("a", "b"))["first"]));
    let old = "[Result \"1/2:1/2\"]\n[GameType \"23\"]\n[P1 \"Łoś\"]\n\n1. 11-15 *\n";
    let db = rusqlite::Connection::open(server.database()).unwrap();
    db.execute(
        "UPDATE studies SET identity = NULL, trail = NULL, pdn = ?, black = '', black_key = ''",
        [old],
    )
    .unwrap();
    server.restart();
    until(|| found(&ann, "player=los&result=draw") == ["Łoś"]);
    assert_eq!((ann.get(&path).body.as_str(), &import(&ann, old)["added"]), (old, &json!(0)));
}

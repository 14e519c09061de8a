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

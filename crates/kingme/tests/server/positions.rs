//! Positions that nobody has saved: their moves, analysis, link and diagram.

use crate::harness::*;

#[test]
fn the_three_best_lines_come_with_the_best_first() {
    let server = Server::start();
    let analyse = |request: Value| server.stranger().post("/api/positions/analysis", &request);
    let found = analyse(json!({ "play": { "fen": "B:W14,15,23,28:B2,6,12,16" } })).ok();
    let lines = found["lines"].as_array().unwrap();
    assert_eq!((lines.len(), text(&lines[0]["route"]["text"])), (3, "6-10"));
    assert!(lines.is_sorted_by_key(|line| -line["evaluation"]["men"].as_f64().unwrap()));
    analyse(json!({ "effort": 5 })).refused(400, "bad_request");
    analyse(json!({ "play": { "moves": ["11-18"] } })).refused(409, "refused");
}

#[test]
fn an_ending_gets_the_tables_verdict_once_they_are_built() {
    let server = Server::start();
    let request = json!({ "play": { "fen": "W:WK2,K7,K13:BK3" } });
    let analyse = || server.stranger().post("/api/positions/analysis", &request).ok();
    let verdict = eventually(|| Some(analyse()["verdict"].take()).filter(Value::is_object));
    assert_eq!(verdict, json!({ "side": "white", "text": "wins in 13 moves" }));
}

#[test]
fn a_link_and_a_diagram_hold_the_position() {
    let server = Server::start();
    let stranger = server.stranger();
    let play = json!({ "rules": "english", "fen": "B:WK32:B1", "moves": ["1-5"] });
    let link = stranger.post("/api/positions/link", &play).ok();
    let query = text(&link["url"]).split_once("/analysis").unwrap().1;
    assert_eq!(query, "?fen=W:WK32:B5&rules=english");
    assert_eq!(stranger.get(&format!("/analysis{query}")).status, 200);
    assert_eq!(stranger.get("/analysis?fen=W:W33:B1").status, 400);

    let diagram = stranger.get(&format!("/diagram.svg{query}"));
    assert_eq!(diagram.header("content-type"), "image/svg+xml");
    assert!(diagram.body.contains("W:WK32:B5"), "{}", diagram.body);
}

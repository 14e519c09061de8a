//! The lesson, the puzzles, and the endgame drills with the tables that a server builds for them.

use crate::harness::*;

#[test]
fn a_drill_is_dealt_judged_and_solved() {
    let server = Server::start();
    let stranger = server.stranger();
    let ask = |play: &Value| stranger.post("/api/drills/two-kings", play);
    let mut state = eventually(|| Some(ask(&json!({}))).filter(|it| it.status != 503)).ok();
    let (start, promise) = (state["start"].clone(), state["task"].clone());
    let mut made = 0;
    while state["stage"] == "playing" {
        let played = state["moves"].as_array().unwrap().iter().map(|it| &it["route"]["text"]);
        let moves: Vec<_> = played.chain([&state["hint"]["text"]]).collect();
        state = ask(&json!({ "start": start, "moves": moves })).ok();
        assert!(text(&state["judgement"]).starts_with("wins"), "{state}");
        made += 1;
    }
    assert_eq!((text(&state["stage"]), promise), ("solved", json!(format!("Win in {made}"))));

    let slip = ask(&json!({ "start": "B:WK19:BK10,K11", "moves": ["11-16"] })).ok();
    assert_eq!(slip["judgement"], "lets the win slip");
    assert_eq!((text(&slip["stage"]), &slip["legal"]), ("failed", &json!([])));

    let illegal = ask(&json!({ "start": "B:WK32:BK10,K11", "moves": ["10-19"] }));
    illegal.refused(409, "refused");
    ask(&json!({ "start": "B:W21-32:B1-12" })).refused(409, "refused");
    ask(&json!({ "start": "B:W33:B1" })).refused(400, "bad_request");
    ask(&json!({ "moves": ["10-15"] })).refused(400, "bad_request");
    stranger.post("/api/drills/chess", &json!({})).refused(404, "not_found");
    assert_eq!(stranger.get("/practice/drills/chess").status, 404);
}

#[test]
fn a_puzzle_and_a_step_of_the_lesson_are_played_with_no_token() {
    let server = Server::start();
    let stranger = server.stranger();
    let list = stranger.get("/api/puzzles").ok();
    let first =
        list["puzzles"].as_array().unwrap().iter().find(|it| it["id"] == "pool-56944551").unwrap();
    assert_eq!(first["themes"], json!(["many-for-one", "backward-jump"]));
    let puzzle = format!("/api/puzzles/{}", text(&first["id"]));
    assert_eq!(stranger.post(&puzzle, &json!({})).ok()["start"], first["fen"]);
    let begun = stranger.post(&puzzle, &json!({ "moves": ["24-19"] })).ok();
    assert_eq!((moves(&begun), text(&begun["stage"])), (vec!["24-19", "23x16"], "playing"));
    let end = stranger.post(&puzzle, &json!({ "moves": ["24-19", "23x16", "20x18"] })).ok();
    assert_eq!(end["task"], "Solved: a four-for-one shot");

    let step = |moves| stranger.post("/api/lesson/backward-jump", &json!({ "moves": [moves] }));
    assert_eq!(step("15x24").ok()["stage"], "solved");
    assert_eq!(step("15-10").refused(409, "refused"), "You must capture: 15x24");
    stranger.post("/api/puzzles/pool-0", &json!({})).refused(404, "not_found");
}

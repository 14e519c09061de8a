//! Editing and reviewing a study.

use crate::harness::*;

struct Study {
    visitor: Visitor,
    path: String,
}

impl Study {
    fn of(visitor: Visitor, pdn: &str) -> Study {
        let report = visitor.send("POST", "/api/library", pdn).ok();
        Study { path: format!("/api/studies/{}", text(&report["first"])), visitor }
    }

    fn get(&self, rest: &str) -> Reply {
        self.visitor.get(&format!("{}{rest}", self.path))
    }

    fn post(&self, rest: &str, body: &Value) -> Reply {
        self.visitor.post(&format!("{}{rest}", self.path), body)
    }

    fn edit(&self, node: usize, edit: &Value) -> Reply {
        let version = &self.get("").ok()["version"];
        self.post("/edits", &json!({ "version": version, "node": node, "edit": edit }))
    }

    /// Its PDN below the tags, on one line.
    fn moves(&self) -> String {
        self.get("/pdn").body.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
    }
}

fn play(text: &str) -> Value {
    json!({ "type": "play", "move": text })
}

#[test]
fn edits_are_on_the_disk_when_they_are_answered() {
    let mut server = Server::start();
    let study = Study::of(server.visitor(), "11-15 22-18");
    assert_eq!(study.edit(0, &play("9-13")).ok()["focus"], 3);
    study.edit(3, &json!({ "type": "comment", "text": "<b>{bold}</b>" })).ok();
    study.edit(3, &json!({ "type": "mark", "mark": "!?" })).ok();
    assert_eq!(study.edit(3, &json!({ "type": "promote" })).ok()["focus"], 1);
    study.edit(3, &json!({ "type": "remove" })).ok();
    let details = json!({ "white": "Zoë \"Z\"", "result": "0-1" });
    study.edit(0, &json!({ "type": "describe", "details": details })).ok();

    server.restart();
    assert_eq!(study.moves(), "1. 9-13!? {<b>(bold)</b>} (1. 11-15) 0-1");
    assert_eq!(study.get("").ok()["heading"]["white"], details["white"]);
}

#[test]
fn play_after_a_finished_game_is_a_variation() {
    let server = Server::start();
    let study = Study::of(server.visitor(), "11-15 1-0");
    study.edit(1, &play("22-18")).ok();
    assert_eq!(study.moves(), "1. 11-15 (1. 11-15 22-18) 1-0");
}

#[test]
fn a_game_comes_in_again_only_once_its_study_has_become_another() {
    let server = Server::start();
    let study = Study::of(server.visitor(), "11-15 22-18");
    let again = || Study::of(study.visitor.clone(), "11-15 22-18").path;
    study.edit(0, &play("9-13")).ok();
    assert_eq!(again(), study.path);
    study.edit(2, &json!({ "type": "remove" })).ok();
    assert_ne!(again(), study.path);
}

#[test]
fn a_stale_illegal_or_foreign_edit_changes_nothing() {
    let server = Server::start();
    let study = Study::of(server.visitor(), "11-15");
    study.edit(1, &play("22-18")).ok();
    study
        .post("/edits", &json!({ "version": 0, "node": 0, "edit": play("9-13") }))
        .refused(409, "stale");
    assert_eq!(study.edit(2, &play("9-13")).refused(409, "refused"), "You must capture: 15x22");
    study
        .post("/edits", &json!({ "version": 1, "edit": play("9-13") }))
        .refused(400, "bad_request");
    study.edit(1, &json!({ "type": "mark", "mark": "$14" })).refused(400, "bad_request");
    study.edit(9, &play("9-13")).refused(409, "refused");
    study.edit(0, &json!({ "type": "remove" })).refused(409, "refused");

    let read = Study { visitor: server.visitor(), path: study.path.clone() };
    read.edit(0, &play("9-13")).refused(403, "forbidden");
    read.visitor.send("DELETE", &read.path, ()).refused(403, "forbidden");
    assert_eq!(read.moves(), "1. 11-15 22-18 *");
    let copy = read.visitor.post("/api/studies", &json!({ "study": read.get("").ok()["id"] })).ok();
    assert_eq!((&copy["yours"], &copy["nodes"]), (&json!(true), &read.get("").ok()["nodes"]));

    assert_eq!(study.visitor.send("DELETE", &study.path, ()).status, 204);
    study.get("").refused(404, "not_found");
}

#[test]
fn a_review_runs_to_its_end_and_can_be_kept() {
    let server = Server::start();
    let pdn = r#"[GameType "21"] 11-15 24-19 15x24 28x19 12-16 19x12 0-1"#;
    let study = Study::of(server.visitor(), pdn);
    let keep = json!({ "type": "keep_review" });
    study.edit(0, &keep).refused(409, "refused");
    let is_complete = |review: &Value| review["total"] == review["moves"].as_array().unwrap().len();
    let review = eventually(|| Some(study.post("/review", &Value::Null).ok()).filter(is_complete));
    assert_eq!(review["losing_move"], 4);
    assert_eq!(review["moves"][4]["mistake"]["reason"], "gives away a man: 19x12");
    assert_eq!(study.get("/review").ok(), review);
    study.edit(0, &keep).ok();
    assert!(study.moves().contains("3. 12-16?? {The losing move."), "{}", study.moves());
    study.edit(1, &json!({ "type": "set_rules", "rules": "pool" })).ok();
    assert!(!study.moves().contains(['?', '(']), "{}", study.moves());
}

#[test]
fn a_game_between_two_devices_is_studied_only_once_it_is_over() {
    let server = Server::start();
    let [host, friend] =
        server.pair(&json!({ "side": "black", "opponent": { "type": "invited" } }));
    host.act("11-15");
    let study = |visitor: &Visitor| visitor.post("/api/studies", &json!({ "game": host.id }));
    for visitor in [&host.visitor, &friend.visitor, &server.visitor()] {
        study(visitor).refused(409, "refused");
    }
    assert_eq!(host.get("").ok()["you"]["can_study"], false);

    friend.act("resign");
    assert_eq!(host.get("").ok()["you"]["can_study"], true);
    let first = study(&host.visitor).ok();
    assert_eq!(first["heading"]["result"], "1-0");
    assert_eq!(study(&host.visitor).ok()["id"], first["id"]);
}

//! Clubs: who may do what, the room, games on screens, and moving a club.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::harness::*;

/// Somebody at a club's door.
#[derive(Clone)]
struct Caller {
    visitor: Visitor,
    club: String,
}

impl Caller {
    /// Ann is member 1, Bo 2, Cy 3, and the tournament 4.
    fn found(server: &Server) -> Caller {
        let visitor = server.visitor();
        let new = json!({ "name": "Capital", "director": "Ann", "tournament": { "names": "Ann\nBo\nCy" } });
        Caller { club: text(&visitor.post("/api/clubs", &new).ok()["club"]["id"]).into(), visitor }
    }

    fn send(&self, method: &str, path: &str) -> Reply {
        self.visitor.send(method, &format!("/api/clubs/{}{path}", self.club), ())
    }

    fn look(&self) -> Value {
        self.send("GET", "").ok()
    }

    fn attempt(&self, action: &Value) -> Reply {
        static IDS: AtomicUsize = AtomicUsize::new(0);
        self.attempt_as(&IDS.fetch_add(1, Ordering::Relaxed).to_string(), action)
    }

    fn attempt_as(&self, id: &str, action: &Value) -> Reply {
        self.visitor.post(
            &format!("/api/clubs/{}/commands", self.club),
            &json!({ "id": id, "action": action }),
        )
    }

    #[track_caller]
    fn act(&self, action: &Value) -> Value {
        self.attempt(action).ok()
    }

    fn code(&self, member: u32) -> String {
        text(&self.send("POST", &format!("/members/{member}/invitation")).ok()["code"]).into()
    }

    fn with(&self, visitor: Visitor) -> Caller {
        Caller { visitor, club: self.club.clone() }
    }

    /// A new person claims a member's name.
    fn invite(&self, server: &Server, member: u32) -> Caller {
        let visitor = server.visitor();
        join(&visitor, &self.code(member), None).ok();
        self.with(visitor)
    }

    fn socket(&self) -> Socket {
        Socket::at(&self.visitor, &format!("/api/clubs/{}/socket", self.club)).unwrap()
    }

    fn points(&self) -> Value {
        let table = self.send("GET", "/tournaments/4").ok()["divisions"][0]["table"].take();
        Value::from_iter(
            table.as_array().unwrap().iter().map(|row| (text(&row["name"]), row["points"].clone())),
        )
    }
}

fn join(visitor: &Visitor, code: &str, name: Option<&str>) -> Reply {
    visitor.post(&format!("/api/clubs/codes/{code}"), &json!({ "name": name }))
}

fn score(result: &str) -> Value {
    json!({ "type": "score", "game": "4-2-3-1", "result": result })
}

fn set_role(member: u32, role: &str) -> Value {
    json!({ "type": "set_role", "member": member, "role": role })
}

fn next_where(socket: &mut Socket, fits: impl Fn(&Value) -> bool) -> Value {
    std::iter::repeat_with(|| socket.read().unwrap()).find(fits).unwrap()
}

#[test]
fn every_route_as_a_stranger_a_member_and_a_removed_member() {
    let server = Server::with("--limit messages-per-second=1000000");
    let ann = Caller::found(&server);
    let (bo, cy, stranger) =
        (ann.invite(&server, 2), ann.invite(&server, 3), ann.with(server.visitor()));
    ann.act(&json!({ "type": "attach", "game": "4-2-3-1", "sheet": "11-15 22-18" }));
    let before = ann.act(&set_role(3, "removed"));

    let description = server.stranger().get("/api/openapi.json").ok();
    let mut tried = 0;
    for (path, item) in description["paths"].as_object().unwrap() {
        let Some(path) = path
            .strip_prefix("/api/clubs/{id}")
            .filter(|it| !["/commands", "/socket"].contains(it))
        else {
            continue;
        };
        let path = path.replace("members/{number}", "members/2").replace("{number}", "4")
            + "?what=games&game=4-2-3-1";
        for method in
            ["GET", "POST", "DELETE"].into_iter().filter(|it| item.get(it.to_lowercase()).is_some())
        {
            ann.with(server.stranger()).send(method, &path).refused(401, "no_token");
            stranger.send(method, &path).refused(404, "not_found");
            assert!(cy.send(method, &path).refused(403, "forbidden").contains("removed"));
            let is_for_members = method == "GET" && !path.starts_with("/invitation");
            assert_eq!(
                bo.send(method, &path).status,
                if is_for_members { 200 } else { 403 },
                "{method} {path}"
            );
            tried += 1;
        }
    }
    assert_eq!(tried, 12);
    for path in ["/tournaments/9", "/tournaments/9/file?what=results", "/members/9", "/pdn?game=9"]
    {
        bo.send("GET", path).refused(404, "not_found");
    }

    let for_directors = [
        json!({ "type": "name", "name": "Mine" }),
        json!({ "type": "announce", "event": null }),
        json!({ "type": "add", "names": "Di" }),
        json!({ "type": "rename", "member": 2, "name": "Boss" }),
        set_role(2, "director"),
        json!({ "type": "become", "member": 1 }),
        json!({ "type": "start", "tournament": { "names": "A\nB\nC" } }),
        json!({ "type": "amend", "tournament": 4, "format": {} }),
        json!({ "type": "delete", "tournament": 4 }),
        json!({ "type": "admit", "tournament": 4, "name": "Di" }),
        json!({ "type": "withdraw", "tournament": 4, "member": 1 }),
        json!({ "type": "return", "tournament": 4, "member": 1 }),
        score("first_won"),
        json!({ "type": "record", "players": [2, 1], "result": "first_won" }),
        json!({ "type": "attach", "game": "4-2-3-1", "sheet": null }),
        json!({ "type": "play", "game": "4-2-3-1", "on": "one_screen" }),
        json!({ "type": "undo", "change": 2 }),
    ];
    let for_members = [
        json!({ "type": "challenge" }),
        json!({ "type": "accept", "challenge": 1 }),
        json!({ "type": "decline", "challenge": 1 }),
        json!({ "type": "leave" }),
    ];
    let described = &description["components"]["schemas"]["ClubAction"]["oneOf"];
    assert_eq!(described.as_array().unwrap().len(), for_directors.len() + for_members.len());
    for action in for_directors.iter().chain(&for_members) {
        stranger.attempt(action).refused(404, "not_found");
        cy.attempt(action).refused(403, "forbidden");
    }
    for action in &for_directors {
        bo.attempt(action).refused(403, "forbidden");
    }
    assert_eq!(ann.look(), before);

    for (caller, clubs, first) in [(&stranger, 0, "refused"), (&cy, 0, "refused"), (&bo, 1, "club")]
    {
        assert_eq!(caller.visitor.get("/api/clubs").ok()["clubs"].as_array().unwrap().len(), clubs);
        assert_eq!(caller.socket().read().unwrap()["type"], first);
    }
}

#[test]
fn a_removed_member_is_shut_out_at_once_and_the_code_can_be_replaced() {
    let server = Server::start();
    let ann = Caller::found(&server);
    let code = text(&ann.send("GET", "/invitation").ok()["code"]).to_owned();
    let di = ann.with(server.visitor());
    assert!(join(&di.visitor, &code, Some("bo")).refused(409, "refused").contains("list already"));
    let member = join(&di.visitor, &code.to_lowercase(), Some("Di")).ok()["you"]["member"]
        .as_u64()
        .unwrap() as u32;
    assert_eq!(
        join(&di.visitor, &code, Some("Di")).ok()["club"]["members"].as_array().unwrap().len(),
        4
    );

    ann.act(&set_role(member, "director"));
    let (kept, mut socket) = (di.code(1), di.socket());
    socket.read().unwrap();
    ann.act(&set_role(member, "removed"));
    while let Ok(message) = socket.read() {
        assert_eq!(message["club"]["last_change"]["text"], "Made Di a director");
    }
    join(&di.visitor, &code, Some("Di again")).refused(403, "forbidden");
    join(&server.visitor(), &kept, None).refused(404, "not_found");

    assert_ne!(ann.send("POST", "/invitation").ok()["code"], code);
    join(&server.visitor(), &code, Some("Ed")).refused(404, "not_found");
    ann.act(&set_role(member, "member"));
    assert_eq!(di.look()["you"]["director"], false);
}

#[test]
fn a_name_is_claimed_once_and_follows_its_person() {
    let server = Server::start();
    let ann = Caller::found(&server);
    let (code, bo) = (ann.code(2), ann.with(server.visitor()));
    assert_eq!(bo.visitor.get(&format!("/api/clubs/codes/{code}")).ok()["member"], "Bo");
    join(&ann.visitor, &code, None).refused(409, "refused");
    join(&bo.visitor, &code, None).ok();
    join(&server.visitor(), &code, None).refused(404, "not_found");
    assert!(
        ann.attempt(&json!({ "type": "undo", "change": 1 }))
            .refused(409, "refused")
            .contains("has joined")
    );

    let laptop = ann.with(server.visitor());
    let link = laptop.visitor.post("/api/me/code", &json!({})).ok();
    bo.visitor.post("/api/me/devices", &json!({ "code": link["code"] })).ok();
    assert_eq!([&laptop, &bo].map(|it| it.look()["you"]["member"].clone()), [2, 2]);

    ann.attempt(&json!({ "type": "leave" })).refused(409, "refused");
    assert_eq!(ann.visitor.send("DELETE", "/api/me", ()).status, 204);
    assert_eq!(bo.look()["you"]["director"], true);
    assert!(!bo.send("GET", "/changes").body.contains("Ann"));
    assert_eq!(bo.points(), json!({ "Former member 1": 0, "Bo": 0, "Cy": 0 }));
}

#[test]
fn members_see_who_changed_what_and_a_command_counts_once() {
    let mut server = Server::start();
    let ann = Caller::found(&server);
    let (bo, cy) = (ann.invite(&server, 2), ann.invite(&server, 3));
    ann.act(&set_role(2, "director"));
    let mut socket = cy.socket();
    ann.attempt_as("once", &score("first_won")).ok();
    bo.act(&score("draw"));
    let seen = next_where(&mut socket, |it| it["club"]["last_change"]["by"] == "Bo");
    assert!(text(&seen["club"]["last_change"]["text"]).starts_with("Corrected"));

    server.kill();
    server.restart();
    ann.attempt_as("once", &score("first_won")).ok();
    assert_eq!(ann.act(&score("draw"))["club"]["version"], seen["club"]["version"]);
    assert_eq!(cy.points(), json!({ "Ann": 0, "Bo": 2, "Cy": 2 }));
    ann.act(&json!({ "type": "undo", "change": seen["club"]["last_change"]["index"] }));
    assert_eq!(cy.points(), json!({ "Ann": 0, "Bo": 4, "Cy": 0 }));
    let record = cy.send("GET", "/members/3").ok();
    assert_eq!(record["opponents"], json!([{ "member": 2, "wins": 0, "draws": 0, "losses": 1 }]));
}

#[test]
fn a_game_on_two_phones_enters_its_own_result_and_moves() {
    let server = Server::start();
    let ann = Caller::found(&server);
    let play = json!({ "type": "play", "game": "4-2-3-1", "on": "two_phones" });
    ann.attempt(&play).refused(409, "refused");
    let (bo, cy) = (ann.invite(&server, 2), ann.invite(&server, 3));
    let id = ann.act(&play)["room"]["games"][0]["id"].take();
    assert_eq!(cy.look()["you"]["games"], json!([id]));

    let (first, second) = (bo.visitor.at(text(&id)), cy.visitor.at(text(&id)));
    first.act("11-15");
    second.act("resign");
    until(|| ann.points() == json!({ "Ann": 0, "Bo": 4, "Cy": 0 }));
    assert!(first.attempt("rematch").refused(409, "refused").contains("tournament"));
    let pdn = cy.send("GET", "/tournaments/4/file?what=games").body;
    assert!(
        ["[Round \"1.1\"]", "[Black \"Bo\"]", "11-15 1-0"].iter().all(|it| pdn.contains(it)),
        "{pdn}"
    );
    assert_eq!(ann.look()["room"]["games"], json!([]));
}

#[test]
fn a_game_on_one_screen_has_no_hints_and_gives_way_to_the_director() {
    let server = Server::start();
    let ann = Caller::found(&server);
    let start = |game| {
        let room =
            ann.act(&json!({ "type": "play", "game": game, "on": "one_screen" }))["room"].take();
        ann.visitor.at(text(&room["games"][0]["id"]))
    };
    let overruled = start("4-2-3-1");
    overruled.post("/hint", &json!({})).refused(409, "refused");
    ann.act(&score("draw"));
    overruled.act("resign");
    let second = start("4-3-2-2");
    second.act("11-15");
    second.act("resign");
    until(|| ann.points() == json!({ "Ann": 0, "Bo": 2, "Cy": 6 }));
    second.attempt("undo").refused(409, "refused");
}

#[test]
fn a_result_that_a_crash_kept_from_the_club_is_taken_when_it_next_opens() {
    let mut server = Server::start();
    let ann = Caller::found(&server);
    let room =
        ann.act(&json!({ "type": "play", "game": "4-2-3-1", "on": "one_screen" }))["room"].take();
    let game = text(&room["games"][0]["id"]);
    ann.visitor.at(game).act("resign");
    until(|| ann.points()["Cy"] == 4);
    server.kill();
    let db = rusqlite::Connection::open(server.database()).unwrap();
    db.execute("DELETE FROM club_changes WHERE number = 2", []).unwrap();
    db.execute("INSERT INTO paired_games VALUES (?, ?, '4-2-3-1')", [game, &ann.club]).unwrap();
    drop(db);
    server.restart();
    assert_eq!(ann.points()["Cy"], 4);
}

#[test]
fn a_challenge_for_now_needs_its_challenger_here_and_one_over_days_does_not() {
    let server = Server::start();
    let ann = Caller::found(&server);
    let (bo, cy) = (ann.invite(&server, 2), ann.invite(&server, 3));
    let (mut watcher, here) = (ann.socket(), bo.socket());
    next_where(&mut watcher, |it| it["room"]["here"] == json!([1, 2]));
    let now = bo.act(&json!({ "type": "challenge" }))["room"]["challenges"][0]["id"].take();
    let days =
        bo.act(&json!({ "type": "challenge", "opponent": 3, "days": 3 }))["room"]["challenges"][1]
            ["id"]
            .take();
    let accept = |challenge: &Value| json!({ "type": "accept", "challenge": challenge });
    bo.attempt(&accept(&now)).refused(403, "forbidden");
    ann.attempt(&accept(&days)).refused(403, "forbidden");

    drop(here);
    next_where(&mut watcher, |it| it["room"]["here"] == json!([1]));
    cy.attempt(&accept(&now)).refused(409, "refused");
    let room = cy.act(&accept(&days))["room"].take();
    cy.attempt(&accept(&days)).refused(409, "refused");
    assert_eq!((&room["challenges"], &room["games"][0]["over_days"]), (&json!([]), &json!(true)));
    let game = bo.visitor.at(text(&room["games"][0]["id"]));
    assert_eq!(game.game()["clock"]["days"], 3);
    assert!(game.game()["clock"]["running"].is_string());

    next_where(&mut watcher, |it| it["room"]["games"] != json!([]));
    game.act("resign");
    let after = next_where(&mut watcher, |it| it["room"]["games"] == json!([]));
    assert!(after["club"]["members"].as_array().unwrap().iter().all(|it| it["rating"].is_null()));
}

#[test]
fn a_public_link_shows_one_tournament_until_it_is_ended() {
    let server = Server::start();
    let ann = Caller::found(&server);
    let link = ann.send("POST", "/tournaments/4/link").ok();
    assert_eq!(ann.send("POST", "/tournaments/4/link").ok()["url"], link["url"]);
    let id = text(&link["url"]).rsplit('/').next().unwrap();
    let (path, anybody) = (format!("/api/clubs/public/{id}"), server.visitor());
    assert!(!server.stranger().get(&path).ok().to_string().contains(&ann.club));

    let mut socket = Socket::at(&anybody, &format!("{path}/socket")).unwrap();
    socket.send(&json!({ "type": "club_command", "id": "1", "action": score("draw") }).to_string());
    next_where(&mut socket, |it| it["type"] == "refused");
    ann.act(&score("first_won"));
    next_where(&mut socket, |it| it["games_left"] == 5);

    assert_eq!(ann.send("DELETE", "/tournaments/4/link").status, 204);
    socket.close_code();
    anybody.get(&path).refused(404, "not_found");
    assert_eq!(anybody.get(&format!("/results/{id}")).status, 404);
}

#[test]
fn a_club_moves_in_the_saved_file_and_goes_on_from_a_later_one() {
    let (phone, server) = (Server::start(), Server::start());
    let ann = Caller::found(&phone);
    let there = ann.with(server.visitor());
    let carry = || {
        there.visitor.send("POST", "/api/everything", ann.visitor.get("/api/everything").bytes).ok()
            ["clubs"]
            .take()
    };
    assert_eq!(carry()["added"], 1);
    let bo = there.invite(&server, 2);
    ann.act(&score("first_won"));
    assert_eq!(carry()["updated"], 1);
    assert_eq!(carry()["known"], 1);
    assert_eq!(bo.points(), ann.points());
    assert_eq!(bo.send("GET", "/changes").ok(), ann.send("GET", "/changes").ok());

    let members_file = bo.visitor.get("/api/everything").bytes;
    assert_eq!(
        phone.visitor().send("POST", "/api/everything", members_file).ok()["clubs"]["added"],
        0
    );
    // Changed in both places, it comes in beside the other, and neither loses anything.
    there.act(&score("draw"));
    ann.act(&score("second_won"));
    assert_eq!(carry()["added"], 1);
    assert_eq!(bo.points()["Bo"], 2);
}

#[test]
fn a_file_cannot_put_changes_in_another_directors_name() {
    let (phone, server) = (Server::start(), Server::start());
    let ann = Caller::found(&server);
    let bo = ann.invite(&server, 2);
    ann.act(&set_role(2, "director"));
    let load = |to: &Caller, from: &Caller| {
        to.visitor.send("POST", "/api/everything", from.visitor.get("/api/everything").bytes).ok()["clubs"].take()
    };
    let elsewhere = ann.with(phone.visitor());
    load(&elsewhere, &ann);
    elsewhere.act(&score("first_won"));
    assert_eq!(load(&bo, &elsewhere)["added"], 1);
    assert_eq!((&ann.points()["Bo"], &bo.look()["you"]["member"]), (&json!(0), &json!(2)));
    assert_eq!(load(&ann, &elsewhere)["updated"], 1);
}

//! Games over days, the lists that lead to them, and their links.

#[path = "../../examples/pass_time.rs"]
#[expect(dead_code, reason = "its `main` is not called")]
mod pass_time;

use crate::harness::*;

const HOUR: i64 = 3600;

fn over_days(days: u8) -> Value {
    json!({ "opponent": { "type": "invited", "days": days }, "name": "Ann <3" })
}

fn wait(server: &mut Server, hours: i64) {
    server.kill();
    pass_time::pass_time(&server.data_dir(), hours * HOUR).unwrap();
    server.restart();
}

fn hours_left(player: &Player, side: &str) -> i64 {
    (player.game()["clock"]["left_ms"][side].as_i64().unwrap() + 60_000) / 1000 / HOUR
}

fn your_move(visitor: &Visitor) -> Vec<String> {
    let list = visitor.get("/api/your-move").ok();
    let ids = Vec::from_iter(
        list["games"].as_array().unwrap().iter().map(|it| text(&it["game"]["id"]).to_owned()),
    );
    assert_eq!(list["count"], ids.len());
    ids
}

#[test]
fn each_move_has_its_days_through_restarts_and_a_deadline_ends_the_game_with_nobody_there() {
    let mut server = Server::with("--limit absence-seconds=1");
    let ann = server.visitor().create(&over_days(3));
    wait(&mut server, 100);
    let bo = server.visitor().at(&ann.id);
    bo.sit().ok();
    wait(&mut server, 70);
    assert_eq!([hours_left(&ann, "black"), hours_left(&ann, "white")], [2, 72]);
    ann.act("11-15");
    assert!(ann.attempt("claim_absence").refused(409, "refused").contains("over days"));

    wait(&mut server, 72);
    let stored = rusqlite::Connection::open(server.database()).unwrap();
    until(|| stored.query_row("SELECT finished FROM games", [], |row| row.get(0)).unwrap());
    assert_eq!(ann.game()["ending"], json!({ "loser": "white", "reason": "ran out of time" }));

    ann.act("rematch");
    let next = bo.visitor.at(text(&bo.act("accept")["rematch"]));
    wait(&mut server, 24);
    assert_eq!((hours_left(&next, "black"), your_move(&bo.visitor)), (48, vec![next.id.clone()]));
    assert!(next.get("/pdn").body.contains(r#"[KingmeApart "3 days"]"#));
    server.visitor().post("/api/games", &over_days(2)).refused(400, "bad_request");
}

#[test]
fn your_move_is_soonest_first_and_a_game_leaves_only_the_list_of_the_one_who_removes_it() {
    let server = Server::start();
    let (ann, bo) = (server.visitor(), server.visitor());
    let [live, week, day, moved] =
        [invited(), over_days(7), over_days(1), over_days(1)].map(|settings| {
            let game = ann.create(&settings);
            bo.at(&game.id).sit().ok();
            game
        });
    moved.act("11-15");
    ann.create(&over_days(1));
    ann.create(&at_one_screen());
    assert_eq!(your_move(&ann), [&day, &week, &live].map(|game| game.id.clone()));
    assert_eq!(your_move(&bo), [moved.id.as_str()]);

    let list = |by: &Visitor, method, game: &Player| by.send(method, &game.path("/listing"), ());
    list(&server.visitor(), "DELETE", &moved).refused(403, "forbidden");
    for game in [&moved, &week] {
        assert_eq!(list(&ann, "DELETE", game).status, 204);
    }
    assert_eq!(
        [ann.history("").len(), your_move(&ann).len(), bo.history("").len()],
        [4, 3, 4],
        "one whose clock runs stays in Your move"
    );
    assert_eq!(list(&ann, "POST", &week).status, 204);
    bo.at(&moved.id).act("22-18");
    assert_eq!(your_move(&ann).len(), 4, "a game comes back when it needs a move");
}

#[test]
fn a_link_unfurls_with_a_title_and_a_picture_and_takes_no_seat() {
    let server = Server::start();
    let ann = server.visitor().create(&over_days(3));
    let page = server.stranger().get(&format!("/game/{}", ann.id)).body;
    let tag = |name: &str| {
        page.split(&format!(r#"og:{name}" content=""#)).nth(1).unwrap().split('"').next().unwrap()
    };
    assert_eq!(tag("title"), "Ann &#60;3 invites you to Pool Checkers");
    assert!(tag("description").starts_with("3 days a move"));
    let path = &tag("image")[tag("image").find("/game/").unwrap()..];
    let empty = server.stranger().get(path);
    assert!(tag("image").starts_with("http") && empty.bytes.starts_with(b"\x89PNG"));
    assert_eq!(ann.game()["free_seat"], "white");

    server.visitor().at(&ann.id).sit().ok();
    ann.act("11-15");
    assert_ne!(server.stranger().get(path).bytes, empty.bytes);
}

#[test]
fn phrases_and_a_declined_offer_go_to_the_players_alone() {
    let server = Server::start();
    let [ann, bo] = server.pair(&over_days(1));
    let watcher = server.visitor().at(&ann.id);
    let say = |by: &Player, phrase| {
        by.post(
            "/commands",
            &json!({ "id": phrase, "version": 1, "action": "say", "phrase": phrase }),
        )
    };
    say(&ann, "Buy my wares").refused(400, "bad_request");
    say(&watcher, "Nice shot").refused(403, "forbidden");
    ann.act("offer_draw");
    bo.act("decline");
    say(&bo, "Back soon").ok();
    let you = ann.get("").ok()["you"].take();
    assert_eq!([&you["said"][0]["text"], &you["declined"]["proposal"]], ["Back soon", "draw"]);
    assert!(["Back soon", "\"draw\""].iter().all(|sign| !watcher.get("").body.contains(sign)));
}

//! Games near the limit on their length, and the summaries by which long ones are listed.

use rusqlite::Connection;

use crate::harness::*;

const SHUFFLE: [&str; 4] = ["1-5", "32-28", "5-1", "28-32"];

/// Two kings have gone to and fro for so many plies.
fn long_game(server: &mut Server, plies: usize, opponent: &Value) -> [Player; 2] {
    let settings = json!({ "fen": "B:WK32:BK1", "claim_draws": true, "name": "Quentin", "opponent": opponent });
    let players = server.pair(&settings);
    let begun = players[0].game()["version"].as_i64().unwrap();
    server.kill();
    let mut db = Connection::open(server.database()).unwrap();
    let moves = db.transaction().unwrap();
    for (version, route) in (begun + 1..).zip(SHUFFLE.iter().cycle().take(plies)) {
        const SQL: &str = "INSERT INTO events (game, version, time, event) SELECT key, ?, 0, ? FROM games WHERE id = ?";
        moves
            .execute(SQL, (version, json!({ "moved": route }).to_string(), &players[0].id))
            .unwrap();
    }
    moves.commit().unwrap();
    server.restart();
    players
}

fn entry(player: &Player) -> Value {
    player.visitor.get("/api/games").ok()["games"][0].take()
}

#[test]
fn a_game_has_ten_thousand_moves_and_can_then_be_ended_and_studied() {
    let mut server = Server::start();
    let [black, white] = long_game(&mut server, 9_999, &json!({ "type": "invited" }));
    assert_eq!(moves(&white.act("28-32")).len(), 10_000);
    assert!(black.attempt("1-5").refused(409, "refused").contains("10000"));
    assert_eq!(black.game()["version"], 10_000);
    black.act("offer_draw");
    white.act("decline");
    assert_eq!(black.act("resign")["ending"]["loser"], "black");

    let study = black.visitor.post("/api/studies", &json!({ "game": black.id })).ok();
    assert_eq!(study["nodes"].as_array().unwrap().len(), 10_001);
    let play = |plies| json!({ "fen": "B:WK32:BK1", "moves": Vec::from_iter(SHUFFLE.iter().cycle().take(plies)) });
    let requests = |plies| {
        [
            ("positions", play(plies)),
            ("positions/analysis", json!({ "play": play(plies) })),
            ("positions/judgement", play(plies)),
            ("positions/link", play(plies)),
            ("studies/draft", play(plies)),
            ("studies", json!({ "play": play(plies) })),
        ]
    };
    for (path, body) in requests(10_000) {
        black.visitor.post(&format!("/api/{path}"), &body).ok();
    }
    for (path, body) in requests(10_001) {
        assert!(
            black
                .visitor
                .post(&format!("/api/{path}"), &body)
                .refused(400, "bad_request")
                .contains("10000")
        );
    }
}

#[test]
fn a_long_game_is_listed_from_its_summary_which_follows_every_change() {
    let mut server = Server::start();
    let [black, white] = long_game(&mut server, 200, &json!({ "type": "invited", "days": 1 }));
    let left =
        |entry: &mut Value| entry["game"]["clock"]["left_ms"]["black"].take().as_u64().unwrap();
    let mut first = entry(&white);
    let (at_first, db) = (left(&mut first), Connection::open(server.database()).unwrap());
    let set_first_move = |route: &str| {
        db.execute(
            "UPDATE events SET event = ? WHERE version = 2",
            [json!({ "moved": route }).to_string()],
        )
    };
    set_first_move("1-32").unwrap();
    until(|| left(&mut entry(&white)) < at_first);
    let mut again = entry(&white);
    left(&mut again);
    assert_eq!(again, first, "it was not replayed");
    set_first_move("1-5").unwrap();
    assert_eq!(
        (&entry(&black)["you"]["sides"], &first["you"]["sides"]),
        (&json!(["black"]), &json!(["white"]))
    );

    black.act("1-5");
    assert_eq!(white.visitor.get("/api/your-move").ok()["games"][0]["game"]["moves_from"], 200);
    assert_eq!(black.visitor.send("DELETE", "/api/me", ()).status, 204);
    let kept: u32 = db
        .query_row("SELECT count(*) FROM summaries WHERE instr(listed, 'Quentin')", [], |row| {
            row.get(0)
        })
        .unwrap();
    assert_eq!((kept, &entry(&white)["game"]["players"]["black"]["name"]), (0, &Value::Null));
}

//! Tokens stay secret, and names stay text.

use std::fs;
use std::io::Read;

use data_encoding::{BASE64URL_NOPAD, HEXLOWER};
use flate2::read::GzDecoder;

use crate::harness::*;

#[test]
fn no_token_is_in_the_database_the_log_or_a_spectators_data() {
    let server = Server::start();
    let [black, white] =
        server.pair(&json!({ "opponent": { "type": "invited" }, "name": "Annabel" }));
    let watcher = server.stranger().at(&black.id);
    let mut socket = watcher.socket();
    let key = black.transfer_key();
    black.act("11-15");
    white.attempt("11-15").refused(409, "refused");
    white.visitor.with("host", "other.test").get("/").refused(421, "wrong_host");

    let files = fs::read_dir(server.data_dir()).unwrap();
    let mut seen = Vec::from_iter(files.flat_map(|file| fs::read(file.unwrap().path()).unwrap()));
    let holds = |seen: &[u8], part: &[u8]| seen.windows(part.len()).any(|window| window == part);
    assert!(holds(&seen, b"Annabel"), "what is stored can be found");
    seen.extend(server.log().bytes());
    seen.extend(["", "/pdn", "/invitation"].map(|rest| watcher.get(rest).body).concat().bytes());
    seen.extend(watcher.visitor.get(&format!("/game/{}", black.id)).body.bytes());
    seen.extend(socket.game_where(|game| game["version"] == 1).to_string().bytes());

    for secret in [black.visitor.token(), white.visitor.token(), &key] {
        let raw = BASE64URL_NOPAD.decode(secret.as_bytes()).unwrap();
        assert_eq!(raw.len(), 32);
        for form in [secret.as_bytes(), &raw, HEXLOWER.encode(&raw).as_bytes()] {
            assert!(!holds(&seen, form));
        }
    }
}

#[test]
fn a_name_stays_text_in_pages_records_and_headers() {
    let server = Server::start();
    let name = "<b>Zoë\"]\r\n[Result \"2-0\"] \\";
    let player = server.visitor().create(&json!({ "opponent": { "type": "here" }, "name": name }));
    let tidy = name.replace("\r\n", " ");
    assert_eq!(player.act("11-15")["players"]["black"]["name"], tidy);
    assert!(!player.visitor.get(&format!("/game/{}", player.id)).body.contains("<b>Zo"));

    let record = player.get("/pdn");
    let (game, heading) = kingme_play::Game::from_pdn(record.body.as_bytes()).unwrap();
    assert_eq!((game.plies(), game.ending()), (1, None));
    assert_eq!(heading.names.black.unwrap().as_str(), tidy);
    let disposition = record.header("content-disposition");
    assert!(disposition.starts_with("attachment; filename=\"b-Zo_-Result-2-0-20"), "{disposition}");
    assert!(!format!("{:?}", record.headers).contains("<b>"));
}

#[test]
fn a_name_is_short_and_has_nothing_that_a_terminal_obeys() {
    let server = Server::start();
    let friend = server.visitor().at(&server.visitor().create(&invited()).id);
    for (name, cause) in [(&*"x".repeat(41), "40 characters"), ("\x1b[2J", "control characters")] {
        let second = json!({ "opponent": { "type": "here", "name": name } });
        for reply in [
            friend.visitor.post("/api/games", &json!({ "name": name })),
            friend.visitor.post("/api/games", &second),
            friend.post("/seat", &json!({ "name": name })),
        ] {
            assert!(reply.refused(400, "bad_request").contains(cause));
        }
    }
    assert_eq!(friend.game()["free_seat"], "white");
}

#[test]
fn a_players_limit_and_passes_are_in_nobody_elses_state_record_or_saved_file() {
    let server = Server::start();
    let [black, white] = server
        .pair(&json!({ "opponent": { "type": "invited" }, "shot_glass": {}, "side": "black" }));
    let limit = json!({ "drinks": 0, "standard": "uk" });
    white
        .post("/commands", &json!({ "id": "a", "version": 0, "action": "choose", "limit": limit }))
        .ok();
    for (player, what) in [
        (&black, "11-15"),
        (&white, "22-18"),
        (&black, "15x22"),
        (&white, "pass"),
        (&white, "resign"),
    ] {
        player.act(what);
    }
    for (player, knows) in [(&white, true), (&black, false)] {
        let (bar, mut saved) = (player.game()["bar"].take(), String::new());
        GzDecoder::new(&player.visitor.get("/api/everything").bytes[..])
            .read_to_string(&mut saved)
            .unwrap();
        let in_state =
            [bar.to_string().contains("water"), bar["tally"]["white"]["passed"]["halves"] == 1];
        let in_files = [
            player.get("/pdn").body.contains("pass"),
            saved.contains("pass"),
            saved.contains("milligrams"),
        ];
        assert_eq!((in_state, in_files), ([knows; 2], [knows; 3]));
    }
}

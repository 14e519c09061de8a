//! One person on several devices.

use crate::harness::*;

const GAME: &str = "1. 11-15 23-19 *";
const OTHER_GAME: &str = "1. 9-14 22-18 *";

fn code_of(device: &Visitor) -> String {
    text(&device.post("/api/me/code", &json!({ "device": "Phone" })).ok()["code"]).into()
}

fn phrase_of(device: &Visitor) -> String {
    let new = device.post("/api/me/phrase", &json!({})).ok();
    assert_eq!(device.send("PUT", "/api/me/phrase", new.to_string()).status, 204);
    text(&new["phrase"]).into()
}

fn prove(device: &Visitor, kind: &str, proof: &str) -> Reply {
    device.post("/api/me/devices", &json!({ kind: proof, "device": "Laptop" }))
}

fn id_of(device: &Visitor) -> String {
    let me = device.get("/api/me").ok();
    text(&me["devices"].as_array().unwrap().iter().find(|it| it["is_this"] == true).unwrap()["id"])
        .into()
}

fn sign_out(by: &Visitor, id: &str) -> Reply {
    by.send("DELETE", &format!("/api/me/devices/{id}"), ())
}

/// Their games, parties, studies and solved drills.
fn counts(device: &Visitor) -> [usize; 4] {
    [
        device.history("").len(),
        device.get("/api/parties").ok()["parties"].as_array().unwrap().len(),
        device.get("/api/library").ok()["total"].as_u64().unwrap() as usize,
        device.get("/api/progress").ok()["drills"].as_object().unwrap().len(),
    ]
}

fn furnish(device: &Visitor, drill: &str, pdn: &str) {
    device.create(&at_one_screen()).act("11-15");
    device.post("/api/parties", &json!({})).ok();
    device.send("POST", "/api/library", pdn).ok();
    device
        .post("/api/progress", &json!({ "drills": { drill: { "solved": 1, "unaided": 1 } } }))
        .ok();
}

#[test]
fn a_code_links_one_device_once_and_merges_with_nothing_lost_or_doubled() {
    let mut server = Server::start();
    let [phone_game, laptop_game] = server.pair(&invited());
    let (phone, laptop) = (&phone_game.visitor, &laptop_game.visitor);
    furnish(phone, "trap", GAME);
    furnish(laptop, "three-kings", &format!("{GAME}\n\n{OTHER_GAME}"));
    laptop.send("POST", "/api/everything", &phone.get("/api/everything").bytes[..]).ok();
    let mut socket = laptop_game.socket();

    let code = code_of(phone);
    assert_eq!(prove(laptop, "code", &code.to_lowercase()).ok()["games_against_each_other"], 1);
    assert_eq!(socket.close_code(), Some(1012));
    prove(laptop, "code", &code).ok();
    prove(&server.visitor(), "code", &code).refused(403, "forbidden");
    for _ in 0..2 {
        assert_eq!([counts(phone), counts(laptop)], [[3, 2, 2, 2]; 2]);
        assert_eq!(laptop_game.sides(), json!(["black", "white"]));
        server.restart();
    }
    laptop_game.act("11-15");
    phone_game.act("22-18");
    let elsewhere = server.visitor();
    elsewhere.send("POST", "/api/everything", &phone.get("/api/everything").bytes[..]).ok();
    assert_eq!(counts(&elsewhere), [3, 2, 2, 2]);
}

#[test]
fn a_signed_out_device_has_nothing_even_if_it_was_the_first() {
    let mut server = Server::start();
    let [game, _] = server.pair(&invited());
    let (first, second, stranger) = (&game.visitor, server.visitor(), server.visitor());
    sign_out(first, &id_of(first)).refused(409, "refused");
    prove(&second, "code", &code_of(first)).ok();
    let (id, left_behind, mut socket) = (id_of(first), code_of(first), game.socket());
    socket.game();
    sign_out(&stranger, &id).refused(404, "not_found");
    assert_eq!(sign_out(&second, &id).status, 204);
    assert_eq!(socket.close_code(), Some(1012));
    prove(first, "code", &left_behind).refused(403, "forbidden");

    for _ in 0..2 {
        game.attempt("11-15").refused(403, "forbidden");
        assert_eq!(
            (counts(first), &first.get("/api/your-move").ok()["count"]),
            ([0; 4], &json!(0))
        );
        sign_out(first, &id_of(&second)).refused(404, "not_found");
        first.send("DELETE", &game.path("/listing"), ()).refused(403, "forbidden");
        phrase_of(first);
        assert_eq!(first.send("DELETE", "/api/me", ()).status, 204);
        assert_eq!(
            (counts(&second)[0], &second.get("/api/me").ok()["has_phrase"]),
            (1, &json!(false))
        );
        server.restart();
    }
    for (method, path) in [
        ("GET", "me"),
        ("DELETE", "me"),
        ("POST", "me/code"),
        ("POST", "me/phrase"),
        ("POST", "me/devices"),
        ("GET", "your-move"),
    ] {
        server.stranger().send(method, &format!("/api/{path}"), ()).refused(401, "no_token");
    }
}

#[test]
fn a_phrase_brings_all_back_until_it_is_replaced_is_stored_nowhere_and_cannot_be_guessed_at() {
    let mut server = Server::with("--limit wrong-guesses-per-hour=2");
    let lost = server.visitor();
    assert_eq!(lost.get("/api/me").ok()["has_anything"], false);
    furnish(&lost, "trap", GAME);
    let (old, code, phrase) = (phrase_of(&lost), code_of(&lost), phrase_of(&lost));
    let files = std::fs::read_dir(server.data_dir())
        .unwrap()
        .flat_map(|it| std::fs::read(it.unwrap().path()).unwrap_or_default());
    let kept = String::from_utf8_lossy(&Vec::from_iter(files)).into_owned() + &server.log();
    assert!(kept.contains("Phone") && !kept.contains(&phrase) && !kept.contains(&code));

    server.restart();
    let new = server.visitor();
    prove(&new, "phrase", "acorn alley").refused(400, "bad_request");
    prove(&new, "phrase", &old).refused(403, "forbidden");
    let me = prove(&new, "phrase", &phrase.to_uppercase().replace(' ', ", ")).ok()["me"].take();
    assert_eq!((counts(&new), me["devices"].as_array().unwrap().len()), ([1; 4], 2));
    prove(&new, "code", "BBBBBBBB").refused(403, "forbidden");
    prove(&server.visitor(), "phrase", &phrase).refused(429, "too_many");
    assert!(!["acorn", &old, "BBBBBBBB"].iter().any(|secret| server.log().contains(secret)));
}

#[test]
fn a_phrase_that_is_not_confirmed_works_and_replaces_none() {
    let server = Server::start();
    let [me, other] = [(); 2].map(|()| server.visitor());
    let unseen = me.post("/api/me/phrase", &json!({})).ok();
    assert_eq!(me.get("/api/me").ok()["has_phrase"], false);
    other.send("PUT", "/api/me/phrase", unseen.to_string()).refused(403, "forbidden");
    let (written, unconfirmed) = (phrase_of(&me), me.post("/api/me/phrase", &json!({})).ok());
    prove(&other, "phrase", text(&unseen["phrase"])).refused(403, "forbidden");
    prove(&other, "phrase", &written).ok();
    prove(&server.visitor(), "phrase", text(&unconfirmed["phrase"])).ok();
}

#[test]
fn a_signed_out_device_cannot_use_a_link_that_it_kept() {
    let server = Server::start();
    let [game, _] = server.pair(&invited());
    let lost = server.visitor();
    let linked = prove(&lost, "code", &code_of(&game.visitor)).ok();
    let link = lost.at(&game.id).post("/transfer", &json!({})).ok();
    let id = linked["me"]["devices"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["is_this"] == true)
        .unwrap();
    assert_eq!(
        game.visitor.send("DELETE", &format!("/api/me/devices/{}", text(&id["id"])), ()).status,
        204
    );
    let key = json!({ "key": text(&link["url"]).split_once("#seat=").unwrap().1 });
    let reply = eventually(|| {
        Some(lost.at(&game.id).post("/seat", &key)).filter(|reply| reply.status != 503)
    });
    reply.refused(403, "forbidden");
}

#[test]
fn a_merge_keeps_the_original_of_what_a_saved_file_has_doubled() {
    let server = Server::start();
    let [laptop, phone] = [(); 2].map(|()| server.visitor());
    let study =
        format!("/api/studies/{}", text(&laptop.post("/api/studies", &json!({})).ok()["id"]));
    phone.send("POST", "/api/everything", &laptop.get("/api/everything").bytes[..]).ok();
    prove(&laptop, "code", &code_of(&phone)).ok();
    assert_eq!(
        (phone.get(&study).status, &phone.get("/api/library").ok()["total"]),
        (200, &json!(1))
    );
}

#[test]
fn deleting_leaves_the_opponent_and_the_host_what_was_shared_without_the_name() {
    let server = Server::start();
    let [game, opponent] =
        server.pair(&json!({ "opponent": { "type": "invited", "days": 7 }, "name": "Quentin" }));
    let (me, other_device, host) = (&game.visitor, server.visitor(), &opponent.visitor);
    furnish(me, "trap", "[Black \"Quentin\"]\n1. 11-15 *");
    let party = format!(
        "/api/parties/{}",
        text(&host.post("/api/parties", &json!({})).ok()["party"]["id"])
    );
    let join = json!({ "type": "join", "name": "Quentin", "drink": { "name": "cola", "color": "#38190f", "strength": 0 } });
    me.post(&format!("{party}/commands"), &json!({ "id": "a", "version": 0, "action": join })).ok();
    let phrase = phrase_of(me);
    prove(&other_device, "phrase", &phrase).ok();
    game.act("11-15");

    assert_eq!(me.send("DELETE", "/api/me", ()).status, 204);
    assert_eq!([counts(me), counts(&other_device)], [[0; 4]; 2]);
    prove(me, "phrase", &phrase).refused(403, "forbidden");
    let kept = eventually(|| Some(opponent.get("")).filter(|reply| reply.status == 200)).ok();
    assert_eq!(
        (moves(&kept["game"]), &kept["game"]["ending"]["loser"]),
        (vec!["11-15"], &json!("black"))
    );
    assert_eq!((&kept["you"]["can"], &kept["you"]["can_delete"]), (&json!([]), &json!(true)));
    opponent.attempt("rematch").refused(409, "refused");
    let evening = eventually(|| Some(host.get(&party)).filter(|reply| reply.status == 200)).ok();
    assert_eq!(
        (&evening["party"]["guests"][0]["name"], &evening["party"]["queue"]),
        (&json!("Former guest 1"), &json!([]))
    );
    for file in std::fs::read_dir(server.data_dir()).unwrap() {
        assert!(
            !String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap_or_default())
                .contains("Quentin")
        );
    }
}

//! What a party promises over the wire. The evening itself is played in the browser tests.

use std::sync::atomic::{AtomicU32, Ordering};

use crate::harness::*;

struct Party {
    path: String,
    host: Visitor,
    guests: [Visitor; 2],
}

impl Party {
    /// Ann and Bo have joined, and their game has begun with Ann to move.
    fn playing(server: &Server, way: &str) -> Party {
        Party::drinking(server, way, [beer(), beer()])
    }

    fn drinking(server: &Server, way: &str, drinks: [Value; 2]) -> Party {
        let host = server.visitor();
        let path = format!(
            "/api/parties/{}",
            text(&host.post("/api/parties", &json!({})).ok()["party"]["id"])
        );
        let party = Party { path, host, guests: [server.visitor(), server.visitor()] };
        for ((guest, name), drink) in party.guests.iter().zip(["Ann", "Bo"]).zip(drinks) {
            party.act(guest, &json!({ "type": "join", "name": name, "drink": drink }));
        }
        let start = json!({ "type": "start", "players": [0, 1], "way": way, "starter": 0, "coloured_glasses": false });
        party.act(&party.host, &start);
        party
    }

    fn at(&self, rest: &str) -> String {
        format!("{}{rest}", self.path)
    }

    fn state(&self) -> Value {
        self.host.get(&self.path).ok()["party"].take()
    }

    fn command(&self, action: &Value) -> Value {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        let id = NEXT.fetch_add(1, Ordering::Relaxed).to_string();
        json!({ "id": id, "version": self.state()["version"], "action": action })
    }

    #[track_caller]
    fn act(&self, by: &Visitor, action: &Value) -> Value {
        by.post(&self.at("/commands"), &self.command(action)).ok()
    }

    fn player(&self, guest: &Visitor) -> Player {
        guest.at(text(&self.state()["bout"]["game"]))
    }
}

fn beer() -> Value {
    json!({ "name": "beer", "color": "#f4bd35", "strength": 5 })
}

fn glass_taken() -> Value {
    json!({ "type": "tap", "side": "white", "what": "glass_taken" })
}

#[test]
fn one_thumbs_quick_taps_all_count_but_two_thumbs_or_a_repeat_count_once() {
    let mut server = Server::start();
    let party = Party::playing(&server, "real_board");
    let ([ann, bo], commands) = (&party.guests, party.at("/commands"));
    let [first, second, echo] = [(); 3].map(|()| party.command(&glass_taken()));
    ann.post(&commands, &first).ok();
    server.restart();
    ann.post(&commands, &first).ok();
    ann.post(&commands, &second).ok();
    bo.post(&commands, &echo).refused(409, "stale");
    assert_eq!(party.state()["bout"]["left"]["white"]["men"], 10);
}

#[test]
fn a_kill_loses_nothing_of_a_party_or_of_its_game() {
    let mut server = Server::start();
    let party = Party::playing(&server, "two_phones");
    let [ann, bo] = party.guests.each_ref().map(|guest| party.player(guest));
    for (player, what) in
        [(&ann, "11-15"), (&bo, "22-18"), (&ann, "15x22"), (&bo, "drink"), (&ann, "resign")]
    {
        player.act(what);
        let before = (party.host.get(&party.path).ok(), ann.game()["bar"].take());
        server.restart();
        assert_eq!((party.host.get(&party.path).ok(), ann.game()["bar"].take()), before);
    }
    assert_eq!(party.state()["standings"][0]["guest"], 1);
    ann.attempt("rematch").refused(409, "refused");
    assert!(ann.visitor.history("").is_empty());
}

#[test]
fn totals_limits_export_and_deletion_are_for_those_whom_they_concern() {
    let server = Server::start();
    let party = Party::playing(&server, "real_board");
    let ([ann, bo], stranger) = (&party.guests, server.visitor());
    let limit = json!({ "drinks": 1.7, "standard": "uk" });
    let change = json!({ "type": "set_limit", "guest": 0, "limit": limit });
    party.act(ann, &change);
    for (visitor, evenings, sees_it) in
        [(&party.host, 2, true), (ann, 1, true), (bo, 1, false), (&stranger, 0, false)]
    {
        let reply = visitor.get(&party.path);
        assert_eq!(reply.ok()["you"]["evenings"].as_array().unwrap().len(), evenings);
        assert_eq!(reply.body.contains(r#""drinks":1.7"#), sees_it);
    }
    for outsider in [bo, &stranger] {
        outsider.post(&party.at("/commands"), &party.command(&change)).refused(403, "forbidden");
        outsider.get(&party.at("/csv")).refused(403, "forbidden");
        outsider.send("DELETE", &party.path, ()).refused(403, "forbidden");
        for guest in [json!(0), Value::Null] {
            outsider
                .post(&party.at("/transfer"), &json!({ "guest": guest }))
                .refused(403, "forbidden");
        }
    }
}

#[test]
fn a_guests_new_phone_takes_their_seat_in_the_middle_of_a_game() {
    let server = Server::start();
    let party = Party::playing(&server, "two_phones");
    let (old, new) = (party.player(&party.guests[0]), party.player(&server.visitor()));
    assert_eq!(old.sides(), json!(["black"]));
    let link = party.host.post(&party.at("/transfer"), &json!({ "guest": 0 })).ok();
    let key = json!({ "key": text(&link["url"]).split_once("#seat=").unwrap().1 });
    new.visitor.post(&party.at("/seat"), &key).ok();
    server.visitor().post(&party.at("/seat"), &key).refused(403, "forbidden");
    until(|| old.sides() == json!([]));
    new.act("11-15");
}

#[test]
fn a_drink_answered_while_a_game_was_abandoned_does_not_hold_it_up_afterwards() {
    let server = Server::start();
    let party = Party::playing(&server, "one_screen");
    let screen = party.player(&party.host);
    for route in ["11-15", "22-18", "15x22"] {
        screen.act(route);
    }
    party.act(&party.host, &json!({ "type": "end", "result": "abandoned" }));
    screen.attempt("drink").refused(409, "refused");
    party.act(&party.host, &json!({ "type": "drink", "side": "white" }));
    party.act(&party.host, &json!({ "type": "undo" }));
    until(|| screen.game()["legal"] != json!([]));
    let tally = screen.act("25x18")["bar"]["tally"]["white"].take();
    assert_eq!([&tally["drunk"]["halves"], &tally["passed"]["halves"]], [1, 0]);
}

#[test]
fn a_deletion_takes_the_partys_games_with_it() {
    let server = Server::start();
    let party = Party::playing(&server, "one_screen");
    let screen = party.player(&party.host);
    screen.act("11-15");
    assert_eq!(party.host.send("DELETE", &party.path, ()).status, 204);
    party.host.get(&party.path).refused(404, "not_found");
    until(|| screen.get("").status == 404);
    assert_eq!(party.guests[0].get("/api/parties").ok(), json!({ "parties": [] }));
}

#[test]
fn bad_input_names_its_cause() {
    let server = Server::start();
    let party = Party::playing(&server, "real_board");
    let add = |color: &str, strength: f64| json!({ "type": "add", "name": "Cy", "drink": { "name": "x", "color": color, "strength": strength } });
    let mut house = party.state()["house"].take();
    house["glass_ml"] = 0.into();
    for (action, cause) in [
        (add("red", 5.0), "#rrggbb"),
        (add("#ffffff", 101.0), "from 0 to 100"),
        (json!({ "type": "add", "name": " ", "drink": beer() }), "at least one character"),
        (json!({ "type": "set_house", "house": house }), "from 5 to 200 ml"),
    ] {
        let message = party
            .host
            .post(&party.at("/commands"), &party.command(&action))
            .refused(400, "bad_request");
        assert!(message.contains(cause), "{message}");
    }
    let nobody = party.command(&json!({ "type": "leave", "guest": 99 }));
    assert_eq!(
        party.host.post(&party.at("/commands"), &nobody).refused(409, "refused"),
        "There is no such guest"
    );
    let board = party.host.get("/board.pdf?square_mm=500");
    assert!(board.status == 400 && board.body.contains("120"), "{}", board.body);
}

#[test]
fn a_shared_screens_game_follows_the_host_to_a_new_device_and_spectators_learn_no_party() {
    let server = Server::start();
    let party = Party::playing(&server, "one_screen");
    let (guest, new) = (party.player(&party.guests[0]), party.player(&server.visitor()));
    let id = party.path.rsplit('/').next().unwrap();
    assert!(guest.get("").body.contains(id) && !new.get("").body.contains(id));

    let link = party.host.post(&party.at("/transfer"), &json!({})).ok();
    let key = json!({ "key": text(&link["url"]).split_once("#seat=").unwrap().1 });
    new.visitor.post(&party.at("/seat"), &key).ok();
    until(|| new.sides() == json!(["black", "white"]));
}

#[test]
fn a_toss_lets_either_guest_start() {
    let server = Server::start();
    let party = Party::playing(&server, "real_board");
    let start = json!({ "type": "start", "players": [0, 1], "way": "real_board", "starter": null, "coloured_glasses": false });
    for starter in [1, 0] {
        until(|| {
            party.act(&party.host, &json!({ "type": "end", "result": "abandoned" }));
            party.act(&party.host, &start);
            let bout = party.state()["bout"].take();
            bout["tossed"] == true && bout["players"]["black"] == starter
        });
    }
}

/// What an outsider is sent of a party and its game, with the ids and dates taken out.
fn seen_by(party: &Party, visitor: &Visitor) -> String {
    let (state, player) = (party.state(), party.player(visitor));
    let sent = [
        visitor.get(&party.path).body,
        player.get("").body,
        player.get("/pdn").body,
        player.socket().game().to_string(),
    ];
    let mut all = sent.concat();
    for varying in [&state["id"], &state["created"], &state["bout"]["game"]] {
        all = all.replace(text(varying), "");
    }
    all.split(r#""away_claim_ms":"#)
        .map(|part| part.trim_start_matches(|c: char| c.is_ascii_alphanumeric()))
        .collect()
}

#[test]
fn nobody_but_a_guest_and_the_host_is_sent_a_sign_of_their_water_or_their_passes() {
    let server = Server::start();
    let water = json!({ "name": "water", "color": "#c4e6f5", "strength": 0 });
    let ways = [(beer(), 50.0, "drink"), (beer(), 0.0, "pass"), (water, 50.0, "drink")];
    let [plain, limited, sober] = ways.map(|(drink, drinks, answer)| {
        let party = Party::drinking(&server, "two_phones", [json!({ "name": "stout", "color": "#201008", "strength": 5 }), drink]);
        let [ann, bo] = party.guests.each_ref().map(|guest| party.player(guest));
        party.act(&bo.visitor, &json!({ "type": "set_limit", "guest": 1, "limit": { "drinks": drinks, "standard": "us" } }));
        let mut seen = Vec::new();
        for (player, what) in [(&ann, "11-15"), (&bo, "22-18"), (&ann, "15x22"), (&bo, answer), (&bo, "resign")] {
            player.act(what);
            seen.extend([&ann.visitor, &server.stranger()].map(|outsider| seen_by(&party, outsider)));
        }
        (seen, [&party.host, &bo.visitor].map(|insider| seen_by(&party, insider).contains("water")))
    });
    assert_eq!([&plain.0; 2], [&limited.0, &sober.0]);
    assert_eq!([plain.1, limited.1, sober.1], [[false; 2], [true; 2], [true; 2]]);
}

#[test]
fn the_host_answers_in_a_game_on_phones_and_its_players_are_led_to_the_next() {
    let server = Server::start();
    let party = Party::playing(&server, "two_phones");
    let [ann, bo] = party.guests.each_ref().map(|guest| party.player(guest));
    for (player, what) in [(&ann, "11-15"), (&bo, "22-18"), (&ann, "15x22")] {
        player.act(what);
    }
    bo.attempt("25x18").refused(409, "refused");
    let mut socket = bo.socket();
    party.act(&party.host, &json!({ "type": "drink", "side": "white" }));
    socket.game_where(|game| game["legal"] != json!([]));
    bo.act("resign");
    party.act(&party.host, &json!({ "type": "drink", "side": "white", "pass": [0, 5, 22] }));
    assert_eq!(bo.game()["bar"]["tally"]["white"]["passed"]["halves"], 3);

    party.act(&party.host, &json!({ "type": "start", "players": [0, 1], "way": "two_phones", "starter": 0, "coloured_glasses": false }));
    assert_eq!(bo.get("").ok()["you"]["next_game"], party.state()["bout"]["game"]);
}

#[test]
fn two_quick_undos_take_back_one_tap() {
    let server = Server::start();
    let party = Party::playing(&server, "real_board");
    (0..2).for_each(|_| drop(party.act(&party.host, &glass_taken())));
    let [first, second] = [(); 2].map(|()| party.command(&json!({ "type": "undo" })));
    party.host.post(&party.at("/commands"), &first).ok();
    party.host.post(&party.at("/commands"), &second).refused(409, "stale");
}

#[test]
fn a_code_finds_its_party_until_it_is_replaced_and_wrong_guesses_are_limited() {
    let mut server = Server::with("--limit wrong-guesses-per-hour=3");
    let party = Party::playing(&server, "real_board");
    let code = || text(&party.host.get(&party.at("/invitation")).ok()["code"]).to_owned();
    let (old, newcomer) = (code(), server.visitor());
    let find = |code: &str| newcomer.get(&format!("/api/party-codes/{code}"));
    server.restart();
    assert_eq!(
        find(&format!("{}-{}", &old[..3], &old[3..]).to_lowercase()).ok()["party"],
        party.state()["id"]
    );
    find("HELLO1").refused(400, "bad_request");

    party.act(&party.host, &json!({ "type": "replace_code" }));
    let join = |by: &Visitor, code: Value| {
        by.post(
            &party.at("/commands"),
            &party.command(&json!({ "type": "join", "name": "Cy", "drink": beer(), "code": code })),
        )
    };
    find(&old).refused(404, "not_found");
    newcomer.get(&party.at("/invitation")).refused(403, "forbidden");
    for stale in [Value::Null, old.clone().into()] {
        join(&newcomer, stale).refused(403, "forbidden");
    }
    join(&newcomer, code().into()).ok();
    find(&old).refused(404, "not_found");
    find(&code()).refused(429, "too_many");
}

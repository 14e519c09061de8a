//! Offers, rematches, presence and absence.

use crate::harness::*;

#[test]
fn offers_reach_the_opponent_and_outlast_a_restart() {
    let mut server = Server::start();
    let [black, white] = server.pair(&invited());
    let mut socket = white.socket();
    black.act("11-15");
    black.act("undo");
    let offer = socket.game_where(|game| !game["offer"].is_null())["offer"].take();
    assert_eq!(offer, json!({ "by": "black", "proposal": "takeback" }));
    server.restart();
    black.attempt("accept").refused(409, "refused");
    assert!(moves(&white.act("accept")).is_empty());

    black.act("offer_draw");
    assert!(white.act("decline")["offer"].is_null());
    white.act("offer_draw");
    let ending = json!({ "loser": null, "reason": "both players agreed" });
    assert_eq!(black.act("accept")["ending"], ending);
}

/// Returns the players of the next game, Black first.
fn rematch([black, white]: &[Player; 2]) -> [Player; 2] {
    assert!(black.act("rematch")["rematch"].is_null());
    let game = white.act("accept");
    [white, black].map(|player| player.visitor.at(text(&game["rematch"])))
}

fn score(game: &Value) -> Value {
    json!([game["players"]["black"]["wins"], game["players"]["white"]["wins"], game["draws"]])
}

#[test]
fn a_rematch_swaps_the_colours_and_keeps_the_score() {
    let mut server = Server::start();
    let mut settings = timed(300, 2);
    settings["name"] = "Ann".into();
    let first = server.pair(&settings);
    assert_eq!(score(&first[1].act("resign")), json!([1, 0, 0]));

    let second = rematch(&first);
    first[0].attempt("rematch").refused(409, "refused");
    let game = second[0].game();
    assert_eq!((second[0].sides(), score(&game)), (json!(["black"]), json!([0, 1, 0])));
    assert_eq!(game["players"]["white"]["name"], "Ann");
    assert_eq!(game["clock"]["left_ms"]["black"], 300_000);
    second[0].act("offer_draw");
    second[1].act("accept");

    let third = rematch(&second);
    server.restart();
    assert_eq!(first[0].game()["rematch"], second[0].id);
    assert_eq!(score(&third[1].act("resign")), json!([2, 0, 1]));
}

fn white_is_away(game: &Value) -> bool {
    !game["players"]["white"]["away_claim_ms"].is_null()
}

#[test]
fn presence_is_shown_and_an_opponent_has_the_stated_wait_to_come_back() {
    let server = Server::start();
    let [black, white] = server.pair(&invited());
    black.act("11-15");
    let mut socket = black.socket();
    assert!(white_is_away(&socket.game()));
    let tabs = [white.socket(), white.socket()];
    socket.game_where(|game| !white_is_away(game));
    assert_eq!(black.attempt("claim_absence").refused(409, "refused"), "Your opponent is here");

    drop(tabs);
    let wait = socket.game_where(white_is_away)["players"]["white"]["away_claim_ms"].take();
    assert!((120_000..=180_000).contains(&wait.as_u64().unwrap()), "{wait}");
    assert!(black.attempt("claim_absence").refused(409, "refused").contains("come back"));
}

#[test]
fn an_opponent_who_has_left_can_be_claimed_against() {
    let server = Server::with("--limit absence-seconds=1");
    let [black, _] = server.pair(&invited());
    let has_left = || black.game()["players"]["white"]["away_claim_ms"] == 0;
    until(has_left);
    assert!(black.attempt("claim_absence").refused(409, "refused").contains("your move"));
    assert_ne!(
        black.act("11-15")["players"]["white"]["away_claim_ms"],
        0,
        "the wait begins with their turn"
    );
    until(has_left);
    let ending = json!({ "loser": "white", "reason": "left the game" });
    assert_eq!(black.act("claim_absence")["ending"], ending);
}

#[test]
fn a_restart_begins_the_wait_again() {
    let mut server = Server::with("--limit absence-seconds=1");
    let [black, _] = server.pair(&invited());
    let wait = || black.game()["players"]["white"]["away_claim_ms"].as_u64().unwrap();
    until(|| wait() == 0);
    server.restart();
    let asked = std::time::Instant::now();
    assert!(u128::from(wait()) + asked.elapsed().as_millis() >= 990);
}

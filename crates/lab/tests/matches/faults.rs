use std::fs;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use kingme_hub::Program;
use kingme_lab::{Match, Pace, Player};
use kingme_rules::Rules;
use serde_json::json;
use tempfile::NamedTempFile;

use crate::{play, terms};

struct Mock {
    command: String,
    log: NamedTempFile,
}

impl Mock {
    fn new(on_go: &str, on_init: &str) -> Mock {
        let log = NamedTempFile::new().unwrap();
        let path = log.path().display();
        Mock { command: format!("sh tests/matches/mock.sh '{path}' '{on_go}' '{on_init}'"), log }
    }

    fn with(&self, param: &str) -> Player {
        Player::Engine(self.command.parse::<Program>().unwrap().with(param.parse().unwrap()))
    }

    fn heard(&self) -> Vec<String> {
        fs::read_to_string(&self.log).unwrap().lines().map(String::from).collect()
    }
}

/// The mock loses both games for this reason, and is started afresh for the second.
fn assert_forfeits(on_go: &str, grace_ms: u64, reason: &str) {
    let mock = Mock::new(on_go, "");
    let grace = Duration::from_millis(grace_ms);
    let told = play(&Match { grace, ..terms("1", &mock.command, 1) });
    assert_eq!(told.forfeits, [1, 2].map(|game| format!("B forfeits game 1.{game}: it {reason}")));
    assert_eq!((&told.report["won"], &told.report["forfeits"]), (&json!(2), &json!([0, 2])));
    let last_comment = told.games[0].comment(told.games[0].line().routes().len()).unwrap();
    assert!(last_comment.ends_with(&format!("White forfeits: it {reason}.")), "{last_comment}");
    assert_eq!(mock.heard().iter().filter(|line| *line == "hub").count(), 2);
}

#[test]
fn each_game_starts_with_a_full_clock() {
    let mock = Mock::new("echo done", "");
    let pace = Pace::Clock { start: Duration::from_secs(3), increment: Duration::from_millis(250) };
    play(&Match { pace, ..terms("1", &mock.command, 1) });
    assert_eq!(mock.heard().iter().filter(|line| *line == "level time=3 inc=0.25").count(), 2);
}

#[test]
fn a_dead_engine_loses() {
    assert_forfeits("exit 3", 60_000, "ended without an answer");
}

#[test]
fn a_silent_engine_loses() {
    assert_forfeits("sleep 600", 50, "gave no answer in time");
}

#[test]
fn talk_buys_no_time() {
    assert_forfeits("yes info depth=1", 50, "gave no answer in time");
    assert_forfeits("cat /dev/zero", 50, "gave no answer in time");
}

#[test]
fn a_cheating_engine_loses() {
    assert_forfeits("echo done move=1-32", 60_000, "played 1-32, which is not legal");
    assert_forfeits(r#"printf "done move=\033c\377\n""#, 60_000, "played ?c?, which is not legal");
    assert_forfeits("echo done", 60_000, "gave no move");
}

#[test]
fn an_engine_that_will_not_start_again_loses_the_rest() {
    let mock = Mock::new("exit", r#"grep -q ^go "$1" && exit; echo ready"#);
    let told = play(&terms(&mock.command, "1", 2));
    assert_eq!((&told.report["lost"], &told.report["forfeits"]), (&json!(4), &json!([4, 0])));
}

#[test]
fn an_engine_is_told_the_terms() {
    let mock = Mock::new("echo done", "");
    play(&Match {
        players: [mock.with("book=no thanks"), "1".parse().unwrap()],
        rules: Rules::English,
        pace: Pace::Time(Duration::from_millis(250)),
        ..terms("1", "1", 1)
    });
    let mut heard = mock.heard();
    assert!(heard.remove(6).starts_with("pos pos=Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww moves=\""));
    let expected = [
        "hub",
        "set-param name=variant value=english",
        "set-param name=book value=\"no thanks\"",
        "init",
        "new-game",
        "ping",
        "level move-time=0.25",
        "go think",
    ];
    assert_eq!(heard[..8], expected);
}

#[test]
fn an_engine_that_cannot_play_at_all_is_an_error() {
    let (mock, fussy) = (Mock::new("", ""), Mock::new("", "echo error message=never"));
    for (player, rules, cause) in [
        ("true".parse().unwrap(), Rules::Pool, "ended without an answer"),
        (mock.with("book=false"), Rules::Russian, "does not play russian"),
        (mock.with("hash=1"), Rules::Pool, "has no parameter called hash"),
        (fussy.with("book=false"), Rules::Pool, "refused its settings: never"),
    ] {
        let terms = Match { players: ["1".parse().unwrap(), player], rules, ..terms("1", "1", 1) };
        let error = terms.run(&AtomicBool::new(false), |_, _| Ok(())).unwrap_err();
        assert!(error.to_string().ends_with(cause), "{error}");
    }
}

//! `kingme tally`

mod command;

use command::{kingme, refusal};

const EXCHANGE: &str = "1. 11-15 22-18 2. 15x22 25x18";
/// Black takes a man and a king, and is crowned. White has one man left, and Black a man and a king.
const RAID: &str = "[FEN \"B:W18,K27,29:B4,14\"] 1. 14x23x32";
/// Black takes White's last piece.
const WIPE_OUT: &str = "[FEN \"B:W18:B1,14\"] 1. 14x23";
/// A king takes from afar, and White has nothing left.
const FLIGHT: &str = "[FEN \"B:W18:BK4\"] 1. 4x22";

/// Black's halves and sips, White's, and the halves standing and poured.
fn tally(options: &str, pdn: &str) -> [u64; 6] {
    let args = format!("tally - --json {options}");
    let run = kingme(args.trim_end()).write_stdin(pdn).assert().success().stderr("");
    let json: serde_json::Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    ["/black/halves", "/black/sips", "/white/halves", "/white/sips", "/standing", "/poured"]
        .map(|field| json.pointer(field).unwrap().as_u64().unwrap())
}

fn fault(options: &str, pdn: &str) -> String {
    let args = format!("tally - {options}");
    let run = kingme(args.trim_end()).write_stdin(pdn).assert().code(1).stdout("");
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

#[test]
fn the_json_is_one_object() {
    kingme("tally - --json").write_stdin(EXCHANGE).assert().success().stdout(concat!(
        r#"{"black":{"halves":1,"sips":0},"white":{"halves":1,"sips":0},"#,
        r#""standing":22,"poured":24}"#,
        "\n"
    ));
}

#[test]
fn the_table_gives_halves_and_glasses() {
    let run = kingme("tally - --costly-crown").write_stdin(format!("{RAID} 0-1")).assert();
    run.success().stdout(
        "Shot Glass Checkers, Costly crown: White won

              Halves  In all
Due to Black       3  1½ glasses
Due to White       2  1 glass and 2 sips
Standing           0  nothing
Poured             5  2½ glasses
",
    );
}

#[test]
fn the_result_decides_who_is_due_the_leftovers() {
    assert_eq!(tally("", &format!("{RAID} 1-0")), [0, 0, 7, 0, 0, 7]);
    assert_eq!(tally("", &format!("[Result \"0-1\"] {RAID}")), [4, 0, 3, 0, 0, 7]);
    assert_eq!(tally("", &format!("{RAID} 1/2-1/2")), [0, 0, 3, 0, 4, 7]);
    assert_eq!(tally("--split-the-rest", &format!("{RAID} 1/2-1/2")), [2, 0, 5, 0, 0, 7]);
}

#[test]
fn with_no_result_the_board_decides_or_the_leftovers_stand() {
    assert_eq!(tally("", WIPE_OUT), [0, 0, 3, 0, 0, 3]);
    assert_eq!(tally("", &format!("{WIPE_OUT} *")), [0, 0, 3, 0, 0, 3]);
    assert_eq!(tally("--split-the-rest", &format!("{RAID} *")), [0, 0, 3, 0, 4, 7]);
}

#[test]
fn a_result_may_not_contradict_the_board() {
    for result in ["0-1", "1/2-1/2"] {
        let message = fault("", &format!("{WIPE_OUT} {result}"));
        assert!(message.contains("Black wins: White had no pieces left"), "{message}");
    }
}

#[test]
fn a_record_may_play_on_past_a_draw_count() {
    let shuffle = format!("[FEN \"B:WK32:BK1\"] {}", "1-5 32-28 5-1 28-32 ".repeat(30));
    assert_eq!(tally("", &format!("{shuffle} 0-1")), [4, 0, 0, 0, 0, 4]);
    assert_eq!(tally("--split-the-rest", &shuffle), [0, 0, 0, 0, 4, 4]);
}

#[test]
fn a_bare_record_is_english_checkers() {
    // In pool, White would have to jump backward.
    assert_eq!(tally("", "[FEN \"W:W15:B19\"] 1... 15-10"), [0, 0, 0, 0, 2, 2]);
    assert!(fault("", "[FEN \"W:W15:B19\"] 1... 15x24").contains("Men jump forward only"));
}

#[test]
fn a_saved_game_supplies_its_variations_and_flags_add_to_them() {
    let folder = tempfile::tempdir().unwrap();
    let play = "play --costly-crown --flying-kings --black human --white human --save game.pdn";
    let mut game = kingme(&format!("{play} --fen B:W18,21:BK4,27"));
    game.current_dir(&folder).write_stdin("4x22\ndone\n21-17\n22x13\n").assert().success();
    let saved = std::fs::read_to_string(folder.path().join("game.pdn")).unwrap();
    assert_eq!(tally("", &saved), [0, 0, 4, 0, 0, 4]);
    assert_eq!(tally("--split-the-rest", &saved), [1, 0, 3, 0, 0, 4]);

    let run = kingme("tally game.pdn").current_dir(&folder).assert().success();
    let title = b"Shot Glass Checkers, Costly crown, Flying kings: Black won\n";
    assert!(run.get_output().stdout.starts_with(title));
}

#[test]
fn flying_kings_are_suggested_only_where_they_would_help() {
    for tags in ["", "[GameType \"21\"]", "[GameType \"23\"]"] {
        let pdn = format!("{tags} {FLIGHT}");
        assert!(fault("", &pdn).contains("legal with --flying-kings"), "{tags}");
        assert_eq!(tally("--flying-kings", &pdn), [0, 0, 3, 0, 0, 3]);
    }
    let declined = fault("--flying-kings", "[FEN \"B:W18:BK4\"] 1. 4-8");
    assert!(declined.contains("You must capture") && declined.contains("legal without"));
    let message = fault("", "1. 11-15 22-18\n2. 9-13");
    assert!(
        message.contains("line 2, column 4: move 2. 9-13") && !message.contains("flying"),
        "{message}"
    );
}

#[test]
fn what_is_not_one_game_of_ours_is_refused_with_the_cause() {
    for (pdn, cause) in [
        ("[GameType \"25\"] 1. c3-d4 *", "Russian"),
        ("[GameType \"23\"] 1. 11-15 *", "Pool Checkers"),
        ("[GameType \"20\"] 1. 32-28 *", "GameType is \"20\""),
        ("1. 11-15 1-0\n[Event \"Next\"]\n1. 9-13 0-1", "line 2, column 1: a second game"),
        ("[KingmeVariation \"costly-crown\"] 1. 11-15 *", "no such tag"),
        ("", "no game"),
    ] {
        let message = fault("", pdn);
        assert!(message.contains(cause), "{message}");
    }
    assert!(refusal("tally missing.pdn", 1).starts_with("error: cannot read \"missing.pdn\": "));
}

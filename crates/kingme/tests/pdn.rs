//! `kingme pdn check` and `kingme pdn fmt`

mod command;

use command::{kingme, refusal};

const GOOD: &str = "[GameType \"21\"]\n[FEN \"B:W18,32:B14\"]\n1. 14x23! {up} 32-28 1-0\n";
const BAD: &str = "[Event \"slip\"]\n1. 11-15 22-18 2. 9-13 *\n";
/// A king that does not take from afar.
const UNTAGGED: &str = "[FEN \"B:W18:BK4\"] 4-8\n";

#[test]
fn check_gives_an_object_a_game_and_fails_if_one_did() {
    kingme("pdn check - --json")
        .write_stdin([BAD, GOOD].concat())
        .assert()
        .code(1)
        .stdout(concat!(
            r#"{"game":1,"ok":false,"error":"game 1, line 2, column 19: move 2. 9-13 "#,
            r#"(ply 3, English Checkers): You must capture: 15x22"}"#,
            "\n",
            r#"{"game":2,"ok":true,"rules":"english","plies":2,"fen":"B:W28:B23"}"#,
            "\n"
        ))
        .stderr("error: 1 of 2 games could not be read\n");
}

#[test]
fn check_says_which_rules_it_took_and_why() {
    let tagged = "game 1: ok, english (as tagged), 2 plies, B:W28:B23\n";
    kingme("pdn check -").write_stdin(GOOD).assert().success().stdout(tagged).stderr("");
    kingme("pdn check -")
        .write_stdin(UNTAGGED)
        .assert()
        .success()
        .stdout("game 1: ok, english (inferred from the moves), 1 ply, W:W18:BK8\n")
        .stderr("note: the rules of 1 game were inferred: english (--rules chooses others)\n");
    let run = kingme("pdn check - --rules pool").write_stdin(UNTAGGED).assert().code(1);
    assert!(String::from_utf8_lossy(&run.get_output().stdout).contains("You must capture: 4x22"));
}

#[test]
fn fmt_writes_the_good_games_and_reports_the_bad() {
    let clean = "[Result \"1-0\"]\n[GameType \"21\"]\n[SetUp \"1\"]\n[FEN \"B:W18,32:B14\"]\n\n\
                 1. 14x23! {up} 1... 32-28 1-0\n\n";
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("club.pdn"), [GOOD, BAD, GOOD].concat()).unwrap();
    let run =
        kingme("pdn fmt club.pdn").current_dir(&folder).assert().code(1).stdout(clean.repeat(2));
    assert!(run.get_output().stderr.starts_with(b"game 2, line 5, column 19: move 2. 9-13"));
    kingme("pdn fmt -").write_stdin(clean).assert().success().stdout(clean).stderr("");
}

#[test]
fn what_holds_no_game_is_refused_with_the_cause() {
    for (input, cause) in
        [("Dear Al,\n", "there is no game in it"), ("\0\0\0\0", "this is not text")]
    {
        let run = kingme("pdn check -").write_stdin(input).assert().code(1).stdout("");
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(
            message.starts_with(&format!("error: cannot read standard input: {cause}")),
            "{message}"
        );
    }
    assert!(refusal("pdn fmt missing.pdn", 1).starts_with("error: cannot read \"missing.pdn\": "));
    assert!(refusal("pdn check - --rules italian", 2).contains("choose from pool"));
}

#[test]
fn warnings_and_other_rules_that_fit_are_told_and_an_encoding_can_be_given() {
    let sheet = b"[Black \"Zo\xeb\"][Event \"a\"][Event \"b\"] 11-15".to_vec();
    let run = |line: &str| {
        let output =
            kingme(line).write_stdin(sheet.clone()).assert().success().get_output().clone();
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    };
    let [row, notes] = run("pdn check - --json");
    assert!(row.contains(r#""warnings":["line 1, column 25: the tag Event"#), "{row}");
    assert!(
        notes.starts_with("warning: game 1, line 1")
            && notes.contains("also fit english, pool-forward"),
        "{notes}"
    );
    assert!(run("pdn fmt - --plain --encoding cp1251")[0].contains("[Black \"Zoл\"]"));
    assert!(run("pdn check - --encoding utf-8")[1].contains("line 1, column 11: some bytes"));
}

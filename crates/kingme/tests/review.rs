//! `kingme review`

mod command;

use command::kingme;

#[test]
fn the_review_is_written_as_pdn_and_a_bad_game_loses_no_other() {
    let good = "[GameType \"21\"]\n1. 11-15 24-19 2. 15x24 28x19 3. 12-16 19x12 0-1\n";
    let run = kingme("review -").write_stdin(format!("1. 11-18 *\n{good}")).assert().code(1);
    let pdn = String::from_utf8_lossy(&run.get_output().stdout).into_owned();
    let remark = "3. 12-16?? {The losing move. It gives away a man: 19x12.";
    assert!(pdn.replace('\n', " ").contains(remark), "{pdn}");
    assert!(run.get_output().stderr.starts_with(b"game 1, line 1, column 4"));
    kingme("review -").write_stdin(pdn.clone()).assert().success().stdout(pdn);
}

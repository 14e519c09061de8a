//! Runs the binary, for the test files beside this folder.
// Each of them is a crate of its own, and uses only some of this.
#![allow(dead_code)]

use assert_cmd::Command;

/// `kingme` with these arguments, which are separated by spaces.
pub fn kingme(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kingme"));
    // Tables in the real data folder would change the answers, and a game would add to them.
    let data_dir = concat!(env!("CARGO_TARGET_TMPDIR"), "/data-", env!("CARGO_CRATE_NAME"));
    command.env("KINGME_DATA_DIR", data_dir).args(args.split(' '));
    command
}

/// The standard output of a command that succeeds with nothing on standard error.
pub fn output(args: &str) -> String {
    let run = kingme(args).assert().success().stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// The standard error of a command that ends with this status and nothing on standard output.
pub fn refusal(args: &str, status: i32) -> String {
    let run = kingme(args).assert().code(status).stdout("");
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

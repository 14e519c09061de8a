//! Bad input, and output that nobody reads.

mod command;

use std::process::Command;

use command::refusal;

#[test]
fn a_bad_argument_is_named_with_status_2() {
    for (args, cause) in [
        ("moves --rules chess", "choose from pool, pool-forward"),
        ("perft", "<DEPTH>"),
        ("perft -1", "0..=20"),
        ("perft 1000", "0..=20"),
        ("best --level 9", "from 1 to 8"),
        ("best --depth 0", "1..=100"),
        ("best --depth 101", "1..=100"),
        ("best --nodes 0", "--nodes"),
        ("best --time-ms 18446744073709551615", "1..=86400000"),
        ("best --level 2 --depth 3", "cannot be used with"),
    ] {
        let message = refusal(args, 2);
        assert!(message.contains(cause), "{args}: {message}");
    }
}

#[test]
fn a_bad_fen_names_the_square_with_status_1() {
    for command in ["moves", "perft 1", "best"] {
        let message = refusal(&format!("{command} --fen W:W33:B1"), 1);
        assert_eq!(message, "error: invalid FEN: square 33 is off the board\n");
    }
}

#[test]
fn quoted_input_is_short_and_has_no_control_characters() {
    let text = format!("\x1b]0;title\x07\r{}", "z".repeat(500));
    for (before, status) in
        [("", 2), ("moves --rules ", 2), ("moves --fen W:B1:W", 1), ("perft ", 2), ("perft --", 2)]
    {
        let message = refusal(&format!("{before}{text}"), status);
        assert!(message.contains(r"\u{1b}]0;title\u{7}\r"), "{message}");
        assert!(!message.contains(['\x1b', '\x07', '\r']) && message.len() < 500, "{message}");
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8_is_refused() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let run = command::kingme("moves --fen").arg(OsStr::from_bytes(b"W:W\xff:B1")).assert().code(2);
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("UTF-8"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in ["moves", "perft 3", "perft 3 --divide", "best --depth 1", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_kingme"));
        let output = command.args(args.split(' ')).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{args}: {output:?}");
    }
}

//! `kingme play`, as a script sees it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{self, Stdio};

use assert_cmd::Command;
use tempfile::tempdir;

const DATA_DIR: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/data-play");
const HUMANS: &str = "--black human --white human";

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    #[track_caller]
    fn ends(&self, status: i32) -> &Run {
        assert_eq!(self.status, status, "{self:#?}");
        self
    }

    #[track_caller]
    fn prints(&self, text: &str) -> &Run {
        assert!(self.out.contains(text), "no \"{text}\" in\n{}", self.out);
        self
    }

    #[track_caller]
    fn reports(&self, text: &str) -> &Run {
        assert!(self.err.contains(text), "no \"{text}\" in\n{}", self.err);
        self
    }
}

fn play_in(folder: &Path, args: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kingme"));
    command.env("KINGME_DATA_DIR", DATA_DIR);
    command.current_dir(folder).arg("play").args(args.split_whitespace()).write_stdin(input);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn play(args: &str, input: impl Into<Vec<u8>>) -> Run {
    play_in(tempdir().unwrap().path(), args, input)
}

fn spawn(folder: &Path, args: &str) -> process::Child {
    let mut command = process::Command::new(env!("CARGO_BIN_EXE_kingme"));
    command.env("KINGME_DATA_DIR", DATA_DIR);
    command.current_dir(folder).arg("play").args(args.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn moves_and_words_are_read_from_untidy_lines() {
    let run = play(HUMANS, "\u{feff}11-15\r\n\r\n 22 – 18 \nUNDO\nf6-e5\nmoves\nhint\nquit\n15x22");
    run.ends(0).prints("Taken back: White to move\nWhite plays 22-18\n15x22\nHint: 15x22\n");
    assert!(
        run.out.ends_with("Black to move\n") && run.err.is_empty() && !run.out.contains('\u{1b}')
    );
}

#[test]
fn a_pool_game_can_start_from_a_ballot() {
    let [one, other] = [1, 2].map(|seed| play(&format!("{HUMANS} --ballot --seed {seed}"), ""));
    assert_ne!(one.out, other.out);
    assert!(one.ends(0).prints("\nOpening: ").out.contains("White to move"));
    play("--ballot --rules english", "").ends(1).reports("only pool has a ballot");
}

#[test]
fn a_refused_line_is_reported_and_play_goes_on() {
    let input =
        [b"11-15\n22-18\n9-13\n\xff\n\x1b[2J\n", &[b'1'; 100_000][..], b"\n15x22\n"].concat();
    let run = play(HUMANS, input);
    run.ends(1).prints("Black plays 15x22").reports("line 3: You must capture: 15x22");
    run.reports("line 4: That line is not UTF-8").reports("line 6: A line has at most 1000 bytes");
    assert!(!run.reports("4 lines were refused").err.contains('\u{1b}'));
}

#[test]
fn a_game_ends_with_its_reason() {
    play(HUMANS, "resign\n11-15")
        .ends(1)
        .prints("White wins: Black resigned")
        .reports("The game is over");
    play(HUMANS, "draw\naccept").ends(0).prints("Draw: both players agreed");
    play("--white 1", "draw").ends(0).prints("White declines");
}

#[test]
fn a_human_moves_first_against_the_default_level_unless_told_otherwise() {
    play("", "11-15").prints("Black: human\nWhite: level 3").prints("White plays");
    play("--rules russian", "c3-d4").ends(0).prints("Black: level 3 (Casual)\nWhite: human");
    play("--black 2", "").prints("Black: level 2 (Novice)\nWhite: human").prints("Black plays");
    assert_ne!(play("", "").out, play("", "").out, "the seed is not random");
}

#[test]
fn a_seed_repeats_a_game_and_bare_moves_replay_it_with_its_drinks() {
    let args = "--split-the-rest --black 1 --white 2 --seed 5";
    let run = play(args, "");
    assert_eq!(run.out, play(args, "").out);
    let moves = run.out.lines().filter_map(|line| line.split_once(" plays ")?.1.split(' ').next());
    let replay = play(&format!("--split-the-rest {HUMANS}"), moves.collect::<Vec<_>>().join("\n"));
    let (_, reckoning) = run.out.split_once("FEN: ").unwrap();
    replay.ends(0).prints("Final reckoning:");
    for line in reckoning.lines() {
        replay.prints(line.split(';').next().unwrap());
    }
}

#[test]
fn only_a_legal_move_counts_as_done() {
    let args = format!("--alcohol-free {HUMANS}");
    let opening = "11-15\n22-18\n15x22\n";
    play(&args, format!("{opening}21-17\npass\n25x18\n8-11"))
        .prints("For White to drink: 1 half glass of apple spritzer")
        .prints("Black: due ½ glass; drunk ½ glass; passed nothing")
        .prints("White: due ½ glass; drunk nothing; passed ½ glass");
}

#[test]
fn options_that_do_not_fit_are_refused() {
    play("--shot-glass --rules pool", "").ends(1).reports("--rules pool does not fit");
    play("--flying-kings --rules english", "").ends(1).reports("--rules english does not fit");
    play("--shot-glass --rules pool-forward", "")
        .ends(0)
        .prints("Shot Glass Checkers, Flying kings");
    play("--white 9", "").ends(2).reports("human, or a level from 1 to 8");
    play("--fen B:W33:B1", "").ends(1).reports("square 33 is off the board");
    play("--resume g.pdn --seed 1", "").ends(2).reports("cannot be used with");
    play("--resume g.pdn", "").ends(1).reports("cannot resume g.pdn");
    for path in ["no/such/g.pdn", "."] {
        assert!(
            play(&format!("--save {path}"), "11-15")
                .ends(1)
                .reports("cannot save to")
                .out
                .is_empty()
        );
    }
}

#[test]
fn a_game_played_in_parts_is_the_game_played_at_once() {
    let folder = tempdir().unwrap();
    let (at, args) = (folder.path(), format!("--costly-crown {HUMANS} --seed 9"));
    let lines =
        ["11-15", "22-18", "15x22", "done", "undo", "15x22", "pass", "25x18", "resign", "done"];
    play_in(at, &format!("{args} --save whole.pdn"), lines.join("\n")).ends(0);
    play_in(at, &format!("{args} --save parts.pdn"), "").ends(0);
    for line in lines {
        play_in(at, "--resume parts.pdn", line).ends(0);
    }
    let undated = |name| {
        fs::read_to_string(at.join(name)).unwrap().split_once("[White").unwrap().1.to_owned()
    };
    assert_eq!(undated("parts.pdn"), undated("whole.pdn"));
    assert_eq!(fs::read_dir(at).unwrap().count(), 2);
}

#[test]
fn nothing_that_a_file_held_is_lost() {
    let folder = tempdir().unwrap();
    let at = folder.path();
    let read = |name| fs::read_to_string(at.join(name)).unwrap();
    let noted = "[Site \"the club\"]\n1. 11-15 {best} *\n";
    fs::write(at.join("g.pdn"), noted).unwrap();
    fs::write(at.join("g.pdn.orig"), "older").unwrap();
    fs::write(at.join("two.pdn"), noted.repeat(2)).unwrap();

    play_in(at, "--save g.pdn", "11-15").ends(1).reports("already holds something else");
    play_in(at, "--resume g.pdn --save two.pdn", "").ends(1).reports("already holds");
    play_in(at, "--resume two.pdn", "22-18").ends(1).reports("line 3, column 1: a second game");
    play_in(at, "--resume g.pdn --save copy.pdn", "24-20").ends(0);
    play_in(at, "--resume g.pdn", "").ends(0);
    assert_eq!((read("g.pdn"), read("two.pdn")), (noted.into(), noted.repeat(2)));
    assert!(read("copy.pdn").contains("1. 11-15 24-20 *"));

    play_in(at, "--resume g.pdn", "22-18").ends(0).reports("kept in g.pdn.orig.orig");
    assert_eq!((read("g.pdn.orig.orig"), read("g.pdn.orig")), (noted.into(), "older".into()));
    assert!(read("g.pdn").contains("1. 11-15 22-18 *"));
}

#[test]
fn a_move_is_saved_before_it_is_shown_and_never_over_anothers_work() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("g.pdn");
    let mut child = spawn(folder.path(), &format!("{HUMANS} --save g.pdn"));
    let mut shown = BufReader::new(child.stdout.take().unwrap()).lines();
    writeln!(child.stdin.as_ref().unwrap(), "11-15").unwrap();
    assert!(shown.any(|line| line.unwrap() == "Black plays 11-15"));
    assert!(fs::read_to_string(&path).unwrap().contains("1. 11-15 *"));

    fs::write(&path, "1. 9-13 *").unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "22-18").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("another program has changed it"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "1. 9-13 *");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = tempdir().unwrap();
    let mut child = spawn(folder.path(), HUMANS);
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn the_forecast_comes_before_the_first_move() {
    let glasses = "A loser drinks about 11½ glasses, a winner 3 glasses.";
    play(&format!("--shot-glass {HUMANS}"), "")
        .prints(&format!("{glasses} At 44 ml, that is about 1.4 and 0.3 US standard drinks."));
    play(&format!("--alcohol-free {HUMANS}"), "").prints(&format!("{glasses}\n"));
}

#[test]
fn the_drinks_can_be_chosen() {
    let capture = "11-15\n22-18\n15x22\n";
    play(&format!("--drinks juice-water {HUMANS}"), capture).prints("1 half glass of water");
    play("--drinks own", "").ends(2).reports("beer, spritzer");
}

#[test]
fn the_draw_rules_can_be_turned_off_or_left_to_a_claim() {
    let args = format!("{HUMANS} --fen B:WK32:BK1");
    let shuffle = "1-5\n32-28\n5-1\n28-32\n".repeat(2);
    play(&args, &*shuffle).prints("Draw: the same position");
    assert!(!play(&format!("{args} --no-club-rules"), &*shuffle).ends(0).out.contains("raw"));
    play(&format!("{args} --claim-draws"), &*shuffle).prints("A draw may be claimed");
}

#[test]
fn a_player_has_their_own_drink_and_limit_and_passes_some_glasses() {
    let folder = tempdir().unwrap();
    let args = format!("{HUMANS} --white-drink cola --black-limit 0.1 --save g.pdn");
    play_in(folder.path(), &args, "resign").ends(0);
    let out = play_in(folder.path(), "--resume g.pdn", "pass 25\npass 3")
        .ends(1)
        .reports("not so many glasses")
        .out
        .clone();
    assert!(
        out.contains(
            "1 half glass of dark beer (colored), 11 half glasses of water, 12 half glasses of cola"
        ),
        "{out}"
    );
    assert!(out.contains("Black: due 12 glasses; drunk 10½ glasses; passed 1½ glasses"), "{out}");
}

//! The engine's end, in conversation over pipes. Nothing here depends on how long anything takes.

use std::io::{self, BufRead, BufReader, Lines, PipeReader, PipeWriter, Write};
use std::thread::{self, JoinHandle};

use kingme_engine::{Margins, TableStore};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

const START: &str = "Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww";

struct Talk {
    input: PipeWriter,
    output: Lines<BufReader<PipeReader>>,
    engine: JoinHandle<io::Result<()>>,
}

impl Talk {
    fn new() -> Talk {
        let ((its_input, input), (output, its_output)) = (io::pipe().unwrap(), io::pipe().unwrap());
        let engine = thread::spawn(move || {
            kingme_hub::serve(BufReader::new(its_input), its_output, TableStore::default())
        });
        Talk { input, output: BufReader::new(output).lines(), engine }
    }

    /// Sends lines, and gives the answers up to and including the first that starts with `last`.
    fn ask(&mut self, lines: &str, last: &str) -> Vec<String> {
        writeln!(self.input, "{lines}").unwrap();
        let mut answers: Vec<String> = Vec::new();
        while !answers.last().is_some_and(|line| line.starts_with(last)) {
            answers.push(self.output.next().unwrap().unwrap());
        }
        answers
    }

    /// A field of the last `info` line of the search that these lines start.
    fn searched(&mut self, lines: &str, key: &str) -> u64 {
        let answers = self.ask(lines, "done");
        let mut words = answers[answers.len() - 2].split([' ', '=']);
        words.find(|&word| word == key).and(words.next()).unwrap().parse().unwrap()
    }
}

/// Everything said in answer to an input that then closes, but for `info` lines.
fn answers(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut output = Vec::new();
    kingme_hub::serve(input.as_ref(), &mut output, TableStore::default()).unwrap();
    let output = String::from_utf8(output).unwrap();
    output.lines().filter(|line| !line.starts_with("info ")).map(String::from).collect()
}

#[test]
fn it_introduces_itself() {
    assert_eq!(
        answers("hub\nset-param name=hash value=2\ninit\nquit\nping\n"),
        [
            &format!("id name=kingme version={}", env!("CARGO_PKG_VERSION")),
            "param name=variant value=pool type=enum values=\"pool pool-forward english russian brazilian\"",
            "param name=hash value=16 type=int min=1 max=1024",
            "param name=threads value=1 type=int min=1 max=64",
            "param name=evaluation value=learned type=string",
            "param name=tablebases value=true type=bool",
            "param name=book value=false type=bool",
            "param name=numbering value=pydraughts-0.6 type=enum values=\"pydraughts-0.6 pydraughts-0.5\"",
            &format!("param name=margins value={} type=string", Margins::default()),
            "wait",
            "ready",
        ]
    );
}

#[test]
fn the_book_is_played_only_when_it_is_asked_for() {
    let mut talk = Talk::new();
    assert_eq!(talk.searched("level nodes=50\ngo think", "nodes"), 50);
    assert_eq!(talk.searched("set-param name=book value=true\ngo think", "nodes"), 0);
    assert_eq!(talk.searched("go analyze", "nodes"), 50);
    assert_eq!(talk.searched("set-param name=variant value=russian\ngo think", "nodes"), 50);
}

#[test]
fn margins_change_the_search() {
    let nodes = |margins| {
        let lines = format!("set-param name=margins value=\"{margins}\"\nlevel depth=8\ngo think");
        Talk::new().searched(&lines, "nodes")
    };
    assert!(nodes("reduction:-500,reduction_growth:10") > nodes(""));
    assert_eq!(
        answers("set-param name=margins value=aspiration:0\n"),
        ["error message=\"margins must be aspiration from 1 to 21, not 'aspiration:0'\""]
    );
}

#[test]
fn russian_moves_can_have_the_numbers_of_pdn() {
    let set = "set-param name=variant value=russian\nset-param name=numbering value=pydraughts-0.5";
    let said =
        answers(format!("{set}\npos pos={START} moves=\"22-18 11-15\"\nlevel depth=1\ngo think\n"));
    assert!(said[0].starts_with("done move=18x11x15"), "{said:?}");
}

#[test]
fn each_variant_has_its_numbering() {
    for (variant, moves, done) in [
        ("english", "11-15 22-18", "done move=15x22x18"),
        ("russian", "10-14 23-19", "done move=14x23x19"),
    ] {
        let said = answers(format!(
            "set-param name=variant value={variant}\npos pos={START} moves=\"{moves}\"\ngo think"
        ));
        assert!(said.len() == 1 && said[0].starts_with(done), "{said:?}");
    }
}

#[test]
fn a_search_reports_each_depth_and_keeps_its_limits() {
    let mut talk = Talk::new();
    let said = talk.ask("level depth=3\ngo think", "done");
    let depths: Vec<&str> = said[..said.len() - 1].iter().map(|line| &line[..13]).collect();
    assert_eq!(depths, ["info depth=1 ", "info depth=2 ", "info depth=3 "]);
    let pv: Vec<&str> = said[2].split('"').nth(1).unwrap().split(' ').collect();
    assert_eq!(said[3], format!("done move={} ponder={}", pv[0], pv[1]));

    assert_eq!(talk.searched("level nodes=5000\ngo think", "nodes"), 5000);
    assert_eq!(talk.searched("level colour=red\ngo analyze", "nodes"), 5000);
    assert_eq!(talk.searched("level depth=2\nlevel nodes=9000\ngo think", "depth"), 2);
    assert_eq!(talk.searched("level time=0 moves=3\ngo think", "nodes"), 1024);
}

#[test]
fn a_new_game_forgets_the_table() {
    let mut talk = Talk::new();
    let first = talk.searched("level depth=8\ngo think", "nodes");
    assert!(talk.searched("go think", "nodes") < first);
    assert_eq!(talk.searched("new-game\ngo think", "nodes"), first);
}

#[test]
fn the_evaluation_applies_to_the_next_search() {
    let nodes = |name: &str| {
        let lines =
            format!("init\nset-param name=evaluation value={name}\nlevel depth=9\ngo think");
        Talk::new().searched(&lines, "nodes")
    };
    assert_ne!(nodes("heuristic"), nodes("learned"));
}

#[test]
#[cfg(target_os = "linux")]
fn the_threads_parameter_starts_threads() {
    let mut talk = Talk::new();
    talk.ask("set-param name=threads value=64\nlevel infinite\ngo think", "info");
    assert!(std::fs::read_dir("/proc/self/task").unwrap().count() > 64);
    talk.ask("stop", "done");
}

#[test]
fn the_hash_parameter_sizes_the_table() {
    let nodes = |hash| {
        let lines = format!("set-param name=hash value={hash}\ninit\nlevel depth=20\ngo think");
        Talk::new().searched(&lines, "nodes")
    };
    assert_ne!(nodes(1), nodes(16));
}

#[test]
fn a_forced_move_takes_none_of_the_clock() {
    let lines = format!("pos pos={START} moves=\"11-15 22-18\"\nlevel move-time=9\ngo think");
    assert_eq!(Talk::new().searched(&lines, "depth"), 4);
}

#[test]
fn ping_leaves_a_search_running_and_stop_ends_it() {
    for go in ["level infinite\ngo analyze", "level depth=1\ngo ponder"] {
        let mut talk = Talk::new();
        let mut said = talk.ask(go, "info depth=3");
        said.extend(talk.ask("ping", "pong"));
        assert!(said.iter().all(|line| !line.starts_with("done")), "{said:?}");
        assert!(talk.ask("stop", "done").last().unwrap().starts_with("done move="));
        assert_eq!(talk.ask("stop\nponder-hit\nping", "pong"), ["pong"]);
    }
}

#[test]
fn a_ponder_hit_starts_the_limits_and_gives_one_move() {
    let mut talk = Talk::new();
    talk.ask("level nodes=300\ngo ponder", "info depth=6");
    assert_eq!(talk.searched("ponder-hit", "nodes"), 300);
    assert_eq!(talk.ask("stop\nping", "pong"), ["pong"]);
}

#[test]
fn every_go_gets_a_move_when_the_input_closes() {
    let said = answers("level infinite\ngo think\ngo ponder\ngo analyze\n");
    assert!(said.len() == 3 && said.iter().all(|line| line.starts_with("done move=")), "{said:?}");
}

#[test]
fn it_moves_in_a_drawn_game() {
    let kings = format!("W{}W", "B".to_owned() + &"e".repeat(30));
    let said = answers(format!(
        "pos pos={kings} moves=\"{}\"\ngo think",
        "1-6 32-28 6-1 28-32 ".repeat(25)
    ));
    assert!(said.len() == 1 && said[0].starts_with("done move=1-"), "{said:?}");
}

#[test]
fn what_is_unknown_is_ignored() {
    let input = b"\n \r\ndance a=1\n\xff\xfe\nset-param name=book value=true\nping loudly=yes\r\n";
    assert_eq!(answers(input), ["pong"]);
}

#[test]
fn a_bad_line_is_named_and_the_next_is_obeyed() {
    for (line, cause) in [
        ("pos", "the field pos is missing"),
        ("pos pos=Wé", "pos must be W or B, then 32 letters from wbWBe, not 'W?'"),
        (&format!("pos pos={}", START.replace('e', "x")), "pos must be"),
        (&format!("pos pos={}", START.replace('e', "w")), "no game has that position"),
        (&format!("pos pos={START} moves=\"11-15 22-18 9-13\""), "move 3, '9-13', is not legal"),
        (&format!("pos pos={START} moves=\"11-15"), "a quote is not closed"),
        (&"x".repeat(200_000), "the line is longer than 65536 bytes"),
        ("level depth=-1", "depth must be a whole number, not '-1'"),
        ("level move-time=-1", "move-time must be a time in seconds"),
        ("level time=NaN", "time must be a time in seconds"),
        ("set-param name=hash value=0", "hash must be 1 to 1024 megabytes"),
        ("set-param name=threads value=65", "threads must be 1 to 64"),
        ("set-param name=evaluation value=nowhere.net", "cannot read the network nowhere.net"),
        ("set-param name=hash", "the field value is missing"),
        ("set-param name=variant value=frisian", "there are no rules called 'frisian'"),
    ] {
        let said = answers(format!("{line}\nping\n"));
        assert!(said[0].starts_with(&format!("error message=\"{cause}")), "{said:?}");
        assert_eq!(said[1..], ["pong"]);
    }
}

#[test]
fn a_refused_or_finished_position_gets_no_move() {
    let finished = format!("pos pos=Wb{}", "e".repeat(31));
    for (pos, cause) in [("pos pos=\"W", "no position"), (&finished, "Black has no legal move")] {
        let said = answers(format!("{pos}\ngo think\n"));
        assert!(said[said.len() - 2].contains(cause) && said[said.len() - 1] == "done", "{said:?}");
    }
}

#[test]
fn a_closed_output_ends_an_endless_search() {
    let Talk { mut input, output, engine } = Talk::new();
    drop(output);
    input.write_all(b"level infinite\ngo analyze\nping\n").unwrap();
    assert_eq!(engine.join().unwrap().unwrap_err().kind(), io::ErrorKind::BrokenPipe);
}

#[test]
fn jumbled_lines_get_one_done_for_each_go() {
    let commands = ["pos", "level", "go", "set-param", "stop", "ponder-hit", "ping"];
    let pos = format!(" pos={START}");
    let parts = [
        &*pos,
        " moves=",
        " time=",
        " inc=",
        " depth=",
        " nodes=",
        " ponder ",
        " name=variant",
        " value=",
        "russian",
        "0",
        "1e308",
        "-",
        "11-15",
        "x",
        "=",
        "é",
        "\0",
    ];
    let mut rng = Pcg64::seed_from_u64(1);
    let mut input = String::new();
    for _ in 0..2000 {
        input += &format!("{} ", commands.choose(&mut rng).unwrap());
        input.extend((0..4).map(|_| *parts.choose(&mut rng).unwrap()).chain(["\n"]));
    }
    let dones = answers(&input).iter().filter(|line| line.starts_with("done")).count();
    assert_eq!(dones, input.lines().filter(|line| line.starts_with("go")).count());
}

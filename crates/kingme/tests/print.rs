//! `kingme print`

mod command;

use std::fs;

use command::{kingme, refusal};
use kingme_drinks::Variations;
use kingme_print::{Paper, Printout};

#[test]
fn it_replaces_the_file_and_leaves_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.pdf");
    fs::write(&file, "an older board").unwrap();
    let run = kingme("print --output board.pdf").current_dir(&folder).assert();
    run.success().stdout("").stderr("");
    assert!(fs::read(file).unwrap() == Printout::default().pdf());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn each_option_reaches_the_printout() {
    let (usual, none) = (Printout::default(), Variations::default());
    let with = |variations| Printout { variations, ..usual };
    for (option, printout) in [
        ("--square-mm 67,5", Printout { square: "67.5".parse().unwrap(), ..usual }),
        ("--paper Letter", Printout { paper: Paper::Letter, ..usual }),
        ("--ink-saving", Printout { ink_saving: true, ..usual }),
        ("--alcohol-free", Printout { alcohol_free: true, ..usual }),
        ("--costly-crown", with(Variations { costly_crown: true, ..none })),
        ("--flying-kings", with(Variations { flying_kings: true, ..none })),
        ("--split-the-rest", with(Variations { split_the_rest: true, ..none })),
    ] {
        let run = kingme(&format!("print --output - {option}")).assert().success().stderr("");
        assert!(run.get_output().stdout == printout.pdf(), "{option}");
    }
}

#[test]
fn wrong_arguments_are_told_what_is_right() {
    for size in ["0", "-65", "121", "large"] {
        let message = refusal(&format!("print --output - --square-mm {size}"), 2);
        assert!(message.contains("millimeters from 20 to 120"), "{message}");
    }
    assert!(refusal("print --output - --paper a5", 2).contains("one of a4, letter, a3"));
    assert!(refusal("print", 2).contains("--output"));
}

#[test]
fn a_file_that_cannot_be_written_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let kept = folder.path().join("kept.pdf");
    fs::write(&kept, "kept").unwrap();
    let mut permissions = fs::metadata(&kept).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&kept, permissions).unwrap();

    for path in ["missing/board.pdf", ".", "kept.pdf"] {
        let run = kingme("print --output").arg(path).current_dir(&folder).assert().code(1);
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(message.starts_with(&format!("error: cannot write \"{path}\": ")), "{message}");
    }
    assert_eq!(fs::read_to_string(kept).unwrap(), "kept");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let (link, file) = (folder.path().join("link.pdf"), folder.path().join("board.pdf"));
    fs::write(&file, "").unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    kingme("print --output").arg(&link).assert().success();
    assert!(link.is_symlink() && fs::read(file).unwrap().starts_with(b"%PDF"));
}

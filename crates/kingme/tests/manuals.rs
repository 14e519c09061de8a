//! `kingme completions` and `kingme man`

mod command;

use command::{kingme, output, refusal};

#[test]
fn every_shell_completes_commands_and_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = output(&format!("completions {shell}"));
        assert!(script.contains("tablebase") && script.contains("split-the-rest"), "{shell}");
    }
}

#[test]
fn each_command_gets_a_man_page() {
    let folder = tempfile::tempdir().unwrap();
    kingme("man man/man1").current_dir(&folder).assert().success();
    let page = |name| std::fs::read_to_string(folder.path().join("man/man1").join(name)).unwrap();
    assert!(page("kingme.1").contains(r"kingme\-play(1)"));
    assert!(page("kingme-tablebase-build.1").contains(r"\-\-pieces"));
    assert!(refusal("man Cargo.toml", 1).starts_with("error: cannot write to \"Cargo.toml\": "));
}

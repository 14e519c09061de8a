//! What must hold of each parser on any input. A check panics if it does not.

use kingme_engine::TableStore;
use kingme_pdn::{Reader, Record};
use kingme_rules::{Position, Rules};

/// Gives some bytes to a parser.
pub type Check = fn(&[u8]);

/// Each parser's name, which is also that of its folder in `seeds`, and its check.
pub const CHECKS: [(&str, Check); 4] = [("fen", fen), ("move", moves), ("pdn", pdn), ("hub", hub)];

/// A position that is accepted has moves that can be listed, and is written so that it reads back.
fn fen(bytes: &[u8]) {
    for rules in Rules::ALL {
        match Position::from_fen(rules, &String::from_utf8_lossy(bytes)) {
            Ok(position) => {
                assert_eq!(Position::from_fen(rules, &position.fen()), Ok(position));
                assert_eq!(position.can_move(), !position.routes().is_empty());
            }
            Err(error) => assert_is_plain(&error.to_string()),
        }
    }
}

/// A FEN, and then a move on each line. One that is accepted is legal, and reads back as written.
fn moves(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (fen, moves) = text.split_once('\n').unwrap_or_default();
    for rules in Rules::ALL {
        let mut position = Position::from_fen(rules, fen).unwrap_or(Position::start(rules));
        for text in moves.lines() {
            match position.parse_move(text) {
                Ok(route) => {
                    assert!(position.legal_moves().contains(&route.as_move()));
                    assert_eq!(position.parse_move(&rules.write(&route)).as_ref(), Ok(&route));
                    position = position.play_unchecked(route.as_move());
                }
                Err(error) => assert_is_plain(&error.to_string()),
            }
        }
    }
}

/// Whatever is read, even of a bad game, is written so that it reads back the same.
fn pdn(bytes: &[u8]) {
    drop(Record::read(bytes));
    for game in Reader::new(bytes).flatten() {
        let import = game.map(Some).unwrap_or_else(|bad| {
            assert_is_plain(&bad.to_string());
            bad.partial.map(|part| *part)
        });
        if let Some(record) = import.map(|import| import.record) {
            let text = record.to_string();
            let again = Reader::new(text.as_bytes()).flatten().next().expect("it is a game");
            let again = again.unwrap_or_else(|bad| panic!("{bad}: {text}")).record;
            assert_eq!(again.to_string(), text);
            assert_eq!(positions(&again), positions(&record), "{text}");
        }
    }
}

fn positions(record: &Record) -> Vec<Position> {
    record.tree().walk().map(|id| *record.tree()[id].position()).collect()
}

/// After anything at all, the engine still answers, in lines of the protocol.
fn hub(bytes: &[u8]) {
    // These would have it read files, take a gigabyte or start 64 threads, as it is told.
    const COSTLY: [&str; 3] = ["evaluation", "hash", "threads"];
    let text = String::from_utf8_lossy(bytes);
    if COSTLY.iter().chain(&["quit"]).any(|word| text.contains(word)) {
        return;
    }
    let input = [b"set-param name=hash value=1\n", bytes, b"\nstop\nping\n"].concat();
    let mut output = Vec::new();
    kingme_hub::serve(&input[..], &mut output, TableStore::default()).expect("memory is readable");
    let output = String::from_utf8(output).expect("it writes UTF-8");
    assert!(output.ends_with("pong\n"), "{output}");
    output.lines().for_each(assert_is_plain);
}

/// A message may quote the input, but nothing that a terminal would obey.
fn assert_is_plain(message: &str) {
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}

//! Seeded random records, and random damage to them.

use kingme_pdn::{NodeId, Reader, Record, Tree, Verdict};
use kingme_rules::{Color, Position, Rules};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::{games, record};

/// Everything that means something to the reader.
const PIECES: [&str; 40] = [
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\"",
    "\\",
    "%",
    "$",
    "*",
    ".",
    "-",
    "x",
    ":",
    "/",
    "!",
    "?",
    " ",
    " ",
    "\n",
    "\r",
    "\n\n",
    "0",
    "1",
    "9",
    "1.",
    "1-0",
    "11-15",
    "c3",
    "K",
    "W",
    "Ж",
    "½",
    "“",
    "–",
    "word",
    "[Event \"a\"]",
    "/FEN \"W::\"/",
    "[GameType \"23,W,8,8,A0,0\"]",
];

fn text(rng: &mut Pcg64) -> String {
    (0..rng.random_range(0..40)).map(|_| *PIECES.choose(rng).unwrap()).collect()
}

/// Plays on from a node, and gives the last one.
fn grow(tree: &mut Tree, mut at: NodeId, plies: usize, rng: &mut Pcg64) -> NodeId {
    for _ in 0..plies {
        let Some(route) = tree[at].position().routes().choose(rng).cloned() else { break };
        at = tree.play(at, route).unwrap();
    }
    at
}

fn random_record(rules: Rules, edits: usize, rng: &mut Pcg64) -> Record {
    let mut opening = Tree::new(Position::start(rules));
    let start = grow(&mut opening, NodeId::START, *[0, 30, 31].choose(rng).unwrap(), rng);
    let mut tree = Tree::new(*opening[start].position());
    grow(&mut tree, NodeId::START, rng.random_range(0..=3 * edits), rng);
    for _ in 0..edits {
        let (id, other) = (tree.walk().choose(rng).unwrap(), tree.walk().choose(rng).unwrap());
        match rng.random_range(0..12) {
            0 => _ = tree.set_up(id, *tree[other].position()).unwrap(),
            1 if id != NodeId::START => tree.remove(id).unwrap(),
            2 => _ = tree.promote(id).unwrap(),
            3 | 4 => tree.notes_mut(id).unwrap().comment.push(&text(rng)),
            5 => {
                let annotation = format!("${}", rng.random_range(0..300)).parse().unwrap();
                tree.notes_mut(id).unwrap().annotations.push(annotation);
            }
            6 if tree[id].route().is_some() => {
                let marks = ["!", "?!", "(?)"].choose(rng).unwrap().parse().unwrap();
                tree.notes_mut(id).unwrap().annotations = vec![marks];
            }
            _ => _ = grow(&mut tree, id, 4, rng),
        }
    }
    let variations = tree.walk().flat_map(|id| tree[id].children().iter().skip(1).copied());
    if let Some(first) = variations.choose(rng) {
        tree.notes_mut(first).unwrap().intro.push(&text(rng));
    }
    let verdicts = [Verdict::Draw, Verdict::Win(Color::Black), Verdict::Win(Color::White)];
    let mut record = Record::new(tree, verdicts.get(rng.random_range(0..4)).copied());
    for name in ["Event", "Annotator"] {
        record.tags_mut().set(name, &text(rng)).unwrap();
    }
    record
}

#[test]
fn a_file_of_random_trees_comes_back_whole() {
    let mut rng = Pcg64::seed_from_u64(1);
    let records: Vec<Record> =
        Rules::ALL.repeat(60).into_iter().map(|rules| random_record(rules, 30, &mut rng)).collect();
    let read = games(records.iter().map(Record::to_string).collect::<String>());
    for (written, read) in records.iter().zip(&read) {
        let read = &read.as_ref().unwrap_or_else(|error| panic!("{error} in {written}")).record;
        assert_eq!(read.to_string(), written.to_string());
        assert!(read.tree() == written.tree(), "{written}");
        assert_eq!(read.verdict(), written.verdict());
        assert!(read.tags().iter().eq(written.tags().iter()), "{written}");
    }
    assert_eq!(read.len(), records.len());
}

#[test]
fn moves_are_wrapped_for_mail() {
    let (mut tree, mut rng) = (Tree::new(Position::start(Rules::Pool)), Pcg64::seed_from_u64(3));
    let end = grow(&mut tree, NodeId::START, 60, &mut rng);
    tree.notes_mut(end).unwrap().comment.push(&"a long note ".repeat(20));
    let text = Record::new(tree, None).to_string();
    assert!(text.lines().all(|line| line.len() <= 72), "{text}");
}

#[test]
fn damage_never_panics_and_whatever_is_read_can_be_written_and_read_again() {
    let mut rng = Pcg64::seed_from_u64(2);
    let files = Rules::ALL.repeat(4).into_iter().map(|rules| random_record(rules, 6, &mut rng));
    let files: Vec<String> = files.map(|record| record.to_string()).collect();
    let (mut good, mut bad) = (0, 0);
    for _ in 0..4_000 {
        let mut bytes = files.choose(&mut rng).unwrap().clone().into_bytes();
        for _ in 0..rng.random_range(1..5) {
            let at = rng.random_range(0..=bytes.len());
            let end = bytes.len().min(at + *[0, 0, 1, 8, 60].choose(&mut rng).unwrap());
            let piece = PIECES.choose(&mut rng).unwrap().as_bytes().to_vec();
            bytes.splice(at..end, if rng.random_ratio(1, 8) { vec![rng.random()] } else { piece });
        }
        drop(Record::read(&bytes));
        for game in Reader::new(&bytes[..]).flatten() {
            *if game.is_ok() { &mut good } else { &mut bad } += 1;
            let Some(import) = game.map_or_else(|bad| bad.partial.map(|part| *part), Some) else {
                continue;
            };
            let text = import.record.to_string();
            assert_eq!(record(&text).to_string(), text, "from {}", String::from_utf8_lossy(&bytes));
        }
    }
    assert!(good > 500 && bad > 500, "{good} good and {bad} bad games");
}

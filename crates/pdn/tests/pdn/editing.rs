//! Changing a tree.

use kingme_pdn::{Annotation, Comment, EditError, NodeId, Record, Tree};
use kingme_rules::{Position, Rules};

use crate::{moves, record};

fn play(tree: &mut Tree, at: NodeId, text: &str) -> Result<NodeId, EditError> {
    tree.play(at, tree[at].position().parse_move(text).unwrap())
}

#[test]
fn a_variation_is_added_annotated_promoted_and_removed() {
    let mut game = record("11-15 22-18");
    let tree = game.tree_mut();
    let side = play(tree, NodeId::START, "9-13").unwrap();
    assert_eq!(play(tree, NodeId::START, "9-13"), Ok(side));
    play(tree, side, "22-18").unwrap();
    let deep = play(tree, side, "21-17").unwrap();
    let notes = tree.notes_mut(deep).unwrap();
    notes.comment = "a\n{b}".into();
    notes.annotations = vec![Annotation::BLUNDER, Annotation::GOOD];
    assert_eq!(moves(&game), "1. 11-15 (1. 9-13 22-18 (1... 21-17?? $1 {a (b)})) 1... 22-18 *");

    let promoted = [(); 3].map(|()| game.tree_mut().promote(deep).unwrap());
    assert_eq!((promoted, game.tree().end()), ([true, true, false], deep));
    assert_eq!(moves(&game), "1. 9-13 (1. 11-15 22-18) 1... 21-17?? $1 {a (b)} (1... 22-18) *");

    game.tree_mut().remove(side).unwrap();
    assert_eq!(game.tree(), record("11-15 22-18").tree());
    play(game.tree_mut(), NodeId::START, "10-14").unwrap();
    assert_eq!(game.tree_mut().remove(deep), Err(EditError::NoSuchNode));
}

#[test]
fn an_edit_cannot_make_an_illegal_game() {
    let mut tree = record("11-15").tree().clone();
    let again = tree[tree.end()].route().unwrap().clone();
    assert_eq!(tree.play(tree.end(), again), Err(EditError::Illegal));
    assert_eq!(
        tree.set_up(tree.end(), Position::start(Rules::Russian)),
        Err(EditError::OtherRules)
    );
    assert_eq!(tree.remove(NodeId::START), Err(EditError::Start));
    assert_eq!(tree.promote(NodeId(99)), Err(EditError::NoSuchNode));
}

#[test]
fn edits_stop_at_what_can_be_read_back() {
    let start = Position::start(Rules::Pool);
    let (mut tree, mut at) = (Tree::new(start), NodeId::START);
    let rival = tree.set_up(at, start).and_then(|_| tree.set_up(at, start)).unwrap();
    at = tree.end();
    for _ in 0..Record::MOST_NESTING {
        at = tree.set_up(at, start).and_then(|_| tree.set_up(at, start)).unwrap();
    }
    let last = tree.set_up(at, start).unwrap();
    let before = tree.clone();
    assert_eq!(tree.set_up(at, start), Err(EditError::TooDeep));
    assert_eq!(tree.promote(rival), Err(EditError::TooDeep));
    assert_eq!(&before, record(&Record::new(tree.clone(), None).to_string()).tree());

    let full = (0..Tree::MOST_MOVES).try_fold(last, |at, _| tree.set_up(at, start));
    assert_eq!((full, tree.walk().count()), (Err(EditError::TooLong), Tree::MOST_MOVES + 1));
    tree.remove(last).unwrap();
    assert!(tree.set_up(at, start).is_ok());
}

#[test]
fn play_after_the_last_move_repeats_it_as_a_variation() {
    let mut game = record("11-15 1-0");
    let tree = game.tree_mut();
    let twin = tree.repeat(tree.end()).unwrap();
    assert_eq!(tree.repeat(tree.end()), Ok(twin));
    assert_eq!(tree.repeat(NodeId::START), Err(EditError::NoMove));
    play(tree, twin, "22-18").unwrap();
    assert_eq!(moves(&game), "1. 11-15 (1. 11-15 22-18) 1-0");
    assert_eq!(record(&game.to_string()).tree(), game.tree());
}

#[test]
fn a_comments_words_and_commands_are_edited_apart() {
    let mut comment = Comment::from("good [%clk 0:01:00] move [%eval 1.00] [%open");
    assert_eq!(comment.words(), "good move [%open");
    comment.set_words("100 [%sure]");
    assert_eq!(comment.words(), "100 [ %sure]");
    comment.set_words("bad");
    comment.set_command("eval", "-2.00");
    assert_eq!(comment.as_str(), "bad [%clk 0:01:00] [%eval -2.00]");
}

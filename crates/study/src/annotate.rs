//! A review, written into a record.
//!
//! A review's remark ends with `[%review MARK LINE WORDS]`: the mark and the variation that it added, or `-` where one was
//! there already, and its own length. So it can be told from a person's notes, and taken out again.

use std::iter::successors;

use kingme_engine::Score;
use kingme_pdn::{Comment, EditError, NodeId, Record, Tree};

use crate::{Departure, Mistake, Review};

/// A comment as what a person has said, and what a review has.
pub fn split_comment(comment: &Comment) -> (Comment, Comment) {
    let (text, span) = (comment.as_str(), comment.review_span().unwrap_or_default());
    ([&text[..span.start], &text[span.end..]].concat().as_str().into(), text[span].into())
}

/// Takes a written review's remarks, marks and variations out of a record.
pub fn remove_review(record: &mut Record) -> Result<(), EditError> {
    let main_line = Vec::from_iter(record.tree().main_line());
    main_line.into_iter().try_for_each(|id| unmark(record.tree_mut(), id))
}

impl Review {
    /// Writes what has been judged into the record whose [`line`](Record::line) it is: each move's
    /// `[%eval]` for the first mover, and for a mistake its mark, its reason, and the better move as a
    /// variation. A person's comments, marks and variations stay, and an earlier review is replaced.
    pub fn annotate(&self, record: &mut Record) -> Result<(), EditError> {
        if record.line() != *self.line() {
            return Err(EditError::NoSuchNode);
        }
        let (first_mover, losing_move) =
            (record.rules().first_mover(), self.losing_move(record.verdict()));
        let mut tree = record.tree().clone();
        let main_line: Vec<NodeId> = tree.main_line().collect();
        let nodes = &main_line[main_line.len() - self.line().routes().len()..];
        let departure = Departure::of(self.line()).filter(|it| it.instead.is_some());
        for (index, (&id, reviewed)) in nodes.iter().zip(self.moves()).enumerate() {
            unmark(&mut tree, id)?;
            if let Some(mistake) = &reviewed.mistake {
                mark(&mut tree, id, mistake, losing_move == Some(index))?;
            } else if let Some(praise) = &reviewed.praise {
                remark(&mut tree, id, &format!("It {praise}."), "-", "-")?;
            } else if departure.as_ref().is_some_and(|it| it.ply == index) {
                remark(&mut tree, id, "It leaves the book.", "-", "-")?;
            }
            tree.notes_mut(id)?.comment.set_command("eval", &eval(reviewed.score_of(first_mover)));
        }
        *record.tree_mut() = tree;
        Ok(())
    }
}

fn mark(
    tree: &mut Tree,
    id: NodeId,
    mistake: &Mistake,
    lost_the_game: bool,
) -> Result<(), EditError> {
    let (parent, rules) =
        (tree[id].parent().ok_or(EditError::NoMove)?, tree[id].position().rules());
    // A variation of somebody's that begins with the better move is left as it is.
    let (known, first) =
        (tree[parent].children().len(), tree.play(parent, mistake.better[0].clone())?);
    let is_new = tree[parent].children().len() > known;
    if is_new {
        mistake.better[1..].iter().try_fold(first, |at, route| tree.play(at, route.clone()))?;
    }
    let line = if is_new { name_of(tree, first) } else { "-".into() };

    let subject = if lost_the_game { "The losing move. It" } else { "It" };
    let words =
        format!("{subject} {}. {} was better.", mistake.reason, rules.write(&mistake.better[0]));
    let notes = tree.notes_mut(id)?;
    let is_unmarked = notes.annotations.iter().all(|other| other.symbol().is_none());
    let annotation = is_unmarked.then(|| mistake.severity.annotation());
    let mark = annotation.as_ref().map_or("-".into(), ToString::to_string);
    notes.annotations.splice(..0, annotation);
    remark(tree, id, &words, &mark, &line)
}

fn remark(
    tree: &mut Tree,
    id: NodeId,
    words: &str,
    mark: &str,
    line: &str,
) -> Result<(), EditError> {
    let notes = tree.notes_mut(id)?;
    // An older kingme wrote its remark with no command after it.
    notes.comment = notes.comment.as_str().replace(words, "").as_str().into();
    notes.comment.push(&format!("{words} [%review {mark} {line} {}]", words.split(' ').count()));
    Ok(())
}

/// Takes an earlier review off a move. A mark or a variation that has been changed since is a person's.
fn unmark(tree: &mut Tree, id: NodeId) -> Result<(), EditError> {
    let (own, review) = split_comment(&tree[id].notes().comment);
    let [mark, line, _] =
        Vec::from_iter(review.command("review").unwrap_or_default().split(' '))[..]
    else {
        return Ok(());
    };
    let notes = tree.notes_mut(id)?;
    notes.comment = own;
    notes.annotations.retain(|annotation| annotation.to_string() != mark);
    let variations = tree[id].parent().map_or(&[][..], |parent| &tree[parent].children()[1..]);
    let is_untouched = |first| {
        from(tree, first)
            .all(|id| tree[id].children().len() < 2 && *tree[id].notes() == Default::default())
    };
    match variations
        .iter()
        .copied()
        .find(|&first| name_of(tree, first) == line && is_untouched(first))
    {
        Some(added) => tree.remove(added),
        None => Ok(()),
    }
}

/// A variation by its first move and its length: `11-15/3`.
fn name_of(tree: &Tree, first: NodeId) -> String {
    let (rules, route) = (tree[first].position().rules(), tree[first].route());
    format!(
        "{}/{}",
        route.map(|route| rules.write(route)).unwrap_or_default(),
        from(tree, first).count()
    )
}

fn from(tree: &Tree, first: NodeId) -> impl Iterator<Item = NodeId> {
    successors(Some(first), |&id| tree[id].children().first().copied())
}

/// As chess programs write it: men, or `#` and the winner's moves.
fn eval(score: Score) -> String {
    match score.plies_to_end() {
        Some(plies) if score < Score::DRAW => format!("#-{}", plies.div_ceil(2)),
        Some(plies) => format!("#{}", plies.div_ceil(2)),
        None => format!("{:.2}", score.men()),
    }
}

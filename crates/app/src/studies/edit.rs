//! What each edit does to a record.

use kingme_pdn::{Annotation, Comment, EditError, NodeId, Record, Tags, Tree, Verdict};
use kingme_study::{Review, split_comment};

use super::protocol::{Details, Edit};
use super::{Sheet, read};
use crate::error::ApiError;

impl Edit {
    pub(crate) fn is_of_whole_study(&self) -> bool {
        matches!(self, Edit::Describe { .. } | Edit::SetRules { .. } | Edit::KeepReview)
    }

    /// The record after the edit, as it will read from its sheet, and the index of the node to show.
    pub(crate) fn apply(
        self,
        mut record: Record,
        index: usize,
        review: &Review,
    ) -> Result<(Record, Sheet, usize), ApiError> {
        let node = record.tree().walk().nth(index).ok_or(EditError::NoSuchNode)?;
        let shown = self.change(&mut record, node, review)?;
        let index = record.tree().walk().position(|id| id == shown).unwrap_or(0);
        let too_much = |cause: String| ApiError::bad(format!("That does not fit: {cause}"));
        let sheet = Sheet::new(&record).map_err(|cause| too_much(cause.to_string()))?;
        // Nothing is stored that would not open again.
        Ok((read(&sheet.pdn, record.rules()).map_err(too_much)?, sheet, index))
    }

    fn change(
        self,
        record: &mut Record,
        node: NodeId,
        review: &Review,
    ) -> Result<NodeId, ApiError> {
        match self {
            Edit::Play { r#move, variation } => {
                return play(record, node, &r#move, variation == Some(true));
            }
            Edit::Comment { text } => {
                set_own_words(&mut record.tree_mut().notes_mut(node)?.comment, &text);
            }
            Edit::Mark { mark } => set_mark(record.tree_mut(), node, &mark)?,
            Edit::Promote => while record.tree_mut().promote(node)? {},
            Edit::Remove => {
                let parent = record.tree()[node].parent().unwrap_or(node);
                record.tree_mut().remove(node)?;
                return Ok(parent);
            }
            Edit::Describe { details } => describe(record, details)?,
            Edit::SetRules { rules } => {
                let rules = rules.parse().map_err(ApiError::bad)?;
                if rules != record.rules() {
                    kingme_study::remove_review(record)?;
                }
                let other = record.under(rules);
                *record = other.map_err(|bad| ApiError::RefusedByRules(bad.to_string()))?;
                return Ok(NodeId::START);
            }
            Edit::KeepReview => {
                if !review.is_complete() {
                    return Err(ApiError::NotNow("Review the game first"));
                }
                review.annotate(record)?;
            }
        }
        Ok(node)
    }
}

/// What is tried after a finished game's last move is analysis, and must not pass for the game.
fn play(
    record: &mut Record,
    mut node: NodeId,
    text: &str,
    as_variation: bool,
) -> Result<NodeId, ApiError> {
    let is_finished = as_variation || record.verdict().is_some();
    let tree = record.tree_mut();
    let route = tree[node].position().parse_move(text)?;
    if is_finished && node == tree.end() && tree[node].route().is_some() {
        node = tree.repeat(node)?;
    }
    Ok(tree.play(node, route)?)
}

fn set_own_words(comment: &mut Comment, words: &str) {
    let review;
    (*comment, review) = split_comment(comment);
    comment.set_words(words);
    comment.push(review.as_str());
}

/// Numbered annotations, which the page cannot show, stay as they are.
fn set_mark(tree: &mut Tree, node: NodeId, mark: &str) -> Result<(), ApiError> {
    let mark = match mark {
        "" => None,
        "*" => Some(Annotation::FORCED),
        "!" | "?" | "!!" | "??" | "!?" | "?!" => mark.parse().ok(),
        _ => return Err(ApiError::bad("A mark is !, ?, !!, ??, !?, ?!, * or nothing")),
    };
    let annotations = &mut tree.notes_mut(node)?.annotations;
    annotations.retain(|other| other.symbol().is_none());
    annotations.splice(..0, mark);
    Ok(())
}

fn describe(record: &mut Record, details: Details) -> Result<(), ApiError> {
    let Details { black, white, event, date, result } = details;
    for (name, value) in [("Black", black), ("White", white), ("Event", event), ("Date", date)] {
        value.iter().try_for_each(|value| set_tag(record.tags_mut(), name, value))?;
    }
    if let Some(result) = result {
        let verdict = Verdict::read(&result, record.rules());
        record.set_verdict(verdict.ok_or(ApiError::bad("A result is 1-0, 0-1, 1/2-1/2 or *"))?);
    }
    Ok(())
}

fn set_tag(tags: &mut Tags, name: &str, value: &str) -> Result<(), ApiError> {
    tags.remove(name);
    if value.trim().is_empty() { Ok(()) } else { tags.set(name, value).map_err(ApiError::bad) }
}

//! A review, written into a record.

use kingme_engine::Score;
use kingme_pdn::{EditError, NodeId, Record, Tree};

use crate::{Mistake, Review};

impl Review {
    /// Writes what has been judged into the record whose [`line`](Record::line) it is: each move's
    /// `[%eval]` for the first mover, and for a mistake its mark, its reason, and the better move as a
    /// variation. What the record says already stays, and doing it twice adds nothing.
    pub fn annotate(&self, record: &mut Record) -> Result<(), EditError> {
        if record.line() != *self.line() {
            return Err(EditError::NoSuchNode);
        }
        let (first_mover, losing_move) =
            (record.rules().first_mover(), self.losing_move(record.verdict()));
        let mut tree = record.tree().clone();
        let main_line: Vec<NodeId> = tree.main_line().collect();
        let nodes = &main_line[main_line.len() - self.line().routes().len()..];
        for (index, (&id, reviewed)) in nodes.iter().zip(self.moves()).enumerate() {
            if let Some(mistake) = &reviewed.mistake {
                mark(&mut tree, id, mistake, losing_move == Some(index))?;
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
    let parent = tree[id].parent().ok_or(EditError::NoMove)?;
    mistake.better.iter().try_fold(parent, |at, route| tree.play(at, route.clone()))?;

    let rules = tree[id].position().rules();
    let subject = if lost_the_game { "The losing move. It" } else { "It" };
    let better = rules.write(&mistake.better[0]);
    let remark = format!("{subject} {}. {better} was better.", mistake.reason);
    let (notes, annotation) = (tree.notes_mut(id)?, mistake.severity.annotation());
    if notes.annotations.iter().all(|other| other.glyph() != annotation.glyph()) {
        notes.annotations.push(annotation);
    }
    if !notes.comment.as_str().contains(&remark) {
        notes.comment.push(&remark);
    }
    Ok(())
}

/// As chess programs write it: men, or `#` and the winner's moves.
fn eval(score: Score) -> String {
    match score.plies_to_end() {
        Some(plies) if score < Score::DRAW => format!("#-{}", plies.div_ceil(2)),
        Some(plies) => format!("#{}", plies.div_ceil(2)),
        None => format!("{:.2}", score.men()),
    }
}

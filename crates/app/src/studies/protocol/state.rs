use std::collections::HashMap;

use kingme_pdn::{Annotation, Node, NodeId, Record};
use kingme_rules::ClubRules;
use kingme_study::split_comment;
use serde::Serialize;
use utoipa::ToSchema;

use crate::id::PersonId;
use crate::studies::Stored;
use crate::views::Side;
use crate::views::{RouteView, board, labels};

/// A study with all its moves.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct StudyState {
    /// Null for a board that has not been saved.
    id: Option<String>,
    /// The number of edits so far. The next edit quotes it.
    version: u32,
    /// Whether you may edit it.
    yours: bool,
    /// Whether its main line is as it came from a file or a game.
    imported: bool,
    rules: &'static str,
    /// Such as "Pool Checkers".
    title: &'static str,
    club_rules: bool,
    first_mover: Side,
    /// The names of squares 1 to 32.
    labels: &'static [String],
    heading: Heading,
    /// The start, and then each node before those that follow it. So the main line comes first.
    nodes: Vec<NodeView>,
    /// The index of the node that an edit has led to, and otherwise 0.
    focus: usize,
}

/// Who played, where and when. What is not known is empty, and each part is cut to 100 characters.
#[derive(PartialEq, Eq, Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Heading {
    pub(crate) black: String,
    pub(crate) white: String,
    pub(crate) event: String,
    pub(crate) date: String,
    /// `1-0` if the first mover won, `0-1`, `1/2-1/2`, `*`, or some tournament's own scoring.
    pub(crate) result: String,
}

/// A position in a study, and the move that led to it.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NodeView {
    parent: Option<usize>,
    /// The next move of its line, then the variations that replace that.
    children: Vec<usize>,
    /// Null at the start, and where the pieces were set up anew.
    route: Option<RouteView>,
    /// The move's number: `12.`, or `12...` for a reply.
    number: String,
    /// Such as `!?`.
    mark: String,
    /// What is said before the move.
    intro: String,
    /// What a person has said of the move or, if nothing, what a review has.
    comment: String,
    /// What a review has.
    review: String,
    fen: String,
    board: String,
    turn: Side,
}

impl StudyState {
    pub(crate) fn new(stored: &Stored, record: &Record, visitor: Option<PersonId>) -> StudyState {
        StudyState {
            id: Some(stored.id.to_string()),
            version: stored.version,
            yours: visitor == Some(stored.owner),
            imported: stored.is_imported,
            ..StudyState::unsaved(record)
        }
    }

    pub(crate) fn unsaved(record: &Record) -> StudyState {
        let (tree, rules) = (record.tree(), record.rules());
        let index: HashMap<NodeId, usize> = tree.walk().zip(0..).collect();
        let view = |node: &Node| {
            let (parent, notes) = (node.parent().map(|id| &tree[id]), node.notes());
            let (own, review) = split_comment(&notes.comment);
            let (own, review) = (own.words(), review.words());
            NodeView {
                parent: node.parent().map(|id| index[&id]),
                children: node.children().iter().map(|id| index[id]).collect(),
                route: parent
                    .zip(node.route())
                    .map(|(it, route)| RouteView::new(it.position(), route)),
                number: parent.map(Node::next_number).unwrap_or_default(),
                mark: notes
                    .annotations
                    .iter()
                    .filter_map(Annotation::symbol)
                    .collect::<Vec<_>>()
                    .join(" "),
                intro: notes.intro.words(),
                comment: if own.is_empty() { review.clone() } else { own },
                review,
                fen: node.position().fen(),
                board: board(node.position()),
                turn: node.position().turn().into(),
            }
        };
        StudyState {
            id: None,
            version: 0,
            yours: false,
            imported: false,
            rules: rules.name(),
            title: rules.title(),
            club_rules: record.tags().club_rules() != Ok(ClubRules::Off),
            first_mover: rules.first_mover().into(),
            labels: labels(rules),
            heading: Heading::of(record),
            nodes: tree.walk().map(|id| view(&tree[id])).collect(),
            focus: 0,
        }
    }

    pub(crate) fn focused_on(self, focus: usize) -> StudyState {
        StudyState { focus, ..self }
    }
}

impl Heading {
    pub(crate) fn of(record: &Record) -> Heading {
        const LONGEST: usize = 100;
        let shown = |text: &str| text.chars().take(LONGEST).collect();
        let tag = |name| {
            let is_known = |value: &&str| value.contains(|c| !"?.- ".contains(c));
            shown(record.tags().get(name).filter(is_known).unwrap_or_default())
        };
        Heading {
            black: tag("Black"),
            white: tag("White"),
            event: tag("Event"),
            date: tag("Date"),
            result: shown(record.result()),
        }
    }
}

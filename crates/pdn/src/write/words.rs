use super::WIDTH;
use crate::text::printable;
use crate::{Comment, NodeId, Tree};

/// A tree's moves, variations and notes, in the pieces between which a line may break.
pub(super) fn of(tree: &Tree) -> Vec<String> {
    let mut words = Words {
        tree,
        done: Vec::new(),
        comment: Comment::default(),
        opened: false,
        numbered: true,
    };
    words.node(NodeId::START);
    let mut tasks = vec![Task::After(NodeId::START)];
    while let Some(task) = tasks.pop() {
        match task {
            Task::After(id) => {
                let [next, variations @ ..] = tree[id].children() else { continue };
                words.node(*next);
                tasks.push(Task::After(*next));
                for &first in variations.iter().rev() {
                    tasks.extend([Task::Close, Task::After(first), Task::Open(first)]);
                }
            }
            Task::Open(first) => {
                words.open();
                words.node(first);
            }
            Task::Close => words.close(),
        }
    }
    words.end_comment();
    words.done
}

/// What is still to be written.
enum Task {
    /// All that follows a node.
    After(NodeId),
    /// A bracket, and a variation's first move.
    Open(NodeId),
    Close,
}

struct Words<'a> {
    tree: &'a Tree,
    done: Vec<String>,
    /// Held back, so that two comments in a row become one, as they would when read.
    comment: Comment,
    /// Whether the next word begins with a bracket.
    opened: bool,
    /// Whether the next move needs its number even if it is a reply.
    numbered: bool,
}

impl Words<'_> {
    fn node(&mut self, id: NodeId) {
        let node = &self.tree[id];
        let (notes, rules) = (node.notes(), node.position().rules());
        let mut annotations = notes.annotations.iter().peekable();
        self.comment.push(notes.intro.as_str());
        if let Some(parent) = node.parent().map(|parent| &self.tree[parent]) {
            self.end_comment();
            let word = match node.route() {
                None => format!("/FEN \"{}\"/", node.position().fen_in(rules.notation())),
                Some(route) => {
                    let numbered = self.numbered || parent.position().turn() == rules.first_mover();
                    let number = if numbered { parent.next_number() + " " } else { String::new() };
                    let marks = annotations.next_if(|first| first.marks().is_some());
                    number
                        + &rules.write(route)
                        + marks.and_then(|first| first.marks()).unwrap_or("")
                }
            };
            self.push(word);
        }
        // PDN allows one set of marks, and only on a move.
        annotations.for_each(|annotation| self.push(format!("${}", annotation.glyph())));
        self.comment.push(notes.comment.as_str());
        self.numbered = node.route().is_none();
    }

    fn open(&mut self) {
        self.end_comment();
        (self.opened, self.numbered) = (true, true);
    }

    fn close(&mut self) {
        self.end_comment();
        match self.done.last_mut() {
            Some(last) if last.len() < WIDTH => last.push(')'),
            _ => self.done.push(")".into()),
        }
        self.numbered = true;
    }

    /// A comment that fits on a line stays in one piece.
    fn end_comment(&mut self) {
        if self.comment.as_str().is_empty() {
            return;
        }
        let comment = Comment::from(&*printable(std::mem::take(&mut self.comment).as_str()));
        // A review's words stand apart from a person's.
        let (own, review) =
            comment.as_str().split_at(comment.review_span().map_or(0, |span| span.start));
        for text in [own, review]
            .into_iter()
            .filter(|part| !part.is_empty())
            .map(|part| format!("{{{}}}", part.trim()))
        {
            if text.len() < WIDTH {
                self.push(text);
            } else {
                text.split(' ').for_each(|word| self.push(word.into()));
            }
        }
        self.numbered = true;
    }

    fn push(&mut self, word: String) {
        self.done.push(if std::mem::take(&mut self.opened) { format!("({word}") } else { word });
    }
}

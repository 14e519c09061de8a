use kingme_rules::{Line, Rules};

use crate::game_type::{Claim, GameType};
use crate::input::Window;
use crate::meaning::Attempt;
use crate::syntax::{Sheet, scan};
use crate::verdict::{Score, written};
use crate::{BadMove, Cause, NodeId, PdnError, Tags, Tree, Verdict, Warning};

/// One game: its tags, its tree of legal moves and its result. It prints as PDN.
///
/// ```
/// use kingme_pdn::{Record, Verdict};
/// use kingme_rules::{Line, Position, Rules};
///
/// let mut line = Line::new(Position::start(Rules::Pool));
/// line.play(line.position().parse_move("11-15")?)?;
/// let text = Record::new(line.clone(), Some(Verdict::Draw)).to_string();
/// assert!(text.ends_with("1. 11-15 1/2-1/2\n"));
/// assert_eq!(Record::read(text.as_bytes())?.line(), line);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) tags: Tags,
    pub(crate) tree: Tree,
    pub(crate) result: GameResult,
    pub(crate) warnings: Vec<Warning>,
}

/// What the `Result` tag says.
#[derive(Clone, Debug)]
pub(crate) enum GameResult {
    Usual(Option<Verdict>),
    /// A double forfeit, or some tournament's own scoring, as it was written.
    Other(String),
}

impl Record {
    /// The most text that one game may take up when it is read.
    pub const MOST_BYTES: usize = 1 << 20;
    /// How deep variations may nest.
    pub const MOST_NESTING: usize = 100;

    /// A record of a [`Line`] or a [`Tree`], with no tags yet. An unfinished game has no `verdict`.
    pub fn new(moves: impl Into<Tree>, verdict: Option<Verdict>) -> Record {
        Record {
            tags: Tags::default(),
            tree: moves.into(),
            result: GameResult::Usual(verdict),
            warnings: Vec::new(),
        }
    }

    /// The rules by which its moves are legal.
    pub fn rules(&self) -> Rules {
        self.tree[NodeId::START].position().rules()
    }

    /// The same game under other rules, or the first of its moves that they do not allow. Where the other color moves
    /// first, the board is turned round, so the same player still does.
    pub fn under(&self, rules: Rules) -> Result<Record, Box<BadMove>> {
        let turns = rules.first_mover() != self.rules().first_mover();
        let mut tags = self.tags.clone();
        if turns {
            tags.swap_players();
        }
        let result = match self.result.clone() {
            GameResult::Usual(Some(Verdict::Win(winner))) if turns => {
                GameResult::Usual(Some(Verdict::Win(!winner)))
            }
            result => result,
        };
        Ok(Record {
            tags,
            tree: self.tree.carried_over(rules, turns)?,
            result,
            warnings: Vec::new(),
        })
    }

    /// What was doubtful in the text that it was read from, in order.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The moves, variations and notes.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The moves, variations and notes, to change.
    pub fn tree_mut(&mut self) -> &mut Tree {
        &mut self.tree
    }

    /// Replays the main line: all of it, unless the pieces are set up anew on the way.
    pub fn line(&self) -> Line {
        let club = self.tags.club_rules().unwrap_or_default();
        self.tree.line_to(self.tree.end(), club).expect("the main line ends in the tree")
    }

    /// The moves of the main line, both sides' together.
    pub fn plies(&self) -> usize {
        self.tree.main_line().filter_map(|id| self.tree[id].route()).count()
    }

    /// The result, if the game was won or drawn.
    pub fn verdict(&self) -> Option<Verdict> {
        match self.result {
            GameResult::Usual(verdict) => verdict,
            GameResult::Other(_) => None,
        }
    }

    /// The result as it is written: `1-0` if the first mover won, `0-1`, `1/2-1/2`, `*`, or some
    /// tournament's own scoring.
    pub fn result(&self) -> &str {
        match &self.result {
            GameResult::Usual(verdict) => written(*verdict, self.rules()),
            GameResult::Other(text) => text,
        }
    }

    /// Changes the result.
    pub fn set_verdict(&mut self, verdict: Option<Verdict>) {
        self.result = GameResult::Usual(verdict);
    }

    /// The tags, but for those that the tree and the verdict stand for.
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// The tags, to change.
    pub fn tags_mut(&mut self) -> &mut Tags {
        &mut self.tags
    }

    /// The comment that follows so many moves of the main line.
    pub fn comment(&self, plies: usize) -> Option<&str> {
        let comment = self.tree[self.after(plies)?].notes().comment.as_str();
        Some(comment).filter(|comment| !comment.is_empty())
    }

    /// Adds to the comment that follows so many moves, or the last move if there are fewer.
    pub fn add_comment(&mut self, plies: usize, text: &str) {
        let id = self.after(plies).unwrap_or_else(|| self.tree.end());
        self.tree.notes_at(id).comment.push(text);
    }

    /// The move that follows so many, as the record writes it with its number: `12... 22-18`.
    pub fn numbered_move(&self, plies: usize) -> Option<String> {
        let node = &self.tree[self.after(plies + 1)?];
        let number = self.tree[node.parent()?].next_number();
        Some(format!("{number} {}", self.rules().write(node.route()?)))
    }

    /// The node that so many moves of the main line lead to.
    fn after(&self, plies: usize) -> Option<NodeId> {
        let is_set_up = |&id: &NodeId| id != NodeId::START && self.tree[id].route().is_none();
        self.tree.main_line().filter(|id| !is_set_up(id)).nth(plies)
    }

    /// Reads a file of one game, played through from one position.
    ///
    /// The rules are pool's unless a tag says otherwise: a [`Reader`](crate::Reader) infers them,
    /// and this does not. A game in unified notation comes back in the usual colors, its players'
    /// tags too.
    pub fn read(bytes: &[u8]) -> Result<Record, PdnError> {
        Record::read_under(bytes, |_, stated| Ok(stated.unwrap_or_default()))
    }

    /// Reads as [`read`](Record::read) does, under the rules that `choose` gives. It is shown the
    /// tags, and the rules that they state if they state any.
    pub fn read_under<E: From<PdnError>>(
        bytes: &[u8],
        choose: impl FnOnce(&Tags, Option<Rules>) -> Result<Rules, E>,
    ) -> Result<Record, E> {
        let window = whole_file(bytes).map_err(PdnError::from)?;
        let sheet = only_game(&window)?;
        let game_type = GameType::of(&sheet.tags);
        if let Claim::Doubtful(error) | Claim::Unsupported(error) = game_type.claim {
            return Err(error.into());
        }
        let rules = choose(&sheet.tags, game_type.named.first().copied())?;
        let attempt = Attempt::under(rules, &sheet, &game_type);
        Ok(attempt.finish(sheet).map_err(|failure| failure.0)?)
    }
}

fn whole_file(bytes: &[u8]) -> Result<Window<&[u8]>, Cause> {
    if bytes.len() > Record::MOST_BYTES {
        return Err(Cause::TooLarge);
    }
    let mut window = Window::new(bytes);
    // Bytes in memory fail in no other way.
    window.fill().map_err(|_| Cause::NotText)?;
    if window.has_more() { Err(Cause::TooLarge) } else { Ok(window) }
}

fn only_game<'a>(window: &'a Window<&[u8]>) -> Result<Sheet<'a>, PdnError> {
    let (text, origin) = window.ahead();
    let (sheet, used) = scan(text, origin);
    let sheet = sheet.ok_or(Cause::NoGame)?;
    if let (Some(second), _) = scan(&text[used..], sheet.place(used)) {
        return Err(sheet.fault.unwrap_or(Cause::SecondGame.at(second.place(second.start))));
    }
    let moves = sheet.after_start();
    if let Some(set_up) = moves.iter().find(|entry| entry.is_set_up()) {
        return Err(Cause::SetUpAnew.at(sheet.place(set_up.offset)));
    }
    sheet.tags.parse("Result", "1-0, 0-1, 1/2-1/2 or *", Score::read)?;
    Ok(sheet)
}

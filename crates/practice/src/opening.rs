//! Openings that have names, and drilling them against the book. `docs/book.md` has the names' sources.

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use kingme_engine::{Book, TableStore};
use kingme_rules::{Color, Line, Position, Route, Rules};
use kingme_study::{Mistake, Outlook};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::attempt::{awaits_reply, play, replay};
use crate::{Attempt, Error, Explanation, Judgement, Stage};

/// A move within so many men of the book's best is right.
const SLACK: f64 = 0.1;
/// A drill goes so far past the moves that give the opening its name, if the book does.
const PLIES_BEYOND: usize = 10;
/// For a move that the book does not have.
const NODES: u64 = 300_000;

const FILES: [(Rules, &str); 2] = [
    (Rules::Pool, include_str!("../openings/pool.tsv")),
    (Rules::English, include_str!("../openings/english.tsv")),
];

static ALL: LazyLock<Vec<Opening>> = LazyLock::new(|| {
    let read = |rules, line: &'static str| {
        let mut fields = line.split('\t');
        let (name, moves) = (fields.next()?, Vec::from_iter(fields.next()?.split(' ')));
        Some(Opening { name, line: replay(Position::start(rules), &moves).ok()? })
    };
    let all =
        FILES.iter().flat_map(|&(rules, file)| file.lines().map(move |line| read(rules, line)));
    all.collect::<Option<_>>().expect("a test reads every opening")
});

/// An opening with a name.
#[derive(Debug, PartialEq, Eq)]
pub struct Opening {
    /// Such as "Single Corner".
    pub name: &'static str,
    /// The moves that make it.
    pub line: Line,
}

impl Opening {
    /// A rule set's, by name.
    pub fn all(rules: Rules) -> impl Iterator<Item = &'static Opening> {
        ALL.iter().filter(move |it| it.line.position().rules() == rules)
    }

    /// The one with this name.
    pub fn named(rules: Rules, name: &str) -> Option<&'static Opening> {
        Opening::all(rules).find(|it| it.name == name)
    }

    /// The one that this position is, in whatever order its moves were made.
    pub fn at(position: &Position) -> Option<&'static Opening> {
        ALL.iter().find(|it| it.line.position() == position)
    }

    /// A word for a move that the book values at so many men, beside the best.
    pub fn verdict(men: f64, best: f64) -> &'static str {
        match best - men {
            ..0.005 => "best",
            ..=SLACK => "good",
            ..0.25 => "playable",
            _ if men > -0.6 => "weak",
            _ => "losing",
        }
    }

    /// Plays both sides' moves from this side's first turn, and then a reply, which is drawn by lot.
    pub fn drill(
        &self,
        side: Color,
        moves: &[impl AsRef<str>],
        seed: u64,
        stop: &AtomicBool,
    ) -> Result<Attempt, Error> {
        let waits = usize::from(self.line.positions()[0].turn() != side);
        let line = replay(self.line.positions()[waits], moves)?;
        let turns = (self.line.routes().len() + PLIES_BEYOND - waits).div_ceil(2);
        Ok(self.follow(line, turns, seed, stop))
    }

    /// Judges a line's last move and answers it, until the player has had so many turns.
    pub(crate) fn follow(
        &self,
        mut line: Line,
        turns: usize,
        seed: u64,
        stop: &AtomicBool,
    ) -> Attempt {
        let mut judgement = None;
        if awaits_reply(&line) {
            let (judged, explanation) = self.judge(&line, stop);
            judgement = Some(judged);
            if judged != Judgement::Right {
                let (stage, task) = match judged {
                    Judgement::LeavesTheBook => (Stage::Solved, "You have left the book"),
                    _ => (Stage::Failed, "The book has another move"),
                };
                return Attempt { line, judgement, stage, task: task.into(), explanation };
            }
            let reply =
                self.good_moves(line.position()).choose(&mut Pcg64::seed_from_u64(seed)).cloned();
            if let Some(reply) = reply.filter(|_| line.routes().len().div_ceil(2) < turns) {
                play(&mut line, reply);
            }
        }
        let hint =
            self.good_moves(line.position()).into_iter().next().filter(|_| !awaits_reply(&line));
        let task = match hint {
            None => "You know this line".into(),
            Some(_) if self.named_move(line.position()).is_some() => {
                format!("Play the opening: {}", self.name)
            }
            Some(_) => "Find the book’s move".into(),
        };
        let stage = hint.map_or(Stage::Solved, |hint| Stage::Playing { hint, moves_left: None });
        Attempt { line, judgement, stage, task, explanation: None }
    }

    fn judge(&self, line: &Line, stop: &AtomicBool) -> (Judgement, Option<Explanation>) {
        let ply = line.routes().len() - 1;
        let (position, tried) = (line.positions()[ply], &line.routes()[ply]);
        let good = self.good_moves(&position);
        let Some(best) = good.first() else { return (Judgement::LeavesTheBook, None) };
        if good.iter().any(|it| it.as_move() == tried.as_move()) {
            return (Judgement::Right, None);
        }
        if self.named_move(&position).is_some() {
            return (Judgement::OtherOpening, None);
        }
        let tables = TableStore::default();
        let search = |route| Outlook::after(&Line::new(position), route, NODES, &tables, stop);
        let (best, own) = (search(best), search(tried));
        let is_listed = book_moves(&position).any(|(route, _)| route.as_move() == tried.as_move());
        if !is_listed && best.score.men() - own.score.men() <= SLACK {
            return (Judgement::LeavesTheBook, None);
        }
        (
            Judgement::Weak,
            Mistake::between(&position, &best, &own, &tables, stop).map(Explanation::from),
        )
    }

    /// The best first.
    fn good_moves(&self, position: &Position) -> Vec<Route> {
        if let Some(route) = self.named_move(position) {
            return vec![route.clone()];
        }
        let mut moves = book_moves(position).peekable();
        let least = moves.peek().map_or(0.0, |(_, men)| men - SLACK);
        moves.filter(|&(_, men)| men >= least).map(|(route, _)| route).collect()
    }

    fn named_move(&self, position: &Position) -> Option<&Route> {
        self.line.routes().get(self.line.positions().iter().position(|it| it == position)?)
    }
}

fn book_moves(position: &Position) -> impl Iterator<Item = (Route, f64)> {
    let moves = Book::of(position.rules()).into_iter().flat_map(|book| book.moves(position));
    moves.filter_map(|(mv, score)| Some((position.route(mv)?, score.men())))
}

//! Shots to find: the built-in collections, which of them a player should get next, and their play.
//!
//! A puzzle's difficulty is its place in its collection, from 0 to 1, and a player's skill is the
//! difficulty at which they solve half.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use kingme_engine::{Score, TableStore};
use kingme_rules::{Color, Line, Position, Route, Rules};
use kingme_study::{Outlook, Shot, Theme, chances};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use crate::attempt::{awaits_reply, follow, play, replay};
use crate::{Attempt, Error, Judgement, Stage};

/// Two positions with no more squares than this that differ are the same problem.
const NEAR: u32 = 6;
/// How quickly the odds of solving fall with difficulty.
const SLOPE: f32 = 6.0;
/// A puzzle this far below a player's skill is solved seven times in ten.
const COMFORT: f32 = 0.15;
/// How far from the easiest puzzles a new player's skill is expected to lie.
const SPREAD: f32 = 0.35;
/// Lots are drawn among so many that fit best, so that one which is skipped does not come straight back.
const SHORTLIST: usize = 24;
/// For a move that leaves the solution.
const NODES: u64 = 1_500_000;

static POOL: LazyLock<Collection> =
    LazyLock::new(|| Collection::read(Rules::Pool, include_str!("../puzzles/pool.tsv")));
static ENGLISH: LazyLock<Collection> =
    LazyLock::new(|| Collection::read(Rules::English, include_str!("../puzzles/english.tsv")));

/// A position in which the side to move wins by a shot. It prints as its line in a collection: the
/// FEN, a tab, and the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    id: String,
    start: Position,
    shot: Shot,
}

impl Puzzle {
    /// The puzzle that a line of legal play solves, if that begins with a sacrifice and is a shot.
    pub fn new(start: Position, play: &[Route]) -> Option<Puzzle> {
        let shot = Shot::along(&start, play).filter(|_| !start.must_capture())?;
        let id = format!("{}-{:08x}", start.rules(), crc32fast::hash(start.fen().as_bytes()));
        Some(Puzzle { id, start, shot })
    }

    /// Reads a line of a collection.
    pub fn read(rules: Rules, line: &str) -> Option<Puzzle> {
        let (fen, solution) = line.split_once('\t')?;
        let start = Position::from_fen(rules, fen).ok()?;
        Puzzle::new(
            start,
            replay(start, &Vec::from_iter(solution.split_whitespace())).ok()?.routes(),
        )
    }

    /// Its name in addresses. That follows from its position, and so outlasts changes to a collection.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The position.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Both sides' moves, up to the player's last capture.
    pub fn solution(&self) -> &[Route] {
        &self.shot.play
    }

    /// The patterns that it shows.
    pub fn themes(&self) -> impl Iterator<Item = Theme> {
        Theme::ALL.into_iter().filter(|&theme| self.shows(theme))
    }

    /// Whether this is one of them.
    pub fn shows(&self, theme: Theme) -> bool {
        theme.is_in(&self.start, &self.shot)
    }

    /// Whether solving one gives the other away: they have nearly the same position, or the same
    /// first five plies, from whichever side they are seen.
    pub fn resembles(&self, other: &Puzzle) -> bool {
        let (this, that) = (self.as_black(), other.as_black());
        let differing = |side| {
            (this.pieces(side) | that.pieces(side)) - (this.pieces(side) & that.pieces(side))
        };
        (differing(Color::Black) | differing(Color::White)).len() <= NEAR
            || self.opening().eq(other.opening())
    }

    fn as_black(&self) -> Position {
        if self.start.turn() == Color::Black { self.start } else { self.start.turned() }
    }

    /// The squares of the first moves, as if Black made them.
    fn opening(&self) -> impl Iterator<Item = u8> {
        let squares = self.solution().iter().take(5).flat_map(Route::squares);
        let is_black = self.start.turn() == Color::Black;
        squares.map(move |square| if is_black { square } else { square.turned() }.number())
    }

    /// The rule sets that have a collection.
    pub const RULES: [Rules; 2] = [Rules::Pool, Rules::English];

    /// A rule set's puzzles, from easy to hard.
    pub fn collection(rules: Rules) -> &'static [Puzzle] {
        Collection::of(rules).map_or(&[], |it| &it.puzzles)
    }

    /// The same, each with its grade.
    pub fn graded(rules: Rules) -> impl Iterator<Item = (Grade, &'static Puzzle)> {
        let all = Puzzle::collection(rules);
        let grade = move |index: usize| Grade::ALL[index * Grade::ALL.len() / all.len()];
        all.iter().enumerate().map(move |(index, puzzle)| (grade(index), puzzle))
    }

    /// The built-in puzzle with this [`id`](Puzzle::id).
    pub fn with_id(id: &str) -> Option<&'static Puzzle> {
        let collection = Collection::of(id.split_once('-')?.0.parse().ok()?)?;
        collection.places.get(id).map(|&place| &collection.puzzles[place])
    }

    /// Some wanted puzzles that a player has not tried, in an order drawn by lot, that fit their `record`.
    /// That says of each that they have tried whether they solved it without help.
    pub fn fitting(
        rules: Rules,
        record: impl Fn(&Puzzle) -> Option<bool>,
        is_wanted: impl Fn(Grade, &Puzzle) -> bool,
        seed: u64,
    ) -> Vec<&'static Puzzle> {
        let (mut tried, mut new) = (Vec::new(), Vec::new());
        let count = Puzzle::collection(rules).len() as f32;
        for (index, (grade, puzzle)) in Puzzle::graded(rules).enumerate() {
            let difficulty = index as f32 / count;
            match record(puzzle) {
                Some(solved) => tried.push((difficulty, solved)),
                None if is_wanted(grade, puzzle) => new.push((difficulty, puzzle)),
                None => {}
            }
        }
        let aim = skill(&tried) - COMFORT;
        new.sort_by(|(a, _), (b, _)| (a - aim).abs().total_cmp(&(b - aim).abs()));
        let mut nearest = Vec::from_iter(new.into_iter().take(SHORTLIST).map(|(_, puzzle)| puzzle));
        nearest.shuffle(&mut Pcg64::seed_from_u64(seed));
        nearest
    }

    /// A move that keeps these [`chances`] wins. A collection has only puzzles whose shot is well above
    /// that, and whose other first moves are well below.
    pub const WINNING: f32 = 0.82;

    /// Plays both sides' moves, and then the opponent's reply if one is due. On the solution nothing is
    /// searched. Off it, the engine judges and replies.
    pub fn attempt(
        &self,
        moves: &[impl AsRef<str>],
        tables: &TableStore,
        stop: &AtomicBool,
    ) -> Result<Attempt, Error> {
        let mut line = replay(self.start, moves)?;
        let (judgement, stage) = match follow(&mut line, self.solution()) {
            Some(stage) => (Judgement::Right, stage),
            None => stray(&mut line, |line| Outlook::of(line, NODES, tables, stop)),
        };
        let task = match (&stage, judgement) {
            (Stage::Playing { .. }, _) if moves.is_empty() => "Find the shot".into(),
            (Stage::Playing { .. }, _) => "Keep going".into(),
            (Stage::Solved, Judgement::Right) => format!("Solved: {}", self.shot),
            (Stage::Solved, _) => "Solved, in another way".into(),
            (Stage::Failed, _) => "The win is gone".into(),
        };
        Ok(Attempt {
            line,
            judgement: (!moves.is_empty()).then_some(judgement),
            stage,
            task,
            explanation: None,
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let solution: Vec<String> = self.solution().iter().map(Route::to_string).collect();
        write!(f, "{}\t{}", self.start.fen(), solution.join(" "))
    }
}

/// A rule set's built-in puzzles, as `kingme lab puzzles` wrote them.
struct Collection {
    puzzles: Vec<Puzzle>,
    /// By id.
    places: HashMap<String, usize>,
}

impl Collection {
    fn of(rules: Rules) -> Option<&'static Collection> {
        match rules {
            Rules::Pool => Some(&POOL),
            Rules::English => Some(&ENGLISH),
            _ => None,
        }
    }

    fn read(rules: Rules, file: &str) -> Collection {
        let read = |line| Puzzle::read(rules, line).expect("a test reads every puzzle");
        let puzzles = Vec::from_iter(file.lines().map(read));
        Collection { places: puzzles.iter().map(|it| it.id.clone()).zip(0..).collect(), puzzles }
    }
}

/// The skill that makes a record likeliest.
fn skill(tried: &[(f32, bool)]) -> f32 {
    let surprise = |skill: f32| {
        let of_one = |&(difficulty, solved): &(f32, bool)| {
            let margin = if solved { skill - difficulty } else { difficulty - skill };
            (-SLOPE * margin).exp().ln_1p()
        };
        tried.iter().map(of_one).sum::<f32>() + ((skill - COMFORT) / SPREAD).powi(2) / 2.0
    };
    let skills =
        (0..=50_u8).map(|step| f32::from(step) / 40.0).map(|skill| (surprise(skill), skill));
    skills.min_by(|(a, _), (b, _)| a.total_cmp(b)).map_or(0.0, |(_, skill)| skill)
}

/// Play goes on for as long as the player wins and the opponent has to capture, so it always ends.
fn stray(line: &mut Line, search: impl Fn(&Line) -> Outlook) -> (Judgement, Stage) {
    let wins = |score: Score| chances(score) >= Puzzle::WINNING;
    if awaits_reply(line) {
        let Outlook { score, play: expected, .. } = search(line);
        if wins(-score) && !line.position().must_capture() {
            return (Judgement::WinsAsWell, Stage::Solved);
        }
        expected.into_iter().take(1).for_each(|reply| play(line, reply));
        if !wins(-score) {
            return (Judgement::Misses, Stage::Failed);
        }
    }
    let outlook = search(line);
    match outlook.play.into_iter().next().filter(|_| wins(outlook.score)) {
        Some(hint) => (Judgement::WinsAsWell, Stage::Playing { hint, moves_left: None }),
        None => (Judgement::Misses, Stage::Failed),
    }
}

/// Which third of its collection a puzzle is in. It prints as its name: "easy".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// The smallest searches find it.
    Easy,
    /// Between the two.
    Medium,
    /// It takes the largest.
    Hard,
}

impl Grade {
    /// Every grade, the easiest first.
    pub const ALL: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];

    /// Its name for commands and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Grade::Easy => "easy",
            Grade::Medium => "medium",
            Grade::Hard => "hard",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

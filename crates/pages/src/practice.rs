//! The pages of the lesson, the puzzles and the drills.

use askama::Template;
use kingme_practice::{Drill, Goal, Grade, Puzzle, Step};
use kingme_rules::{Color, Rules};
use serde_json::{Value, json};

use crate::diagram::Diagram;

#[derive(Template)]
#[template(path = "practice.html")]
pub(crate) struct ListPage;

#[derive(Template)]
#[template(path = "drill.html")]
pub(crate) struct DrillPage {
    pub(crate) drill: &'static Drill,
}

#[derive(Template)]
#[template(path = "puzzle.html")]
pub(crate) struct PuzzlePage;

#[derive(Template)]
#[template(path = "lesson.html")]
pub(crate) struct StepPage {
    pub(crate) step: &'static Step,
}

/// The puzzles of one rule set and grade. There is one at least.
struct PuzzleSet {
    first: &'static Puzzle,
    ids: Vec<String>,
}

impl PuzzleSet {
    fn new(rules: Rules, grade: Grade) -> Option<PuzzleSet> {
        let ids = Puzzle::set(rules, grade).map(Puzzle::id).collect();
        Some(PuzzleSet { first: Puzzle::set(rules, grade).next()?, ids })
    }

    fn title(&self) -> String {
        let game = if self.first.start().rules() == Rules::Pool { "pool" } else { "English" };
        let title = format!("{} {game} shots", self.first.grade());
        title[..1].to_uppercase() + &title[1..]
    }

    /// Its first position as FEN, from Black's side, as every picture in the list is.
    fn example(&self) -> String {
        let start = self.first.start();
        if start.turn() == Color::Black { start.fen() } else { start.turned().fen() }
    }
}

fn puzzle_sets() -> Vec<PuzzleSet> {
    let of_rules = |rules| Grade::ALL.into_iter().filter_map(move |it| PuzzleSet::new(rules, it));
    [Rules::Pool, Rules::English].into_iter().flat_map(of_rules).collect()
}

/// Every set, so that one page serves for all puzzles: its script finds the one in its address.
fn puzzle_sets_json() -> String {
    let json = |set: &PuzzleSet| json!({ "title": set.title(), "game": set.first.start().rules().title(), "ids": set.ids });
    puzzle_sets().iter().map(json).collect::<Value>().to_string()
}

fn step_names() -> String {
    Step::ALL.iter().map(|step| step.name).collect::<Vec<_>>().join(" ")
}

fn aim(drill: &Drill) -> &'static str {
    if drill.goal == Goal::Win { "Play to win" } else { "Play to draw" }
}

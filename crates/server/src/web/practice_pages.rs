//! The pages of the lesson, the puzzles and the drills.

use askama::Template;
use axum::response::Response;
use kingme_practice::{Drill, Goal, Grade, Puzzle, Step};
use kingme_rules::{Color, Rules};

use super::diagram::Diagram;
use super::extract::Named;
use super::pages::{problem, render};
use crate::error::ApiError;

#[derive(Template)]
#[template(path = "practice.html")]
struct ListPage {
    sets: Vec<PuzzleSet>,
}

#[derive(Template)]
#[template(path = "drill.html")]
struct DrillPage {
    drill: &'static Drill,
}

#[derive(Template)]
#[template(path = "puzzle.html")]
struct PuzzlePage {
    puzzle: &'static Puzzle,
    set: PuzzleSet,
}

#[derive(Template)]
#[template(path = "lesson.html")]
struct StepPage {
    step: &'static Step,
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

    /// The place of a puzzle in it, from 1.
    fn number_of(&self, puzzle: &Puzzle) -> usize {
        let id = puzzle.id();
        self.ids.iter().take_while(|other| **other != id).count() + 1
    }
}

pub(super) async fn list() -> Response {
    let of_rules = |rules| Grade::ALL.into_iter().filter_map(move |it| PuzzleSet::new(rules, it));
    render(&ListPage {
        sets: [Rules::Pool, Rules::English].into_iter().flat_map(of_rules).collect(),
    })
}

pub(super) async fn drill(drill: Result<Named<Drill>, ApiError>) -> Response {
    drill.map_or_else(|error| problem(&error), |Named(drill)| render(&DrillPage { drill }))
}

pub(super) async fn puzzle(puzzle: Result<Named<Puzzle>, ApiError>) -> Response {
    let page = puzzle.and_then(|Named(puzzle)| {
        let set = PuzzleSet::new(puzzle.start().rules(), puzzle.grade());
        Ok(PuzzlePage { puzzle, set: set.ok_or(ApiError::NoSuchExercise)? })
    });
    page.map_or_else(|error| problem(&error), |page| render(&page))
}

pub(super) async fn step(step: Result<Named<Step>, ApiError>) -> Response {
    step.map_or_else(|error| problem(&error), |Named(step)| render(&StepPage { step }))
}

fn step_names() -> String {
    Step::ALL.iter().map(|step| step.name).collect::<Vec<_>>().join(" ")
}

fn aim(drill: &Drill) -> &'static str {
    if drill.goal == Goal::Win { "Play to win" } else { "Play to draw" }
}

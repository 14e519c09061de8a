//! The pages of the lessons, the puzzles, the drills and the cards.

use askama::Template;
use kingme_practice::{Drill, Goal, Grade, Lesson, Opening, Puzzle, Step};
use kingme_rules::Rules;
use kingme_study::Theme;

use crate::diagram::Diagram;

#[derive(Template)]
#[template(path = "practice.html")]
pub(crate) struct ListPage;

#[derive(Template)]
#[template(path = "drill.html")]
pub(crate) struct DrillPage;

#[derive(Template)]
#[template(path = "puzzle.html")]
pub(crate) struct PuzzlePage;

#[derive(Template)]
#[template(path = "lesson.html")]
pub(crate) struct StepPage;

#[derive(Template)]
#[template(path = "opening.html")]
pub(crate) struct OpeningPage;

/// One question after another.
#[derive(Template)]
#[template(path = "questions.html")]
pub(crate) struct QuestionsPage {
    pub(crate) title: &'static str,
    pub(crate) script: &'static str,
}

#[derive(Template)]
#[template(path = "cards.html")]
pub(crate) struct CardsPage;

fn step_names(lesson: Lesson) -> String {
    lesson.steps().map(|step| step.name).collect::<Vec<_>>().join(" ")
}

fn moves(opening: &Opening) -> String {
    opening.line.routes().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn aim(drill: &Drill) -> &'static str {
    if drill.goal == Goal::Win { "Play to win" } else { "Play to draw" }
}

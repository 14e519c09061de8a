use askama::Template;
use kingme_app::DrinkView;
use kingme_drinks::{Drink, GlassSize, Pair, Standard};
use kingme_engine::Level;
use kingme_pdn::Reader;
use kingme_play::{Challenge, LONGEST_DRINK_PAUSE, Name, Odds, TimeControl};
use kingme_practice::{Drill, Puzzle, Step};
use kingme_print::{Paper, SquareSize};
use kingme_rules::Rules;

use crate::diagram::Diagram;
use crate::practice::{
    CardsPage, DrillPage, ListPage, OpeningPage, PuzzlePage, QuestionsPage, StepPage,
};

/// One HTML page.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each is its template")]
pub enum Page<'a> {
    Home,
    Rules,
    Library,
    /// A study, or a position that is saved as one at the first edit.
    Study,
    Game {
        /// Such as "Pool Checkers".
        title: &'a str,
        preview: Option<Preview<'a>>,
    },
    /// A person's devices, on a server.
    Me,
    Party,
    Tv,
    Clubs,
    Club,
    /// A tournament at its public link.
    Results,
    Print,
    Practice,
    Today,
    /// Those of one game.
    Mistakes,
    Cards,
    Openings,
    /// One page serves for all of these, as for the next two: its script finds the one in its address.
    Drill,
    Step,
    Puzzle,
    /// Why there is nothing to show.
    Problem(&'a str),
}

/// What a messenger shows of a link.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Preview<'a> {
    pub title: &'a str,
    pub description: &'a str,
    /// The whole address of a PNG.
    pub picture: &'a str,
}

impl Page<'_> {
    /// The page of the exercise at `/practice/KIND/NAME`, if there is one.
    pub fn exercise(kind: &str, name: &str) -> Option<Page<'static>> {
        match kind {
            "drills" => Drill::named(name).map(|_| Page::Drill),
            "lesson" => Step::named(name).map(|_| Page::Step),
            "puzzles" if Puzzle::RULES.iter().any(|rules| rules.name() == name) => {
                Some(Page::Puzzle)
            }
            "puzzles" => Puzzle::with_id(name).map(|_| Page::Puzzle),
            _ => None,
        }
    }

    /// Its HTML, with addresses that start at the root.
    pub fn render(self) -> askama::Result<String> {
        match self {
            Page::Home => HomePage.render(),
            Page::Rules => RulesPage.render(),
            Page::Library => LibraryPage.render(),
            Page::Study => StudyPage.render(),
            Page::Game { title, preview } => GamePage { title, preview }.render(),
            Page::Me => MePage.render(),
            Page::Party => PartyPage.render(),
            Page::Tv => TvPage.render(),
            Page::Clubs => ClubsPage.render(),
            Page::Club => ClubPage { script: "main" }.render(),
            Page::Results => ClubPage { script: "public" }.render(),
            Page::Print => PrintPage.render(),
            Page::Practice => ListPage.render(),
            Page::Today => QuestionsPage { title: "Today", script: "today" }.render(),
            Page::Mistakes => QuestionsPage { title: "Your mistakes", script: "mistakes" }.render(),
            Page::Cards => CardsPage.render(),
            Page::Openings => OpeningPage.render(),
            Page::Drill => DrillPage.render(),
            Page::Step => StepPage.render(),
            Page::Puzzle => PuzzlePage.render(),
            Page::Problem(message) => ProblemPage { message }.render(),
        }
    }
}

#[derive(Template)]
#[template(path = "home.html")]
struct HomePage;

#[derive(Template)]
#[template(path = "rules.html")]
struct RulesPage;

#[derive(Template)]
#[template(path = "library.html")]
struct LibraryPage;

#[derive(Template)]
#[template(path = "study.html")]
struct StudyPage;

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage<'a> {
    title: &'a str,
    preview: Option<Preview<'a>>,
}

#[derive(Template)]
#[template(path = "me.html")]
struct MePage;

#[derive(Template)]
#[template(path = "party.html")]
struct PartyPage;

#[derive(Template)]
#[template(path = "tv.html")]
struct TvPage;

#[derive(Template)]
#[template(path = "clubs.html")]
struct ClubsPage;

#[derive(Template)]
#[template(path = "club.html")]
struct ClubPage {
    script: &'static str,
}

#[derive(Template)]
#[template(path = "print.html")]
struct PrintPage;

#[derive(Template)]
#[template(path = "problem.html")]
struct ProblemPage<'a> {
    message: &'a str,
}

fn drink_json(drink: &Drink) -> String {
    serde_json::json!(DrinkView::from(drink)).to_string()
}

/// A preset's drinks in the form that games have them in.
fn drinks_json(pair: Pair) -> String {
    let drinks = pair.drinks();
    let (black, white) = (DrinkView::from(&drinks.black), DrinkView::from(&drinks.white));
    serde_json::json!({ "black": black, "white": white }).to_string()
}

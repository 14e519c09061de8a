use kingme_play::{Action, Command, Refusal};
use kingme_rules::{Color, MoveText, Route, Square};

use super::Colors;
use super::entry::Entry;
use super::thought::{Idea, Thought};
use super::view::Targets;
use crate::request::{Request, person};
use crate::{Error, Sitting, wording};

/// Enough for the computer's drink and its move to be read together.
const MOST_NEWS: usize = 2;

/// All that the screen shows, and what it is in the middle of.
pub(super) struct App {
    pub(super) sitting: Sitting,
    pub(super) colors: Colors,
    /// The side whose men start at the bottom.
    pub(super) near: Color,
    pub(super) numbers: bool,
    pub(super) cursor: Square,
    pub(super) entry: Entry,
    pub(super) typed: String,
    /// The square on which the mouse button went down, and whether its piece was in hand already.
    pub(super) pressed: Option<(Square, bool)>,
    /// How many rows the move list is scrolled back.
    pub(super) scroll: usize,
    /// How many of the glasses on the card are to be passed.
    pub(super) passing: usize,
    pub(super) hint: Option<Route>,
    pub(super) news: Vec<String>,
    pub(super) refusal: Option<String>,
    /// Why the file is behind the game, for as long as it is.
    pub(super) save_error: Option<String>,
    /// To be said again once the screen is gone.
    pub(super) parting_note: Option<String>,
    pub(super) dialog: Option<Dialog>,
    pub(super) thought: Option<Thought>,
    /// Where the last drawing put what can be clicked.
    pub(super) targets: Targets,
    pub(super) leaving: bool,
}

/// What the player has opened, and must close before playing on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialog {
    Help,
    /// For this side, even if the turn passes while it is open.
    Resign(Color),
    /// The computer answers an offer at once, and a draw is final.
    Draw,
    Quit,
}

impl App {
    pub(super) fn new(sitting: Sitting, colors: Colors) -> App {
        let game = sitting.game();
        let first = game.position().rules().first_mover();
        let players = game.settings().players;
        let near = [first, !first].into_iter().find(|&side| players.computer(side).is_none());
        let near = near.unwrap_or(first);
        let front = Square::new(if near == Color::Black { 11 } else { 22 });
        let news = sitting.toss().map(String::from).into_iter().collect();
        App {
            sitting,
            colors,
            near,
            numbers: true,
            cursor: front.expect("both are on the board"),
            entry: Entry::default(),
            typed: String::new(),
            pressed: None,
            scroll: 0,
            passing: 0,
            hint: None,
            news,
            refusal: None,
            save_error: None,
            parting_note: None,
            dialog: None,
            thought: None,
            targets: Targets::default(),
            leaving: false,
        }
    }

    pub(super) fn touch(&mut self, square: Square) {
        self.cursor = square;
        match self.entry.touch(square, self.sitting.game()) {
            Ok(Some(route)) => self.request(Request::Move(MoveText::from(&route))),
            Ok(None) => {}
            Err(reason) => self.refusal = Some(reason),
        }
    }

    pub(super) fn request(&mut self, request: Request) {
        let done =
            request.command(self.sitting.game()).and_then(|command| self.carry_out(&command));
        self.refusal = done.err().map(|refusal| refusal.to_string());
    }

    pub(super) fn ask_to_resign(&mut self) {
        match (self.sitting.game().ending(), person(self.sitting.game())) {
            (None, Some(side)) => self.dialog = Some(Dialog::Resign(side)),
            _ => self.request(Request::Resign),
        }
    }

    pub(super) fn ask_to_draw(&mut self) {
        let game = self.sitting.game();
        let computer = |side| game.settings().players.computer(side).is_some();
        if game.ending().is_none() && Color::ALL.into_iter().any(computer) {
            self.dialog = Some(Dialog::Draw);
        } else {
            self.request(Request::Draw);
        }
    }

    pub(super) fn resign(&mut self, by: Color) {
        let done = self.carry_out(&Command { by, action: Action::Resign });
        self.refusal = done.err().map(|refusal| refusal.to_string());
    }

    pub(super) fn ask_to_quit(&mut self) {
        if self.sitting.has_play_to_lose() && person(self.sitting.game()).is_some() {
            self.dialog = Some(Dialog::Quit);
        } else {
            self.leaving = true;
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        let game = self.sitting.game();
        if game.offers_hint() {
            self.thought.get_or_insert_with(|| Thought::of_hint(&self.sitting));
        } else {
            self.refusal = Some(wording::why_no_hint(game));
        }
    }

    pub(super) fn start_thinking(&mut self) {
        let game = self.sitting.game();
        if game.computer_to_act().is_some() {
            self.thought.get_or_insert_with(|| Thought::of_computer(&self.sitting));
        }
    }

    pub(super) fn finish_thinking(&mut self) -> Result<(), Error> {
        match self.thought.take().and_then(Thought::finish) {
            Some(Idea::Command(command)) => {
                self.refusal = None;
                self.carry_out(&command).map_err(Error::Computer)?;
            }
            Some(Idea::Hint(route)) => self.hint = Some(route),
            None => {}
        }
        Ok(())
    }

    fn carry_out(&mut self, command: &Command) -> Result<(), Refusal> {
        let serving = self.sitting.serving(command.by).join(", ");
        let told = self.sitting.apply(command)?;
        // Whatever was being entered or thought about belongs to the game as it was.
        (self.entry, self.hint, self.thought, self.scroll) = (Entry::default(), None, None, 0);
        self.passing = 0;
        if self.sitting.game().settings().players.computer(command.by).is_none() {
            self.news = vec![told];
        } else {
            // The computer gets no card, so its drink is named here.
            let drinks = matches!(command.action, Action::Drink(_));
            self.news.push(if drinks { format!("{told} {serving}") } else { told });
            self.news.drain(..self.news.len().saturating_sub(MOST_NEWS));
        }
        // A full disk is no reason to throw the players out of their game.
        let saved = self.sitting.save();
        self.save_error = saved.as_ref().err().map(ToString::to_string);
        self.parting_note = saved.ok().flatten().or(self.parting_note.take());
        Ok(())
    }
}

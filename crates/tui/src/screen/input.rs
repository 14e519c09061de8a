//! What each key and click does. Lettered squares begin with `a` to `h`, so none of those is a shortcut.

use kingme_play::Answer;
use kingme_rules::{Color, Notation, Square, SquareSet};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::app::{App, Dialog};
use super::entry::Entry;
use crate::request::{Request, answerer, card, drinker};

/// The longest capture, twelve jumps, takes 38 characters.
const LONGEST_TYPED: usize = 60;

impl App {
    pub(super) fn handle(&mut self, event: &Event) {
        match *event {
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => match key.code {
                KeyCode::Char('c') => self.leaving = true,
                KeyCode::Char('j') => self.press(KeyCode::Enter),
                KeyCode::Char('h') => self.press(KeyCode::Backspace),
                _ => {}
            },
            Event::Key(key) => self.press(key.code),
            Event::Mouse(mouse) => self.point(mouse),
            _ => {}
        }
    }

    fn press(&mut self, key: KeyCode) {
        self.refusal = None;
        let game = self.sitting.game();
        let lower = key.as_char().map_or(key, |c| KeyCode::Char(c.to_ascii_lowercase()));
        if let Some(dialog) = self.dialog {
            self.press_in(dialog, lower);
        } else if let Some(side) = drinker(game) {
            match lower {
                KeyCode::Enter | KeyCode::Char('d' | ' ') => {
                    self.request(Request::PassLast(self.passing));
                }
                KeyCode::Char('+' | '=') => {
                    self.passing = card(game, side).len().min(self.passing + 1);
                }
                KeyCode::Char('-') => self.passing = self.passing.saturating_sub(1),
                KeyCode::Char('p') => self.request(Request::Drink(Answer::Pass)),
                key => self.shortcut(key),
            }
        } else if answerer(game).is_some() {
            match lower {
                KeyCode::Char('y') => self.request(Request::Accept),
                KeyCode::Char('n') | KeyCode::Esc => self.request(Request::Decline),
                KeyCode::Char('o') => {}
                key => self.shortcut(key),
            }
        } else {
            self.press_on_board(lower);
        }
    }

    fn press_in(&mut self, dialog: Dialog, key: KeyCode) {
        match (dialog, key) {
            (Dialog::Resign(side), KeyCode::Char('y')) => self.resign(side),
            (Dialog::Draw, KeyCode::Char('y')) => self.request(Request::Draw),
            (Dialog::Quit, KeyCode::Char('y' | 'q')) => self.leaving = true,
            (Dialog::Help, _) | (_, KeyCode::Char('n') | KeyCode::Esc) => {}
            _ => return,
        }
        self.dialog = None;
    }

    fn press_on_board(&mut self, key: KeyCode) {
        let typing = !self.typed.is_empty();
        match key {
            KeyCode::Enter if typing => self.submit(),
            KeyCode::Backspace if typing => drop(self.typed.pop()),
            KeyCode::Char(c) if typing || matches!(c, '0'..='9' | 'a'..='h') => {
                if !c.is_control() && self.typed.len() < LONGEST_TYPED {
                    self.typed.push(c);
                }
            }
            KeyCode::Enter | KeyCode::Char(' ') => self.touch(self.cursor),
            KeyCode::Backspace => self.entry.step_back(),
            KeyCode::Esc => (self.typed, self.entry) = Default::default(),
            KeyCode::Up => self.move_cursor(-1, 0),
            KeyCode::Down => self.move_cursor(1, 0),
            KeyCode::Left => self.move_cursor(0, -1),
            KeyCode::Right => self.move_cursor(0, 1),
            KeyCode::Tab => self.cursor_to_next_mark(),
            key => self.shortcut(key),
        }
    }

    fn shortcut(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char('u') => self.request(Request::Undo),
            KeyCode::Char('i') => self.ask_for_hint(),
            KeyCode::Char('o') => self.ask_to_draw(),
            KeyCode::Char('r') => self.ask_to_resign(),
            KeyCode::Char('t') => self.near = !self.near,
            KeyCode::Char('n') => self.numbers = !self.numbers,
            KeyCode::Char('q') => self.ask_to_quit(),
            KeyCode::Char('?') | KeyCode::F(1) => self.dialog = Some(Dialog::Help),
            KeyCode::PageUp => self.scroll += 1,
            KeyCode::PageDown => self.scroll = self.scroll.saturating_sub(1),
            _ => {}
        }
    }

    /// Acts on what was typed: a move, one square of a move, or a word.
    fn submit(&mut self) {
        let typed = std::mem::take(&mut self.typed);
        let typed = typed.trim().trim_start_matches('0');
        let notations = [Notation::Numeric, self.sitting.game().position().rules().lettering()];
        let named = |&square: &Square| notations.iter().any(|each| each.name(square) == typed);
        match (typed, SquareSet::ALL.into_iter().find(named)) {
            (_, Some(square)) => self.touch(square),
            ("h" | "hint", _) => self.shortcut(KeyCode::Char('i')),
            ("f" | "flip", _) => self.shortcut(KeyCode::Char('t')),
            ("help", _) => self.shortcut(KeyCode::Char('?')),
            ("exit", _) => self.shortcut(KeyCode::Char('q')),
            _ => match typed.parse() {
                Ok(request) => self.request(request),
                Err(error) => self.refusal = Some(error.to_string()),
            },
        }
    }

    /// By rows, and by dark squares within a row, as the player sees them.
    fn move_cursor(&mut self, down: i8, right: i8) {
        let sign = if self.near == Color::White { 1 } else { -1 };
        let row = self.cursor.row().saturating_add_signed(down * sign).min(7);
        let place = (self.cursor.column() / 2).saturating_add_signed(right * sign).min(3);
        self.cursor = Square::new(row * 4 + place + 1).unwrap_or(self.cursor);
    }

    fn cursor_to_next_mark(&mut self) {
        let marked = self.entry.next_squares(self.sitting.game());
        let next = marked.into_iter().find(|&square| square > self.cursor);
        self.cursor = next.or(marked.first()).unwrap_or(self.cursor);
    }

    fn point(&mut self, mouse: MouseEvent) {
        let at = Position::new(mouse.column, mouse.row);
        let free = self.dialog.is_none() && answerer(self.sitting.game()).is_none();
        let square = self.targets.square_at(at).filter(|_| free);
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) if self.dialog == Some(Dialog::Help) => {
                self.dialog = None;
            }
            MouseEventKind::Down(MouseButton::Left) => {
                let in_hand = square.is_some() && self.entry.path().last() == square.as_ref();
                (self.typed, self.refusal) = (String::new(), None);
                self.pressed = square.map(|square| (square, in_hand));
                match (self.targets.key_at(at), square) {
                    (Some(key), _) => self.press(key),
                    (None, Some(square)) if !in_hand => self.touch(square),
                    (None, _) => {}
                }
            }
            // Only now does it show whether the piece in hand was dragged, or clicked to put it down.
            MouseEventKind::Up(MouseButton::Left) => {
                let held =
                    self.pressed.take().filter(|(from, _)| self.entry.path().last() == Some(from));
                if let Some(((from, was_in_hand), to)) = held.zip(square)
                    && (from != to || was_in_hand)
                {
                    self.touch(to);
                }
            }
            MouseEventKind::Down(MouseButton::Right) => self.entry = Entry::default(),
            MouseEventKind::ScrollUp => self.shortcut(KeyCode::PageUp),
            MouseEventKind::ScrollDown => self.shortcut(KeyCode::PageDown),
            _ => {}
        }
    }
}

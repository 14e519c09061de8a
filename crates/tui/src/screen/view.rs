use kingme_rules::Square;
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph};

use super::app::{App, Dialog};
use super::{board, card, panel};

const SMALLEST: Size = Size::new(64, 20);
/// The panel's least width, with the gap before it.
const BESIDE: u16 = 32;
const GAP: u16 = 2;
const WIDEST_PANEL: u16 = 42;
const TALLEST_SQUARE: u16 = 7;

const HELP: &str = "\
Arrows, Tab  move the cursor; Tab visits the marks
Enter, click pick a piece, then each hop or its end
11-15 Enter  type a move (c3-d4 too), or one square
Backspace    one hop back     Esc  drop the piece

u  undo            t  flip the board
i  hint            n  square numbers on or off
r  resign          o  offer or claim a draw
q  quit            PgUp, PgDn  scroll the moves
On a drink: Enter or d for Done, p for Pass

*  can move    #  in hand      ~  last move   ? hint
<> next hop    :: end of a longer jump   >< jumped";

/// Where things that can be clicked were drawn. A button stands for its key.
#[derive(Default)]
pub(super) struct Targets {
    squares: Vec<(Rect, Square)>,
    keys: Vec<(Rect, KeyCode)>,
}

impl Targets {
    pub(super) fn square_at(&self, at: Position) -> Option<Square> {
        self.squares.iter().find(|(area, _)| area.contains(at)).map(|&(_, square)| square)
    }

    pub(super) fn key_at(&self, at: Position) -> Option<KeyCode> {
        self.keys.iter().find(|(area, _)| area.contains(at)).map(|&(_, key)| key)
    }

    /// Draws a button from a place on, and returns the column after it.
    pub(super) fn button(
        &mut self,
        buffer: &mut Buffer,
        at: Position,
        label: &Line<'_>,
        key: KeyCode,
    ) -> u16 {
        let (end, _) = buffer.set_line(at.x, at.y, label, label.width() as u16);
        self.keys.push((Rect::new(at.x, at.y, end - at.x, 1), key));
        end
    }
}

impl App {
    pub(super) fn draw(&mut self, frame: &mut Frame<'_>) {
        self.targets = Targets::default();
        let area = frame.area();
        if area.width < SMALLEST.width || area.height < SMALLEST.height {
            let text = format!(
                "This window is too small: kingme needs {SMALLEST} and has {}. Enlarge it, or press Ctrl-C to quit.",
                area.as_size()
            );
            return frame
                .render_widget(Paragraph::new(wrapped(&text, area.width, Style::new())), area);
        }
        // A character is about twice as tall as it is wide.
        let square = (area.height / 8).min((area.width - BESIDE) / 16).min(TALLEST_SQUARE);
        let (width, height) = (16 * square, 8 * square);
        let beside = (area.width - width).min(GAP + WIDEST_PANEL);
        let tall = height.max(24).min(area.height);
        let all = area.centered(Constraint::Length(width + beside), Constraint::Length(tall));
        let board = Rect::new(all.x, all.y + (tall - height) / 2, width, height);
        let side = Rect::new(all.x + width + GAP, all.y, beside - GAP, tall);

        self.targets.squares = board::draw(self, frame.buffer_mut(), board);
        let above_keys = panel::draw_keys(self, frame.buffer_mut(), side);
        match card::Card::of(self) {
            Some(card) => {
                let above_card = card.draw(self, frame.buffer_mut(), above_keys);
                panel::draw(self, frame.buffer_mut(), above_card);
            }
            None => {
                let above_prompt = panel::draw_prompt(self, frame.buffer_mut(), above_keys);
                panel::draw(self, frame.buffer_mut(), above_prompt);
            }
        }
        if self.dialog == Some(Dialog::Help) {
            self.draw_help(frame);
        }
    }

    fn draw_help(&self, frame: &mut Frame<'_>) {
        let pieces = match self.colors {
            super::Colors::On => "() Black's piece             ▙▟, BK, WK kings",
            super::Colors::Off => "bb Black's man   ww White's man   BK, WK kings",
        };
        let lines: Vec<Line<'_>> = HELP.lines().chain([pieces]).map(Line::from).collect();
        let area = frame
            .area()
            .centered(Constraint::Length(58), Constraint::Length(lines.len() as u16 + 4));
        let border = Block::bordered()
            .border_type(BorderType::Rounded)
            .padding(Padding::symmetric(2, 1))
            .title(" Keys and marks ")
            .title_bottom(" Any key closes this ");
        frame.render_widget(Clear, area);
        frame.render_widget(Paragraph::new(lines).block(border), area);
    }
}

pub(super) fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    // The usual splitter would break a move at its hyphen.
    let options = textwrap::Options::new(width.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(|row| Line::styled(row.into_owned(), style))
        .collect()
}

/// Cuts so many rows off the bottom of an area, and returns the top and the bottom.
pub(super) fn split_off(area: Rect, rows: usize) -> (Rect, Rect) {
    let height = rows.min(area.height.into()) as u16;
    (
        Rect { height: area.height - height, ..area },
        Rect { y: area.bottom() - height, height, ..area },
    )
}

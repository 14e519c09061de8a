use kingme_rules::{Color as Side, Square, SquareSet};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::app::App;
use super::{Colors, piece, theme};
use crate::request::why_no_move;

/// The squares that stand out, by why they do.
#[derive(Default)]
struct Marks {
    movable: SquareSet,
    path: SquareSet,
    next_hops: SquareSet,
    ends: SquareSet,
    jumped: SquareSet,
    last_route: SquareSet,
    last_taken: SquareSet,
    hint: SquareSet,
}

impl Marks {
    fn of(app: &App) -> Marks {
        let game = app.sitting.game();
        let mut marks = Marks::default();
        if let Some(last) = game.line().routes().last() {
            marks.last_route = last.squares().into_iter().collect();
            marks.last_taken = last.as_move().captured();
        }
        marks.hint = app.hint.iter().flat_map(|route| route.squares()).collect();
        if !app.entry.path().is_empty() {
            marks.path = app.entry.path().iter().copied().collect();
            marks.next_hops = app.entry.next_squares(game);
            marks.ends = app.entry.end_squares(game);
            marks.jumped = app.entry.jumped(game);
        } else if why_no_move(game).is_none() {
            marks.movable = app.entry.next_squares(game);
        }
        marks
    }

    fn ground(&self, square: Square) -> Color {
        let grounds = [
            (self.path, theme::CHOSEN),
            (self.next_hops, theme::DESTINATION),
            (self.hint, theme::HINT),
            (self.last_route, theme::LAST_MOVE),
        ];
        first(square, grounds).unwrap_or(theme::DARK_SQUARE)
    }
}

fn first<T>(square: Square, choices: impl IntoIterator<Item = (SquareSet, T)>) -> Option<T> {
    choices.into_iter().find(|(set, _)| set.contains(square)).map(|(_, choice)| choice)
}

/// Draws the board to fill `area`, and returns where each dark square is.
pub(super) fn draw(app: &App, buffer: &mut Buffer, area: Rect) -> Vec<(Rect, Square)> {
    let (width, height, marks) = (area.width / 8, area.height / 8, Marks::of(app));
    let mut cells = Vec::new();
    for (row, column) in (0..8_u8).flat_map(|row| (0..8_u8).map(move |column| (row, column))) {
        let (x, y) = (area.x + u16::from(column) * width, area.y + u16::from(row) * height);
        let cell = Rect::new(x, y, width, height);
        let seen = |square: Square| if app.near == Side::White { square } else { square.turned() };
        match (Square::at(row, column).map(seen), app.colors) {
            (Some(square), _) => {
                draw_square(app, buffer, cell, square, &marks);
                cells.push((cell, square));
            }
            (None, Colors::On) => buffer.set_style(cell, Style::new().bg(theme::LIGHT_SQUARE)),
            (None, Colors::Off) => cell.positions().for_each(|at| _ = buffer[at].set_symbol("░")),
        }
    }
    cells
}

fn draw_square(app: &App, buffer: &mut Buffer, cell: Rect, square: Square, marks: &Marks) {
    let game = app.sitting.game();
    let (mark, quiet) = (app.colors.text(theme::MARK).bold(), app.colors.text(theme::NUMBER));
    if app.colors == Colors::On {
        buffer.set_style(cell, Style::new().bg(marks.ground(square)));
    }
    // A piece in mid-capture is shown where it has got to.
    let piece = match app.entry.path() {
        [from, .., at] if square == *at => game.position().piece_at(*from),
        [from, _, ..] if square == *from => None,
        _ => game.position().piece_at(square),
    };
    if let Some(piece) = piece {
        piece::draw(buffer, cell, piece, app.colors, game.ledger());
    }
    let if_empty = |set| if piece.is_none() { set } else { SquareSet::EMPTY };
    let centres = [
        (marks.jumped, ("><", mark.reversed())),
        (if_empty(marks.next_hops), ("<>", mark)),
        (if_empty(marks.ends), ("::", mark)),
        (if_empty(marks.last_taken), ("><", quiet)),
    ];
    if let Some((text, style)) = first(square, centres) {
        write_centred(buffer, cell, middle(cell), text, style);
    }
    if app.numbers {
        buffer.set_string(cell.x, cell.y, game.position().rules().notation().name(square), quiet);
    }
    let corners =
        [(marks.path, "#"), (marks.hint, "?"), (marks.movable, "*"), (marks.last_route, "~")];
    if let Some(text) = first(square, corners) {
        buffer.set_string(cell.right() - 1, cell.y, text, mark);
    }
    if square == app.cursor {
        for (x, bracket) in [(cell.x, "["), (cell.right() - 1, "]")] {
            buffer.set_string(x, middle(cell), bracket, mark.reversed());
        }
    }
}

/// The row on which a square's contents are centered.
pub(super) fn middle(cell: Rect) -> u16 {
    cell.y + if cell.height == 2 { 1 } else { (cell.height - 1) / 2 }
}

pub(super) fn write_centred(buffer: &mut Buffer, cell: Rect, y: u16, text: &str, style: Style) {
    let margin = cell.width.saturating_sub(text.chars().count() as u16) / 2;
    buffer.set_string(cell.x + margin, y, text, style);
}

//! A piece, drawn at any size. Rings, crowns and letters tell them apart as well as color does.

use kingme_drinks::Ledger;
use kingme_rules::{Color as Side, Piece};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::board::{middle, write_centred};
use super::{Colors, theme};

const RING: &str = "()";

pub(super) fn draw(
    buffer: &mut Buffer,
    cell: Rect,
    piece: Piece,
    colors: Colors,
    ledger: Option<&Ledger>,
) {
    match (colors, ledger) {
        (Colors::Off, _) => lettered(buffer, cell, piece),
        (Colors::On, Some(ledger)) if cell.height > 2 => glass(buffer, cell, piece, ledger),
        (Colors::On, _) => disc(buffer, cell, piece),
    }
}

fn crown(cell: Rect) -> &'static str {
    if cell.height > 3 { "▙▟▙▟" } else { "▙▟" }
}

fn disc(buffer: &mut Buffer, cell: Rect, piece: Piece) {
    let Piece { color: side, king } = piece;
    let (body, gold) = match side {
        Side::Black => (theme::BLACK, theme::GOLD),
        Side::White => (theme::WHITE, theme::DARK_GOLD),
    };
    fill_circle(buffer, cell, Style::new().fg(body));
    let on_body = |color| Style::new().fg(color).bg(body);
    let (text, color) = match (side, king) {
        (_, true) if cell.height <= 3 => (letters(piece), gold),
        (_, true) => (crown(cell), gold),
        (Side::Black, false) => (RING, theme::RING),
        (Side::White, false) => return,
    };
    if side == Side::Black && king && cell.height > 3 {
        write_centred(buffer, cell, middle(cell), "(    )", on_body(theme::RING));
    }
    write_centred(buffer, cell, middle(cell), text, on_body(color));
}

fn letters(piece: Piece) -> &'static str {
    match (piece.color, piece.king) {
        (Side::Black, false) => "bb",
        (Side::Black, true) => "BK",
        (Side::White, false) => "ww",
        (Side::White, true) => "WK",
    }
}

/// Without color the terminal's own may be light or dark, so the pieces say whose they are.
fn lettered(buffer: &mut Buffer, cell: Rect, piece: Piece) {
    let solid = piece.color == Side::White;
    if solid {
        fill_circle(buffer, cell, Style::new());
    } else if cell.height > 2 {
        // The ring leaves the top left corner to the square's number.
        let (top, inside) = (cell.y + u16::from(cell.height > 4), usize::from(cell.width) - 4);
        let bottom = cell.bottom() - 1 - u16::from(cell.height > 4);
        for y in top..=bottom {
            let row = match y {
                _ if y == top => "▁".repeat(inside),
                _ if y == bottom => "▔".repeat(inside),
                _ => format!("({:inside$})", ""),
            };
            write_centred(buffer, cell, y, &row, Style::new());
        }
    }
    let style = if solid { Style::new().reversed() } else { Style::new().bold() };
    write_centred(buffer, cell, middle(cell), letters(piece), style);
}

/// Drawn in quarters of a character. Small squares get a squat disc, clear of their number.
fn fill_circle(buffer: &mut Buffer, cell: Rect, style: Style) {
    const QUARTERS: [&str; 16] =
        [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];
    let squat: &[&str] = match cell.height {
        2 => &["▐██▌"],
        3 => &["▟██▙", "▝▀▀▘"],
        _ => &[],
    };
    for (row, y) in squat.iter().zip(cell.y + 1..) {
        write_centred(buffer, cell, y, row, style);
    }
    let size = 2 * i32::from(cell.width);
    let inside = |x: u16, y: u16| {
        let (across, down) = (2 * i32::from(x) + 1 - size, 4 * i32::from(y) + 2 - size);
        across.pow(2) + down.pow(2) <= (size - 4).pow(2)
    };
    for at in cell.positions().filter(|_| squat.is_empty()) {
        let (x, y) = (2 * (at.x - cell.x), 2 * (at.y - cell.y));
        let bits = (0..4).map(|bit| usize::from(inside(x + bit % 2, y + bit / 2)) << bit);
        buffer[at].set_symbol(QUARTERS[bits.sum::<usize>()]).set_style(style);
    }
}

/// Half full, or a king's to the brim.
fn glass(buffer: &mut Buffer, cell: Rect, Piece { color: side, king }: Piece, ledger: &Ledger) {
    let drink = &ledger.filled_with()[side];
    let liquid = theme::nearest(drink.color);
    let is_dark = drink.color.iter().map(|&part| u16::from(part)).sum::<u16>() < 300;
    let wall = if drink.coloured_glass { theme::COLOURED_GLASS } else { theme::WHITE };
    let height = (cell.height - 1) / 2 * 2;
    let (top, inside) = (cell.y + 1, usize::from(height).max(2));
    let full = king && ledger.variations().kings_are_full();
    let (surface, base) = (if full { top } else { top + height / 2 }, top + height - 1);
    for y in top..=base {
        let (row, color) = match y {
            _ if y < surface => (format!("▏{:inside$}▕", ""), wall),
            _ if y < base => ("█".repeat(inside + 2), liquid),
            _ => (format!("▜{}▛", "█".repeat(inside)), liquid),
        };
        write_centred(buffer, cell, y, &row, Style::new().fg(color));
    }
    let on_liquid =
        |light: Color, dark| Style::new().fg(if is_dark { light } else { dark }).bg(liquid);
    if side == Side::Black {
        let ring = Style::new().fg(theme::WHITE).bg(theme::COLOURED_GLASS);
        let ring = if drink.coloured_glass { ring } else { on_liquid(theme::WHITE, theme::BLACK) };
        write_centred(buffer, cell, base, RING, ring);
    }
    if king {
        let style =
            if full { on_liquid(theme::GOLD, theme::BLACK) } else { Style::new().fg(theme::GOLD) };
        write_centred(buffer, cell, top + height / 2 - 1, crown(cell), style);
    }
}

//! The first page: how the sheets go together, and how to make the board from tape instead.

use crate::Printout;
use crate::canvas::{Canvas, Turn};
use crate::column::Column;
use crate::font::Font;
use crate::leaf::{self, AREA};
use crate::palette::WHITE;
use crate::rect::Rect;
use crate::tiling::Tiling;

const MM_PER_INCH: f32 = 25.4;

pub(crate) fn draw(printout: &Printout, tiling: &Tiling) -> Canvas {
    let sheets = match tiling.sheets() {
        1 => "one sheet".into(),
        sheets => format!("{sheets} sheets"),
    };
    let (square, paper) = (printout.square, printout.paper.title());
    let side = printout.board(tiling).outline().width;
    let subtitle = format!(
        "Squares of {square} mm, on {sheets} of {paper}. With its border it measures \
         {side:.0} × {side:.0} mm."
    );
    leaf::draw(printout, "Guide", ["Make the board", &subtitle], |canvas| {
        map(canvas, printout, tiling, Rect::new(0.0, 44.0, 116.0, 116.0));
        let area = Rect::new(124.0, 34.0, 62.0, 136.0);
        let mut column = Column::new(canvas, printout.palette(), area, 10.5);
        column.heading("Put it together");
        for (index, step) in steps(tiling).iter().enumerate() {
            column.step(index + 1, step);
        }
        tape_grid(canvas, printout, Rect::new(0.0, 174.0, AREA.width, 74.0));
    })
}

fn steps(tiling: &Tiling) -> Vec<&'static str> {
    let print = "*Print at 100%,* or Actual size, on one side of the paper. Do not fit to the \
                 page. Measure the bar on a sheet: it must be 100 mm.";
    let joining = [
        "*Cut along the dashed lines,* which are at the top and left only. Leave the other \
         margins on: they are the flaps.",
        "*Lay the sheets out* as on the map. Each hatched flap names the sheet that covers it.",
        "*Glue them in reading order,* from A1. Bring each cut edge up to its neighbor’s \
         picture, so that the half diamonds meet.",
    ];
    let finish = [
        "*Trim around the border.* On cardboard the board lies flat, and under clear film it \
         outlasts a spill.",
        "*Set it down* with a dark corner at each player’s left.",
    ];
    let joining = joining.into_iter().filter(|_| tiling.sheets() > 1);
    [print].into_iter().chain(joining).chain(finish).collect()
}

/// The board in small, pulled apart into its sheets.
fn map(canvas: &mut Canvas, printout: &Printout, tiling: &Tiling, area: Rect) {
    const GAP: f32 = 1.6;
    let (board, palette) = (printout.board(tiling), printout.palette());
    let gaps =
        |seams: &[f32], at: f32| GAP * seams.iter().filter(|&&seam| seam <= at).count() as f32;
    let (columns, rows) = (tiling.columns.seams(), tiling.rows.seams());
    let (across, down) = (gaps(columns, f32::MAX), gaps(rows, f32::MAX));
    let side = area.width - across.max(down);
    let (all, scale) =
        (Rect::around(area.centre(), side + across, side + down), side / board.outline().width);

    for tile in tiling.tiles() {
        let view = tiling.view(tile);
        let x = all.left + scale * board.frame + gaps(columns, view.left);
        let y = all.top + scale * board.frame + gaps(rows, view.top);
        canvas.placed((x, y), Turn::None, scale, |canvas| {
            board.draw(canvas, view);
            canvas.stroke(palette.ink, 0.2 / scale, |c| c.rect(view));
        });
        let (x, y) = (x + scale * view.centre().0, y + scale * view.centre().1);
        let badge = Rect::around((x, y), 10.0, 7.0);
        canvas.fill(WHITE, |c| c.rounded(badge, 3.5));
        canvas.stroke(palette.accent, 0.4, |c| c.rounded(badge, 3.5));
        canvas.centred((x, y + 1.4), Font::Bold.at(11.0, palette.accent), &tile.to_string());
    }
    let (middle, style) = (area.centre().0, Font::Text.at(8.5, palette.soft));
    canvas.centred((middle, all.top - 2.8), style, "Whoever starts sits here, on 1 to 12");
    canvas.centred((middle, all.bottom() + 4.8), style, "The other player sits here, on 21 to 32");
}

fn tape_grid(canvas: &mut Canvas, printout: &Printout, area: Rect) {
    let (palette, square) = (printout.palette(), printout.square);
    let side = square.times(8);
    let diagonal = side.hypot(side);
    let both = |mm: f32| format!("{} mm ({} in)", (mm * 10.0).round() / 10.0, inches(mm));
    leaf::panel(canvas, printout, area);
    let text = Rect { top: area.top + 2.5, height: 42.0, ..area.inset(7.0) };
    Column::new(canvas, palette, text, 10.0)
        .heading("Or tape a grid on the table")
        .step(1, &format!("Mark out a square with sides of *{}.*", both(side)))
        .step(2, &format!("Its corners are true when both diagonals measure *{}.*", both(diagonal)))
        .step(
            3,
            "Mark the distances below along each side, and center a strip of tape on each pair \
             of marks.",
        )
        .step(4, "Put a scrap of tape on each dark square, starting with the corner at your left.")
        .paragraph(&format!(
            "That is nine strips each way: about *{:.1} m of tape.*",
            (18.0 * side / 100.0).ceil() / 10.0
        ));

    let (left, step, y) = (area.left + 24.0, 18.5, area.bottom() - 15.0);
    let (bold, plain) = (Font::Bold.at(9.5, palette.ink), Font::Text.at(9.0, palette.soft));
    canvas.text((text.left, y - 5.5), bold, "mm");
    canvas.text((text.left, y + 8.0), plain, "inches");
    canvas.stroke(palette.ink, 0.25, |c| c.rect(Rect::new(left, y - 1.5, 8.0 * step, 3.0)));
    for squares in 0..=8 {
        let (x, mm) = (left + step * f32::from(squares), square.times(squares));
        if squares % 2 == 1 {
            let dark = Rect::new(x - step, y - 1.5, step, 3.0).inset(0.125);
            canvas.fill(palette.dark_square, |c| c.rect(dark));
        }
        canvas.stroke(palette.ink, 0.4, |c| c.line((x, y - 3.5), (x, y + 3.5)));
        canvas.centred((x, y - 5.5), bold, &mm.to_string());
        canvas.centred((x, y + 8.0), plain, &inches(mm));
    }
}

/// To the nearest sixteenth, as a tape measure shows them: "2 9/16".
fn inches(mm: f32) -> String {
    let sixteenths = (mm / MM_PER_INCH * 16.0).round() as u32;
    let (whole, part) = (sixteenths / 16, sixteenths % 16);
    if part == 0 {
        return whole.to_string();
    }
    let halvings = part.trailing_zeros();
    let fraction = format!("{}/{}", part >> halvings, 16 >> halvings);
    if whole == 0 { fraction } else { format!("{whole} {fraction}") }
}

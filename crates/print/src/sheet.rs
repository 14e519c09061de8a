//! One sheet of the board.
//!
//! The sheets overlap like roof tiles. Each is cut along its top and left seams, and laid on the
//! uncut margins of the sheets there, which are the flaps. So a flap costs no printable room.

#[cfg(test)]
mod tests;

use crate::canvas::{Canvas, Turn};
use crate::font::Font;
use crate::rect::Rect;
use crate::tiling::{GUTTER, STRIP, Strip, Tile, Tiling};
use crate::{Paper, Printout, art, caption};

pub(crate) fn draw(printout: &Printout, tiling: &Tiling, tile: Tile) -> Canvas {
    let mut canvas = Canvas::new(printout.paper.page());
    let Layout { picture, strip } = Layout::new(tiling, tile, printout.paper);
    let (board, view) = (printout.board(tiling), tiling.view(tile));
    canvas.placed((picture.left - view.left, picture.top - view.top), Turn::None, 1.0, |canvas| {
        board.draw(canvas, view);
        canvas.clipped(view, |canvas| join_marks(canvas, printout, tiling, view));
    });

    let (x, y) = picture.centre();
    // An upright edge is drawn as a level one, turned about its middle.
    let edges: [(_, Marks, _, _, _); 4] = [
        ((0, -1), cut_line, (x, picture.top), Turn::None, picture.width),
        ((-1, 0), cut_line, (picture.left, y), Turn::Left, picture.height),
        ((0, 1), flap, (x, picture.bottom()), Turn::None, picture.width),
        ((1, 0), flap, (picture.right(), y), Turn::Left, picture.height),
    ];
    for ((across, down), marks, middle, turn, length) in edges {
        if let Some(neighbour) = tiling.beside(tile, across, down) {
            canvas.placed(middle, turn, 1.0, |canvas| marks(canvas, printout, length, neighbour));
        }
    }

    let (x, y) = strip.centre();
    let (start, turn) = match tiling.strip {
        Strip::Bottom => ((x - caption::LENGTH / 2.0, strip.top), Turn::None),
        Strip::Right => ((strip.left, y + caption::LENGTH / 2.0), Turn::Left),
    };
    canvas.placed(start, turn, 1.0, |c| caption::draw(c, printout, &format!("Sheet {tile}")));
    canvas
}

/// Where on the page a sheet's parts go.
struct Layout {
    picture: Rect,
    strip: Rect,
}

impl Layout {
    /// In the middle, so that what room is spare goes to the margins.
    fn new(tiling: &Tiling, tile: Tile, paper: Paper) -> Layout {
        let gutter = |across, down| tiling.beside(tile, across, down).map_or(0.0, |_| GUTTER);
        let (view, room) = (tiling.view(tile), paper.printable());
        let width = gutter(-1, 0) + view.width + gutter(1, 0);
        let height = gutter(0, -1) + view.height + gutter(0, 1);
        let with_strip = |length: f32, room: f32| (length + STRIP + 4.0).min(room);
        let (all, strip);
        match tiling.strip {
            Strip::Bottom => {
                all = Rect::around(room.centre(), width, with_strip(height, room.height));
                strip = Rect { top: all.bottom() - STRIP, height: STRIP, ..room };
            }
            Strip::Right => {
                all = Rect::around(room.centre(), with_strip(width, room.width), height);
                strip = Rect { left: all.right() - STRIP, width: STRIP, ..room };
            }
        }
        let picture = Rect { left: all.left + gutter(-1, 0), top: all.top + gutter(0, -1), ..view };
        Layout { picture, strip }
    }
}

/// A diamond wherever a seam crosses a line between squares. Each sheet has half of it.
fn join_marks(canvas: &mut Canvas, printout: &Printout, tiling: &Tiling, view: Rect) {
    let (palette, r) = (printout.palette(), 1.8);
    for line in (1..8).map(|squares| printout.square.times(squares)) {
        let down = tiling.columns.seams().iter().map(|&seam| (seam, line));
        let across = tiling.rows.seams().iter().map(|&seam| (line, seam));
        for (x, y) in down.chain(across) {
            if Rect::around((x, y), 2.0 * r, 2.0 * r).overlaps(view) {
                let diamond = [(x - r, y), (x, y - r), (x + r, y), (x, y + r)];
                canvas.fill(palette.gold, |c| c.polygon(diamond));
                canvas.stroke(palette.ink, 0.2, |c| c.polygon(diamond));
            }
        }
    }
}

/// Draws what lies beside an edge of this length, which meets this tile.
type Marks = fn(&mut Canvas, &Printout, f32, Tile);

fn cut_line(canvas: &mut Canvas, printout: &Printout, length: f32, neighbour: Tile) {
    let ink = printout.palette().ink;
    // Just outside the picture, so that the line goes with the offcut.
    canvas.dashed(ink, 0.3, (-length / 2.0, -0.15), (length / 2.0, -0.15));
    let (style, words) = (Font::Bold.at(6.5, ink), format!("Cut here, and lay on {neighbour}"));
    canvas.centred((0.0, -1.0), style, &words);
    art::scissors(canvas, (-style.width(&words) / 2.0 - 4.0, -1.7), 4.2, ink);
}

fn flap(canvas: &mut Canvas, printout: &Printout, length: f32, neighbour: Tile) {
    let palette = printout.palette();
    canvas.stroke(palette.soft, 0.15, |c| c.line((-length / 2.0, 0.075), (length / 2.0, 0.075)));
    let (style, words) =
        (Font::Bold.at(6.5, palette.ink), format!("Do not cut. Glue {neighbour} here"));
    canvas.centred((0.0, 2.5), style, &words);
    let clear = style.width(&words) / 2.0 + 2.0;
    let hatches = (0_u8..).map(|index| clear + 3.0 * f32::from(index));
    for x in hatches.take_while(|x| x + 2.5 < length / 2.0).flat_map(|x| [x, -x - 2.4]) {
        canvas.stroke(palette.soft, 0.15, |c| c.line((x, 2.7), (x + 2.4, 0.3)));
    }
}

//! What the two pages of text share.

use std::f32::consts::SQRT_2;

use crate::canvas::{Canvas, Turn};
use crate::font::Font;
use crate::rect::Rect;
use crate::tiling::STRIP;
use crate::{Paper, Printout, art, caption};

/// They are laid out once, at a size that fits A4 and Letter, and enlarged for A3.
pub(crate) const AREA: Rect = Rect::new(0.0, 0.0, 186.0, 252.0);

/// A page with its masthead and caption. `body` draws the rest, from 34 down.
pub(crate) fn draw(
    printout: &Printout,
    name: &str,
    [title, subtitle]: [&str; 2],
    body: impl FnOnce(&mut Canvas),
) -> Canvas {
    let palette = printout.palette();
    let mut canvas = Canvas::new(printout.paper.page());
    let scale = if printout.paper == Paper::A3 { SQRT_2 } else { 1.0 };
    let middle = printout.paper.page().centre();
    let all = Rect::around(middle, scale * AREA.width, scale * AREA.height + 3.0 + STRIP);

    canvas.placed((all.left, all.top), Turn::None, scale, |canvas| {
        art::crown(canvas, (3.2, 3.0), 6.0, palette.gold, palette.ink);
        canvas.text((8.0, 5.2), Font::Display.at(13.0, palette.ink), "kingme");
        canvas.text((0.0, 19.0), Font::Display.at(33.0, palette.ink), title);
        canvas.text((0.0, 26.5), Font::Text.at(10.5, palette.soft), subtitle);
        canvas.stroke(palette.ink, 0.5, |c| c.line((0.0, 31.0), (AREA.width, 31.0)));
        body(canvas);
    });
    let start = (middle.0 - caption::LENGTH / 2.0, all.bottom() - STRIP);
    canvas.placed(start, Turn::None, 1.0, |canvas| caption::draw(canvas, printout, name));
    canvas
}

/// A box that sets something apart.
pub(crate) fn panel(canvas: &mut Canvas, printout: &Printout, area: Rect) {
    let palette = printout.palette();
    canvas.fill(palette.panel, |c| c.rounded(area, 3.0));
    canvas.stroke(palette.line, 0.3, |c| c.rounded(area, 3.0));
}

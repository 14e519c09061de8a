//! The line that every page has: its name, and the bar that checks the scale.

use crate::Printout;
use crate::canvas::Canvas;
use crate::font::Font;
use crate::rect::Rect;

pub(crate) const LENGTH: f32 = 186.0;

/// Draws it [`LENGTH`] long and one strip high, below and to the right of the origin.
pub(crate) fn draw(canvas: &mut Canvas, printout: &Printout, name: &str) {
    let palette = printout.palette();
    let (plain, bold) = (Font::Text.at(7.0, palette.ink), Font::Bold.at(7.0, palette.ink));
    let end = canvas.text((0.0, 3.3), Font::Bold.at(9.5, palette.accent), name);
    canvas.text((end + 2.0, 3.3), plain, &format!("{} mm squares", printout.square));

    let bar = Rect::new(LENGTH - 100.0, 1.2, 100.0, 2.2);
    let (order, check) = ("Print at 100%.", " This bar is 100 mm:");
    let start = bar.left - 1.5 - bold.width(order) - plain.width(check);
    let end = canvas.text((start, 3.3), bold, order);
    canvas.text((end, 3.3), plain, check);
    canvas.stroke(palette.ink, 0.2, |c| c.rect(bar.inset(0.1)));
    for start in [0.0, 40.0, 80.0] {
        canvas.fill(palette.ink, |c| c.rect(Rect { left: bar.left + start, width: 20.0, ..bar }));
    }
}

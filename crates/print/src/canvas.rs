use pdf_writer::types::LineJoinStyle;
use pdf_writer::{Content, Name, Str};

use crate::font::{self, MM_PER_POINT, Type};
use crate::palette::Rgb;
use crate::rect::{Point, Rect};

/// One page as it is drawn.
pub(crate) struct Canvas(Content);

/// How far a drawing is turned. `Left` is a quarter turn, after which text reads upward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    None,
    Half,
    Left,
}

impl Canvas {
    pub(crate) fn new(page: Rect) -> Canvas {
        let (mut content, points) = (Content::new(), 1.0 / MM_PER_POINT);
        content.transform([points, 0.0, 0.0, -points, 0.0, page.height * points]);
        content.set_line_join(LineJoinStyle::RoundJoin);
        Canvas(content)
    }

    pub(crate) fn finish(self) -> Vec<u8> {
        self.0.finish().into_vec()
    }

    /// Draws with the origin moved to `(x, y)`, and all else turned and scaled about it.
    pub(crate) fn placed(
        &mut self,
        (x, y): Point,
        turn: Turn,
        scale: f32,
        draw: impl FnOnce(&mut Canvas),
    ) {
        let (cos, sin) = match turn {
            Turn::None => (scale, 0.0),
            Turn::Half => (-scale, 0.0),
            Turn::Left => (0.0, -scale),
        };
        self.0.save_state().transform([cos, sin, -sin, cos, x, y]);
        draw(self);
        self.0.restore_state();
    }

    pub(crate) fn clipped(&mut self, to: Rect, draw: impl FnOnce(&mut Canvas)) {
        self.0.save_state();
        self.rect(to).0.clip_nonzero().end_path();
        draw(self);
        self.0.restore_state();
    }

    pub(crate) fn rect(&mut self, rect: Rect) -> &mut Canvas {
        self.0.rect(rect.left, rect.top, rect.width, rect.height);
        self
    }

    pub(crate) fn rounded(&mut self, rect: Rect, radius: f32) -> &mut Canvas {
        let (left, top, right, bottom) = (rect.left, rect.top, rect.right(), rect.bottom());
        // How far from the corner the handles of a quarter circle lie.
        let (r, h) = (radius, radius * 0.4477);
        self.0.move_to(left + r, top).line_to(right - r, top);
        self.0.cubic_to(right - h, top, right, top + h, right, top + r).line_to(right, bottom - r);
        self.0.cubic_to(right, bottom - h, right - h, bottom, right - r, bottom);
        self.0.line_to(left + r, bottom);
        self.0.cubic_to(left + h, bottom, left, bottom - h, left, bottom - r);
        self.0.line_to(left, top + r).cubic_to(left, top + h, left + h, top, left + r, top);
        self.0.close_path();
        self
    }

    pub(crate) fn circle(&mut self, centre: Point, radius: f32) -> &mut Canvas {
        self.rounded(Rect::around(centre, 2.0 * radius, 2.0 * radius), radius)
    }

    pub(crate) fn line(&mut self, from: Point, to: Point) -> &mut Canvas {
        self.0.move_to(from.0, from.1).line_to(to.0, to.1);
        self
    }

    pub(crate) fn polygon<const N: usize>(&mut self, corners: [Point; N]) -> &mut Canvas {
        self.0.move_to(corners[0].0, corners[0].1);
        for &(x, y) in &corners[1..] {
            self.0.line_to(x, y);
        }
        self.0.close_path();
        self
    }

    /// Colors must be set before a shape is traced, so the shape comes as a closure.
    pub(crate) fn fill(&mut self, color: Rgb, shape: impl FnOnce(&mut Canvas) -> &mut Canvas) {
        self.set_fill(color);
        shape(self).0.fill_nonzero();
    }

    pub(crate) fn stroke(
        &mut self,
        color: Rgb,
        width: f32,
        shape: impl FnOnce(&mut Canvas) -> &mut Canvas,
    ) {
        match channels(color) {
            [r, g, b] if r == g && g == b => self.0.set_stroke_gray(r),
            [r, g, b] => self.0.set_stroke_rgb(r, g, b),
        };
        self.0.set_line_width(width);
        shape(self).0.stroke();
    }

    pub(crate) fn dashed(&mut self, color: Rgb, width: f32, from: Point, to: Point) {
        self.0.save_state().set_dash_pattern([2.0, 1.2], 0.0);
        self.stroke(color, width, |c| c.line(from, to));
        self.0.restore_state();
    }

    /// Writes from a point on the baseline, and returns how far across the text ends.
    pub(crate) fn text(&mut self, (x, y): Point, style: Type, text: &str) -> f32 {
        self.set_fill(style.color);
        self.0.begin_text().set_font(Name(style.font.name().as_bytes()), style.size);
        self.0.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
        self.0.show(Str(&font::encode(text))).end_text();
        x + style.width(text)
    }

    pub(crate) fn centred(&mut self, (x, y): Point, style: Type, text: &str) {
        self.text((x - style.width(text) / 2.0, y), style, text);
    }

    /// A gray is given as one, so that a printer does not mix it from its colored inks.
    fn set_fill(&mut self, color: Rgb) {
        match channels(color) {
            [r, g, b] if r == g && g == b => self.0.set_fill_gray(r),
            [r, g, b] => self.0.set_fill_rgb(r, g, b),
        };
    }
}

fn channels(color: Rgb) -> [f32; 3] {
    let [_, channels @ ..] = color.to_be_bytes();
    channels.map(|channel| f32::from(channel) / 255.0)
}

//! Small pictures. Each is drawn about a center, and is about `size` across.

use crate::canvas::{Canvas, Turn};
use crate::palette::Rgb;
use crate::rect::{Point, Rect};

pub(crate) fn crown(canvas: &mut Canvas, centre: Point, size: f32, fill: Rgb, outline: Rgb) {
    fn shape(canvas: &mut Canvas) -> &mut Canvas {
        let points = [(-17, 7), (-20, -10), (-9, -2), (0, -15), (9, -2), (20, -10), (17, 7)];
        canvas.polygon(points.map(|(x, y): (i8, i8)| (x.into(), y.into())));
        canvas.rect(Rect::new(-17.0, 10.5, 34.0, 4.5))
    }
    canvas.placed(centre, Turn::None, size / 40.0, |canvas| {
        canvas.fill(fill, shape);
        canvas.stroke(outline, 1.4, shape);
    });
}

/// A shot glass from the side. `level` is how full it is, from 0 to 1.
pub(crate) fn glass(canvas: &mut Canvas, centre: Point, size: f32, level: f32, ink: [Rgb; 2]) {
    let [drink, outline] = ink;
    let slice = |top: f32, bottom: f32, wall: f32| {
        let half = |y: f32| 17.0 - y / 8.0 - wall;
        [(-half(top), top), (half(top), top), (half(bottom), bottom), (-half(bottom), bottom)]
    };
    canvas.placed(centre, Turn::None, size / 40.0, |canvas| {
        let liquid = slice(14.0 - 35.0 * level, 14.0, 3.2);
        canvas.fill(drink, |c| c.polygon(liquid));
        canvas.stroke(outline, 0.6, |c| c.polygon(liquid));
        canvas.stroke(outline, 1.8, |c| c.polygon(slice(-24.0, 24.0, 0.0)));
        canvas.stroke(outline, 1.2, |c| c.line((-14.8, 17.0), (14.8, 17.0)));
    });
}

pub(crate) fn scissors(canvas: &mut Canvas, centre: Point, size: f32, color: Rgb) {
    canvas.placed(centre, Turn::None, size / 20.0, |canvas| {
        for side in [-1.0, 1.0] {
            canvas.stroke(color, 1.1, |c| {
                c.circle((-7.5, 3.2 * side), 2.2).line((-5.6, 2.0 * side), (10.0, -3.8 * side))
            });
        }
    });
}

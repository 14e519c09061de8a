/// Across, then down.
pub(crate) type Point = (f32, f32);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rect {
    pub(crate) left: f32,
    pub(crate) top: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Rect {
    pub(crate) const fn new(left: f32, top: f32, width: f32, height: f32) -> Rect {
        Rect { left, top, width, height }
    }

    pub(crate) fn around((x, y): Point, width: f32, height: f32) -> Rect {
        Rect::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    pub(crate) fn right(self) -> f32 {
        self.left + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.top + self.height
    }

    pub(crate) fn centre(self) -> Point {
        (self.left + self.width / 2.0, self.top + self.height / 2.0)
    }

    pub(crate) fn inset(self, by: f32) -> Rect {
        Rect::new(self.left + by, self.top + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }

    pub(crate) fn overlaps(self, other: Rect) -> bool {
        self.left < other.right()
            && other.left < self.right()
            && self.top < other.bottom()
            && other.top < self.bottom()
    }
}

use kingme_rules::{Color, Position, Rules, Square};

use crate::art;
use crate::canvas::{Canvas, Turn};
use crate::font::{Font, Type};
use crate::palette::Palette;
use crate::rect::Rect;

/// The board's picture, with Black at the top.
#[derive(Clone, Copy)]
pub(crate) struct Board {
    pub(crate) square: f32,
    /// The width of the border round the squares.
    pub(crate) frame: f32,
    pub(crate) palette: &'static Palette,
}

/// A square is drawn about its center, 100 units wide.
const UNIT: Rect = Rect::new(-50.0, -50.0, 100.0, 100.0);

impl Board {
    pub(crate) fn squares(self) -> Rect {
        Rect::new(0.0, 0.0, 8.0 * self.square, 8.0 * self.square)
    }

    pub(crate) fn outline(self) -> Rect {
        self.squares().inset(-self.frame)
    }

    /// Draws the part that lies in `view`.
    pub(crate) fn draw(self, canvas: &mut Canvas, view: Rect) {
        canvas.clipped(view, |canvas| {
            self.ground(canvas);
            for (row, column) in (0..8).flat_map(|row| (0..8).map(move |column| (row, column))) {
                let (left, top) = (f32::from(column) * self.square, f32::from(row) * self.square);
                let place = Rect::new(left, top, self.square, self.square);
                if place.overlaps(view) {
                    canvas.placed(
                        place.centre(),
                        Turn::None,
                        self.square / 100.0,
                        |canvas| match (Square::at(row, column), row, column) {
                            (Some(square), ..) => self.dark_square(canvas, square),
                            (None, 0, 0) => self.emblem(canvas, Turn::Half),
                            (None, 7, 7) => self.emblem(canvas, Turn::None),
                            (None, ..) => {}
                        },
                    );
                }
            }
        });
    }

    fn ground(self, canvas: &mut Canvas) {
        let palette = self.palette;
        canvas.fill(palette.frame, |c| c.rect(self.outline()));
        canvas.stroke(palette.ink, 0.3, |c| c.rect(self.outline().inset(0.15)));
        if self.frame >= 4.0 {
            canvas.stroke(palette.gold, 0.5, |c| c.rect(self.squares().inset(-self.frame / 3.0)));
        }
        canvas.stroke(palette.ink, 0.5, |c| c.rect(self.squares()));
        canvas.fill(palette.light_square, |c| c.rect(self.squares()));
    }

    fn dark_square(self, canvas: &mut Canvas, square: Square) {
        let palette = self.palette;
        canvas.fill(palette.dark_square, |c| c.rect(UNIT));
        let (inlay, inset) = palette.inlay;
        canvas.stroke(inlay, 0.4, |c| c.rect(UNIT.inset(inset)));
        let number = Type { font: Font::Bold, size: 9.0, color: palette.number };
        canvas.text((-43.5, -36.5), number, &square.to_string());
        if let Some(piece) = Position::start(Rules::English).piece_at(square) {
            self.mat(canvas, piece.color);
        }
    }

    /// As on the screen, Black's glasses start on dark square mats and White's on pale round ones.
    fn mat(self, canvas: &mut Canvas, side: Color) {
        let palette = self.palette;
        let (paint, ink, mat, radius, turn) = match side {
            Color::Black => {
                (palette.black_mat, palette.on_black_mat, UNIT.inset(19.0), 6.0, Turn::Half)
            }
            Color::White => {
                (palette.white_mat, palette.on_white_mat, UNIT.inset(16.0), 34.0, Turn::None)
            }
        };
        canvas.fill(paint, |c| c.rounded(mat, radius));
        canvas.stroke(ink, 0.9, |c| c.rounded(mat.inset(3.5), radius - 3.5));
        canvas.placed((0.0, 0.0), turn, 1.0, |c| art::glass(c, (0.0, 0.0), 23.0, 0.5, [ink; 2]));
    }

    /// In the light corner at a player's right.
    fn emblem(self, canvas: &mut Canvas, turn: Turn) {
        let palette = self.palette;
        canvas.placed((0.0, 0.0), turn, 1.0, |canvas| {
            art::crown(canvas, (0.0, -11.0), 30.0, palette.gold, palette.ink);
            let name = Type { font: Font::Display, size: 17.0, color: palette.ink };
            canvas.centred((0.0, 19.0), name, "kingme");
        });
    }
}

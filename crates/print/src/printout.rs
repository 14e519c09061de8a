use kingme_drinks::Variations;

use crate::board::Board;
use crate::palette::Palette;
use crate::tiling::Tiling;
use crate::{Paper, SquareSize, card, document, guide, sheet};

/// All that is chosen about a printed board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Printout {
    /// The side of a square.
    pub square: SquareSize,
    /// The paper in the printer.
    pub paper: Paper,
    /// Whether to use pale grays and lines in place of color.
    pub ink_saving: bool,
    /// The variations that the rules card describes.
    pub variations: Variations,
    /// Whether the rules card is for drinks without alcohol.
    pub alcohol_free: bool,
}

impl Printout {
    /// The file: a page on making the board, the rules card, and then the board's sheets.
    pub fn pdf(&self) -> Vec<u8> {
        let tiling = Tiling::new(self.square, self.paper);
        let mut pages = vec![guide::draw(self, &tiling), card::draw(self)];
        pages.extend(tiling.tiles().map(|tile| sheet::draw(self, &tiling, tile)));
        let title = format!("Shot Glass Checkers: a board of {} mm squares", self.square);
        document::bind(&title, self.paper, pages)
    }

    pub(crate) fn palette(&self) -> &'static Palette {
        if self.ink_saving { &Palette::INK_SAVING } else { &Palette::FULL }
    }

    pub(crate) fn board(&self, tiling: &Tiling) -> Board {
        Board { square: self.square.mm(), frame: tiling.frame, palette: self.palette() }
    }
}

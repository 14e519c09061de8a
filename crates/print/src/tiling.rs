//! How the board is divided among sheets.

use std::cmp::Reverse;
use std::fmt;

use crate::rect::Rect;
use crate::{Paper, SquareSize};

/// The room kept beside each seam, for the words that name the sheet across it.
pub(crate) const GUTTER: f32 = 3.0;
/// The room kept along one edge of each sheet, for the caption.
pub(crate) const STRIP: f32 = 4.0;
/// The border is the widest of these that suits the squares, and costs no sheet or hidden seam.
const FRAMES: [f32; 6] = [1.0, 2.0, 4.0, 6.0, 8.0, 10.0];

/// The edge of a sheet along which its caption runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strip {
    Bottom,
    Right,
}

#[derive(Debug)]
pub(crate) struct Tiling {
    pub(crate) frame: f32,
    pub(crate) strip: Strip,
    pub(crate) columns: Cuts,
    pub(crate) rows: Cuts,
}

impl Tiling {
    /// The fewest sheets and then, where they can, seams that hide between the squares.
    pub(crate) fn new(square: SquareSize, paper: Paper) -> Tiling {
        let Rect { width, height, .. } = paper.printable();
        let rooms = [(Strip::Bottom, width, height - STRIP), (Strip::Right, width - STRIP, height)];
        let frames = FRAMES.into_iter().filter(|&frame| frame <= square.mm() / 5.0);
        let tilings = frames.flat_map(|frame| {
            rooms.map(|(strip, width, height)| Tiling {
                frame,
                strip,
                columns: Cuts::new(square.mm(), frame, width),
                rows: Cuts::new(square.mm(), frame, height),
            })
        });
        let cost = |tiling: &Tiling| {
            let showing = tiling.columns.through_squares + tiling.rows.through_squares;
            (tiling.sheets(), showing, Reverse(tiling.frame as u8))
        };
        tilings.min_by_key(cost).expect("there are frames to choose from")
    }

    pub(crate) fn sheets(&self) -> usize {
        self.columns.parts() * self.rows.parts()
    }

    /// In reading order, which is the order in which they are glued.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> {
        (0..self.rows.parts())
            .flat_map(|row| (0..self.columns.parts()).map(move |column| Tile { row, column }))
    }

    /// The part of the board that a tile shows.
    pub(crate) fn view(&self, tile: Tile) -> Rect {
        let (across, down) = (&self.columns.at[tile.column..], &self.rows.at[tile.row..]);
        Rect::new(across[0], down[0], across[1] - across[0], down[1] - down[0])
    }

    /// The tile so many places across and down from this one.
    pub(crate) fn beside(&self, tile: Tile, across: isize, down: isize) -> Option<Tile> {
        let row = tile.row.checked_add_signed(down)?;
        let column = tile.column.checked_add_signed(across)?;
        (row < self.rows.parts() && column < self.columns.parts()).then_some(Tile { row, column })
    }
}

/// One sheet's place. It prints as a letter for the row and a number for the column: "B3".
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tile {
    row: usize,
    column: usize,
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.row as u8), self.column + 1)
    }
}

/// Where the board is cut, in one direction.
#[derive(Debug)]
pub(crate) struct Cuts {
    /// One edge of the frame, the seams, and the other edge.
    at: Vec<f32>,
    through_squares: usize,
}

impl Cuts {
    /// Into as few parts as each fit `room`, with their gutters.
    fn new(square: f32, frame: f32, room: f32) -> Cuts {
        let (start, end) = (-frame, 8.0 * square + frame);
        // The two outer edges need no gutter, so they count as two gutters' worth of board less.
        let length = end - start - 2.0 * GUTTER;
        let parts = (length / (room - 2.0 * GUTTER)).ceil();
        let cuts = |seam: &dyn Fn(f32) -> f32| {
            let seams = (1..parts as u8).map(|index| seam(f32::from(index) / parts));
            let through =
                seams.clone().filter(|at| (at / square - (at / square).round()).abs() > 1e-4);
            let at = [start].into_iter().chain(seams).chain([end]).collect();
            Cuts { at, through_squares: through.count() }
        };
        let hidden = cuts(&|share| (8.0 * share).round() * square);
        if hidden.widest() <= room {
            hidden
        } else {
            cuts(&|share| start + GUTTER + share * length)
        }
    }

    pub(crate) fn parts(&self) -> usize {
        self.at.len() - 1
    }

    pub(crate) fn seams(&self) -> &[f32] {
        &self.at[1..self.parts()]
    }

    /// The room that the widest part takes with its gutters.
    fn widest(&self) -> f32 {
        let taken = |part: usize| {
            let seams = u8::from(part > 0) + u8::from(part + 1 < self.parts());
            self.at[part + 1] - self.at[part] + f32::from(seams) * GUTTER
        };
        (0..self.parts()).map(taken).fold(0.0, f32::max)
    }
}

//! The geometry of every size of square on every paper.

use super::*;
use crate::SquareSize;

/// Far less than a printer's dot.
const SLACK: f32 = 0.002;

fn tilings() -> impl Iterator<Item = (SquareSize, Paper, Tiling)> {
    let sizes = (2000..=12_000).map(|n| format!("{}.{:02}", n / 100, n % 100).parse().unwrap());
    sizes.flat_map(|square| Paper::ALL.map(|paper| (square, paper, Tiling::new(square, paper))))
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-SLACK);
    (outer.left <= inner.left && inner.right() <= outer.right())
        && (outer.top <= inner.top && inner.bottom() <= outer.bottom())
}

#[test]
fn the_tiles_meet_edge_to_edge_and_make_the_whole_board() {
    for (square, paper, tiling) in tilings() {
        let (near, far) = (-tiling.frame, square.times(8) + tiling.frame);
        for tile in tiling.tiles() {
            let beside = |across, down| Some(tiling.view(tiling.beside(tile, across, down)?));
            let view = tiling.view(tile);
            let gaps = [
                view.left - beside(-1, 0).map_or(near, Rect::right),
                view.top - beside(0, -1).map_or(near, Rect::bottom),
                view.right() - beside(1, 0).map_or(far, |next| next.left),
                view.bottom() - beside(0, 1).map_or(far, |next| next.top),
            ];
            assert!(gaps.iter().all(|gap| gap.abs() < SLACK), "{square} {paper} {tile}: {gaps:?}");
            // The words along an edge take about 40 mm.
            assert!(view.width.min(view.height) > 60.0, "{square} {paper} {tile} is a sliver");
        }
    }
}

#[test]
fn each_picture_with_its_marks_is_within_the_margins_and_clear_of_the_caption() {
    for (square, paper, tiling) in tilings() {
        for tile in tiling.tiles() {
            let Layout { picture, strip } = Layout::new(&tiling, tile, paper);
            let [left, top, right, bottom] = [(-1, 0), (0, -1), (1, 0), (0, 1)]
                .map(|(across, down)| tiling.beside(tile, across, down).map_or(0.0, |_| GUTTER));
            let (width, height) = (left + picture.width + right, top + picture.height + bottom);
            let marked = Rect::new(picture.left - left, picture.top - top, width, height);
            assert!(holds(paper.printable(), marked), "{square} {paper} {tile}");
            assert!(holds(paper.printable(), strip), "{square} {paper} {tile}");
            assert!(!marked.inset(SLACK).overlaps(strip), "{square} {paper} {tile}");
        }
    }
}

#[test]
fn no_smaller_grid_of_sheets_would_hold_the_board() {
    for (square, paper, tiling) in tilings() {
        let Rect { width, height, .. } = paper.printable();
        let covers = |sheets: u8, room: f32| {
            f32::from(sheets) * room - f32::from(sheets - 1) * 2.0 * GUTTER
                >= square.times(8) + 2.0 + SLACK
        };
        let needed = |room| usize::from((1..20).find(|&sheets| covers(sheets, room)).unwrap());
        assert!(tiling.sheets() <= needed(width - STRIP) * needed(height), "{square} {paper}");
        assert!(tiling.sheets() <= needed(width) * needed(height - STRIP), "{square} {paper}");
    }
}

#[test]
fn the_usual_board_has_its_seams_between_the_squares() {
    let seams = |paper| {
        let Tiling { columns, rows, .. } = Tiling::new(SquareSize::default(), paper);
        (columns.seams().to_vec(), rows.seams().to_vec())
    };
    assert_eq!(seams(Paper::A4), (vec![195.0, 325.0], vec![260.0]));
    assert_eq!(seams(Paper::Letter), (vec![195.0, 325.0], vec![260.0]));
    assert_eq!(seams(Paper::A3), (vec![260.0], vec![260.0]));
}

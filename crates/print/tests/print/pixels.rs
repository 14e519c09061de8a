//! The pages, rasterised and measured.

use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, render};
use kingme_print::{Paper, Printout};

/// Pixels to the millimetre.
const SCALE: f32 = 3.0;
const PAPER: Rgb = [0xff; 3];
const INK: Rgb = [0x27, 0x1e, 0x17];
const LIGHT: Rgb = [0xdd, 0xe4, 0xd6];
const DARK: Rgb = [0x4b, 0x7a, 0x7e];

type Rgb = [u8; 3];
type Image = Vec<Vec<Rgb>>;

fn pages(printout: &Printout) -> Vec<Image> {
    let (pdf, cache) = (Pdf::new(printout.pdf()).unwrap(), RenderCache::new());
    let scale = SCALE * 25.4 / 72.0;
    let settings = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    let images = pdf.pages().iter().map(|page| {
        let pixmap = render(page, &cache, &Default::default(), &Default::default(), &settings);
        let rows = pixmap.data().chunks(pixmap.width().into());
        rows.map(|row| row.iter().map(|pixel| [pixel.r, pixel.g, pixel.b]).collect()).collect()
    });
    images.collect()
}

fn mm(pixels: usize) -> f32 {
    pixels as f32 / SCALE
}

fn px(mm: f32) -> usize {
    (mm * SCALE) as usize
}

fn transposed(image: &Image) -> Image {
    (0..image[0].len()).map(|x| image.iter().map(|row| row[x]).collect()).collect()
}

/// From the first row that has a wanted color to the last, and one more for the blurred edges.
fn trimmed(image: &Image, wanted: fn(&Rgb) -> bool) -> Image {
    let has = |row: &Vec<Rgb>| row.iter().any(wanted);
    let (first, last) = (image.iter().position(has).unwrap(), image.iter().rposition(has).unwrap());
    image[first..=last].iter().chain([&image[last]]).cloned().collect()
}

/// Cuts out each sheet's squares, and joins them in reading order.
fn assembled(sheets: &[Image], columns: usize) -> Image {
    let square = |pixel: &Rgb| [LIGHT, DARK].contains(pixel);
    let rows = sheets.chunks(columns).flat_map(|row| {
        let cut =
            row.iter().flat_map(|sheet| trimmed(&transposed(&trimmed(sheet, square)), square));
        transposed(&cut.collect())
    });
    rows.collect()
}

/// Where a line of pixels passes between light and dark squares.
fn edges(line: &[Rgb]) -> Vec<f32> {
    let pure: Vec<_> = line.iter().enumerate().filter(|(_, c)| [LIGHT, DARK].contains(c)).collect();
    pure.windows(2).filter(|pair| pair[0].1 != pair[1].1).map(|pair| mm(pair[1].0)).collect()
}

/// The length of a bar of three inked blocks, on the last row that has one.
fn bar(image: &Image) -> Option<f32> {
    image.iter().rev().find_map(|row| {
        let runs = row.chunk_by(|a, b| (*a == INK) == (*b == INK)).scan(0, |end, run| {
            *end += run.len();
            Some((run[0], *end - run.len(), *end))
        });
        let blocks: Vec<_> = runs.filter(|run| run.0 == INK && run.2 - run.1 > px(15.0)).collect();
        (blocks.len() == 3).then(|| mm(blocks[2].2 - blocks[0].1 + 1))
    })
}

fn check(square: &str, paper: Paper, (columns, rows): (usize, usize)) {
    let pages = pages(&Printout { square: square.parse().unwrap(), paper, ..Printout::default() });
    assert_eq!(pages.len(), 2 + columns * rows);
    let (size, margin) = match paper {
        Paper::A4 => ([297.0, 210.0], 5.0),
        Paper::Letter => ([279.4, 215.9], 6.35),
        _ => ([420.0, 297.0], 5.0),
    };
    for page in &pages {
        let both_ways = [page, &transposed(page)];
        for (image, size) in both_ways.into_iter().zip(size) {
            assert!((mm(image.len()) - size).abs() < 0.5);
            let margins = image[..px(margin) - 1].iter().chain(&image[px(size - margin) + 1..]);
            assert!(margins.flatten().all(|&pixel| pixel == PAPER), "ink in a margin");
        }
        let length = both_ways.into_iter().find_map(bar).expect("a check bar");
        assert!((length - 100.0).abs() < 0.5, "the bar is {length} mm");
    }

    let square: f32 = square.parse().unwrap();
    let board = assembled(&pages[2..], columns);
    // A sheet's edges are found to within a pixel.
    let slack = mm(columns.max(rows) + 1);
    for image in [&board, &transposed(&board)] {
        for row in 0..8 {
            let line = &image[px((row as f32 + 0.9) * square)];
            let found: Vec<f32> = edges(line).into_iter().chain([mm(line.len())]).collect();
            assert_eq!(found.len(), 8, "{found:?}");
            for (edge, squares) in found.iter().zip(1..) {
                assert!((edge - squares as f32 * square).abs() < slack, "{found:?}");
            }
        }
    }

    // The corner of a square mat, and the side of a round one.
    let at = |row: f32, column: f32| board[px(row * square)][px(column * square)];
    for (row, column) in (0..8_u8).flat_map(|row| (0..8_u8).map(move |column| (row, column))) {
        let (y, x) = (f32::from(row), f32::from(column));
        let (corner, side) = (at(y + 0.73, x + 0.73), at(y + 0.5, x + 0.27));
        match ((row + column) % 2, row) {
            (0, _) => assert_eq!(at(y + 0.9, x + 0.5), LIGHT),
            (_, 0..3) => assert!(corner[1] < 0x40, "no dark mat on {row}, {column}"),
            (_, 3..5) => assert_eq!([corner, side], [DARK; 2]),
            _ => assert!(side[1] > 0xf0, "no pale mat on {row}, {column}"),
        }
    }
}

#[test]
fn the_usual_board_is_true_on_a4() {
    check("65", Paper::A4, (3, 2));
}

#[test]
fn a_board_with_seams_through_its_squares_is_true_on_letter() {
    check("41.25", Paper::Letter, (2, 2));
    check("67.5", Paper::Letter, (3, 3));
}

#[test]
fn the_smallest_board_is_true_on_a3() {
    check("20", Paper::A3, (1, 1));
}

#[test]
fn the_ink_saving_style_is_grey_and_takes_a_fraction_of_the_ink() {
    let [full, saving] = [false, true].map(|ink_saving| {
        let square = "20".parse().unwrap();
        pages(&Printout { square, ink_saving, ..Printout::default() })
    });
    let ink = |page: &Image| -> u32 {
        page.iter().flatten().flatten().map(|&channel| u32::from(255 - channel)).sum()
    };
    assert!(saving.iter().flatten().flatten().all(|[r, g, b]| r == g && g == b));
    assert!(3 * ink(&saving[2]) < ink(&full[2]));
}

/// Red, green and blue, as in `0xae261d`.
pub(crate) type Rgb = u32;

pub(crate) const WHITE: Rgb = 0xffffff;

/// The colors of one style of printout.
pub(crate) struct Palette {
    pub(crate) ink: Rgb,
    pub(crate) soft: Rgb,
    pub(crate) accent: Rgb,
    pub(crate) line: Rgb,
    pub(crate) panel: Rgb,
    pub(crate) gold: Rgb,
    pub(crate) frame: Rgb,
    pub(crate) light_square: Rgb,
    pub(crate) dark_square: Rgb,
    /// The line round a dark square, and how far inside it lies, in hundredths of the square.
    pub(crate) inlay: (Rgb, f32),
    pub(crate) number: Rgb,
    pub(crate) black_mat: Rgb,
    pub(crate) on_black_mat: Rgb,
    pub(crate) white_mat: Rgb,
    pub(crate) on_white_mat: Rgb,
}

impl Palette {
    /// Those of the Shot Glass board on the screen.
    pub(crate) const FULL: Palette = Palette {
        ink: 0x271e17,
        soft: 0x665847,
        accent: 0xae261d,
        line: 0xddcfb6,
        panel: 0xf7f0e3,
        gold: 0xe2b354,
        frame: 0x1f3436,
        light_square: 0xdde4d6,
        dark_square: 0x4b7a7e,
        inlay: (0x76a0a2, 3.5),
        number: WHITE,
        black_mat: 0x26201d,
        on_black_mat: 0xe2b354,
        white_mat: 0xfff8e7,
        on_white_mat: 0xc8402f,
    };

    /// Greys alone, and no dark one over an area.
    pub(crate) const INK_SAVING: Palette = Palette {
        ink: 0x222222,
        soft: 0x555555,
        accent: 0x222222,
        line: 0xbbbbbb,
        panel: WHITE,
        gold: WHITE,
        frame: WHITE,
        light_square: WHITE,
        dark_square: 0xe4e4e4,
        inlay: (0x777777, 0.2),
        number: 0x222222,
        black_mat: 0xc4c4c4,
        on_black_mat: 0x222222,
        white_mat: WHITE,
        on_white_mat: 0x555555,
    };
}

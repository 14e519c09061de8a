use std::collections::HashMap;
use std::sync::LazyLock;

use pdf_core_14_font_afms as afm;

use crate::palette::Rgb;

pub(crate) const MM_PER_POINT: f32 = 25.4 / 72.0;

/// The characters in use beyond ASCII, each with its code in WinAnsi and its glyph's name.
const EXTRAS: [(char, u8, &str); 3] =
    [('’', 0x92, "quoteright"), ('·', 0xb7, "periodcentered"), ('×', 0xd7, "multiply")];

/// The fonts' metrics, as far as their widths go. The rest is kerning, and three times as long.
static METRICS: [[u8; 17_000]; 3] = [
    *afm::HELVETICA.as_bytes().first_chunk().unwrap(),
    *afm::HELVETICA_BOLD.as_bytes().first_chunk().unwrap(),
    *afm::TIMES_BOLD.as_bytes().first_chunk().unwrap(),
];

/// Three of the standard fonts, which every PDF reader has.
#[derive(Clone, Copy)]
pub(crate) enum Font {
    Text,
    Bold,
    Display,
}

impl Font {
    pub(crate) const ALL: [Font; 3] = [Font::Text, Font::Bold, Font::Display];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Font::Text => "Helvetica",
            Font::Bold => "Helvetica-Bold",
            Font::Display => "Times-Bold",
        }
    }

    pub(crate) fn at(self, points: f32, color: Rgb) -> Type {
        Type { font: self, size: points * MM_PER_POINT, color }
    }
}

/// A font in one size and color.
#[derive(Clone, Copy)]
pub(crate) struct Type {
    pub(crate) font: Font,
    pub(crate) size: f32,
    pub(crate) color: Rgb,
}

impl Type {
    pub(crate) fn width(self, text: &str) -> f32 {
        static WIDTHS: LazyLock<[HashMap<u8, f32>; 3]> =
            LazyLock::new(|| METRICS.each_ref().map(|it| widths(&String::from_utf8_lossy(it))));
        let widths = &WIDTHS[self.font as usize];
        encode(text).iter().filter_map(|code| widths.get(code)).sum::<f32>() * self.size
    }
}

pub(crate) fn encode(text: &str) -> Vec<u8> {
    let code = |c: char| {
        let extra = EXTRAS.iter().find(|extra| extra.0 == c);
        debug_assert!(c.is_ascii() || extra.is_some(), "{c} is not among the extras");
        extra.map_or(c as u8, |extra| extra.1)
    };
    text.chars().map(code).collect()
}

/// Each code's width in ems, from lines such as `C 65 ; WX 667 ; N A ; B 14 0 654 718 ;`.
fn widths(metrics: &str) -> HashMap<u8, f32> {
    let glyph = |line: &str| {
        let words: Vec<&str> = line.split_whitespace().collect();
        let ["C", code, ";", "WX", width, ";", "N", name, ..] = words[..] else { return None };
        let extra = EXTRAS.iter().find(|extra| extra.2 == name).map(|extra| extra.1);
        let code = extra.or_else(|| code.parse().ok().filter(u8::is_ascii))?;
        Some((code, width.parse::<f32>().ok()? / 1000.0))
    };
    metrics.lines().filter_map(glyph).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_width_is_cut_off() {
        assert!(METRICS.iter().all(|it| String::from_utf8_lossy(it).contains("EndCharMetrics")));
    }
}

use crate::canvas::Canvas;
use crate::font::{Font, Type};
use crate::palette::Palette;
use crate::rect::Rect;

/// Running text, which fills an area from the top.
pub(crate) struct Column<'a> {
    canvas: &'a mut Canvas,
    palette: &'static Palette,
    area: Rect,
    body: Type,
    baseline: f32,
}

impl<'a> Column<'a> {
    pub(crate) fn new(
        canvas: &'a mut Canvas,
        palette: &'static Palette,
        area: Rect,
        points: f32,
    ) -> Column<'a> {
        let body = Font::Text.at(points, palette.ink);
        Column { canvas, palette, area, body, baseline: area.top }
    }

    pub(crate) fn heading(&mut self, text: &str) -> &mut Self {
        let size = 1.45 * self.body.size;
        if self.baseline > self.area.top {
            self.baseline += 0.55 * size;
        }
        self.write(0.0, Type { font: Font::Display, size, color: self.palette.accent }, text)
    }

    /// Words between asterisks are bold.
    pub(crate) fn paragraph(&mut self, text: &str) -> &mut Self {
        self.write(0.0, self.body, text)
    }

    pub(crate) fn step(&mut self, number: usize, text: &str) -> &mut Self {
        let size = self.body.size;
        let style = Type { font: Font::Display, size: 1.4 * size, color: self.palette.accent };
        let at = (self.area.left, self.baseline + LEADING * size);
        self.canvas.text(at, style, &number.to_string());
        self.write(1.6 * size, self.body, text)
    }

    fn write(&mut self, indent: f32, style: Type, text: &str) -> &mut Self {
        let mut line = String::new();
        let mut bold = false;
        let mut lines = Vec::new();
        for word in text.split(' ') {
            let longer = if line.is_empty() { word.into() } else { format!("{line} {word}") };
            let width: f32 = runs(&longer, style, bold).map(|(style, run)| style.width(run)).sum();
            line = if indent + width > self.area.width {
                let starts_bold = bold;
                bold ^= line.matches('*').count() % 2 == 1;
                lines.push((line, starts_bold));
                word.into()
            } else {
                longer
            };
        }
        for (line, bold) in lines.into_iter().chain([(line, bold)]) {
            self.baseline += LEADING * style.size;
            runs(&line, style, bold).fold(self.area.left + indent, |x, (style, run)| {
                self.canvas.text((x, self.baseline), style, run)
            });
        }
        debug_assert!(self.baseline <= self.area.bottom(), "no room for: {text}");
        self.baseline += 0.4 * self.body.size;
        self
    }
}

const LEADING: f32 = 1.34;

/// The parts of a line between its asterisks, each with its type.
fn runs(line: &str, plain: Type, starts_bold: bool) -> impl Iterator<Item = (Type, &str)> {
    let styles = [plain, Type { font: Font::Bold, ..plain }].into_iter().cycle();
    styles.skip(starts_bold.into()).zip(line.split('*')).filter(|(_, run)| !run.is_empty())
}

//! A page, as lines and text. Lengths are in points, from the top left corner.

use super::font::Font;

/// Red, green and blue.
pub(super) type Colour = [u8; 3];

pub(super) const BLACK: Colour = [0, 0, 0];
pub(super) const GREY: Colour = [96, 96, 96];
pub(super) const PALE: Colour = [128, 128, 128];
pub(super) const WHITE: Colour = [255, 255, 255];
pub(super) const RED: Colour = [208, 32, 32];

/// Text goes over all the paths.
#[derive(Default)]
pub(super) struct Page {
    pub(super) paths: Vec<Path>,
    pub(super) texts: Vec<Text>,
}

/// Lines of one kind, each through some points.
pub(super) struct Path {
    pub(super) lines: Vec<Vec<[f32; 2]>>,
    pub(super) colour: Colour,
    pub(super) pen: Pen,
}

/// The first number is a width.
#[derive(Clone, Copy)]
pub(super) enum Pen {
    Square(f32),
    Round(f32),
    /// With the length of a dash.
    Dashed(f32, f32),
    Fill,
}

/// It has only characters of the font.
pub(super) struct Text {
    pub(super) content: String,
    /// The left end of the baseline.
    pub(super) start: [f32; 2],
    pub(super) style: Style,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Style {
    pub(super) font: Font,
    pub(super) size: f32,
    pub(super) colour: Colour,
}

#[derive(Clone, Copy)]
pub(super) struct Square {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) side: f32,
}

impl Page {
    pub(super) fn write(&mut self, content: String, start: [f32; 2], style: Style) {
        self.texts.push(Text { content, start, style });
    }

    /// Centres digits or capitals on a point.
    pub(super) fn centre(&mut self, content: String, [x, y]: [f32; 2], style: Style) {
        let start = [x - style.width(&content) / 2.0, y + style.font.height() * style.size / 2.0];
        self.write(content, start, style);
    }
}

impl Style {
    pub(super) fn new(font: Font, size: f32, colour: Colour) -> Self {
        Self { font, size: rounded(size), colour }
    }

    pub(super) fn width(self, text: &str) -> f32 {
        self.font.width(text) * self.size
    }

    /// `text` as lines that are no wider than `room`.
    pub(super) fn wrap(self, text: &str, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut().filter(|line| self.width(&format!("{line} {word}")) <= room) {
                Some(line) => line.extend([" ", word]),
                None => lines.push(word.into()),
            }
        }
        lines.iter().map(|line| self.fit(line, room)).collect()
    }

    /// The same in at `most` so many lines, of which the last may lose its middle.
    pub(super) fn wrap_within(self, text: &str, room: f32, most: usize) -> Vec<String> {
        let mut lines = self.wrap(text, room);
        if lines.len() > most {
            let rest = lines.split_off(most.saturating_sub(1)).join(" ");
            lines.push(self.fit(&rest, room));
        }
        lines
    }

    pub(super) fn fit(self, text: &str, room: f32) -> String {
        self.font.fit(text, room / self.size)
    }
}

/// No printer is finer, and it keeps the files small.
pub(super) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

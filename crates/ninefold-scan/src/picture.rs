//! Pixels, in colour and in grey at several scales.

use crate::point::Point;

/// A picture to be read.
pub struct Picture {
    pub(crate) width: usize,
    pub(crate) height: usize,
    rgb: Vec<u8>,
    /// Each is half as wide as the one before.
    pub(crate) levels: Vec<Grey>,
}

pub(crate) struct Grey {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) pixels: Vec<u8>,
    /// Its size, as a share of the picture's.
    pub(crate) scale: f32,
}

impl Picture {
    /// From a red, a green and a blue byte for each pixel, row by row. `None` if they are no whole rows.
    pub fn new(width: usize, rgb: Vec<u8>) -> Option<Self> {
        let height = rgb.len().checked_div(width.checked_mul(3)?)?;
        if height == 0 || width * height * 3 != rgb.len() {
            return None;
        }
        let brightness = |&[red, green, blue]: &[u8; 3]| {
            ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
        };
        let pixels = rgb.as_chunks().0.iter().map(brightness).collect();
        let whole = Grey { width, height, pixels, scale: 1.0 };
        let levels = std::iter::successors(Some(whole), Grey::halved).collect();
        Some(Self { width, height, rgb, levels })
    }

    /// The smallest level in which `length` is still at least so many `pixels`, or else the largest.
    pub(crate) fn level(&self, length: f32, pixels: f32) -> &Grey {
        self.levels.iter().rfind(|it| length * it.scale >= pixels).unwrap_or(&self.levels[0])
    }

    /// That of the nearest pixel.
    pub(crate) fn colour(&self, Point { x, y }: Point) -> [u8; 3] {
        let (x, y) = ((x as usize).min(self.width - 1), (y as usize).min(self.height - 1));
        self.rgb.as_chunks().0[y * self.width + x]
    }

    pub(crate) fn contains(&self, Point { x, y }: Point) -> bool {
        (0.0..=self.width as f32).contains(&x) && (0.0..=self.height as f32).contains(&y)
    }
}

impl Grey {
    fn halved(&self) -> Option<Self> {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for rows in self.pixels.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let sum = |pair: &[u8; 2]| u16::from(pair[0]) + u16::from(pair[1]);
            let blocks = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            pixels.extend(blocks.map(|(upper, lower)| ((sum(upper) + sum(lower) + 2) / 4) as u8));
        }
        (width.min(height) >= 16).then_some(Self { width, height, pixels, scale: self.scale / 2.0 })
    }

    /// The brightness at a point of the picture. Beyond an edge it is that of the edge.
    #[inline]
    pub(crate) fn at(&self, point: Point) -> f32 {
        let between = |place: f32, size: usize| {
            let place = (place * self.scale - 0.5).clamp(0.0, (size - 1) as f32);
            let first = place as u32 as usize;
            (first, (first + 1).min(size - 1), place - first as f32)
        };
        let (left, right, across) = between(point.x, self.width);
        let (top, bottom, down) = between(point.y, self.height);
        let [upper, lower] = [top, bottom].map(|row| {
            let [a, b] = [left, right].map(|x| f32::from(self.pixels[row * self.width + x]));
            a + (b - a) * across
        });
        upper + (lower - upper) * down
    }
}

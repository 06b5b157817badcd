//! Sizes of paper, and lengths as people write them.

use std::str::FromStr;

const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;
const UNITS: [(&str, f32); 5] =
    [("in", INCH), ("\"", INCH), ("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("pt", 1.0)];

/// The width and the height in points. It parses from a name, or from such as `6x9in`.
#[derive(Clone, Copy)]
pub struct Paper(pub(super) [f32; 2]);

/// In points. It parses from such as `0.5in` or `12mm`.
#[derive(Clone, Copy)]
pub struct Length(pub(super) f32);

impl Paper {
    const NAMED: [(&str, [f32; 2]); 4] = [
        ("a4", [595.28, 841.89]),
        ("a5", [419.53, 595.28]),
        ("letter", [612.0, 792.0]),
        ("legal", [612.0, 1008.0]),
    ];
}

impl Default for Paper {
    fn default() -> Self {
        Self(Self::NAMED[0].1)
    }
}

impl FromStr for Paper {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_lowercase();
        if let Some(&(_, size)) = Self::NAMED.iter().find(|(name, _)| *name == text) {
            return Ok(Self(size));
        }
        let size = text.split_once(['x', '×']).and_then(|(width, height)| {
            let (height, unit) = measure(height, None)?;
            Some([measure(width, Some(unit))?.0, height].map(super::page::rounded))
        });
        let size =
            size.ok_or("expected a4, a5, letter, legal, or a size such as 6x9in or 148x210mm")?;
        let fits = size.iter().all(|side| (2.0 * INCH..=100.0 * INCH).contains(side));
        fits.then_some(Self(size)).ok_or("each side must be from 2 to 100 inches")
    }
}

impl FromStr for Length {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let measured = measure(&text.to_lowercase(), (text == "0").then_some(1.0));
        measured
            .map(|(points, _)| Self(points))
            .ok_or("expected a length such as 0.5in, 12mm or 36pt")
    }
}

/// The points in `text`, and in its unit. That is `usual` unless it has its own.
fn measure(text: &str, usual: Option<f32>) -> Option<(f32, f32)> {
    let own = UNITS.iter().find_map(|&(name, unit)| Some((text.trim().strip_suffix(name)?, unit)));
    let (number, unit) = own.or(usual.map(|unit| (text, unit)))?;
    let number: f32 = number.trim().replace(',', ".").parse().ok()?;
    (0.0..1e6).contains(&number).then_some((number * unit, unit))
}

//! A file's bytes to a picture of a size that is quick to read.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

use crate::{Error, MOST_PIXELS, Picture};

/// A larger picture is shrunk by a whole factor.
const LONGEST_SIDE: usize = 2400;

impl Picture {
    /// From a JPEG, PNG or WebP file. What is transparent counts as white.
    ///
    /// # Errors
    /// If it is damaged, or has more than [`MOST_PIXELS`].
    pub fn decode(file: &[u8]) -> Result<Self, Error> {
        let damaged = |error: ImageError| Error::Damaged(error.to_string().trim_end().into());
        let reader = ImageReader::new(Cursor::new(file)).with_guessed_format();
        let decoder = reader.map_err(ImageError::from).and_then(ImageReader::into_decoder);
        let decoder = decoder.map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MOST_PIXELS {
            return Err(Error::TooLarge { width, height });
        }
        if is_cut_jpeg(file) {
            return Err(Error::Damaged("it is cut short".into()));
        }
        let rgb = match DynamicImage::from_decoder(decoder).map_err(damaged)? {
            image if image.color().has_alpha() => {
                image.into_rgba8().as_chunks().0.iter().flat_map(on_white).collect()
            }
            image => image.into_rgb8().into_raw(),
        };
        let factor = (width.max(height) as usize).div_ceil(LONGEST_SIDE).max(1);
        let width = width as usize;
        let rgb = if factor > 1 && width >= factor { shrunk(&rgb, width, factor) } else { rgb };
        Self::new(width / factor, rgb).ok_or(Error::NoGrid)
    }
}

/// The decoder would fill in the rest with grey. An end marker among the headers is a thumbnail's.
fn is_cut_jpeg(file: &[u8]) -> bool {
    let mut rest = file.strip_prefix(b"\xFF\xD8").unwrap_or_default();
    while let &[0xFF, marker, high, low, ..] = rest {
        if marker == 0xDA {
            return !rest.windows(2).any(|it| it == b"\xFF\xD9");
        }
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    false
}

fn on_white(&[red, green, blue, alpha]: &[u8; 4]) -> [u8; 3] {
    [red, green, blue].map(|it| 255 - (u16::from(255 - it) * u16::from(alpha) / 255) as u8)
}

/// Each pixel is the mean of a square block. `imageops::thumbnail` takes several times as long.
fn shrunk(rgb: &[u8], width: usize, factor: usize) -> Vec<u8> {
    let (mut small, mut sums) = (Vec::new(), vec![0; 3 * width]);
    for rows in rgb.chunks_exact(3 * width * factor) {
        sums.fill(0);
        for row in rows.chunks_exact(3 * width) {
            sums.iter_mut().zip(row).for_each(|(sum, &value)| *sum += u32::from(value));
        }
        for block in sums.as_chunks::<3>().0.chunks_exact(factor) {
            let sum = |channel: usize| block.iter().map(|it| it[channel] as f32).sum::<f32>();
            small.extend([0, 1, 2].map(|channel| (sum(channel) / (factor * factor) as f32) as u8));
        }
    }
    small
}

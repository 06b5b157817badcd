//! Tells from its first bytes whether an input is text that can be read.

use super::error::Refusal;
use super::line_buffer::is_line_end;
use super::text::is_readable;

const SAMPLE_SIZE: usize = 8 << 10;

/// Whether `start` is enough to judge by. One line has to be, because its writer may be waiting.
pub(super) fn is_enough(start: &[u8]) -> bool {
    start.len() >= SAMPLE_SIZE || start.iter().copied().any(is_line_end)
}

pub(super) fn check(start: &[u8]) -> Result<(), Refusal> {
    let sample = &start[..start.len().min(SAMPLE_SIZE)];
    if is_utf16(sample) {
        Err(Refusal::Utf16)
    } else if is_binary(sample) {
        Err(Refusal::Binary)
    } else {
        Ok(())
    }
}

/// It has a byte order mark, or is ASCII with every other byte zero.
fn is_utf16(sample: &[u8]) -> bool {
    let (pairs, _) = sample.as_chunks::<2>();
    let is_ascii_text = |unit: u16| matches!(unit, 0x09..=0x0D | 0x20..=0x7E);
    [u16::from_le_bytes, u16::from_be_bytes].into_iter().any(|decode| {
        let mut units = pairs.iter().copied().map(decode).peekable();
        units.peek() == Some(&0xFEFF) || (pairs.len() >= 4 && units.all(is_ascii_text))
    })
}

/// Compressed data is one tenth control bytes, and programs and images have more. A few of them
/// among puzzles are only a damaged record.
fn is_binary(sample: &[u8]) -> bool {
    const ESCAPE: u8 = 0x1B;
    let is_control =
        |byte: u8| byte.is_ascii_control() && !byte.is_ascii_whitespace() && byte != ESCAPE;
    let controls = sample.iter().filter(|&&byte| is_control(byte)).count();
    controls >= 3
        && controls * 32 > sample.len()
        && !sample.split(|&byte| is_line_end(byte)).any(is_readable)
}

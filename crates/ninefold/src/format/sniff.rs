//! Tells from its first bytes whether an input is text that can be read.

use super::error::Refusal;
use super::line_buffer::is_line_end;
use super::text::is_readable;

/// So much of an input is always enough to tell its family.
pub(super) const SAMPLE_SIZE: usize = 8 << 10;

/// Whether a record may have ended in `bytes`.
pub(super) fn may_end_record(bytes: &[u8]) -> bool {
    bytes.iter().any(|&byte| is_line_end(byte) || b"])}>".contains(&byte))
}

pub(super) fn check(start: &[u8]) -> Result<(), Refusal> {
    if is_binary(&start[..start.len().min(SAMPLE_SIZE)]) { Err(Refusal::Binary) } else { Ok(()) }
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

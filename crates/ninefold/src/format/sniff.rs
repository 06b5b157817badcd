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
    let sample = &start[..start.len().min(SAMPLE_SIZE)];
    // Its short lines of numbers can pass for rows.
    if lines(sample).any(|line| line.starts_with(b"p cnf ")) {
        return Err(Refusal::Foreign {
            what: "a DIMACS CNF formula",
            advice: "give the grid itself",
        });
    }
    let (pairs, _) = sample.as_chunks::<2>();
    let is_ascii_unit = |pair: &&[u8; 2]| matches!(pair, [0, 1..=127] | [1..=127, 0]);
    match is_binary(sample) {
        true if pairs.iter().filter(is_ascii_unit).count() * 4 > pairs.len() * 3 => {
            Err(Refusal::UnmarkedUtf16)
        }
        true => Err(Refusal::Binary),
        false => Ok(()),
    }
}

/// The refusal for a notation that `start` seems to be in, should no puzzle be found there.
pub(super) fn other_notation(start: &[u8]) -> Option<Refusal> {
    let has = |line: &[u8], text: &str| memchr::memmem::find(line, text.as_bytes()).is_some();
    let notation = |line: &[u8]| match line {
        _ if line.starts_with(b"\\begin{") => Some("LaTeX"),
        _ if line.starts_with(b"param ") => Some("AMPL data"),
        _ if has(line, "array2d(") || has(line, "= [|") || has(line, "=[|") => {
            Some("MiniZinc data")
        }
        [b'a'..=b'z', .., b'0'..=b'9', b')', b'.'] => Some("a list of Prolog or ASP facts"),
        _ => None,
    };
    let what = lines(&start[..start.len().min(SAMPLE_SIZE)]).find_map(notation)?;
    Some(Refusal::Foreign { what, advice: "give only the rows, with . or 0 for each blank" })
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| is_line_end(byte)).map(<[u8]>::trim_ascii)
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

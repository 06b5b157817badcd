//! Unpacks lz-string's base64. The `lz-str` crate cannot be told to stop, and a link of 100 KiB can
//! unpack to gigabytes.

use std::ops::Range;

use super::Fault;

/// In UTF-16 units. A 16×16 puzzle with its drawings has a tenth of this.
const LONGEST_TEXT: usize = 1 << 20;

/// It reads up to the end mark, so anything may follow.
pub(super) fn unpack(packed: &str) -> Result<String, Fault> {
    let mut sextets = packed.bytes().map_while(|byte| match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    });
    let damaged = || Fault::new("this link is cut short or damaged; copy all of it");
    // A character has its bits from the highest, and a number from the lowest.
    let (mut bits, mut count) = (0u64, 0);
    let mut read = |width: u32| {
        while count < width {
            bits |= u64::from(sextets.next().ok_or_else(damaged)?.reverse_bits() >> 2) << count;
            count += 6;
        }
        let number = bits & ((1 << width) - 1);
        (bits, count) = (bits >> width, count - width);
        Ok::<_, Fault>(number as usize)
    };
    // Each phrase is a stretch of the text so far. The codes 0 to 2 are not phrases.
    let mut text: Vec<u16> = Vec::new();
    let mut phrases: Vec<Range<usize>> = vec![0..0; 3];
    let mut last = 0..0;
    loop {
        let start = text.len();
        let phrase_in_the_making = last.start..last.end + 1;
        match read(phrases.len().ilog2() + 1)? {
            2 => return Ok(String::from_utf16_lossy(&text)),
            code @ (0 | 1) => {
                text.push(read(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            code => {
                let is_next = code == phrases.len() && start > 0;
                let phrase = phrases.get(code).or(is_next.then_some(&phrase_in_the_making));
                phrase.ok_or_else(damaged)?.clone().for_each(|at| text.push(text[at]));
            }
        }
        if text.len() > LONGEST_TEXT {
            return Err(Fault::new("this link unpacks to more than the limit of 1 MiB"));
        }
        phrases.extend((start > 0).then_some(phrase_in_the_making));
        last = start..text.len();
    }
}

//! Tells a text's encoding from its first bytes, and turns it into UTF-8.

use crate::format::error::Refusal;

pub(super) enum Encoding {
    /// UTF-8, in which a stray byte is Windows-1252. It holds the start of a split character.
    Lenient(Vec<u8>),
    #[cfg(feature = "encodings")]
    Other(encoding_rs::Decoder),
}

#[derive(Clone, Copy)]
enum ByteOrder {
    Little,
    Big,
}

impl Encoding {
    pub(super) fn of(head: &[u8]) -> Result<Self, Refusal> {
        if is_utf32(head) {
            return Err(Refusal::Foreign { what: "UTF-32 text", advice: "save it as UTF-8" });
        }
        let order = utf16_order(head);
        #[cfg(feature = "encodings")]
        if let Some(encoding) = order.map(ByteOrder::encoding).or_else(|| declared(head)) {
            return Ok(Self::Other(encoding.new_decoder_with_bom_removal()));
        }
        match order {
            Some(_) => Err(Refusal::NoFeature { what: "UTF-16 text", feature: "encodings" }),
            None => Ok(Self::Lenient(Vec::new())),
        }
    }

    /// Whether `bytes`, which come next, are their own UTF-8.
    pub(super) fn keeps(&self, bytes: &[u8]) -> bool {
        matches!(self, Self::Lenient(split) if split.is_empty())
            && (bytes.is_ascii() || str::from_utf8(bytes).is_ok())
    }

    /// Appends the text of `bytes`. No bytes mean the end.
    pub(super) fn decode(&mut self, bytes: &[u8], text: &mut String) {
        match self {
            Self::Lenient(split) => {
                let joined = [&std::mem::take(split), bytes].concat();
                let mut chunks = joined.utf8_chunks().peekable();
                while let Some(chunk) = chunks.next() {
                    text.push_str(chunk.valid());
                    if chunks.peek().is_none() && !bytes.is_empty() {
                        split.extend(chunk.invalid());
                    } else {
                        push_strays(chunk.invalid(), text);
                    }
                }
            }
            #[cfg(feature = "encodings")]
            Self::Other(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
                let _ = decoder.decode_to_string(bytes, text, bytes.is_empty());
            }
        }
    }
}

#[cfg(feature = "encodings")]
fn push_strays(bytes: &[u8], text: &mut String) {
    text.push_str(&encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0);
}

/// Latin-1 needs no table.
#[cfg(not(feature = "encodings"))]
fn push_strays(bytes: &[u8], text: &mut String) {
    text.extend(bytes.iter().copied().map(char::from));
}

#[cfg(feature = "encodings")]
impl ByteOrder {
    fn encoding(self) -> &'static encoding_rs::Encoding {
        match self {
            Self::Little => encoding_rs::UTF_16LE,
            Self::Big => encoding_rs::UTF_16BE,
        }
    }
}

/// What an XML declaration names, unless [`Encoding::Lenient`] reads that too.
#[cfg(feature = "encodings")]
fn declared(head: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let declaration = head.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
    let rest = &declaration[memchr::memmem::find(declaration, b"encoding")?..];
    let label = rest.split(|byte| b"\"'".contains(byte)).nth(1)?;
    encoding_rs::Encoding::for_label(label).filter(|encoding| {
        encoding.is_ascii_compatible()
            && ![encoding_rs::UTF_8, encoding_rs::WINDOWS_1252].contains(encoding)
    })
}

pub(super) fn is_utf16(head: &[u8]) -> bool {
    utf16_order(head).is_some()
}

/// Without a byte order mark, UTF-16 shows in its ASCII characters, whose other byte is zero.
fn utf16_order(head: &[u8]) -> Option<ByteOrder> {
    let (pairs, _) = head.as_chunks::<2>();
    let count = |unit: fn([u8; 2]) -> u16| {
        pairs.iter().filter(|&&pair| is_ascii_text(unit(pair).into())).count()
    };
    let (little, big) = (count(u16::from_le_bytes), count(u16::from_be_bytes));
    let prevails = |one: usize, other: usize| {
        one >= 4 && one * 5 >= pairs.len() && one > other * 4 && !pairs.contains(&[0, 0])
    };
    match head {
        [0xFF, 0xFE, ..] => Some(ByteOrder::Little),
        [0xFE, 0xFF, ..] => Some(ByteOrder::Big),
        _ if prevails(little, big) => Some(ByteOrder::Little),
        _ if prevails(big, little) => Some(ByteOrder::Big),
        _ => None,
    }
}

fn is_utf32(head: &[u8]) -> bool {
    let (units, _) = head.as_chunks::<4>();
    [u32::from_le_bytes, u32::from_be_bytes].into_iter().any(|unit| {
        units.first().copied().map(unit) == Some(0xFEFF)
            || (units.len() >= 4 && units.iter().copied().map(unit).all(is_ascii_text))
    })
}

/// `%` is left out: with its bytes swapped it is `─`, of which frames are made.
fn is_ascii_text(unit: u32) -> bool {
    matches!(unit, 0x09..=0x0D | 0x20..=0x7E) && unit != u32::from(b'%')
}

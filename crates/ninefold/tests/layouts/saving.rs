//! What mail, editors and archivers do to any text.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use proptest::prelude::*;
use proptest::sample::select;

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    Latin1,
    Utf16Le,
    Utf16Be,
}

#[derive(Clone, Debug)]
pub(crate) struct Saving {
    ending: &'static str,
    is_last_line_ended: bool,
    encoding: Encoding,
    has_mark: bool,
    is_packed: bool,
}

impl Saving {
    pub(crate) fn any() -> impl Strategy<Value = Self> {
        use Encoding::*;
        let endings = select(&["\n", "\n", "\r\n", "\r", " \n"]);
        let encodings = select(&[Utf8, Utf8, Latin1, Utf16Le, Utf16Be]);
        (endings, encodings, any::<[bool; 2]>(), prop::bool::weighted(0.1)).prop_map(
            |(ending, encoding, [is_last_line_ended, has_mark], is_packed)| Self {
                ending,
                is_last_line_ended,
                encoding,
                has_mark,
                is_packed,
            },
        )
    }

    pub(crate) fn save(&self, text: &str) -> Vec<u8> {
        let text = if self.is_last_line_ended { text } else { text.trim_end_matches('\n') };
        let text = text.replace('\n', self.ending);
        let has_mark = self.has_mark || !matches!(self.encoding, Encoding::Utf8);
        let marked = format!("{}{text}", if has_mark { "\u{FEFF}" } else { "" });
        let bytes = match self.encoding {
            Encoding::Utf8 => marked.into_bytes(),
            Encoding::Latin1 => text.chars().map(|it| u8::try_from(it).unwrap()).collect(),
            Encoding::Utf16Le => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        if !self.is_packed {
            return bytes;
        }
        let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
        packer.write_all(&bytes).unwrap();
        packer.finish().unwrap()
    }
}

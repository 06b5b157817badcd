//! Bytes to UTF-8. The decoder's tables are a quarter of the page's download, so WebAssembly has it
//! only with the feature `encodings`.

pub(super) use chosen::{Decoder, open};

#[cfg(any(feature = "encodings", not(target_family = "wasm")))]
mod chosen {
    use std::io::{Read, Result};

    use encoding_rs::{Encoding, UTF_8};
    use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

    use crate::format::source::READ_SIZE;

    pub(crate) type Decoder<R> = DecodeReaderBytes<R, Vec<u8>>;

    pub(crate) fn open<R: Read>(bytes: R, named: Option<&'static Encoding>) -> Result<Decoder<R>> {
        DecodeReaderBytesBuilder::new()
            .encoding(Some(named.unwrap_or(UTF_8)))
            .bom_override(true)
            .build_with_buffer(bytes, vec![0; READ_SIZE])
    }
}

#[cfg(not(any(feature = "encodings", not(target_family = "wasm"))))]
mod chosen {
    pub(crate) type Decoder<R> = R;

    pub(crate) fn open<R>(bytes: R, _: Option<&encoding_rs::Encoding>) -> std::io::Result<R> {
        Ok(bytes)
    }
}

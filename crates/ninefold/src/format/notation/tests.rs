#![cfg(feature = "json")]

use proptest::prelude::*;

use super::packed::unpack;

proptest! {
    #[test]
    fn what_lz_string_packs_is_unpacked(text in "[a-c{}\"é😀]{1,200}") {
        prop_assert_eq!(unpack(&lz_str::compress_to_base64(text.as_str())).ok(), Some(text));
    }
}

#[test]
fn a_link_that_is_cut_short_or_swells_is_refused() {
    let packed = lz_str::compress_to_base64("a".repeat(1 << 21).as_str());
    assert!(unpack(&packed).unwrap_err().to_string().contains("1 MiB"));
    assert!(unpack(&packed[..40]).unwrap_err().to_string().contains("cut short"));
}

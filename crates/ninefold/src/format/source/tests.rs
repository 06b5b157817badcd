use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::format::testing::*;
use crate::format::{Batch, Options, Reader};

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

fn utf16(text: &str) -> [Vec<u8>; 2] {
    let marked = format!("\u{FEFF}{text}");
    [u16::to_le_bytes, u16::to_be_bytes].map(|unit| marked.encode_utf16().flat_map(unit).collect())
}

#[test]
fn every_encoding_reads_alike_packed_or_not() {
    for text in [format!("{A}\r\n{B}"), format!("\n# 数独 ──── 😀\n{A}\n{B}\n")] {
        let utf8 = [text.clone().into_bytes(), format!("\u{FEFF}{text}").into_bytes()];
        for bytes in utf16(&text).into_iter().chain(utf8) {
            assert_eq!(read(&bytes), [A, B]);
            assert_eq!(read(gzip(&bytes)), [A, B]);
        }
    }
}

#[test]
fn another_encoding_is_reported_unless_it_is_named() {
    let input = [format!(r#"{{"puzzle":"{A}","name":""#).as_bytes(), b"\xDF\"}\n"].concat();
    let read = |options| {
        let (mut reader, mut batch) = (Reader::with_options(&input[..], options), Batch::new());
        reader.read_batch(&mut batch, 1).unwrap();
        let name = batch.records().next().unwrap().name().unwrap().to_owned();
        (batch.puzzles().len(), name, reader.has_stray_bytes())
    };
    assert_eq!(read(Options::new()), (1, "\u{FFFD}".into(), true));
    assert_eq!(read(Options::new().encoding("cp1251".parse().unwrap())), (1, "Я".into(), false));
}

#[test]
fn utf16_with_no_mark_is_told_of_the_option() {
    assert!(read(&utf16(A)[0][2..])[0].contains("--encoding utf-16le"));
}

#[test]
fn gzip_may_have_many_members() {
    let input = [gzip(format!("{A}\n{}", &B[..40])), gzip(""), gzip(&B[40..])].concat();
    assert_eq!(read(input), [A, B]);
}

#[test]
fn damaged_gzip_gives_what_came_before_and_then_fails() {
    let whole = gzip(format!("{A}\n{B}\n"));
    let short = "failed: the gzip data is cut short";
    assert_eq!(read(&whole[..whole.len() - 4]), [A, B, short]);
    assert_eq!(read(&whole[..5]), [short]);
    let mut wrong_sum = whole.clone();
    wrong_sum[whole.len() - 6] ^= 1;
    assert_eq!(read(wrong_sum), [A, B, "failed: the gzip data is damaged"]);
}

#[test]
fn gzip_of_one_huge_line_is_refused() {
    let records = read_from(endless(&gzip(vec![b'1'; 1 << 20])));
    assert_eq!(records, ["failed: line 1 is too long: the limit is 16 MiB"]);
}

#[test]
fn a_writer_that_waits_is_answered_in_any_encoding() {
    let line = format!("{A}\n");
    for bytes in utf16(&line).into_iter().chain([gzip(&line), line.into_bytes()]) {
        assert_eq!(answered(bytes), 1);
    }
}

#[test]
fn other_files_are_refused_by_name() {
    let tar = [b"top95.txt".as_slice(), &[0; 248], b"ustar", &[0; 300]].concat();
    let cases: [(&[u8], _); 8] = [
        (b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", "a PNG image"),
        (b"\xFF\xD8\xFF\xE0\0\x10JFIF\0", "a JPEG image"),
        (b"%PDF-1.7\n1 0 obj\n", "a PDF document"),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0\0", "an old Office file (.xls"),
        (b"BZh91AY&SY\x01\x02", "bzip2 data"),
        (b"\xFF\xFE\0\0\x35\0\0\0", "UTF-32 text"),
        (&gzip(tar), "a tar archive"),
        (&gzip(gzip(A)), "gzip within gzip"),
    ];
    for (bytes, what) in cases {
        let records = read(bytes);
        assert!(
            records.len() == 1 && records[0].starts_with(&format!("failed: this is {what}")),
            "{records:?}"
        );
    }
}

#[test]
fn progress_rises_to_the_size_of_the_file() {
    let text = format!("{A}\n").repeat(3000);
    for bytes in [gzip(&text), utf16(&text)[0].clone(), text.into_bytes()] {
        let (mut reader, mut batch, mut steps) = (Reader::new(&bytes[..]), Batch::new(), vec![]);
        let mut records = 0;
        while reader.read_batch(&mut batch, 100).unwrap() {
            records += batch.len();
            let share = reader.bytes_parsed() as f64 / bytes.len() as f64;
            assert!((share - records as f64 / 3000.0).abs() < 0.2, "{share} at {records}");
            steps.push(reader.bytes_parsed());
        }
        assert!(steps.is_sorted());
        assert_eq!(reader.bytes_parsed(), bytes.len() as u64);
    }
}

#[test]
fn a_short_first_line_is_no_pause() {
    let rows = String::from_iter((0..9).map(|row| format!("{}\n", &A[row * 9..][..9])));
    assert_eq!(read_from(format!("9\r\n{rows}").as_bytes()), [A]);
}

//! Pictures of what `print` draws, through each command.

use std::io::Cursor;

use image::{ImageFormat, RgbImage, imageops};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg;
use serde_json::{Value, json};

use crate::support::*;
use crate::variants::KILLER;

/// The last page of a booklet, `width` pixels wide, turned clockwise by `degrees` and blurred.
fn photo(arguments: &[&str], puzzles: &str, width: f32, degrees: f32, blur: f32) -> RgbImage {
    let svg = run(&[&["print", "--format=svg"], arguments].concat(), puzzles).out;
    let tree = usvg::Tree::from_str(&svg, &usvg::Options::default()).unwrap();
    let (size, scale) = (tree.size(), width / tree.size().width());
    let (room, page_height) = ((1.45 * width) as u32, size.width() * 297.0 / 210.0);
    let mut pixels = Pixmap::new(room, room).unwrap();
    pixels.fill(Color::from_rgba8(120, 100, 80, 255));
    let place = Transform::from_translate(-size.width() / 2.0, page_height / 2.0 - size.height())
        .post_scale(scale, scale)
        .post_rotate(degrees)
        .post_translate(room as f32 / 2.0, room as f32 / 2.0);
    resvg::render(&tree, place, &mut pixels.as_mut());
    let rgb = pixels.data().chunks(4).flat_map(|it| [it[0], it[1], it[2]]).collect();
    let sharp = RgbImage::from_raw(room, room, rgb).unwrap();
    if blur > 0.0 { imageops::fast_blur(&sharp, blur) } else { sharp }
}

fn file(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub(crate) fn jpeg_of(puzzles: &str) -> Vec<u8> {
    file(&photo(&[], puzzles, 450.0, 4.0, 0.0), ImageFormat::Jpeg)
}

fn read(file: Vec<u8>) -> Vec<Value> {
    let Finished { code, out, err } = run(&["convert", "--format=json"], file);
    assert_eq!(code, Some(0), "{err}");
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn generated(arguments: &str) -> String {
    run(&Vec::from_iter(["generate", "--seed=1"].into_iter().chain(arguments.split(' '))), "").out
}

#[test]
fn what_is_printed_reads_back_turned_and_blurred() {
    for (count, width, degrees, blur, format) in [
        (1, 400.0, 0.0, 0.0, ImageFormat::Png),
        (1, 500.0, 97.0, 1.5, ImageFormat::Jpeg),
        (1, 450.0, 180.0, 1.0, ImageFormat::WebP),
        (2, 550.0, 228.0, 1.0, ImageFormat::Jpeg),
        (4, 650.0, -12.0, 0.9, ImageFormat::Png),
        (6, 750.0, 270.0, 0.0, ImageFormat::Jpeg),
    ] {
        let puzzles = generated(&format!("-n {count} --start {width}"));
        let image = photo(&["--per-page", &count.to_string()], &puzzles, width, degrees, blur);
        let expected = puzzles.lines().map(|it| json!({ "puzzle": it, "doubtful": [] }));
        assert_eq!(read(file(&image, format)), Vec::from_iter(expected), "{degrees}°");
    }
}

#[test]
fn other_sizes_keep_their_boxes_and_symbols() {
    for arguments in ["--size 4", "--size 6", "--box 3x2", "--size 16 --difficulty easy"] {
        let puzzle = generated(arguments);
        let picture = file(&photo(&[], &puzzle, 600.0, 90.0, 0.0), ImageFormat::Png);
        assert_eq!(run(&["convert"], picture).out, puzzle);
    }
}

#[test]
fn a_dark_theme_reads_the_same() {
    let mut image = photo(&[], PUZZLE, 450.0, 0.0, 0.0);
    imageops::invert(&mut image);
    assert_eq!(read(file(&image, ImageFormat::Png))[0]["puzzle"], PUZZLE);
}

#[test]
fn digits_in_another_colour_are_entries() {
    let image = photo(&["--solutions"], PUZZLE, 600.0, 0.0, 0.0);
    let entries =
        SOLUTION.chars().zip(PUZZLE.chars()).map(|it| if it.1 == '.' { it.0 } else { '.' });
    assert_eq!(
        read(file(&image, ImageFormat::Png)),
        [json!({ "puzzle": PUZZLE, "entries": String::from_iter(entries), "doubtful": [] })]
    );
}

#[test]
fn a_clear_misprint_is_kept() {
    let misprinted = PUZZLE.replacen('3', "8", 1);
    assert_eq!(read(jpeg_of(&misprinted))[0]["puzzle"], misprinted);
}

#[test]
fn a_blotted_cell_is_doubtful_and_is_named() {
    let mut image = photo(&[], PUZZLE, 450.0, 0.0, 0.0);
    let other = photo(&[], &PUZZLE.replacen('3', "2", 1), 450.0, 0.0, 0.0);
    image
        .iter_mut()
        .zip(other.iter())
        .for_each(|(own, &other)| *own = (f32::from(*own) * 0.4 + f32::from(other) * 0.6) as u8);
    let Finished { out, err, .. } =
        run(&["solve", "--format=json"], file(&image, ImageFormat::Png));
    assert_eq!(serde_json::from_str::<Value>(&out).unwrap()["doubtful"], json!(["r1c2"]));
    assert!(err.contains(":1: doubtful: compare these cells with the picture: r1c2 ("), "{err}");
}

#[test]
fn each_command_takes_a_picture() {
    let picture = jpeg_of(PUZZLE);
    for command in ["solve", "hint", "check", "rate", "count"] {
        let arguments = [command, "--format=line"];
        assert_eq!(run(&arguments, picture.clone()).quiet(0), run(&arguments, PUZZLE).out);
    }
}

#[test]
fn what_is_no_classic_grid_says_so() {
    let whole = photo(&[], PUZZLE, 450.0, 0.0, 0.0);
    let half = imageops::crop_imm(&whole, 0, 0, whole.width() * 5 / 8, whole.height()).to_image();
    for (picture, cause) in [
        (jpeg_of(KILLER), "looks like a killer"),
        (jpeg_of(&generated("--rules killer")), "looks like a killer"),
        (jpeg_of(&generated("--rules jigsaw")), "looks like a jigsaw"),
        (jpeg_of(&generated("--rules jigsaw --size 7")), "looks like a jigsaw"),
        (jpeg_of(BLANK), "too few digits"),
        (file(&half, ImageFormat::Png), "no grid"),
        (file(&RgbImage::new(1, 1), ImageFormat::Png), "no grid"),
    ] {
        assert_eq!(run(&["solve"], picture).failed(cause), "");
    }
}

#[test]
fn a_damaged_or_huge_picture_is_refused() {
    let (png, mut jpeg) =
        (file(&photo(&[], PUZZLE, 300.0, 0.0, 0.0), ImageFormat::Png), jpeg_of(PUZZLE));
    run(&["solve"], &png[..png.len() / 2]).failed("the picture is damaged");
    run(&["solve"], &jpeg[..jpeg.len() / 2]).failed("the picture is damaged");
    let size = jpeg.windows(2).position(|it| it == [0xFF, 0xC0]).unwrap() + 5;
    jpeg[size..size + 4].copy_from_slice(&[0x75, 0x30, 0x75, 0x30]);
    run(&["solve"], jpeg).failed("30000×30000 pixels, and the limit is 210 million");
}

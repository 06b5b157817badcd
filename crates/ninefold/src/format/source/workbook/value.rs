//! A cell's value as a spreadsheet shows it.

use std::borrow::Cow;

use calamine::{DataRef, ExcelDateTime, XlsxFormulaMetadata};

/// A spreadsheet keeps 15 digits of a number.
const FIRST_INEXACT: f64 = 1e15;

/// The days from 1900 to the end of 9999, which is as far as dates go.
const LAST_DAY: f64 = 2_958_465.0;

pub(super) fn shown<'a>(value: &'a DataRef) -> Cow<'a, str> {
    match value {
        DataRef::Empty => "".into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.into()
        }
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(value) => number(*value).into(),
        DataRef::Bool(truth) => if *truth { "TRUE" } else { "FALSE" }.into(),
        DataRef::DateTime(moment) => date(moment).into(),
        DataRef::Error(error) => error.to_string().into(),
    }
}

/// A formula that has no value, as it was typed.
pub(super) fn formula(formula: &XlsxFormulaMetadata) -> String {
    match formula {
        XlsxFormulaMetadata::Normal { formula } | XlsxFormulaMetadata::Shared { formula, .. } => {
            format!("={formula}")
        }
        _ => "=…".into(),
    }
}

/// A puzzle that was taken for a number has lost most of its digits. It comes out as `5.3E+80`,
/// and never as 81 digits that would be another puzzle.
fn number(value: f64) -> String {
    if value.fract() == 0.0 && value.abs() < FIRST_INEXACT {
        return (value as i64).to_string();
    }
    let rounded: f64 = format!("{value:.14e}").parse().unwrap_or(value);
    match rounded.abs() {
        FIRST_INEXACT.. => format!("{rounded:E}").replace('E', "E+"),
        ..1e-9 => format!("{rounded:E}"),
        _ => rounded.to_string(),
    }
}

fn date(moment: &ExcelDateTime) -> String {
    if moment.is_duration() || !(0.0..=LAST_DAY).contains(&moment.as_f64()) {
        return number(moment.as_f64());
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let date = format!("{year:04}-{month:02}-{day:02}");
    let time = format!("{hour:02}:{minute:02}:{second:02}");
    match moment.as_f64() {
        ..1.0 => time,
        days if days.fract() == 0.0 => date,
        _ => format!("{date} {time}"),
    }
}

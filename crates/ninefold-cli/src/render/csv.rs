//! CSV. Grids, statuses and numbers need no quoting, which leaves only free text.

/// Ends a row with a field of free text, which a spreadsheet must not run as a formula.
pub(super) fn end_row(out: &mut Vec<u8>, text: Option<&str>) {
    out.push(b',');
    if let Some(text) = text {
        let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        super::push(out, format_args!("\"{guard}{}\"", text.replace('"', "\"\"")));
    }
    out.push(b'\n');
}

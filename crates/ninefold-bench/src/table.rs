//! Markdown tables, printed a row at a time so that a long run shows its progress.

pub(crate) fn header<'a>(titles: impl IntoIterator<Item = &'a str>) {
    let titles: Vec<_> = titles.into_iter().map(String::from).collect();
    row(titles.iter().cloned());
    row(titles.iter().map(|_| "---".into()));
}

pub(crate) fn row(cells: impl IntoIterator<Item = String>) {
    println!("| {} |", Vec::from_iter(cells).join(" | "));
}

/// The value that each share of `values` does not exceed.
pub(crate) fn percentiles<const N: usize>(mut values: Vec<f64>, shares: [f64; N]) -> [f64; N] {
    values.sort_by(f64::total_cmp);
    let last = values.len() as f64 - 1.0;
    shares.map(|share| values.get((last * share) as usize).copied().unwrap_or(0.0))
}

/// Three significant digits.
pub(crate) fn figure(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{value:.decimals$}")
}

/// A row of `times`, with ours first, and then how many times as fast as the best peer we are.
pub(crate) fn race(name: &str, times: &[f64]) {
    let best_peer = times[1..].iter().copied().reduce(f64::min);
    let ratio = best_peer.map_or("-".into(), |best| format!("{:.1}×", best / times[0]));
    row([name.into()].into_iter().chain(times.iter().copied().map(figure)).chain([ratio]));
}

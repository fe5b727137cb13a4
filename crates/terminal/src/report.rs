//! Parts of the analysis subcommands' output.

use std::fmt::Write;
use std::num::NonZeroUsize;

pub use indicatif::ProgressBar;

/// A bar on standard error, if that is a terminal, which clears itself when dropped.
pub fn progress(steps: u64) -> ProgressBar {
    let bar = ProgressBar::new(steps);
    match indicatif::ProgressStyle::with_template("[{bar:40}] {percent}%, {eta} left") {
        Ok(style) => bar.with_style(style.progress_chars("=> ")),
        Err(_) => bar,
    }
}

/// The number of threads to use: `wanted`, or else one for each core.
pub fn threads(wanted: Option<u16>) -> NonZeroUsize {
    let wanted = wanted.and_then(|count| NonZeroUsize::new(count.into()));
    wanted.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
}

/// Labelled counts as bars, each with its share.
pub fn histogram(rows: &[(String, u64)]) -> String {
    let total = rows.iter().map(|row| row.1).sum::<u64>().max(1) as f64;
    let longest = rows.iter().map(|row| row.1).max().unwrap_or(0).max(1) as f64;
    let width = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
    rows.iter().fold(String::new(), |mut text, (label, count)| {
        let bar = "█".repeat((*count as f64 / longest * 40.0).round() as usize);
        _ = writeln!(
            text,
            "{}",
            format!("{label:>width$} {:6.2}% {bar}", *count as f64 / total * 100.0).trim_end()
        );
        text
    })
}

//! Parts of the analysis subcommands.

use std::collections::BTreeMap;
use std::fmt::Write;

use cabinet::Level;
use clap::builder::{PossibleValuesParser, TypedValueParser};
pub use indicatif::ProgressBar;

/// A bar on standard error, if that is a terminal, which clears itself when dropped.
pub fn progress(steps: u64) -> ProgressBar {
    let bar = ProgressBar::new(steps);
    match indicatif::ProgressStyle::with_template("[{bar:40}] {percent}%, {eta} left") {
        Ok(style) => bar.with_style(style.progress_chars("=> ")),
        Err(_) => bar,
    }
}

/// A pool of `threads` threads, or one for each core.
pub fn pool(threads: Option<u16>) -> anyhow::Result<rayon::ThreadPool> {
    Ok(rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0).into()).build()?)
}

/// Reads a flag that names one of `offered`.
pub fn levels(offered: &'static [Level]) -> impl TypedValueParser<Value = Level> {
    let names = PossibleValuesParser::new(offered.iter().map(|level| level.name().as_str()));
    names.try_map(|name| Level::from_name(&name).ok_or("there is no such level"))
}

/// For clap's `mut_args`: hides each rule flag whose help does not start with `prefix`.
pub fn only_rule_flags(prefix: &'static str) -> impl Fn(clap::Arg) -> clap::Arg {
    move |flag| {
        let wanted = flag.get_help().is_some_and(|help| help.to_string().starts_with(prefix));
        let hidden = flag.get_help_heading() == Some("Rules") && !wanted;
        flag.hide(hidden)
    }
}

/// How often each outcome came up. Whole counts make a total that no order of threads can change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally(BTreeMap<i64, u64>);

impl Tally {
    /// The same with one more outcome.
    #[must_use]
    pub fn with(mut self, outcome: i64) -> Self {
        *self.0.entry(outcome).or_default() += 1;
        self
    }

    /// Both tallies together.
    #[must_use]
    pub fn merge(mut self, other: Self) -> Self {
        other
            .0
            .into_iter()
            .for_each(|(outcome, count)| *self.0.entry(outcome).or_default() += count);
        self
    }

    fn count(&self) -> f64 {
        self.0.values().sum::<u64>().max(1) as f64
    }

    fn mean_of(&self, value: impl Fn(f64) -> f64) -> f64 {
        self.0.iter().map(|(&outcome, &count)| value(outcome as f64) * count as f64).sum::<f64>()
            / self.count()
    }

    /// The mean outcome.
    pub fn mean(&self) -> f64 {
        self.mean_of(|outcome| outcome)
    }

    /// The standard error of that mean.
    pub fn standard_error(&self) -> f64 {
        let mean = self.mean();
        (self.mean_of(|outcome| (outcome - mean).powi(2)) / (self.count() - 1.0).max(1.0)).sqrt()
    }

    /// The highest outcome less the lowest.
    pub fn spread(&self) -> i64 {
        self.0
            .keys()
            .next_back()
            .zip(self.0.keys().next())
            .map_or(0, |(highest, lowest)| highest - lowest)
    }

    /// The counts in bands of `width`, each under its lowest outcome.
    pub fn bands(&self, width: i64) -> BTreeMap<i64, u64> {
        let (mut bands, width) = (BTreeMap::new(), width.max(1));
        self.0.iter().for_each(|(outcome, count)| {
            *bands.entry(outcome.div_euclid(width) * width).or_default() += count
        });
        bands
    }
}

/// Bands of `width` as bars, each with its share.
pub fn histogram(bands: &BTreeMap<i64, u64>, width: i64) -> String {
    let total = bands.values().sum::<u64>().max(1) as f64;
    let longest = bands.values().copied().max().unwrap_or(0).max(1) as f64;
    bands.iter().fold(String::new(), |mut text, (lowest, &count)| {
        let bar = "█".repeat((count as f64 / longest * 40.0).round() as usize);
        let line = format!(
            "{lowest:>7} to {:<7} {:6.2}% {bar}",
            lowest + width - 1,
            count as f64 / total * 100.0
        );
        _ = writeln!(text, "{}", line.trim_end());
        text
    })
}

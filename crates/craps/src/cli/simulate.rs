//! `craps simulate`.

use std::io::Write;

use cabinet::Dice;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use rayon::prelude::*;
use serde_json::json;
use terminal::report::{self, Tally};

use super::Common;
use crate::strategy::{Ledger, Named, Simulation};

/// An unlimited bankroll plays on through this many sittings, so that few bets are left unsettled.
const SITTINGS_IN_A_RUN: u64 = 1000;

#[derive(Args)]
pub struct Options {
    /// The betting system
    #[arg(long, value_name = "NAME", default_value = "pass-odds", value_parser = systems())]
    strategy: Named,
    /// How many rolls in all. A ruined sitting forfeits the rest of its own
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = value_parser!(u64).range(1..=100_000_000_000))]
    rolls: u64,
    /// How many rolls make one sitting, which is one outcome in the chart
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(25..=100_000_000_000))]
    sitting: u64,
    /// Dollars at the start of each sitting [default: unlimited]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    bankroll: Option<u64>,
    /// Fix the dice. The result is the same for any number of threads
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    #[command(flatten)]
    common: Common,
}

fn systems() -> impl TypedValueParser<Value = Named> {
    PossibleValuesParser::new(Named::names().as_str().split('|'))
        .try_map(|name| Named::from_name(&name).ok_or("no such system"))
}

#[derive(Default)]
struct Totals {
    rolls: u64,
    staked: u64,
    net: i64,
    ruined: u64,
    outcomes: Tally,
}

impl Totals {
    fn with(self, sitting: Ledger) -> Self {
        let Ledger { rolls, staked, net, ruined } = sitting;
        self.merge(Self {
            rolls,
            staked,
            net,
            ruined: ruined.into(),
            outcomes: Tally::default().with(net),
        })
    }

    fn merge(self, other: Self) -> Self {
        Self {
            rolls: self.rolls + other.rolls,
            staked: self.staked + other.staked,
            net: self.net + other.net,
            ruined: self.ruined + other.ruined,
            outcomes: self.outcomes.merge(other.outcomes),
        }
    }
}

pub(super) fn run(options: &Options, out: &mut dyn Write) -> anyhow::Result<()> {
    let &Options { strategy, rolls, sitting, bankroll, seed, .. } = options;
    let (house, progress) = (options.common.house()?, report::progress(rolls));
    let run_length = sitting * if bankroll.is_some() { 1 } else { SITTINGS_IN_A_RUN };
    let play = |totals: Totals, run: u64| {
        let mut simulation =
            Simulation::new(house, bankroll, strategy, Dice::stream(seed, run as u32));
        let length = run_length.min(rolls - run * run_length);
        let sittings =
            (0..length.div_ceil(sitting)).map(|done| sitting.min(length - done * sitting));
        let totals = sittings.fold(totals, |totals, rolls| totals.with(simulation.play(rolls)));
        progress.inc(length);
        totals
    };
    let runs = (0..rolls.div_ceil(run_length)).into_par_iter();
    let totals = report::pool(options.threads)?
        .install(|| runs.fold(Totals::default, play).reduce(Totals::default, Totals::merge));
    drop(progress);
    let (sittings, Totals { rolls, staked, net, ruined, outcomes }) =
        (rolls.div_ceil(sitting), totals);
    let (edge, ruin) = (-net as f64 / staked.max(1) as f64, ruined as f64 / sittings as f64);
    let mut widths = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let width = widths.find(|width| outcomes.spread() / width < 20).unwrap_or(i64::MAX);
    let bands = outcomes.bands(width);
    if options.common.json {
        let summary = json!({"rolls": rolls, "staked": staked, "net": net, "edge": edge, "sittings": sittings, "risk_of_ruin": ruin, "histogram": bands});
        return Ok(writeln!(out, "{summary}")?);
    }
    writeln!(
        out,
        "{rolls} rolls: ${staked} staked, net {net:+}, a house edge of {:.3}%.",
        edge * 100.0
    )?;
    writeln!(
        out,
        "Risk of ruin in {sitting} rolls: {:.2}%.\n\nThe gain in each of {sittings} sittings:",
        ruin * 100.0
    )?;
    Ok(write!(out, "{}", report::histogram(&bands, width))?)
}

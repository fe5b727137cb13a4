//! `yacht simulate`.

use std::collections::BTreeMap;
use std::io::Write;

use cabinet::{Game, Level, Player, Session, Setup, Strategy};
use clap::Args;
use rayon::prelude::*;
use serde_json::json;
use terminal::report::{self, Tally};

use super::Common;
use crate::engine::{Refusal, Yacht};
use crate::strategy::Computer;

const BAND: i64 = 20;

#[derive(Args)]
pub struct Options {
    /// How well to play
    #[arg(long, default_value = "expert", value_parser = report::levels(Computer::LEVELS))]
    level: Level,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: u64,
    /// The first game's seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    common: Common,
}

pub(super) fn run(options: &Options, out: &mut dyn Write) -> anyhow::Result<()> {
    let setup = Setup::new(options.common.rules.rules()?, [Player::computer(options.level)])?;
    let progress = report::progress(options.games);
    let scores = report::pool(options.common.threads)?.install(|| {
        let mut computer = Computer::default();
        computer.prepare(&Yacht::new(&setup));
        let play = |scores: Tally, game: u64| {
            let mut session = Session::<Yacht>::new(setup.clone(), options.seed.wrapping_add(game));
            let mut computer = computer.clone();
            while session.step(&mut computer)?.is_some() {}
            progress.inc(1);
            Ok::<_, Refusal>(scores.with(session.game().score(0).into()))
        };
        (0..options.games)
            .into_par_iter()
            .try_fold(Tally::default, play)
            .try_reduce(Tally::default, |a, b| Ok(a.merge(b)))
    })?;
    drop(progress);
    let (games, mean, error) = (options.games, scores.mean(), scores.standard_error());
    let bands: BTreeMap<_, _> = scores.bands(BAND);
    if options.common.json {
        let level = options.level.name().as_str();
        let summary = json!({"games": games, "level": level, "mean": mean, "standard_error": error, "histogram": bands});
        return Ok(writeln!(out, "{summary}")?);
    }
    writeln!(
        out,
        "{games} games at {}: mean {mean:.3}, standard error {error:.3}\n",
        options.level.name()
    )?;
    Ok(write!(out, "{}", report::histogram(&bands, BAND))?)
}

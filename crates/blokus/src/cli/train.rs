//! `blokus train`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::{Args, value_parser};
use terminal::{RuleFlags, files};

use super::target;
use crate::engine::Rules;
use crate::strategy::{Trainer, are_weights};

const FIRST_RATE: f32 = 0.001;
const LAST_RATE: f32 = 0.00001;
/// How often the weights are written in the course of training.
const CHECKPOINTS: u32 = 20;

#[derive(Args)]
pub struct Options {
    /// Where to write the weights, now and then and at the end. Only weights are written over
    file: PathBuf,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Fix the first weights and the games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    rules: RuleFlags<Rules>,
}

pub(super) fn run(options: &Options, out: &mut dyn Write) -> anyhow::Result<()> {
    let variant = options.rules.rules()?.variant();
    if let Some(old) = target::contents(&options.file)? {
        let name = files::name(&options.file);
        ensure!(
            are_weights(&old, variant),
            "will not write over {name}: it does not hold weights for these rules"
        );
    }
    let mut trainer = Trainer::new(variant, options.seed);
    let mut squared_errors = Vec::new();
    for game in 1..=options.games {
        squared_errors.extend(trainer.learn_from_a_game(rate_at(game, options.games)));
        if game.is_multiple_of(options.games.div_ceil(CHECKPOINTS)) || game == options.games {
            files::replace_bytes(&options.file, &trainer.weights())
                .with_context(|| format!("cannot write {}", files::name(&options.file)))?;
            // The first games only gather positions.
            if !squared_errors.is_empty() {
                let mean = squared_errors.iter().sum::<f32>() / squared_errors.len() as f32;
                writeln!(out, "{game} games: error {:.2} points", mean.sqrt())?;
            }
            out.flush()?;
            squared_errors.clear();
        }
    }
    Ok(())
}

/// The rate of learning falls with the square of the share of the games that is left.
fn rate_at(game: u32, games: u32) -> f32 {
    let left = 1.0 - game as f32 / games as f32;
    LAST_RATE + (FIRST_RATE - LAST_RATE) * left * left
}

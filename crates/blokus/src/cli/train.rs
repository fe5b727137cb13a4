//! `blokus train`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use clap::{Args, value_parser};
use terminal::{RuleFlags, files};

use crate::engine::Rules;
use crate::strategy::Trainer;

const FIRST_RATE: f32 = 0.001;
const LAST_RATE: f32 = 0.00001;

#[derive(Args)]
pub struct Options {
    /// Where to write the weights, now and then and at the end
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
    let (mut trainer, mut squares) =
        (Trainer::new(options.rules.rules()?.variant(), options.seed), Vec::new());
    for game in 1..=options.games {
        let left = 1.0 - game as f32 / options.games as f32;
        squares
            .extend(trainer.learn_from_a_game(LAST_RATE + (FIRST_RATE - LAST_RATE) * left * left));
        if game.is_multiple_of(options.games.div_ceil(20)) || game == options.games {
            std::fs::write(&options.file, trainer.weights())
                .with_context(|| format!("cannot write {}", files::name(&options.file)))?;
            writeln!(
                out,
                "{game} games: error {:.2} points",
                (squares.iter().sum::<f32>() / squares.len().max(1) as f32).sqrt()
            )?;
            squares.clear();
        }
    }
    Ok(())
}

//! `blackjack audit`.

use std::io::Write;

use cabinet::Dice;
use clap::{Args, value_parser};
use rayon::prelude::*;
use serde_json::json;
use terminal::report;

use crate::engine::Counts;
use crate::strategy::Equilibrium;

#[derive(Args)]
pub struct Options {
    /// How many part-played decks to try after the fresh one
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(0..=1000))]
    part_played: u32,
    /// Fix which cards those lack
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// Deck 0 is fresh, and the others run down evenly to the ten cards that a round needs.
fn deck(options: &Options, nth: u32) -> Counts {
    let (mut deck, mut dice) = ([4, 4, 4, 4, 4, 4, 4, 4, 4, 16], Dice::stream(options.seed, nth));
    let mut to_remove = (42 * nth).div_ceil(options.part_played.max(1));
    let mut cards: Vec<usize> = (0..52).map(|card| (card / 4).min(9)).collect();
    while to_remove > 0 {
        deck[cards.swap_remove(dice.below(cards.len() as u16).into())] -= 1;
        to_remove -= 1;
    }
    deck
}

pub(super) fn run(options: &Options, out: &mut dyn Write) -> anyhow::Result<()> {
    let progress = report::progress(u64::from(options.part_played) + 1);
    let decks = (0..=options.part_played).into_par_iter().map(|nth| deck(options, nth));
    let audits: Vec<_> = decks
        .filter_map(|deck| Some((deck, Equilibrium::audit(deck)?)))
        .inspect(|_| progress.inc(1))
        .collect();
    drop(progress);
    if options.json {
        let rows = audits.iter().map(|(deck, audit)| {
            json!({"deck": deck, "best_response": audit.against_expert, "expert_against_easy": audit.expert_against_easy, "best_response_to_easy": audit.against_easy})
        });
        return Ok(writeln!(out, "{}", json!({"decks": rows.collect::<Vec<_>>()}))?);
    }
    writeln!(
        out,
        "Wins less losses a round. A best response gains at most the gap over the value.\n"
    )?;
    writeln!(out, "Cards   Value moving first      Gap   Expert against easy, first and second")?;
    for (deck, audit) in audits {
        let ([high, low], [first, second]) = (audit.against_expert, audit.expert_against_easy);
        writeln!(
            out,
            "{:5}   {:+.4} to {high:+.4}   {:.4}   {first:+.4} {second:+.4}",
            deck.iter().sum::<u8>(),
            -low,
            high + low
        )?;
    }
    Ok(())
}

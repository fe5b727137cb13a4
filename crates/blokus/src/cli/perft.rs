//! `blokus perft`.

use std::io::Write;

use clap::{Args, value_parser};
use rayon::prelude::*;
use terminal::RuleFlags;

use crate::engine::{Board, Rules};

#[derive(Args)]
pub struct Options {
    /// How many moves deep
    #[arg(value_parser = value_parser!(u8).range(0..=6))]
    depth: u8,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags<Rules>,
}

/// No colour can be blocked this early, so the colours simply take turns.
fn count(board: &Board, ply: u8, depth: u8) -> u64 {
    let colours = board.variant().colours();
    let colour = colours[usize::from(ply) % colours.len()];
    if depth - ply <= 1 {
        return if depth == ply { 1 } else { board.count_moves(colour).into() };
    }
    let mut moves = Vec::new();
    board.each_move(colour, |placement| moves.push(placement));
    let after = |placement| {
        let mut next = board.clone();
        next.toggle(colour, placement);
        count(&next, ply + 1, depth)
    };
    if ply == 0 {
        moves.into_par_iter().map(after).sum()
    } else {
        moves.into_iter().map(after).sum()
    }
}

pub(super) fn run(options: &Options, out: &mut dyn Write) -> anyhow::Result<()> {
    match count(&Board::new(options.rules.rules()?.variant()), 0, options.depth) {
        count if options.json => {
            writeln!(out, "{}", serde_json::json!({"depth": options.depth, "count": count}))?
        }
        count => writeln!(out, "{count}")?,
    }
    Ok(())
}

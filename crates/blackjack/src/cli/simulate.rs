//! `blackjack simulate`.

use std::io::Write;

use cabinet::{Game, Rules as _, Session, Setup, Strategy, Thought, Turn};
use clap::{Args, value_parser};
use rayon::prelude::*;
use serde_json::json;
use terminal::report::{self, Tally};

use super::Common;
use crate::engine::{Blackjack, Move, Refusal};
use crate::strategy::Analyser;

const ROUNDS_IN_A_SITTING: u64 = 10_000;

#[derive(Args)]
pub struct Options {
    /// How many rounds, each from a full shoe
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = value_parser!(u64).range(1..=100_000_000_000))]
    hands: u64,
    /// Fix the cards
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    #[command(flatten)]
    common: Common,
}

/// Bets a dollar, and plays as the analyser says for a full shoe.
struct ByTheBook<'a>(&'a Analyser);

impl Strategy<Blackjack> for ByTheBook<'_> {
    fn choose(&mut self, game: &Blackjack, _: &mut Thought<'_>) -> Option<Move> {
        let Blackjack::Casino(table) = game else { return None };
        let allowed = |choice: &Move| game.allows(*choice).is_ok();
        let Some(wager) = table.active() else {
            return [Move::Bet(1), Move::Insure(false)].into_iter().find(allowed);
        };
        let hand: Vec<_> = wager.hand().cards().iter().map(|card| card.value()).collect();
        let values = self.0.values(&hand, table.dealer().cards().first()?.value())?;
        values.ranked().into_iter().map(|(action, _)| action).find(allowed)
    }
}

pub(super) fn run(options: &Options, out: &mut dyn Write) -> anyhow::Result<()> {
    let rules = options
        .common
        .rules()?
        .with("penetration", "0")?
        .with("bank", "1000000")?
        .with("rounds", "0")?;
    let (setup, progress) = (Setup::for_people(rules, 1)?, report::progress(options.hands));
    let analyser = Analyser::new(rules.house(), rules.house().shoe());
    let play = |mut gains: Tally, sitting: u64| {
        let mut session =
            Session::<Blackjack>::new(setup.clone(), options.seed.rotate_left(32) ^ sitting);
        let rounds = ROUNDS_IN_A_SITTING.min(options.hands - sitting * ROUNDS_IN_A_SITTING);
        for _ in 0..rounds {
            let before = session.game().score(0);
            while session.step(&mut ByTheBook(&analyser))?.is_some()
                && session.game().allows(Move::Leave).is_err()
                && session.game().turn() != Turn::Over
            {}
            gains = gains.with((session.game().score(0) - before).into());
        }
        progress.inc(rounds);
        Ok::<_, Refusal>(gains)
    };
    let sittings = (0..options.hands.div_ceil(ROUNDS_IN_A_SITTING)).into_par_iter();
    let cents = report::pool(options.threads)?.install(|| {
        sittings.try_fold(Tally::default, play).try_reduce(Tally::default, |a, b| Ok(a.merge(b)))
    })?;
    drop(progress);
    let (rounds, mean, error, exact) =
        (options.hands, cents.mean() / 100.0, cents.standard_error() / 100.0, analyser.overall());
    if options.common.json {
        return Ok(writeln!(
            out,
            "{}",
            json!({"rounds": rounds, "return": mean, "standard_error": error, "analyser": exact})
        )?);
    }
    Ok(writeln!(
        out,
        "{rounds} rounds returned {mean:+.6}, standard error {error:.6}. The analyser says {exact:+.6}."
    )?)
}

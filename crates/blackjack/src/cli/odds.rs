//! `blackjack odds`.

use std::io::Write;

use clap::Args;
use serde_json::{Value, json};
use terminal::Usage;

use super::Common;
use crate::strategy::Analyser;

#[derive(Args)]
pub struct Options {
    /// Your cards, such as T,6 or A,2,4
    #[arg(long, value_name = "CARDS", value_delimiter = ',', value_parser = read_value, requires = "up")]
    hand: Vec<u8>,
    /// The dealer's up card
    #[arg(long, value_name = "CARD", value_parser = read_value, requires = "hand")]
    up: Option<u8>,
    #[command(flatten)]
    common: Common,
}

fn read_value(card: &str) -> Result<u8, &'static str> {
    match card.trim().to_uppercase().as_str() {
        "A" => Ok(1),
        "T" | "J" | "Q" | "K" => Ok(10),
        number => number
            .parse()
            .ok()
            .filter(|value| (2..=10).contains(value))
            .ok_or("a card is A, 2 to 10, T, J, Q or K"),
    }
}

pub(super) fn run(options: &Options, out: &mut dyn Write) -> anyhow::Result<()> {
    let house = options.common.rules()?.house();
    let Some(up) = options.up else {
        match Analyser::new(house, house.shoe()).overall() {
            gain if options.common.json => writeln!(out, "{}", json!({"return": gain}))?,
            gain => writeln!(out, "Return on each dollar bet: {gain:+.8} ({:+.3}%)", gain * 100.0)?,
        }
        return Ok(());
    };
    let values = Analyser::one_hand(house, house.shoe(), &options.hand, up).ok_or_else(|| {
        Usage::new(match options.hand.iter().map(|&value| usize::from(value)).sum() {
            _ if options.hand.len() < 2 => "a hand has at least two cards",
            22_usize.. => "that hand is bust",
            _ => "the shoe does not hold those cards",
        })
    })?;
    let actions = values.ranked().into_iter().map(|(action, value)| (action.to_string(), value));
    if options.common.json {
        return Ok(writeln!(
            out,
            "{}",
            Value::Object(actions.map(|(action, value)| (action, value.into())).collect())
        )?);
    }
    writeln!(out, "For each dollar bet, if the dealer has no blackjack:")?;
    for (action, value) in actions {
        writeln!(out, "{action:10}{value:+.6}")?;
    }
    Ok(())
}

//! `blackjack chart`.

use std::io::{IsTerminal, Write};

use serde_json::Value;
use terminal::Look;

use super::Common;
use crate::engine::Move;
use crate::strategy::Analyser;

const UPS: [u8; 10] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1];

/// A line of the chart: its name, and the two-card hands that it stands for.
type Row = (String, Vec<[u8; 2]>);

fn name(value: u8) -> String {
    ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T"][usize::from(value - 1)].into()
}

fn sections() -> [(&'static str, Vec<Row>); 3] {
    let hard = |total: u8| {
        (
            total.to_string(),
            (2..10)
                .filter(|&low| 2 * low < total && total <= low + 10)
                .map(|low| [low, total - low])
                .collect(),
        )
    };
    [
        ("hard", (5..=19).map(hard).collect()),
        ("soft", (2..=9).map(|other| (format!("A,{other}"), vec![[1, other]])).collect()),
        ("pairs", UPS.map(|card| (format!("{0},{0}", name(card)), vec![[card; 2]])).into()),
    ]
}

/// The best action over a row's hands, each weighted by its chance. A small letter gives the
/// fallback where it is not a hit.
fn cell(analyser: &Analyser, hands: &[[u8; 2]], up: u8) -> &'static str {
    let mut sums: Vec<(Move, f64)> = Vec::new();
    for hand in hands {
        let weight = if hand[1] == 10 { 4.0 } else { 1.0 };
        for (action, value) in
            analyser.values(hand, up).map_or_else(Vec::new, |values| values.ranked())
        {
            match sums.iter_mut().find(|sum| sum.0 == action) {
                Some(sum) => sum.1 += weight * value,
                None => sums.push((action, weight * value)),
            }
        }
    }
    sums.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut ranked = sums.iter().map(|sum| sum.0);
    match (
        ranked.next(),
        ranked.find(|action| matches!(action, Move::Hit | Move::Stand | Move::Split)),
    ) {
        (Some(Move::Double), Some(Move::Stand)) => "Ds",
        (Some(Move::Double), _) => "D",
        (Some(Move::Surrender), Some(Move::Stand)) => "Rs",
        (Some(Move::Surrender), Some(Move::Split)) => "Rp",
        (Some(Move::Surrender), _) => "R",
        (Some(Move::Split), _) => "P",
        (Some(Move::Hit), _) => "H",
        _ => "S",
    }
}

pub(super) fn run(options: &Common, out: &mut dyn Write) -> anyhow::Result<()> {
    let house = options.rules()?.house();
    let analyser = Analyser::new(house, house.shoe());
    let cells = |hands: &[[u8; 2]]| UPS.map(|up| cell(&analyser, hands, up));
    if options.json {
        let row = |(label, hands): &Row| {
            (
                label.clone(),
                Value::Object(
                    UPS.into_iter().map(name).zip(cells(hands).map(Value::from)).collect(),
                ),
            )
        };
        let chart = sections()
            .map(|(title, rows)| (title.into(), Value::Object(rows.iter().map(row).collect())));
        return Ok(writeln!(out, "{}", Value::Object(chart.into_iter().collect()))?);
    }
    let colour = Look::from_environment(false).colour() && std::io::stdout().is_terminal();
    let paint = |action: &str| match [("H", 255), ("S", 221), ("D", 117), ("P", 114), ("R", 210)]
        .iter()
        .find(|(letter, _)| action.starts_with(letter))
    {
        Some((_, ground)) if colour => format!("\x1b[38;5;16;48;5;{ground}m {action:2}\x1b[0m"),
        _ => format!(" {action:2}"),
    };
    let [hard, soft, pairs] = sections().map(|(title, rows)| {
        let heading = format!("{title:6}{}", UPS.map(|up| format!(" {:2}", name(up))).concat());
        let lines = rows
            .iter()
            .map(|(label, hands)| format!("{label:>5} {}", cells(hands).map(paint).concat()));
        [heading].into_iter().chain(lines).collect::<Vec<_>>()
    });
    let legend = [
        String::new(),
        format!("      {} hit   {} stand {} split", paint("H"), paint("S"), paint("P")) + " ",
        format!("      {} double, or else hit", paint("D")) + "       ",
        format!("      {} surrender, or else hit", paint("R")) + "    ",
        format!("{:36}", "       s, p: or else stand, split"),
    ];
    let left = hard
        .iter()
        .chain(&legend)
        .map(|line| if line.is_empty() { " ".repeat(36) } else { line.clone() });
    for (left, right) in left.zip(soft.into_iter().chain([String::new()]).chain(pairs)) {
        writeln!(out, "{}", format!("{left}    {right}").trim_end())?;
    }
    Ok(writeln!(
        out,
        "\nThe dealer's card runs along the top. Perfect play returns {:+.3}%.",
        analyser.overall() * 100.0
    )?)
}

//! `blokus match`.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, bail, ensure};
use cabinet::{Dice, Level, Thought};
use clap::{Args, value_parser};
use serde_json::json;
use terminal::{Usage, report};

use super::gtp::{Engine, Strength, cpu_seconds};
use crate::engine::{Board, Variant};
use crate::sgf;
use crate::strategy::Computer;

/// The longest reply that is read, in bytes.
const LONGEST_REPLY: u64 = 1 << 20;

#[derive(Args)]
pub struct Options {
    /// The other program and its arguments, after --
    #[arg(required = true, value_name = "COMMAND")]
    opponent: Vec<String>,
    /// How many games. Each opening is played twice, with the colours swapped
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    strength: Strength,
}

struct Opponent {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Opponent {
    fn start(command: &[String]) -> anyhow::Result<Self> {
        let words: Vec<_> = if let [line] = command {
            line.split_whitespace().collect()
        } else {
            command.iter().map(String::as_str).collect()
        };
        let [program, arguments @ ..] = &words[..] else {
            bail!(Usage::new("the other program's command is empty"))
        };
        let started = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut child = started.with_context(|| format!("cannot start {program}"))?;
        Ok(Self { replies: BufReader::new(child.stdout.take().context("no output")?), child })
    }

    fn ask(&mut self, command: &str) -> anyhow::Result<String> {
        // A failure to write shows as the end of the replies, and is not our own closed pipe.
        _ = self
            .child
            .stdin
            .as_mut()
            .map(|input| input.write_all(format!("{command}\n").as_bytes()));
        let (mut reply, mut replies) = (String::new(), self.replies.by_ref().take(LONGEST_REPLY));
        while reply.trim().is_empty() || !(reply.ends_with("\n\n") || reply.ends_with("\n\r\n")) {
            ensure!(
                replies.read_line(&mut reply)? > 0,
                "the other program did not answer \"{command}\""
            );
        }
        let reply = reply.trim();
        reply.strip_prefix('=').map(|text| text.trim().to_owned()).with_context(|| {
            format!("the other program answered \"{command}\" with \"{reply:.80}\"")
        })
    }

    fn cpu_seconds(&mut self) -> Option<f64> {
        self.ask("cputime").ok()?.parse().ok()
    }
}

impl Drop for Opponent {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Our share of the win: the share of the top places that our colours hold. We have every other
/// colour, from `ours`.
fn play(
    options: &Options,
    opponent: &mut Opponent,
    variant: Variant,
    game: u32,
) -> anyhow::Result<f64> {
    let (mut engine, ours, colours) =
        (Engine::new(&options.strength, variant), game as usize % 2, variant.colours());
    let mut opening = Thought::new(Level::Easy, Dice::stream(options.strength.seed, game / 2));
    opponent.ask(&format!("set_game {}", sgf::game_name(variant)))?;
    for (ply, &colour) in colours.iter().cycle().take(21 * colours.len()).enumerate() {
        let id = sgf::colour_id(variant, colour);
        let given = match () {
            () if engine.board.count_moves(colour) == 0 => continue,
            () if ply < colours.len() => {
                Computer::default().place(&engine.board, colour, &mut opening)
            }
            () if colour as usize % 2 == ours => engine.choose(colour),
            () => None,
        };
        let reply =
            opponent
                .ask(&given.map_or(format!("genmove {id}"), |placement| {
                    format!("play {id} {placement}")
                }))?;
        if reply.eq_ignore_ascii_case("resign") {
            return Ok(1.0);
        }
        let placement = given
            .or(reply.parse().ok())
            .with_context(|| format!("the other program's move \"{reply:.40}\" is not a piece"))?;
        engine
            .play(colour, placement)
            .with_context(|| format!("the other program's move {placement} is illegal"))?;
    }
    Ok(share(&engine.board, ours))
}

fn share(board: &Board, ours: usize) -> f64 {
    let seats = 0..board.variant().players();
    let best = seats.clone().map(|seat| board.score(seat)).max();
    let winners: Vec<_> = seats.filter(|&seat| Some(board.score(seat)) == best).collect();
    winners.iter().filter(|&&seat| usize::from(seat) % 2 == ours).count() as f64
        / winners.len() as f64
}

/// Wilson's 95% interval.
fn interval(rate: f64, games: f64) -> [f64; 2] {
    let slack = 1.96_f64.powi(2) / games;
    [-1.0, 1.0].map(|side| {
        (rate + slack / 2.0 + side * (slack * (rate * (1.0 - rate) + slack / 4.0)).sqrt())
            / (1.0 + slack)
    })
}

pub(super) fn run(options: &Options, out: &mut dyn Write) -> anyhow::Result<()> {
    let variant = options.strength.rules.rules()?.variant();
    ensure!(
        variant != Variant::ThreePlayer,
        Usage::new("three seats cannot be shared evenly between two programs")
    );
    let (mut opponent, progress) =
        (Opponent::start(&options.opponent)?, report::progress(options.games.into()));
    let (before, mut shares) = (opponent.cpu_seconds(), Vec::new());
    for game in 0..options.games {
        shares.push(
            play(options, &mut opponent, variant, game)
                .with_context(|| format!("game {}", game + 1))?,
        );
        progress.inc(1);
    }
    drop(progress);
    let (games, count) = (f64::from(options.games), |wanted: f64| {
        shares.iter().filter(|&&share| share == wanted).count()
    });
    let (wins, losses, rate) = (count(1.0), count(0.0), shares.iter().sum::<f64>() / games);
    let (draws, [low, high]) = (shares.len() - wins - losses, interval(rate, games));
    let (our_time, their_time) = (
        cpu_seconds() / games,
        opponent.cpu_seconds().zip(before).map(|(after, before)| (after - before) / games),
    );
    if options.json {
        let summary = json!({"games": options.games, "wins": wins, "draws": draws, "losses": losses, "score": rate, "interval": [low, high], "cpu_seconds": our_time, "opponent_cpu_seconds": their_time});
        return Ok(writeln!(out, "{summary}")?);
    }
    writeln!(
        out,
        "Won {wins}, drew {draws}, lost {losses}: {:.1}% (95% interval {:.1} to {:.1}).",
        rate * 100.0,
        low * 100.0,
        high * 100.0
    )?;
    let theirs = their_time.map_or("unknown".into(), |time| format!("{time:.2} s"));
    Ok(writeln!(out, "CPU time a game: ours {our_time:.2} s, theirs {theirs}.")?)
}

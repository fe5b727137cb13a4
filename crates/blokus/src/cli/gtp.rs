//! `blokus gtp`: Pentobi's dialect of the Go Text Protocol.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use cabinet::{Dice, Level, Thought};
use clap::Args;
use terminal::{RuleFlags, files, report};

use crate::engine::{Board, Colour, Move, Placement, Rules, Variant};
use crate::strategy::Computer;
use crate::{plain, sgf};

const COMMANDS: &str = "all_legal clear_board cputime final_score genmove known_command list_commands loadsgf name play \
    protocol_version quit reg_genmove savesgf set_game set_random_seed showboard undo version";

/// How strongly to play.
#[derive(Args, Clone)]
pub struct Strength {
    /// How well to play [default: expert]
    #[arg(long, value_parser = report::levels(Level::ALL), group = "effort")]
    level: Option<Level>,
    /// Seconds for each move, as an expert
    #[arg(long, value_name = "S", value_parser = seconds, group = "effort")]
    move_time: Option<Duration>,
    /// Seconds for a whole game, start-up included, as an expert
    #[arg(long, value_name = "S", value_parser = seconds, group = "effort")]
    game_time: Option<Duration>,
    /// Threads to think on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Fix the choices of the levels below expert
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(super) seed: u64,
    #[command(flatten)]
    pub(super) rules: RuleFlags<Rules>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds <= 1e6);
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds above 0")
}

pub(super) struct Engine {
    strength: Strength,
    dice: Dice,
    pub(super) board: Board,
    /// The board before each placement, and the placement.
    history: Vec<(Board, Colour, Placement)>,
    /// The file's own setup pieces, for writing it again.
    setup: String,
    time_used: Duration,
}

pub(super) fn cpu_seconds() -> f64 {
    cpu_time::ProcessTime::try_now().map_or(0.0, |time| time.as_duration().as_secs_f64())
}

/// The first side's points less the second's; with more sides, nothing.
fn margin(board: &Board) -> Option<i32> {
    let signed = |&colour: &Colour| i32::from(board.points(colour)) * [1, -1][colour as usize % 2];
    (board.variant().players() == 2).then(|| board.variant().colours().iter().map(signed).sum())
}

impl Engine {
    pub(super) fn new(strength: &Strength, variant: Variant) -> Self {
        let (dice, board) = (Dice::new(strength.seed), Board::new(variant));
        Self {
            strength: strength.clone(),
            dice,
            board,
            history: Vec::new(),
            setup: String::new(),
            time_used: Duration::ZERO,
        }
    }

    fn clear(&mut self, variant: Variant) {
        *self = Self { dice: self.dice.clone(), ..Self::new(&self.strength, variant) };
    }

    pub(super) fn play(&mut self, colour: Colour, placement: Placement) -> anyhow::Result<()> {
        let before = self.board.clone();
        self.board.place(colour, placement)?;
        self.history.push((before, colour, placement));
        Ok(())
    }

    /// A share of what is left of the game's time. The last few moves are solved at once, and a
    /// tenth is kept back for starting up and talking.
    fn time_for(&self, colour: Colour) -> Option<Duration> {
        let left = self
            .strength
            .game_time?
            .mul_f64(0.9)
            .saturating_sub(self.time_used + Duration::from_millis(15));
        let (variant, pieces) = (self.board.variant(), self.board.pieces_left(colour));
        let (colours, unplayed) = match variant {
            Variant::Duo => (1, 8),
            _ => (2, 4),
        };
        Some(left / (u32::from(pieces.saturating_sub(unplayed).max(3)) * colours))
    }

    pub(super) fn choose(&mut self, colour: Colour) -> Option<Placement> {
        let threads = self.strength.threads.and_then(|count| NonZeroUsize::new(count.into()));
        let computer =
            Computer { move_time: self.strength.move_time.or(self.time_for(colour)), threads };
        let (start, dice) = (Instant::now(), Dice::new(self.dice.bits().into()));
        let chosen = computer.place(
            &self.board,
            colour,
            &mut Thought::new(self.strength.level.unwrap_or(Level::Expert), dice),
        );
        self.time_used += start.elapsed();
        chosen
    }

    /// Loads a file's main line, up to just before placement number `before`.
    fn load(&mut self, path: &Path, before: usize) -> anyhow::Result<()> {
        let (_, record) = sgf::read(&files::read(path)?, &[], 0)?;
        self.clear(record.setup().rules().variant());
        let mut stopped = false;
        let end = record.replay(|session, made| {
            let (board, id) = (session.game().board(), |colour| {
                sgf::colour_id(record.setup().rules().variant(), colour)
            });
            match (made, session.game().colour()) {
                _ if stopped => {}
                (Move::Place(_), _) if self.history.len() + 1 == before => {
                    (self.board, stopped) = (board.clone(), true)
                }
                (Move::Place(placement), Some(colour)) => {
                    self.history.push((board.clone(), colour, placement))
                }
                (Move::Add(colour, placement), _) => {
                    self.setup += &format!(";A{}[{placement}]", id(colour))
                }
                (Move::Remove(placement), _) => self.setup += &format!(";AE[{placement}]"),
                _ => {}
            }
        });
        if !stopped {
            self.board = end.game().board().clone();
        }
        Ok(())
    }

    fn save(&self, path: &Path) -> anyhow::Result<()> {
        if let Some(loss) = files::read(path)
            .ok()
            .filter(|text| !text.trim().is_empty())
            .and_then(|text| sgf::would_lose(&text))
        {
            bail!("will not save over {}: {loss}", files::name(path));
        }
        let variant = self.board.variant();
        let moves: String = self
            .history
            .iter()
            .map(|&(_, colour, placement)| {
                format!("\n;{}[{placement}]", sgf::colour_id(variant, colour))
            })
            .collect();
        Ok(files::replace(
            path,
            &format!("(;GM[{}]{}{moves})\n", sgf::game_name(variant), self.setup),
        )?)
    }

    fn answer(&mut self, command: &str, arguments: &[&str]) -> anyhow::Result<String> {
        let variant = self.board.variant();
        let colour = |name: &str| {
            sgf::colour_named(variant, name)
                .with_context(|| format!("invalid color argument '{name:.20}'"))
        };
        match (command, arguments) {
            ("name", []) => return Ok("Parlor".into()),
            ("version", []) => return Ok(env!("CARGO_PKG_VERSION").into()),
            ("protocol_version", []) => return Ok("2".into()),
            ("list_commands", []) => return Ok(COMMANDS.replace(' ', "\n")),
            ("known_command", [name]) => {
                return Ok(COMMANDS.split(' ').any(|known| known == *name).to_string());
            }
            ("cputime", []) => return Ok(format!("{:.3}", cpu_seconds())),
            ("showboard", []) => return Ok(format!("\n{}", plain::diagram(&self.board, &[]))),
            ("all_legal", [name]) => {
                let mut moves = Vec::new();
                self.board.each_move(colour(name)?, |placement| moves.push(placement.to_string()));
                return Ok(moves.join("\n"));
            }
            ("final_score", []) => {
                return Ok(match margin(&self.board) {
                    Some(0) => "0".into(),
                    Some(margin) => {
                        format!("{}+{}", if margin > 0 { "B" } else { "W" }, margin.abs())
                    }
                    None => {
                        Colour::ALL.map(|colour| self.board.points(colour).to_string()).join(" ")
                    }
                });
            }
            ("reg_genmove", [name]) => {
                return Ok(self.choose(colour(name)?).context("there is no move")?.to_string());
            }
            ("genmove", [name]) => {
                let Some(chosen) = self.choose(colour(name)?) else { return Ok("pass".into()) };
                return self.play(colour(name)?, chosen).map(|()| chosen.to_string());
            }
            ("play", [name, squares @ ..]) => self.play(
                colour(name)?,
                squares.join(",").parse().ok().context("those squares are not a piece")?,
            )?,
            ("undo", []) => self.board = self.history.pop().context("cannot undo")?.0,
            ("clear_board", []) => self.clear(variant),
            ("set_game", name) => self.clear(
                sgf::variant_named(&name.join(" "))
                    .context("that variant cannot be played here")?,
            ),
            ("set_random_seed", [seed]) => self.dice = Dice::new(seed.parse()?),
            ("loadsgf", [file]) => self.load(file.as_ref(), 0)?,
            ("loadsgf", [file, before]) => {
                self.load(file.as_ref(), before.parse::<NonZeroUsize>()?.get())?
            }
            ("savesgf", [file]) => self.save(file.as_ref())?,
            ("quit", []) => {}
            _ if COMMANDS.split(' ').any(|known| known == command) => {
                bail!("wrong number of arguments")
            }
            _ => bail!("unknown command"),
        }
        Ok(String::new())
    }
}

pub(super) fn run(strength: &Strength, out: &mut dyn Write) -> anyhow::Result<()> {
    let mut engine = Engine::new(strength, strength.rules.rules()?.variant());
    while let Some(line) = terminal::read_line()? {
        let line = line.split('#').next().unwrap_or_default();
        // A file name with spaces comes in quotes.
        let words: Vec<_> = line
            .split('"')
            .zip([false, true].into_iter().cycle())
            .flat_map(|(part, quoted)| part.split(move |c: char| !quoted && c.is_whitespace()))
            .filter(|word| !word.is_empty())
            .collect();
        let (id, words) =
            words.split_at(words.first().is_some_and(|word| word.parse::<u64>().is_ok()).into());
        let [command, arguments @ ..] = words else { continue };
        match engine.answer(&command.to_lowercase(), arguments) {
            Ok(text) => write!(out, "={} {text}\n\n", id.concat())?,
            Err(error) => write!(
                out,
                "?{} {}\n\n",
                id.concat(),
                format!("{error:#}").replace(char::is_control, "?")
            )?,
        }
        out.flush()?;
        if command.eq_ignore_ascii_case("quit") {
            break;
        }
    }
    Ok(())
}

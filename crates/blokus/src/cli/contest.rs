//! `blokus match`.

use std::cmp::Ordering;
use std::io::Write;
use std::time::Duration;

use anyhow::Context;
use cabinet::{Dice, Level, Seat, Thought};
use clap::{Args, value_parser};
use terminal::report;

use super::opponent::{Opponent, Timeouts};
use super::player::{Player, Strength, cpu_seconds, seconds};
use super::summary::{Outcome, Summary};
use crate::engine::{Board, Piece, Placement, Variant};
use crate::sgf;
use crate::strategy::Computer;

/// How long the other program has for a command that needs no thought, starting up included.
const TIME_FOR_A_COMMAND: Duration = Duration::from_secs(20);
/// How long it has for a move, unless we have long to think too.
const TIME_FOR_A_MOVE: Duration = Duration::from_secs(60);
/// It gets at least this many times our own time for a move.
const MOVE_TIME_MARGIN: u32 = 20;

#[derive(Args)]
pub struct Options {
    /// The other program and its arguments, after --
    #[arg(required = true, value_name = "COMMAND")]
    opponent: Vec<String>,
    /// How many games. A multiple of 6 gives every seating its turn under any rules
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Seconds to wait for any answer [default: at least 60 for a move, and 20 for the rest]
    #[arg(long, value_name = "S", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    strength: Strength,
}

impl Options {
    fn timeouts(&self) -> Timeouts {
        let Strength { move_time, game_time, .. } = self.strength;
        let our_time =
            game_time.or(move_time.map(|time| time * MOVE_TIME_MARGIN)).unwrap_or_default();
        Timeouts {
            for_a_move: self.timeout.unwrap_or(TIME_FOR_A_MOVE.max(our_time)),
            for_a_command: self.timeout.unwrap_or(TIME_FOR_A_COMMAND),
        }
    }
}

/// The seats that are ours in one game.
#[derive(Clone, Copy)]
struct OurSeats(&'static [Seat]);

impl OurSeats {
    /// The games go through every seating in turn.
    fn in_game(variant: Variant, game: u32) -> Self {
        let seatings: &[&[Seat]] = match variant.players() {
            2 => &[&[0], &[1]],
            3 => &[&[0], &[1], &[2]],
            _ => &[&[0, 2], &[1, 3], &[0, 1], &[2, 3], &[0, 3], &[1, 2]],
        };
        Self(seatings[game as usize % seatings.len()])
    }

    fn has_seat(self, seat: Seat) -> bool {
        self.0.contains(&seat)
    }

    /// The share of the top places that are ours.
    fn share_of_win(self, board: &Board) -> f64 {
        let seats = 0..board.variant().players();
        let best = seats.clone().map(|seat| board.score(seat)).max();
        let winners: Vec<_> = seats.filter(|&seat| Some(board.score(seat)) == best).collect();
        let ours = winners.iter().filter(|&&seat| self.has_seat(seat)).count();
        ours as f64 / winners.len() as f64
    }

    /// Of all pairs of one of our seats and one of the others, the share in which ours scored more.
    fn share_ahead(self, board: &Board) -> f64 {
        let others = (0..board.variant().players()).filter(|&seat| !self.has_seat(seat));
        let pairs = others.flat_map(|theirs| self.0.iter().map(move |&ours| (ours, theirs)));
        let shares: Vec<_> = pairs
            .map(|(ours, theirs)| match board.score(ours).cmp(&board.score(theirs)) {
                Ordering::Greater => 1.0,
                Ordering::Equal => 0.5,
                Ordering::Less => 0.0,
            })
            .collect();
        shares.iter().sum::<f64>() / shares.len() as f64
    }

    /// The mean score of our seats, less that of the others.
    fn lead(self, board: &Board) -> f64 {
        let (ours, theirs) = (0..board.variant().players()).partition(|&seat| self.has_seat(seat));
        let mean = |seats: Vec<Seat>| {
            let total: i32 = seats.iter().map(|&seat| board.score(seat)).sum();
            f64::from(total) / seats.len() as f64
        };
        mean(ours) - mean(theirs)
    }
}

/// How many games share an opening. In that many seatings in a row, each seat is ours once.
fn games_per_opening(variant: Variant) -> u32 {
    if variant == Variant::ThreePlayer { 3 } else { 2 }
}

fn play(
    options: &Options,
    opponent: &mut Opponent,
    variant: Variant,
    game: u32,
) -> anyhow::Result<Outcome> {
    let mut player = Player::new(&options.strength);
    let mut board = Board::new(variant);
    let ours = OurSeats::in_game(variant, game);
    let opening_dice = Dice::stream(options.strength.seed, game / games_per_opening(variant));
    let mut opening = Thought::new(Level::Easy, opening_dice);
    opponent.tell(&format!("set_game {}", sgf::game_name(variant)))?;
    for colour in variant.colours().repeat(Piece::COUNT.into()) {
        if !board.can_move(colour) {
            continue;
        }
        let id = sgf::colour_id(variant, colour);
        let chosen_here = if !board.has_started(colour) {
            Computer::default().place(&board, colour, &mut opening)
        } else if ours.has_seat(board.seat_of(colour)) {
            player.choose(&board, colour)
        } else {
            None
        };
        let placement = if let Some(placement) = chosen_here {
            opponent.tell(&format!("play {id} {placement}"))?;
            placement
        } else {
            let Some(placement) = their_move(opponent, id)? else {
                return Ok(Outcome {
                    share_of_win: 1.0,
                    share_ahead: 1.0,
                    lead: ours.lead(&board),
                });
            };
            placement
        };
        board
            .place(colour, placement)
            .with_context(|| format!("the other program's move {placement} is illegal"))?;
    }
    Ok(Outcome {
        share_of_win: ours.share_of_win(&board),
        share_ahead: ours.share_ahead(&board),
        lead: ours.lead(&board),
    })
}

/// The other program's move for a colour; `None` if it resigns.
fn their_move(opponent: &mut Opponent, colour_id: &str) -> anyhow::Result<Option<Placement>> {
    let reply = opponent.ask_for_move(colour_id)?;
    if reply.eq_ignore_ascii_case("resign") {
        return Ok(None);
    }
    let not_a_piece = || format!("the other program's move \"{reply:.40}\" is not a piece");
    let placement = reply.parse().ok().with_context(not_a_piece)?;
    Ok(Some(placement))
}

pub(super) fn run(options: &Options, out: &mut dyn Write) -> anyhow::Result<()> {
    let variant = options.strength.rules.rules()?.variant();
    let mut opponent = Opponent::start(&options.opponent, options.timeouts())?;
    let progress = report::progress(options.games.into());
    let their_start = opponent.cpu_seconds()?;
    let mut outcomes = Vec::new();
    for game in 0..options.games {
        let outcome = play(options, &mut opponent, variant, game);
        outcomes.push(outcome.with_context(|| format!("game {}", game + 1))?);
        progress.inc(1);
    }
    drop(progress);
    let our_seconds = cpu_seconds();
    // The games are played, so a failure here must not cost their result.
    let their_end = opponent.cpu_seconds().unwrap_or_default();
    let their_seconds = their_end.zip(their_start).map(|(end, start)| end - start);
    let summary = Summary::new(&outcomes, our_seconds, their_seconds);
    if options.json {
        writeln!(out, "{}", summary.to_json())?;
    } else {
        writeln!(out, "{summary}")?;
    }
    Ok(())
}

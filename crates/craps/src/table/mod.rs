//! The colour tables.

mod casino;
mod duel;
mod layout;

use cabinet::{Game, Response, Scene, Turn};
use terminal::paint::palette::{BRIGHT, IVORY, NIGHT};
use terminal::paint::{Canvas, Color, Rect, Style};
use terminal::{Input, Stage, Table};

use crate::engine::{Craps, Move};
use crate::lcd::{Lcd, write_call};

const DIE: Color = Color::Indexed(160);

/// The picture.
#[derive(Default)]
pub struct Picture {
    casino: casino::Felt,
}

/// What is on show, which is the game before the roll for as long as the dice are in the air.
fn shown(stage: &Stage<'_, Lcd>) -> Craps {
    match stage.record.filter(|_| stage.frontend.tumbling(stage.scene).is_some()) {
        Some(record) => record.session_after(record.moves().len().saturating_sub(1)).game().clone(),
        None => stage.scene.game.clone(),
    }
}

/// Draws the dice in 15 columns and 6 rows from `x`, `y`, and returns the stickman's call.
fn draw_dice(canvas: &mut Canvas<'_>, x: u16, y: u16, stage: &Stage<'_, Lcd>) -> String {
    let (mut call, tumbling) = (String::new(), stage.frontend.tumbling(stage.scene));
    let landed = stage.scene.game.last_roll();
    for (face, die) in
        tumbling.or(landed.map(|(dice, _)| dice)).unwrap_or([5, 2]).into_iter().zip(0..)
    {
        let bounce =
            u16::from(tumbling.is_some() && (stage.scene.pause_ms() / 110 + die).is_multiple_of(2));
        canvas.die(x + die * 8, y + 1 - bounce, face, DIE, IVORY);
    }
    if let (None, Some((dice, effect))) = (tumbling, landed) {
        write_call(dice, effect, &mut call);
    }
    call
}

fn draw_puck(canvas: &mut Canvas<'_>, area: Rect, on: bool) {
    let (text, style) = if on {
        (" ON ", Style::new().fg(NIGHT).bg(IVORY))
    } else {
        (" OFF ", Style::new().fg(IVORY).bg(NIGHT))
    };
    canvas.centre(area, text, if canvas.colour() { style.bold() } else { BRIGHT.reversed() });
}

impl Table<Lcd> for Picture {
    fn draw(&mut self, canvas: &mut Canvas<'_>, stage: &Stage<'_, Lcd>) {
        match &shown(stage) {
            Craps::Duel(duel) => duel::draw(canvas, duel, stage),
            Craps::Casino(table) => self.casino.draw(canvas, table, stage),
        }
    }

    fn keys(&self, scene: &Scene<'_, Craps>, lcd: &Lcd) -> &'static str {
        match scene.game {
            game if game.turn() == Turn::Over => "",
            Craps::Casino(_) => "←↑↓→ spot|Enter bet|+- chip|r roll|a again|x take down|o on/off",
            Craps::Duel(_) if lcd.stake.is_some() => {
                "←→ change the stake|0-9 type it|Enter set it|Esc cancel"
            }
            Craps::Duel(duel) if duel.point().is_some() => "Enter roll",
            Craps::Duel(_) => "Enter start the round|←→ change the stake",
        }
    }

    fn steer(&mut self, input: Input, lcd: &mut Lcd, game: &Craps) -> Response<Move> {
        match (game, input) {
            (_, Input::Char('r')) | (Craps::Duel(_), Input::Click(0)) => Response::Play(Move::Roll),
            (Craps::Casino(table), _) => {
                self.casino.steer(input, &mut lcd.casino, table, game.turn())
            }
            _ => Response::Unused,
        }
    }
}

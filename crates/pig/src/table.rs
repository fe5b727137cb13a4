//! The colour picture. It holds no rule.

use terminal::cabinet::{Game, Response, Scene, Turn};
use terminal::paint::{Canvas, Rect, palette};
use terminal::{Input, Stage, Table};

use crate::engine::{Move, Pig};
use crate::lcd::Lcd;

const BAR_WIDTH: u32 = 50;

#[derive(Default)]
pub(crate) struct Picture;

impl Table<Lcd> for Picture {
    fn draw(&mut self, canvas: &mut Canvas<'_>, stage: &Stage<'_, Lcd>) {
        let game = stage.scene.game;
        for (&banked, seat) in game.banked.iter().zip(0..) {
            let name = stage.scene.players.name(seat).within(12);
            let bar = "█".repeat((BAR_WIDTH * banked.min(game.goal) / game.goal) as usize);
            let (pointer, style) =
                if seat == game.seat { ('>', palette::BRIGHT) } else { (' ', palette::TEXT) };
            let line = format!(
                "{pointer} {name:12} {banked:3} {bar:·<width$}",
                width = BAR_WIDTH as usize
            );
            canvas.text(4, 1 + 2 * u16::from(seat), &line, style);
        }
        canvas.die(8, 10, game.die, palette::IVORY, palette::NIGHT);
        canvas.text(17, 12, &format!("{} at stake", game.at_stake), palette::BRIGHT);
        canvas.log(Rect::new(40, 10, 38, 11), stage.log);
        canvas.lcd(4, 17, stage.lcd);
    }

    fn keys(&self, scene: &Scene<'_, Pig>, _: &Lcd) -> &'static str {
        if scene.game.turn() == Turn::Over { "" } else { "r roll|b hold, and bank the points" }
    }

    fn steer(&mut self, input: Input, _: &mut Lcd, _: &Pig) -> Response<Move> {
        match input {
            Input::Char('r') => Response::Play(Move::Roll),
            Input::Char('b') => Response::Play(Move::Hold),
            _ => Response::Unused,
        }
    }
}

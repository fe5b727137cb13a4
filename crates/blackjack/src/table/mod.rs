//! The colour tables.

mod cards;
mod casino;
mod duel;

use cabinet::{Game, Response, Scene, Turn};
use hal::Key;
use terminal::paint::palette::{CHOSEN, NIGHT, TEXT};
use terminal::paint::{Canvas, Rect, width};
use terminal::{Input, Stage, Table};

use crate::engine::{Blackjack, Move};
use crate::lcd::{Lcd, choices, label};

/// The picture.
#[derive(Default)]
pub struct Picture;

/// The buttons on show, as their spots number them.
fn buttons(lcd: &Lcd, game: &Blackjack) -> Vec<Move> {
    match lcd.choice {
        Move::Bet(_) => vec![Move::Leave, lcd.choice],
        Move::Leave => vec![Move::Leave, Move::Bet(1)],
        _ => choices(game).collect(),
    }
}

fn draw_buttons(canvas: &mut Canvas<'_>, row: Rect, stage: &Stage<'_, Lcd>) {
    let text = |choice| match choice {
        Move::Bet(dollars) => format!("  < Bet ${dollars} >  "),
        _ => format!("  {}  ", label(choice)),
    };
    let buttons = if stage.scene.asking().is_some() && !stage.covered {
        buttons(stage.frontend, stage.scene.game)
    } else {
        Vec::new()
    };
    let mut x = row.x
        + row.width.saturating_sub(buttons.iter().map(|&choice| width(&text(choice)) + 1).sum())
            / 2;
    for (choice, spot) in buttons.into_iter().zip(0..) {
        canvas.spot(Rect::new(x, row.y, width(&text(choice)), 1), spot);
        x = 1 + canvas.text(
            x,
            row.y,
            &text(choice),
            if choice == stage.frontend.choice { CHOSEN } else { TEXT.bg(NIGHT) },
        );
    }
}

impl Table<Lcd> for Picture {
    const LCD_COLUMNS: u8 = 28;

    fn draw(&mut self, canvas: &mut Canvas<'_>, stage: &Stage<'_, Lcd>) {
        match stage.scene.game {
            Blackjack::Duel(duel) => duel::draw(canvas, duel, stage),
            Blackjack::Casino(table) => casino::draw(canvas, table, stage),
        }
        draw_buttons(canvas, Rect::new(0, 16, 80, 1), stage);
        canvas.log(Rect::new(2, 18, 44, 4), stage.log);
        canvas.lcd(47, 18, stage.lcd);
    }

    fn keys(&self, scene: &Scene<'_, Blackjack>, lcd: &Lcd) -> &'static str {
        match (scene.game, lcd.choice) {
            (game, _) if game.turn() == Turn::Over => "",
            (Blackjack::Duel(_), _) => "h hit|s stand|←→ choose|Enter play",
            (_, Move::Bet(_) | Move::Leave) => {
                "←→ change the bet|0-9 type it|Enter deal|l leave the table"
            }
            (_, Move::Insure(_)) => "←→ choose|Enter play",
            _ => "h hit|s stand|d double|p split|r surrender|←→ choose|Enter play",
        }
    }

    fn steer(&mut self, input: Input, lcd: &mut Lcd, game: &Blackjack) -> Response<Move> {
        let chosen = match input {
            Input::Char('l') => Some(Move::Leave),
            Input::Char(letter) => letter.to_string().parse().ok(),
            Input::Click(spot) => buttons(lcd, game).get(usize::from(spot)).copied(),
            Input::Step(down) => {
                return cabinet::Frontend::press(
                    lcd,
                    if down { Key::Left } else { Key::Right },
                    game,
                );
            }
            _ => None,
        };
        chosen.map_or(Response::Unused, Response::Play)
    }
}

//! The colour table: a paper score sheet beside the dice.

use cabinet::{Frontend, Game, Response, Scene, Turn, cycle};
use hal::Key;
use terminal::paint::palette::{BRIGHT, CHOSEN, CRIMSON, FAINT, GOLD, IVORY, NIGHT, TEXT};
use terminal::paint::{Canvas, Color, Modifier, Rect, Style};
use terminal::{Input, Stage, Table};

use crate::engine::{Category, Move, Sheet, Yacht};
use crate::lcd::{BUTTON, Cursor, GIVE_UP, Lcd};

const PAPER: Color = Color::Indexed(230);
const INK: Style = Style::new().fg(NIGHT);
const PENCIL: Style = Style::new().fg(Color::Indexed(243));
const OFFER: Style = Style::new().fg(Color::Indexed(26)).add_modifier(Modifier::BOLD);
/// Spots below this are the dice and the button, and from it, the lines of the sheet.
const SHEET_SPOTS: u16 = 10;

/// The picture.
#[derive(Default)]
pub struct Picture;

impl Table<Lcd> for Picture {
    const LCD_COLUMNS: u8 = 35;

    fn draw(&mut self, canvas: &mut Canvas<'_>, stage: &Stage<'_, Lcd>) {
        let width = 30 + (2 * u16::from(stage.scene.players.count())).min(9);
        let gap = (80 - 39 - width) / 3;
        draw_sheet(&mut canvas.part(Rect::new(gap, 0, width, 22)), stage);
        let side = &mut canvas.part(Rect::new(80 - 39 - gap.max(1), 0, 39, 22));
        draw_dice(side, stage);
        side.log(Rect::new(1, 13, 38, 5), stage.log);
        side.lcd(0, 18, stage.lcd);
    }

    fn keys(&self, scene: &Scene<'_, Yacht>, lcd: &Lcd) -> &'static str {
        match lcd.cursor {
            _ if scene.game.turn() == Turn::Over => "",
            Cursor::Dice(..BUTTON) => "←→ move|Enter mark or unmark|r roll|↑↓ choose a box",
            Cursor::Dice(_) if lcd.marked == 0 => {
                "1-5 mark dice to reroll|←→ move|↑↓ choose a box|Enter keep all five"
            }
            Cursor::Dice(_) => "1-5 mark or unmark|←→ move|Enter roll the marked dice",
            Cursor::Sheet(_) if scene.game.rerolls() > 0 => {
                "↑↓ choose a box|Enter score it|←→ back to the dice"
            }
            Cursor::Sheet(_) => "↑↓ choose a box|Enter score it",
        }
    }

    fn steer(&mut self, input: Input, lcd: &mut Lcd, game: &Yacht) -> Response<Move> {
        let takes = |entry: u8| {
            Category::at(entry).map_or(game.rules().allows_giving_up(), |c| game.points(c).is_ok())
        };
        match (input, lcd.cursor) {
            (Input::Key(Key::Up | Key::Down) | Input::Step(_), Cursor::Dice(_)) => {
                lcd.go_to_sheet(game)
            }
            (Input::Key(Key::Up | Key::Down) | Input::Step(_), Cursor::Sheet(at)) => {
                let down = matches!(input, Input::Key(Key::Down) | Input::Step(true));
                let mut ring =
                    std::iter::successors(Some(at), |&at| Some(cycle(at, GIVE_UP + 1, down)));
                lcd.cursor = Cursor::Sheet(
                    ring.by_ref().skip(1).take(14).find(|&entry| takes(entry)).unwrap_or(at),
                );
            }
            (Input::Key(Key::Left | Key::Right), Cursor::Sheet(_)) if game.rerolls() > 0 => {
                lcd.cursor = Cursor::Dice(BUTTON)
            }
            (Input::Char('r'), _) if lcd.marked != 0 => {
                return Response::Play(Move::Reroll(lcd.marked));
            }
            (Input::Click(spot @ ..SHEET_SPOTS), _) if game.rerolls() > 0 => {
                lcd.cursor = Cursor::Dice(BUTTON);
                return lcd.press(
                    if spot == u16::from(BUTTON) {
                        Key::Select
                    } else {
                        Key::Digit(spot as u8 + 1)
                    },
                    game,
                );
            }
            (Input::Click(spot @ SHEET_SPOTS..24), _) => {
                return Response::Play(
                    Category::at((spot - SHEET_SPOTS) as u8).map_or(Move::GiveUp, Move::Score),
                );
            }
            (Input::Hover(spot @ SHEET_SPOTS..24), Cursor::Sheet(_)) => {
                lcd.cursor = Cursor::Sheet((spot - SHEET_SPOTS) as u8)
            }
            _ => return Response::Unused,
        }
        Response::Used
    }
}

fn draw_dice(canvas: &mut Canvas<'_>, stage: &Stage<'_, Lcd>) {
    let (scene, lcd, game) = (stage.scene, stage.frontend, stage.scene.game);
    let row = |y| Rect::new(0, y, 39, 1);
    if game.turn() == Turn::Over {
        canvas.centre(row(1), "Final ranking", BRIGHT);
        for (seat, y) in scene.ranked().zip(3..) {
            let style = if scene.place(seat) == 1 { BRIGHT } else { TEXT };
            let name = format!("{}. {}", scene.place(seat), scene.players.name(seat).within(24));
            canvas.part(Rect::new(4, y, 27, 1)).text(0, 0, &name, style);
            canvas.text_before(35, y, &game.score(seat).to_string(), style);
        }
        return;
    }
    let seat = lcd.ended.map_or(game.seat(), |(seat, _)| seat);
    let round = game.round() + u8::from(lcd.ended.is_none() || game.seat() > 0);
    let name = scene.players.name(seat);
    let whose =
        if name.is_you() { "Your turn".into() } else { format!("{}'s turn", name.within(16)) };
    canvas.text(1, 1, &whose, BRIGHT);
    canvas.text_before(38, 1, &format!("Round {round} of {}", game.rules().rounds()), FAINT);
    let choosing = scene.asking().is_some() && game.rerolls() > 0;
    for (face, die) in lcd.faces(scene).into_iter().zip(0..) {
        let (x, marked) = (u16::from(die) * 8, lcd.marked >> die & 1 == 1);
        let top = 4 - u16::from(marked);
        canvas.die(
            x,
            top,
            face,
            if marked { GOLD } else { IVORY },
            if face == 1 { CRIMSON } else { NIGHT },
        );
        if marked {
            canvas.centre(Rect::new(x, 8, 7, 1), "^", BRIGHT);
        }
        if choosing {
            let style = if lcd.cursor == Cursor::Dice(die) { CHOSEN } else { FAINT };
            canvas.centre(Rect::new(x, 9, 7, 1), &format!(" {} ", die + 1), style);
            canvas.spot(Rect::new(x, 3, 7, 7), die.into());
        }
    }
    if choosing {
        let label = match lcd.marked.count_ones() {
            0 => " Keep all five ".into(),
            1 => " Roll 1 die ".into(),
            dice => format!(" Roll {dice} dice "),
        };
        canvas.centre(
            row(11),
            &label,
            if lcd.cursor == Cursor::Dice(BUTTON) { CHOSEN } else { TEXT },
        );
        canvas.spot(Rect::new(12, 11, 15, 1), BUTTON.into());
    } else if scene.asking().is_some() {
        canvas.centre(row(11), "No rerolls left: choose a box", TEXT);
    }
}

fn draw_sheet(canvas: &mut Canvas<'_>, stage: &Stage<'_, Lcd>) {
    let (scene, lcd, game) = (stage.scene, stage.frontend, stage.scene.game);
    let (area, rules, seats) = (canvas.area(), game.rules(), 0..scene.players.count());
    canvas.slab(area, PAPER);
    let column = (area.width - 16 + u16::from(seats.end > 5)) / u16::from(seats.end);
    let end_of = |seat: u8| {
        area.width - 1 - u16::from(column > 4) - column * u16::from(seats.end - 1 - seat)
    };
    let rule = |canvas: &mut Canvas<'_>, y| {
        _ = canvas.text(1, y, &"─".repeat(usize::from(area.width) - 2), PENCIL)
    };
    let figures =
        |canvas: &mut Canvas<'_>, y, label: &str, style, figure: &dyn Fn(&Sheet) -> String| {
            canvas.text(1 + u16::from(column > 4), y, label, style);
            seats.clone().for_each(|seat| {
                canvas.text_before(end_of(seat), y, &figure(game.sheet(seat)), style)
            });
        };
    let on_turn = lcd.ended.map_or(game.seat(), |(seat, _)| seat);
    for seat in seats.clone() {
        let name = scene.players.name(seat).within(column as u8 - 1).to_string();
        let style = if seat == on_turn { INK.fg(CRIMSON).bold().underlined() } else { INK.bold() };
        canvas.text_before(
            end_of(seat),
            1,
            &terminal::paint::wrap(&name, column.max(5) - 1)[0],
            style,
        );
    }
    rule(canvas, 2);
    let mut y = 3;
    let line = |canvas: &mut Canvas<'_>, y, entry: u8| {
        let line = Rect::new(1, y, area.width - 2, 1);
        canvas.spot(line, SHEET_SPOTS + u16::from(entry));
        let filled =
            lcd.ended.is_some_and(|(_, filled)| filled.map_or(GIVE_UP, |c| c as u8) == entry);
        if (scene.asking().is_some() && lcd.cursor == Cursor::Sheet(entry))
            || (filled && scene.pause_ms() > 0)
        {
            canvas.tint(line, CHOSEN);
        }
    };
    for category in rules.boxes() {
        figures(canvas, y, category.label().as_str(), INK, &|sheet| {
            sheet.get(category).map_or(" ".into(), |p| p.to_string())
        });
        if let (Some(seat), Ok(points)) = (scene.asking(), game.points(category)) {
            canvas.text_before(
                end_of(seat),
                y,
                &format!("+{points}"),
                if points > 0 { OFFER } else { PENCIL },
            );
        }
        line(canvas, y, category as u8);
        y += 1;
        if category == Category::Sixes {
            if rules.has_bonuses() {
                figures(canvas, y, "To reach 63", PENCIL, &|sheet| {
                    Sheet::BONUS_AT.saturating_sub(sheet.upper()).to_string()
                });
                y += 1;
            }
            rule(canvas, y);
            y += 1;
        }
    }
    if rules.has_bonuses() {
        figures(canvas, y, "Bonuses", INK, &|sheet| sheet.bonus().to_string());
    } else if rules.allows_giving_up() {
        figures(canvas, y + 1, "Give up turn", PENCIL, &|_| String::new());
        line(canvas, y + 1, GIVE_UP);
    }
    rule(canvas, 19);
    figures(canvas, 20, "Score", INK.bold(), &|sheet| sheet.total().to_string());
}

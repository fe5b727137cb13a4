//! The casino: the layout with its chips, and a cursor that moves over it.

use cabinet::{Game, Response, Turn, cycle};
use hal::Key;
use terminal::paint::palette::{BAD, BRIGHT, CHOSEN, FAINT, GOOD, IVORY, NIGHT, TEXT};
use terminal::paint::{Canvas, Color, Rect, Style};
use terminal::{Input, Stage};

use super::layout::{self, NUMBER_WIDTH, NUMBERS_LEFT};
use super::{draw_dice, draw_puck};
use crate::engine::Move;
use crate::engine::casino::{Bet, Casino, POINTS, Rail};
use crate::lcd::Lcd;
use crate::lcd::casino::{CHIPS, Cursor, LEAVE, REPEAT, ROLL, usual_bet};
use crate::strategy::edge;

const LINE: Style = Style::new().fg(Color::Indexed(151));
const BUTTONS: [(u8, &str, Rect); 3] = [
    (ROLL, "Roll", Rect::new(0, 21, 6, 1)),
    (REPEAT, "Again", Rect::new(6, 21, 7, 1)),
    (LEAVE, "Leave", Rect::new(13, 21, 7, 1)),
];

pub(super) struct Felt {
    /// A place in `CHIPS`.
    chip: u8,
}

impl Default for Felt {
    fn default() -> Self {
        Self { chip: 1 }
    }
}

/// Everything that the cursor can rest on. Its place in this list is its spot for the mouse.
fn targets() -> impl Iterator<Item = (Cursor, Rect)> {
    let bets = Bet::all().map(|bet| (Cursor::Bet(bet), layout::place(bet).0));
    bets.chain(BUTTONS.map(|(entry, _, area)| (Cursor::Top(entry), area)))
}

fn selected(cursor: Cursor) -> Cursor {
    if let Cursor::Amount(bet, _) | Cursor::Exactly(bet, _) = cursor {
        Cursor::Bet(bet)
    } else {
        cursor
    }
}

/// The nearest target in the direction of an arrow.
fn neighbour(cursor: Cursor, arrow: Key) -> Option<Cursor> {
    let (_, from) = targets().find(|&(target, _)| target == selected(cursor))?;
    let gap = |a: (u16, u16), b: (u16, u16)| {
        (a.0 + 1).saturating_sub(b.1).max((b.0 + 1).saturating_sub(a.1))
    };
    let distance = |to: Rect| {
        let (across, down) = (
            gap((from.x, from.right()), (to.x, to.right())),
            gap((from.y, from.bottom()), (to.y, to.bottom())),
        );
        let ahead = match arrow {
            Key::Left => to.right() <= from.x && down == 0,
            Key::Right => to.x >= from.right() && down == 0,
            Key::Up => to.bottom() <= from.y,
            _ => to.y >= from.bottom(),
        };
        ahead.then_some((across * 4 + down, to.x.abs_diff(from.x)))
    };
    targets()
        .filter_map(|(target, area)| Some((distance(area)?, target)))
        .min_by_key(|&(far, _)| far)
        .map(|(_, target)| target)
}

fn chip_style(dollars: u32) -> Style {
    let (face, print) = match dollars {
        ..5 => (IVORY, NIGHT),
        5..25 => (Color::Indexed(160), IVORY),
        25..100 => (Color::Indexed(41), NIGHT),
        100..500 => (Color::Indexed(16), IVORY),
        _ => (Color::Indexed(91), IVORY),
    };
    Style::new().fg(face).bg(print).reversed()
}

impl Felt {
    pub(super) fn steer(
        &mut self,
        input: Input,
        cursor: &mut Cursor,
        table: &Casino,
        turn: Turn,
    ) -> Response<Move> {
        let Turn::Seat(seat) = turn else { return Response::Unused };
        let rail = table.rail(seat);
        if let Input::Hover(spot) | Input::Click(spot) | Input::RightClick(spot) = input {
            let Some((target, _)) = targets().nth(spot.into()) else { return Response::Unused };
            *cursor = target;
        }
        let chosen = match (input, *cursor) {
            (Input::Key(Key::Select) | Input::Click(_), Cursor::Bet(bet)) => {
                Move::Bet(bet, rail.round_up(bet, CHIPS[usize::from(self.chip)]))
            }
            (Input::Click(_), Cursor::Top(ROLL)) => Move::Roll,
            (Input::Click(_), Cursor::Top(LEAVE)) => Move::Leave,
            (Input::Char('a'), _) | (Input::Click(_), Cursor::Top(REPEAT)) => {
                usual_bet(table, seat)
            }
            (Input::Char('x') | Input::RightClick(_), Cursor::Bet(bet)) => Move::TakeDown(bet),
            (Input::Char('o'), Cursor::Bet(bet)) => Move::Switch(bet, !rail.working(bet)),
            (Input::Key(arrow @ (Key::Left | Key::Right | Key::Up | Key::Down)), _) => {
                *cursor = neighbour(*cursor, arrow).unwrap_or(selected(*cursor));
                return Response::Used;
            }
            (Input::Char('+' | '=' | '-') | Input::Step(_), _) => {
                self.chip = cycle(
                    self.chip,
                    CHIPS.len() as u8,
                    !matches!(input, Input::Char('-') | Input::Step(false)),
                );
                return Response::Used;
            }
            (Input::Key(Key::Back), _) => {
                *cursor = Cursor::Top(ROLL);
                return Response::Unused;
            }
            _ => return Response::Unused,
        };
        Response::Play(chosen)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, table: &Casino, stage: &Stage<'_, Lcd>) {
        let (scene, players) = (stage.scene, stage.scene.players);
        let first_person = (0..players.count()).find(|&seat| players.level(seat).is_none());
        let seat =
            if let Turn::Seat(seat) = scene.game.turn() { seat } else { first_person.unwrap_or(0) };
        let (rail, cursor) =
            (table.rail(seat), scene.asking().map(|_| selected(stage.frontend.casino)));
        draw_layout(canvas, rail);
        for ((target, area), spot) in targets().zip(0..) {
            canvas.spot(area, spot);
            if let Cursor::Bet(bet) = target {
                draw_bet(canvas, rail, bet, cursor == Some(target));
            }
        }
        for (entry, label, area) in BUTTONS {
            let label = if entry == REPEAT && usual_bet(table, seat) != Move::Repeat {
                " Bet "
            } else {
                label
            };
            canvas.text(
                area.x,
                area.y,
                &format!(" {label} "),
                if cursor == Some(Cursor::Top(entry)) { CHOSEN } else { TEXT },
            );
        }
        let call = draw_dice(canvas, 2, 15, stage);
        match cursor {
            Some(Cursor::Bet(bet)) => {
                let x = canvas.text(1, 14, &format!("{} ", bet.label()), BRIGHT);
                let x = canvas.text(x, 14, &format!("wins on {}.", bet.about()), TEXT);
                let verdict = match edge(*rail.house(), bet) {
                    Some(0.0) => (" Fair.", GOOD),
                    Some(..0.02) => (" A good bet.", GOOD),
                    Some(0.06..) => (" A bad bet.", BAD),
                    _ => ("", TEXT),
                };
                canvas.text(x, 14, verdict.0, verdict.1);
            }
            _ => _ = canvas.text(1, 14, &call, BRIGHT),
        }
        canvas.log(Rect::new(21, 15, 30, 7), stage.log);
        canvas.text(53, 15, &players.name(seat).within(14).to_string(), TEXT.bold());
        canvas.text_before(79, 15, &format!("${}", rail.bankroll()), BRIGHT);
        canvas.text(53, 16, "On the table", FAINT);
        canvas.text_before(79, 16, &format!("${}", rail.worth() - rail.bankroll()), TEXT);
        let chip = CHIPS[usize::from(self.chip)];
        canvas.text(53, 17, "Chip", FAINT);
        canvas.text_before(79, 17, &format!(" ${chip} "), chip_style(chip));
        canvas.lcd(52, 18, stage.lcd);
    }
}

fn draw_layout(canvas: &mut Canvas<'_>, rail: &Rail) {
    for ((&number, print), x) in POINTS
        .iter()
        .zip(["4", "5", "SIX", "8", "NINE", "10"])
        .zip((NUMBERS_LEFT..).step_by(NUMBER_WIDTH.into()))
    {
        let head = Rect::new(x, 1, NUMBER_WIDTH, 1);
        canvas.tint(head, LINE.underlined());
        canvas.centre(head, print, BRIGHT);
        canvas.text(x, 1, "│", LINE);
        if rail.point() == Some(number) {
            draw_puck(canvas, Rect { y: 0, ..head }, true);
        }
    }
    if rail.point().is_none() {
        draw_puck(canvas, Rect::new(0, 0, 6, 1), false);
    }
    for (label, y) in ["Lay", "Don't", "Come", "Buy", "Place"].into_iter().zip(2..) {
        canvas.text(0, y, label, FAINT);
    }
    canvas.tint(Rect::new(0, 6, 6, 1), LINE.underlined());
    canvas.text(55, 9, "│ HOPS", LINE);
    for rule in [Rect::new(55, 0, 24, 1), Rect::new(55, 9, 18, 1)] {
        canvas.tint(rule, LINE.underlined());
    }
    (1..14).for_each(|y| [54, 79].into_iter().for_each(|x| _ = canvas.text(x, y, "│", LINE)));
}

/// Underlining rules the felt without spending rows on lines.
fn draw_bet(canvas: &mut Canvas<'_>, rail: &Rail, bet: Bet, selected: bool) {
    let (area, print) = layout::place(bet);
    let (bottom, inside) =
        (area.bottom() - 1, Rect { x: area.x + 1, width: area.width - 1, ..area });
    canvas.tint(Rect { y: bottom, height: 1, ..area }, LINE.underlined());
    let edge = if bet.flat().is_some() && area.width == 4 { "·" } else { "│" };
    (area.y..=bottom).filter(|_| area.x != 55).for_each(|y| _ = canvas.text(area.x, y, edge, LINE));
    let style = match bet {
        Bet::Come | Bet::AnySeven | Bet::AnyCraps => BAD,
        Bet::Field => BRIGHT,
        Bet::Pass => TEXT.bold(),
        _ => TEXT,
    };
    canvas.centre(inside, &print, style);
    if selected {
        canvas.tint(inside, CHOSEN);
    }
    let dollars = rail.on(bet);
    if dollars > 0 {
        let amount =
            if dollars > 999 { format!("{}k", dollars / 1000) } else { dollars.to_string() };
        let chip = match (rail.working(bet), inside.width) {
            (true, ..=4) => format!("{amount:^3}"),
            (true, _) => format!("({amount})"),
            (false, ..=6) => "off".into(),
            (false, _) => format!("{amount} off"),
        };
        let style = if selected && inside.width <= 5 { CHOSEN.bold() } else { chip_style(dollars) };
        if area.height == 1 && !print.is_empty() {
            canvas.text_before(area.right(), bottom, &chip, style);
        } else {
            canvas.centre(Rect { y: bottom, ..inside }, &chip, style);
        }
    }
}

//! Menus and pages, over the table.

use cabinet::{Frontend, Page};

use super::window::centred;
use super::{Host, MENU_SPOTS};
use crate::paint::palette::{BAD, BRIGHT, CHOSEN, FAINT, NIGHT, TEXT};
use crate::paint::{Canvas, Rect, Style, width, wrap};
use crate::{Program, narration};

const HOST_KEYS: &str = "i gives a hint, / takes a typed move, u and y undo and redo, Esc opens the \
                         menu and q quits. The game is saved after every move.";

fn panel(canvas: &mut Canvas<'_>, area: Rect, heading: &str, style: Style) {
    canvas.fill(area, NIGHT);
    canvas.outline(area, FAINT);
    canvas.text(area.x + 2, area.y, &format!(" {heading} "), style);
    // Clicks on a panel must not reach the table under it.
    canvas.spot(area, u16::MAX);
}

/// A panel that covers the control strip, with `rows` inside it.
fn over_lcd(lcd: Rect, rows: usize) -> Rect {
    let height = (rows as u16 + 2).clamp(lcd.height, lcd.bottom().max(lcd.height));
    Rect::new(lcd.x, lcd.bottom().saturating_sub(height), lcd.width, height)
}

impl<P: Program> Host<P> {
    /// Whether a page is a few lines beside the game, as against a document to scroll.
    pub(super) fn is_brief(&self, page: Page) -> bool {
        matches!(page, Page::Hint | Page::Refusal) || (page == Page::Review && !self.machine.over())
    }

    pub(super) fn draw_panels(&mut self, canvas: &mut Canvas<'_>, stage: Rect) {
        let Some(page) = self.machine.page() else { return self.draw_menu(canvas) };
        let mut text = String::new();
        if page == Page::Help {
            let rules = self.machine.rules();
            P::Frontend::rules(rules, &mut text);
            text += &format!(
                "\n\nThe bottom line always names the keys. {}{HOST_KEYS}\n\nMoves to type:\n{}",
                P::MORE_KEYS,
                P::moves(rules)
            );
        } else {
            self.machine.write_page(page, &mut text);
        }
        let (heading, style) = match page {
            Page::Help => ("How to play", BRIGHT),
            Page::Scores => ("Scores", BRIGHT),
            Page::Hint => ("Hint", BRIGHT),
            Page::Refusal => ("Not allowed", BAD),
            _ if self.is_brief(page) => ("Coach", BRIGHT),
            _ => ("Review", BRIGHT),
        };
        let (area, lines);
        if self.is_brief(page) {
            lines = wrap(&text, canvas.marks.lcd.width.saturating_sub(4));
            area = over_lcd(canvas.marks.lcd, lines.len());
        } else {
            let columns = text.lines().map(width).max().unwrap_or(0).clamp(24, 68) + 4;
            lines = wrap(&text, columns);
            area = centred(stage, columns + 4, u16::try_from(lines.len() + 2).unwrap_or(u16::MAX));
        }
        panel(canvas, area, heading, style);
        let hidden = u16::try_from(lines.len() + 2).unwrap_or(u16::MAX).saturating_sub(area.height);
        self.scroll = self.scroll.min(hidden);
        for (line, y) in
            lines.iter().skip(self.scroll.into()).zip(area.y + 1..area.bottom().saturating_sub(1))
        {
            canvas.text(area.x + 2, y, line, TEXT);
        }
        if self.scroll < hidden {
            canvas.text_before(
                area.right().saturating_sub(2),
                area.bottom() - 1,
                " more ↓ ",
                BRIGHT,
            );
        }
    }

    fn draw_menu(&self, canvas: &mut Canvas<'_>) {
        let (machine, lcd) = (&self.machine, canvas.marks.lcd);
        let columns = lcd.width.saturating_sub(4);
        let (mut x, mut row) = (0, 0);
        let buttons: Vec<_> = (machine.menu())
            .map(|item| {
                let mut label = String::from(" ");
                machine.write_label(item.item, &mut label);
                label.push(' ');
                if x + width(&label) > columns + 2 {
                    (x, row) = (0, row + 1);
                }
                x += width(&label);
                (Rect::new(x - width(&label), row, width(&label), 1), label, item)
            })
            .collect();
        if buttons.is_empty() {
            return;
        }
        let message = match (machine.over(), machine.offering_resume()) {
            (true, _) => wrap(&narration::result::<P>(machine.session()), columns),
            (_, true) => wrap("This game was left unfinished.", columns),
            _ => Vec::new(),
        };
        let area = over_lcd(lcd, message.len() + usize::from(row) + 1);
        panel(canvas, area, machine.menu_title().as_str(), BRIGHT);
        for (line, y) in message.iter().zip(area.y + 1..) {
            canvas.text(area.x + 2, y, line, BRIGHT);
        }
        for (place, label, item) in buttons {
            let place = Rect {
                x: area.x + 1 + place.x,
                y: area.y + 1 + message.len() as u16 + place.y,
                ..place
            };
            canvas.text(place.x, place.y, &label, if item.selected { CHOSEN } else { TEXT });
            canvas.spot(place, MENU_SPOTS + u16::from(item.item));
        }
    }
}

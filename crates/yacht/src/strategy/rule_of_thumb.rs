//! The players that fit on an 8-bit chip: whole numbers, and no tables.

use crate::engine::{ALL_DICE, Category, Counts, Move, RuleSet, Sheet, Yacht};

/// Has one try for more of the commonest face, and takes whatever box scores most.
pub(super) fn easy(game: &Yacht) -> Option<Move> {
    let richest = game.richest_box()?;
    let (face, _) = Counts::of(game.dice(), 0).commonest();
    let others = game.dice().iter().rev().fold(0, |dice, &die| dice << 1 | u8::from(die != face));
    let content =
        game.rerolls() < 2 || others == 0 || game.points(richest).is_ok_and(|points| points >= 25);
    Some(if content { Move::Score(richest) } else { Move::Reroll(others) })
}

/// Looks one roll ahead, valuing a box by its points less what it would fetch if left open.
pub(super) fn normal(game: &Yacht) -> Option<Move> {
    let mut judge = Judge::new(game);
    judge.dice = Counts::of(game.dice(), 0);
    let (worth, category) = judge.best_box();
    let mut best = (i32::from(worth) * 7776, Move::Score(category?));
    for rerolled in (1..=ALL_DICE).take_while(|_| game.rerolls() > 0) {
        judge.dice = Counts::of(game.dice(), rerolled);
        let count = rerolled.count_ones() as u8;
        let ways = (count..5).fold(1, |ways, _| ways * 6);
        let worth = judge.total_worth(count, 0, 0, 1, ways);
        if worth > best.0 {
            best = (worth, Move::Reroll(rerolled));
        }
    }
    Some(best.1)
}

/// What each box is worth while it is open, early in a game, in quarter points.
const HOUSE_PAR: [u8; 13] = [8, 18, 28, 38, 48, 58, 48, 40, 72, 100, 108, 56, 84];
const YAHTZEE_PAR: [u8; 13] = [0, 8, 18, 30, 42, 54, 80, 52, 72, 100, 112, 72, 88];
const CLASSIC_PAR: [u8; 13] = [8, 18, 28, 38, 48, 58, 0, 44, 60, 60, 60, 56, 84];

struct Judge<'a> {
    game: &'a Yacht,
    sheet: &'a Sheet,
    dice: Counts,
    par: &'static [u8; 13],
    chasing_bonus: bool,
}

impl<'a> Judge<'a> {
    fn new(game: &'a Yacht) -> Self {
        let (rules, sheet) = (game.rules(), game.sheet(game.seat()));
        let chasing_bonus = rules.has_bonuses() && sheet.upper() < Sheet::BONUS_AT;
        let par = match rules.set() {
            RuleSet::Yahtzee => &YAHTZEE_PAR,
            RuleSet::Classic => &CLASSIC_PAR,
            RuleSet::House => &HOUSE_PAR,
        };
        Self { game, sheet, dice: Counts::default(), par, chasing_bonus }
    }

    #[inline(never)]
    fn best_box(&self) -> (i16, Option<Category>) {
        let (open, mut best) = (self.sheet.open(), (i16::MIN, None));
        for category in open {
            let Ok(points) = self.game.rules().points_of(open, category, &self.dice) else {
                continue;
            };
            let mut worth = 4 * i16::from(points) - i16::from(self.par[category as usize]);
            if let Some(face) = category.face().filter(|_| self.chasing_bonus) {
                // Three of each face is exactly the pace for the bonus.
                worth += 4 * (i16::from(points) - 3 * i16::from(face));
            }
            if worth > best.0 {
                best = (worth, Some(category));
            }
        }
        best
    }

    /// Sums the worth of every way to roll `left` more dice. Faces come in rising order from
    /// `lowest`, of which there are `run` already, and `ways` counts the orders of those so far.
    fn total_worth(&mut self, left: u8, lowest: u8, run: u8, nth: u8, ways: u16) -> i32 {
        if left == 0 {
            return i32::from(self.best_box().0) * i32::from(ways);
        }
        let mut total = 0;
        for face in lowest..6 {
            let run = if face == lowest { run + 1 } else { 1 };
            self.dice.0[usize::from(face)] += 1;
            let ways = (ways * u16::from(nth)).checked_div(run.into()).unwrap_or(0);
            total += self.total_worth(left - 1, face, run, nth + 1, ways);
            self.dice.0[usize::from(face)] -= 1;
        }
        total
    }
}

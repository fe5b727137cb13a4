//! A game as `serde` writes it, and the checks on one that is read.

use std::collections::BTreeMap;

use cabinet::serial::{Impossible, ensure};
use cabinet::{Game, Seat, Setup};
use serde::{Deserialize, Serialize};

use super::category::Category;
use super::dice::{self, ALL_DICE, DICE, FACES, NO_DICE, REROLLS};
use super::game::Yacht;
use super::moves::Move;
use super::rules::{RuleSet, Rules};
use super::sheet::Sheet;

cabinet::serde_by_text!(Category, Move, RuleSet);
cabinet::serde_by_settings!(Rules);
cabinet::serde_by_form!(Yacht, Form);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Form {
    rules: Rules,
    /// How many rounds are complete.
    round: u8,
    seat: Seat,
    rerolls: u8,
    dice: [u8; 5],
    /// The mask of the dice that are in the air.
    rolling: u8,
    sheets: Vec<SheetForm>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SheetForm {
    /// Only those that are filled.
    boxes: BTreeMap<Category, u8>,
    bonus: u16,
}

impl From<&Yacht> for Form {
    fn from(game: &Yacht) -> Self {
        let sheet_form = |seat| {
            let sheet = game.sheet(seat);
            let filled =
                game.rules.boxes().filter_map(|category| Some((category, sheet.get(category)?)));
            SheetForm { boxes: filled.collect(), bonus: sheet.bonus() }
        };
        Self {
            rules: game.rules,
            round: game.round,
            seat: game.seat,
            rerolls: game.rerolls,
            dice: game.dice,
            rolling: game.rolling,
            sheets: (0..game.seats).map(sheet_form).collect(),
        }
    }
}

impl TryFrom<Form> for Yacht {
    type Error = Impossible;

    fn try_from(form: Form) -> Result<Self, Impossible> {
        let seats = u8::try_from(form.sheets.len()).unwrap_or(u8::MAX);
        let setup = Setup::for_people(form.rules, seats)
            .map_err(|_| Impossible::new("there must be one to six sheets"))?;
        form.check_turn(seats)?;
        let Form { rules, round, seat, rerolls, dice, rolling, sheets } = form;
        let mut game = Self { round, seat, rerolls, dice, rolling, ..Self::new(&setup) };
        for ((sheet, form), owner) in game.sheets.iter_mut().zip(sheets).zip(0..) {
            let turns_taken = round + u8::from(owner < seat);
            *sheet = form.sheet(&rules, turns_taken)?;
        }
        Ok(game)
    }
}

impl Form {
    fn check_turn(&self, seats: u8) -> Result<(), Impossible> {
        ensure(self.seat < seats, "the seat on turn has no sheet")?;
        ensure(self.rerolls <= REROLLS, "there are too many rerolls")?;
        ensure(self.rolling <= ALL_DICE, "more than five dice are rolling")?;
        let is_before_roll = self.rerolls == REROLLS && self.rolling != NO_DICE;
        ensure(!is_before_roll || self.rolling == ALL_DICE, "a first roll is of all five dice")?;
        let is_before_round = is_before_roll && self.seat == 0;
        let is_over = is_before_round && self.round == self.rules.rounds();
        ensure(self.round < self.rules.rounds() || is_over, "play has gone past the last round")?;
        let is_unrolled = is_before_round && self.round == 0 && self.dice == [0; 5];
        ensure(is_unrolled || dice::are_possible(self.dice), "a die must show 1 to 6")
    }
}

impl SheetForm {
    fn sheet(&self, rules: &Rules, turns_taken: u8) -> Result<Sheet, Impossible> {
        let filled = self.boxes.len();
        let turns_taken = usize::from(turns_taken);
        let has_given_up = rules.allows_giving_up() && filled < turns_taken;
        ensure(filled == turns_taken || has_given_up, "the filled boxes do not match the turns")?;
        let mut sheet = Sheet::new(rules);
        for (&category, &points) in &self.boxes {
            ensure(can_score(rules, category, points), "no dice give a box those points")?;
            sheet.write(category, points);
        }
        ensure(can_earn(rules, &sheet, self.bonus), "the bonus does not match the boxes")?;
        sheet.bonus = self.bonus;
        Ok(sheet)
    }
}

/// Whether some dice score `points` in a box. A joker scores nothing that other dice cannot.
fn can_score(rules: &Rules, category: Category, points: u8) -> bool {
    let faces = u16::from(FACES);
    (0..faces.pow(DICE.into())).any(|roll| {
        let dice = std::array::from_fn(|die| (roll / faces.pow(die as u32) % faces) as u8 + 1);
        rules.points(rules.boxes(), category, dice) == Ok(points)
    })
}

fn can_earn(rules: &Rules, sheet: &Sheet, bonus: u16) -> bool {
    if !rules.has_bonuses() {
        return bonus == 0;
    }
    let upper_bonus = if sheet.upper() >= Sheet::BONUS_AT { Sheet::UPPER_BONUS } else { 0 };
    let filled = rules.rounds() - sheet.open().size();
    let most_later_yachts = if sheet.has_yacht() { filled - 1 } else { 0 };
    (0..=u16::from(most_later_yachts))
        .any(|yachts| bonus == u16::from(upper_bonus) + yachts * u16::from(Sheet::YACHT_BONUS))
}

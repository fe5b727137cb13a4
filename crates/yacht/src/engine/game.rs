//! The course of a game: whose turn it is, and what each move does.
//!
//! `#[inline(never)]`, here and throughout the crate, keeps one copy of a function in a board's small flash.

use cabinet::{Dice, Game, LegalMoves, Players, Seat, Setup, Turn};
use hal::{Ink, Text, put, text};

use super::category::Category;
use super::dice::{self, ALL_DICE, NO_DICE, REROLLS, picks};
use super::moves::Move;
use super::refusal::Refusal;
use super::rules::Rules;
use super::sheet::Sheet;

/// A game of Yacht.
///
/// ```
/// use yacht::cabinet::{Game, Setup};
/// use yacht::engine::{Category, Move, Yacht};
///
/// let mut game = Yacht::new(&Setup::default());
/// game.apply(Move::Dice([2, 3, 4, 5, 5]))?;
/// assert_eq!(game.points(Category::Fives), Ok(10));
/// assert_eq!(game.richest_box(), Some(Category::SmallStraight));
/// # Ok::<(), yacht::engine::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Yacht {
    pub(super) rules: Rules,
    pub(super) seats: u8,
    pub(super) seat: Seat,
    pub(super) round: u8,
    pub(super) rerolls: u8,
    /// The mask of the dice that are in the air.
    pub(super) rolling: u8,
    pub(super) dice: [u8; 5],
    pub(super) sheets: [Sheet; Players::MOST as usize],
}

impl Yacht {
    /// The rules in play.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many play.
    pub fn seats(&self) -> u8 {
        self.seats
    }

    /// Whose turn it is, even while the dice are in the air.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// How many rounds are complete.
    pub fn round(&self) -> u8 {
        self.round
    }

    /// The dice as they last lay; zeros before the first roll.
    pub fn dice(&self) -> [u8; 5] {
        self.dice
    }

    /// How many re-rolls this turn has left.
    pub fn rerolls(&self) -> u8 {
        self.rerolls
    }

    /// A seat's score sheet, or the first seat's if there is no such seat.
    #[inline(never)]
    pub fn sheet(&self, seat: Seat) -> &Sheet {
        self.sheets.get(usize::from(seat)).unwrap_or(&self.sheets[0])
    }

    /// What the dice would score in a box, bonuses aside.
    ///
    /// # Errors
    ///
    /// Those of [`Rules::points`]. Before the first roll the dice are impossible.
    #[inline(never)]
    pub fn points(&self, category: Category) -> Result<u8, Refusal> {
        self.rules.points(self.sheet(self.seat).open(), category, self.dice)
    }

    /// The box that would score most now; the first of equals.
    pub fn richest_box(&self) -> Option<Category> {
        let mut richest = None;
        let mut most = 0;
        for category in self.rules.boxes() {
            if let Ok(points) = self.points(category)
                && (richest.is_none() || points > most)
            {
                richest = Some(category);
                most = points;
            }
        }
        richest
    }

    /// Says in words what a choice does with the dice as they lie.
    pub(crate) fn describe(&self, choice: Move, out: &mut dyn Ink) {
        match choice {
            Move::Reroll(ALL_DICE) => put!(out, "Reroll all five"),
            Move::Reroll(rerolled) => {
                put!(out, "Keep");
                for (face, die) in self.dice.into_iter().zip(0..) {
                    if !picks(rerolled, die) {
                        put!(out, " ", face);
                    }
                }
            }
            Move::Score(category) => {
                let points = self.points(category).unwrap_or(0);
                put!(out, category.name(), " for ", points);
            }
            Move::GiveUp | Move::Dice(_) => put!(out, "Give up the turn"),
        }
    }

    /// The same, as a string.
    #[cfg(feature = "std")]
    pub(crate) fn description(&self, choice: Move) -> String {
        let mut description = String::new();
        self.describe(choice, &mut description);
        description
    }

    fn land(&mut self, landed: [u8; 5]) -> Result<(), Refusal> {
        if !dice::are_possible(landed) {
            return Err(Refusal::ImpossibleDice);
        }
        for ((now, before), die) in landed.iter().zip(&self.dice).zip(0..) {
            if now != before && !picks(self.rolling, die) {
                return Err(Refusal::ImpossibleDice);
            }
        }
        self.dice = landed;
        self.rolling = NO_DICE;
        Ok(())
    }

    fn reroll(&mut self, rerolled: u8) -> Result<(), Refusal> {
        if self.rerolls == 0 {
            return Err(Refusal::NoRerolls);
        }
        if rerolled > ALL_DICE {
            return Err(Refusal::ImpossibleDice);
        }
        self.rerolls = if rerolled == NO_DICE { 0 } else { self.rerolls - 1 };
        self.rolling = rerolled;
        Ok(())
    }

    fn fill_box(&mut self, category: Category) -> Result<(), Refusal> {
        if let Some(sheet) = self.sheets.get_mut(usize::from(self.seat)) {
            sheet.fill(&self.rules, category, self.dice)?;
        }
        self.end_turn();
        Ok(())
    }

    fn give_up(&mut self) -> Result<(), Refusal> {
        if !self.rules.allows_giving_up() {
            return Err(Refusal::NoGivingUp);
        }
        self.end_turn();
        Ok(())
    }

    fn end_turn(&mut self) {
        self.seat += 1;
        if self.seat >= self.seats {
            self.seat = 0;
            self.round += 1;
        }
        self.rerolls = REROLLS;
        self.rolling = ALL_DICE;
    }
}

impl Game for Yacht {
    type Rules = Rules;
    type Move = Move;
    type Error = Refusal;

    fn name() -> Text {
        text!("Yacht")
    }

    fn new(setup: &Setup<Rules>) -> Self {
        Self {
            rules: *setup.rules(),
            seats: setup.players().count(),
            seat: 0,
            round: 0,
            rerolls: REROLLS,
            rolling: ALL_DICE,
            dice: [0; 5],
            sheets: [Sheet::new(setup.rules()); _],
        }
    }

    #[inline(never)]
    fn turn(&self) -> Turn {
        if self.round == self.rules.rounds() {
            Turn::Over
        } else if self.rolling != NO_DICE {
            Turn::Chance
        } else {
            Turn::Seat(self.seat)
        }
    }

    fn apply(&mut self, chosen: Move) -> Result<(), Refusal> {
        match (self.turn(), chosen) {
            (Turn::Over, _) => Err(Refusal::Over),
            (Turn::Chance, Move::Dice(landed)) => self.land(landed),
            (Turn::Chance, _) | (Turn::Seat(_), Move::Dice(_)) => Err(Refusal::OutOfTurn),
            (Turn::Seat(_), Move::Reroll(rerolled)) => self.reroll(rerolled),
            (Turn::Seat(_), Move::Score(category)) => self.fill_box(category),
            (Turn::Seat(_), Move::GiveUp) => self.give_up(),
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.sheet(seat).total().into()
    }

    fn chance(&self, source: &mut Dice) -> Option<Move> {
        if self.turn() != Turn::Chance {
            return None;
        }
        let mut landed = self.dice;
        for (face, die) in landed.iter_mut().zip(0..) {
            if picks(self.rolling, die) {
                *face = source.roll();
            }
        }
        Some(Move::Dice(landed))
    }
}

impl LegalMoves for Yacht {
    /// The boxes come first. Re-rolls of different dice are different moves, even if their faces are alike.
    fn each_legal_move(&self, visit: impl FnMut(Move)) {
        let boxes = self.rules.boxes().map(Move::Score);
        let candidates = boxes.chain((NO_DICE..=ALL_DICE).map(Move::Reroll)).chain([Move::GiveUp]);
        candidates.filter(|&candidate| self.is_legal(candidate)).for_each(visit);
    }
}

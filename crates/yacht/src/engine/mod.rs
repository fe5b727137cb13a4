//! The rules of Yacht.

mod category;
mod notation;
mod rules;
mod sheet;

use cabinet::{Dice, Game, Players, Seat, Setup, Turn};
use hal::{Ink, Print, Text, put, text};

pub use self::category::{Categories, Category};
pub(crate) use self::rules::Counts;
pub use self::rules::{RuleSet, Rules};
pub use self::sheet::Sheet;

/// One bit for each of the five dice.
pub const ALL_DICE: u8 = 0b1_1111;

/// A choice or a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Chance: all five dice as they lie after a roll, the kept ones included.
    Dice([u8; 5]),
    /// Rolls again the dice whose bits are set, with bit 0 on the left. None ends the rolling.
    Reroll(u8),
    /// Fills a box and ends the turn.
    Score(Category),
    /// Ends the turn with no points and no box used.
    GiveUp,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The game is over.
    Over,
    /// A choice when the dice are due, or dice when a choice is.
    OutOfTurn,
    /// A face outside 1 to 6, a sixth die, or a kept die that changed.
    ImpossibleDice,
    /// Both re-rolls are spent.
    NoRerolls,
    /// The box is filled.
    Used,
    /// These rules lack the box.
    NoSuchBox,
    /// The forced joker sends five alike elsewhere.
    Joker,
    /// Only the house rules allow giving up.
    NoGivingUp,
}

impl Print for Refusal {
    fn print(&self, out: &mut dyn Ink) {
        let reasons = text!(
            "The game is over|It is not the time for that|Those dice are impossible|\
             No rerolls are left|That box is used|These rules have no such box|\
             A joker goes in its upper box if it can, and else in a lower one|\
             Only house rules allow giving up"
        );
        put!(out, reasons.part(*self as u8));
    }
}

hal::display_by_print!(Refusal);
impl core::error::Error for Refusal {}

/// A game of Yacht.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Yacht {
    rules: Rules,
    seats: u8,
    seat: Seat,
    round: u8,
    rerolls: u8,
    /// The dice that are in the air, by bit.
    rolling: u8,
    dice: [u8; 5],
    sheets: [Sheet; Players::MOST as usize],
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

    /// What the dice would score in a box, bonuses aside, or why they cannot go there.
    #[inline(never)]
    pub fn points(&self, category: Category) -> Result<u8, Refusal> {
        self.rules.points(self.sheet(self.seat).open(), category, self.dice)
    }

    /// The box that would score most now; the first of equals.
    pub fn richest_box(&self) -> Option<Category> {
        let mut best = None;
        for category in self.rules.boxes() {
            if let Ok(points) = self.points(category)
                && best.is_none_or(|(most, _)| points > most)
            {
                best = Some((points, category));
            }
        }
        best.map(|(_, category)| category)
    }

    /// Says in words what a choice does with the dice as they lie.
    pub(crate) fn describe(&self, choice: Move, out: &mut dyn Ink) {
        match choice {
            Move::Reroll(ALL_DICE) => put!(out, "Reroll all five"),
            Move::Reroll(mut dice) => {
                put!(out, "Keep");
                for face in self.dice() {
                    if dice & 1 == 0 {
                        put!(out, " ", face);
                    }
                    dice >>= 1;
                }
            }
            Move::Score(category) => {
                put!(out, category.label(), " for ", self.points(category).unwrap_or(0))
            }
            _ => put!(out, "Give up the turn"),
        }
    }

    fn land(&mut self, dice: [u8; 5]) -> Result<(), Refusal> {
        let mut rolling = self.rolling;
        for (now, before) in dice.iter().zip(&self.dice) {
            if !(1..=6).contains(now) || (rolling & 1 == 0 && now != before) {
                return Err(Refusal::ImpossibleDice);
            }
            rolling >>= 1;
        }
        (self.dice, self.rolling) = (dice, 0);
        Ok(())
    }

    fn end_turn(&mut self) {
        self.seat = cabinet::cycle(self.seat, self.seats, true);
        self.round += u8::from(self.seat == 0);
        (self.rerolls, self.rolling) = (2, ALL_DICE);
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
        let rules = *setup.rules();
        let (seats, sheets) = (setup.players().count(), [Sheet::new(&rules); _]);
        Self {
            rules,
            seats,
            seat: 0,
            round: 0,
            rerolls: 2,
            rolling: ALL_DICE,
            dice: [0; 5],
            sheets,
        }
    }

    #[inline(never)]
    fn turn(&self) -> Turn {
        if self.round == self.rules.rounds() {
            Turn::Over
        } else if self.rolling != 0 {
            Turn::Chance
        } else {
            Turn::Seat(self.seat)
        }
    }

    fn apply(&mut self, chosen: Move) -> Result<(), Refusal> {
        match (self.turn(), chosen) {
            (Turn::Over, _) => return Err(Refusal::Over),
            (Turn::Chance, Move::Dice(dice)) => self.land(dice)?,
            (Turn::Chance, _) | (_, Move::Dice(_)) => return Err(Refusal::OutOfTurn),
            (_, Move::Reroll(_)) if self.rerolls == 0 => return Err(Refusal::NoRerolls),
            (_, Move::Reroll(0)) => self.rerolls = 0,
            (_, Move::Reroll(dice @ ..=ALL_DICE)) => {
                (self.rerolls, self.rolling) = (self.rerolls - 1, dice)
            }
            (_, Move::Reroll(_)) => return Err(Refusal::ImpossibleDice),
            (_, Move::Score(category)) => {
                if let Some(sheet) = self.sheets.get_mut(usize::from(self.seat)) {
                    sheet.fill(&self.rules, category, self.dice)?;
                }
                self.end_turn();
            }
            (_, Move::GiveUp) if self.rules.allows_giving_up() => self.end_turn(),
            (_, Move::GiveUp) => return Err(Refusal::NoGivingUp),
        }
        Ok(())
    }

    fn score(&self, seat: Seat) -> i32 {
        self.sheet(seat).total().into()
    }

    fn chance(&self, source: &mut Dice) -> Option<Move> {
        (self.turn() == Turn::Chance).then(|| {
            let (mut dice, mut rolling) = (self.dice, self.rolling);
            for die in &mut dice {
                if rolling & 1 == 1 {
                    *die = source.roll();
                }
                rolling >>= 1;
            }
            Move::Dice(dice)
        })
    }
}

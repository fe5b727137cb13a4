use super::category::{Categories, Category};
use super::dice::FACES;
use super::refusal::Refusal;
use super::rules::Rules;

/// One player's scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sheet {
    open: Categories,
    pub(super) bonus: u16,
    points: [u8; Category::COUNT],
}

impl Sheet {
    /// The upper-section total that earns the bonus.
    pub const BONUS_AT: u8 = 63;
    /// The upper bonus.
    pub const UPPER_BONUS: u8 = 35;
    /// The bonus for each yacht after one that scored 50.
    pub const YACHT_BONUS: u8 = 100;

    pub(super) fn new(rules: &Rules) -> Self {
        Self { open: rules.boxes(), bonus: 0, points: [0; _] }
    }

    /// The boxes that are still empty.
    pub fn open(&self) -> Categories {
        self.open
    }

    /// What a filled box holds.
    pub fn get(&self, category: Category) -> Option<u8> {
        (!self.open.has(category)).then(|| self.points[category as usize])
    }

    /// The sum of the ones to the sixes.
    pub fn upper(&self) -> u8 {
        self.points[..usize::from(FACES)].iter().sum()
    }

    /// All bonuses earned.
    pub fn bonus(&self) -> u16 {
        self.bonus
    }

    /// The score.
    #[inline(never)]
    pub fn total(&self) -> u16 {
        let in_boxes: u16 = self.points.iter().map(|&points| u16::from(points)).sum();
        in_boxes + self.bonus
    }

    /// Whether the yacht box holds 50.
    pub(crate) fn has_yacht(&self) -> bool {
        self.points[Category::Yacht as usize] > 0
    }

    pub(super) fn write(&mut self, category: Category, points: u8) {
        self.points[category as usize] = points;
        self.open = self.open.without(category);
    }

    /// Scores `dice` in a box, with any bonus that they earn.
    pub(super) fn fill(
        &mut self,
        rules: &Rules,
        category: Category,
        dice: [u8; 5],
    ) -> Result<(), Refusal> {
        let points = rules.points(self.open, category, dice)?;
        let is_another_yacht = self.has_yacht() && dice.iter().all(|&face| face == dice[0]);
        let upper_before = self.upper();
        self.write(category, points);
        if rules.has_bonuses() {
            if is_another_yacht {
                self.bonus += u16::from(Self::YACHT_BONUS);
            }
            if upper_before < Self::BONUS_AT && self.upper() >= Self::BONUS_AT {
                self.bonus += u16::from(Self::UPPER_BONUS);
            }
        }
        Ok(())
    }
}

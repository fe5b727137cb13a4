use core::ops::RangeInclusive;

use cabinet::{Players, Setting};

use super::{Categories, Category, Refusal};

/// Which game of the family is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// Thirteen boxes, no bonuses, and a turn may be given up.
    #[default]
    House,
    /// Thirteen boxes, the upper bonus, the bonus for more yachts, and the forced joker.
    Yahtzee,
    /// The twelve boxes of the old game.
    Classic,
}

/// A rule set and its options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    set: RuleSet,
    full_house_sum: bool,
}

impl From<RuleSet> for Rules {
    fn from(set: RuleSet) -> Self {
        Self { set, full_house_sum: false }
    }
}

impl Rules {
    /// Scores a house full house as the sum of the dice. Other rule sets ignore this.
    #[must_use]
    pub fn with_full_house_sum(self, sum: bool) -> Self {
        Self { full_house_sum: sum && self.set == RuleSet::House, ..self }
    }

    /// The rule set.
    pub fn set(&self) -> RuleSet {
        self.set
    }

    /// Whether a full house scores the sum of the dice, and not 25.
    pub fn full_house_is_sum(&self) -> bool {
        self.full_house_sum || self.set == RuleSet::Classic
    }

    /// The boxes on the sheet.
    pub fn boxes(&self) -> Categories {
        match self.set {
            RuleSet::Classic => Categories::ALL.without(Category::ThreeSame),
            _ => Categories::ALL,
        }
    }

    /// How many turns each player has.
    pub fn rounds(&self) -> u8 {
        13 - u8::from(self.set == RuleSet::Classic)
    }

    /// Whether a turn may be given up.
    pub fn allows_giving_up(&self) -> bool {
        self.set == RuleSet::House
    }

    /// Whether there are the upper bonus, the bonus for more yachts, and the joker.
    pub fn has_bonuses(&self) -> bool {
        self.set == RuleSet::Yahtzee
    }

    /// What `dice` score in a box while the boxes in `open` are empty, bonuses aside.
    pub fn points(
        &self,
        open: Categories,
        category: Category,
        dice: [u8; 5],
    ) -> Result<u8, Refusal> {
        if dice.iter().any(|face| !(1..=6).contains(face)) {
            return Err(Refusal::ImpossibleDice);
        }
        self.points_of(open, category, &Counts::of(dice, 0))
    }

    #[cfg_attr(target_arch = "avr", inline(never))]
    pub(crate) fn points_of(
        &self,
        open: Categories,
        category: Category,
        dice: &Counts,
    ) -> Result<u8, Refusal> {
        if !open.has(category) {
            return Err(if self.boxes().has(category) {
                Refusal::Used
            } else {
                Refusal::NoSuchBox
            });
        }
        let (face, alike) = dice.commonest();
        let joker = self.has_bonuses() && alike == 5 && !open.has(Category::Yacht);
        if joker {
            let own_box = 1 << (face - 1);
            let allowed =
                [own_box, Categories::LOWER.0].into_iter().find(|boxes| open.0 & boxes != 0);
            if allowed.is_some_and(|boxes| !Categories(boxes).has(category)) {
                return Err(Refusal::Joker);
            }
        }
        let classic = self.set == RuleSet::Classic;
        let several = |count: u8| if self.has_bonuses() { dice.sum() } else { count * face };
        let (made, points) = match category {
            Category::ThreeSame => (alike >= 3, several(3)),
            Category::FourSame => (alike >= 4, several(4)),
            Category::FullHouse => (
                alike == 3 && dice.0.contains(&2),
                if self.full_house_is_sum() { dice.sum() } else { 25 },
            ),
            Category::SmallStraight if classic => (dice.run() >= 5 && dice.count(1) == 1, 30),
            Category::SmallStraight => (dice.run() >= 4, 30),
            Category::Straight if classic => (dice.run() >= 5 && dice.count(6) == 1, 30),
            Category::Straight => (dice.run() >= 5, 40),
            Category::Yacht => (alike == 5, 50),
            Category::Total => (true, dice.sum()),
            upper => (true, dice.count(upper as u8 + 1) * (upper as u8 + 1)),
        };
        Ok(if made || joker { points } else { 0 })
    }
}

impl cabinet::Rules for Rules {
    #[cfg(not(feature = "variants"))]
    const SETTINGS: &'static [Setting<Self>] = &[];
    #[cfg(feature = "variants")]
    const SETTINGS: &'static [Setting<Self>] = {
        use cabinet::Values::Words;
        use hal::text;
        &[
            Setting::new(
                text!("rules|Rules|house lets you give up a turn, yahtzee has bonuses, classic has 12 boxes"),
                Words(text!("house|yahtzee|classic")),
                |rules| rules.set as u32,
                |rules, at| *rules = [RuleSet::House, RuleSet::Yahtzee, RuleSet::Classic][at as usize].into(),
            ),
            Setting::new(
                text!("full-house|Full house|What a house full house scores: 25, or the sum of the dice"),
                Words(text!("25|sum")),
                |rules: &Self| rules.full_house_sum.into(),
                |rules, at| rules.full_house_sum = at == 1,
            )
            .only_if(|rules| rules.set == RuleSet::House),
        ]
    };

    fn seats(&self) -> RangeInclusive<u8> {
        1..=Players::MOST
    }
}

/// How many dice show each face, ones first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Counts(pub(crate) [u8; 6]);

impl Counts {
    /// Counts the dice, except those whose bits are set in `skipped`.
    #[inline(never)]
    pub(crate) fn of(dice: [u8; 5], mut skipped: u8) -> Self {
        let mut counts = Self::default();
        for face in dice {
            if let Some(count) = counts.0.get_mut(usize::from(face.wrapping_sub(1))) {
                *count += !skipped & 1;
            }
            skipped >>= 1;
        }
        counts
    }

    fn count(&self, face: u8) -> u8 {
        self.0.get(usize::from(face - 1)).copied().unwrap_or(0)
    }

    #[cfg_attr(target_arch = "avr", inline(never))]
    fn sum(&self) -> u8 {
        // Adding the running count from the sixes down multiplies each by its face.
        self.0.iter().rev().fold((0, 0), |(sum, dice), count| (sum + dice + count, dice + count)).0
    }

    /// The face that most dice show, the highest of equals, and how many do.
    pub(crate) fn commonest(&self) -> (u8, u8) {
        let faces = self.0.iter().zip(1..);
        faces
            .fold((1, 0), |best, (&count, face)| if count >= best.1 { (face, count) } else { best })
    }

    /// The most faces in a row.
    #[cfg_attr(target_arch = "avr", inline(never))]
    fn run(&self) -> u8 {
        let step = |(longest, run): (u8, u8), &count| {
            if count > 0 { (longest.max(run + 1), run + 1) } else { (longest, 0) }
        };
        self.0.iter().fold((0, 0), step).0
    }
}

//! The boxes of the score sheet, and sets of them.

use hal::{Text, TextEnum, text, text_enum};

use super::dice::FACES;

text_enum! {
    /// A box on the score sheet. It prints as its key.
    ///
    /// ```
    /// use yacht::engine::Category;
    ///
    /// assert_eq!("full house".parse(), Ok(Category::FullHouse));
    /// assert_eq!(Category::FullHouse.key().as_str(), "full-house");
    /// assert_eq!(Category::Fives.face(), Some(5));
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    #[allow(missing_docs, reason = "each is the box of that name")]
    pub enum Category {
        Ones => "ones",
        Twos => "twos",
        Threes => "threes",
        Fours => "fours",
        Fives => "fives",
        Sixes => "sixes",
        ThreeSame => "three-same",
        FourSame => "four-same",
        FullHouse => "full-house",
        SmallStraight => "small-straight",
        Straight => "straight",
        Yacht => "yacht",
        Total => "total",
    }
}

impl Category {
    /// How many boxes the fullest sheet has.
    pub(crate) const COUNT: usize = Self::VARIANTS.len();

    /// Every box, in the order of the sheet. [`Rules::boxes`](super::Rules::boxes) gives a rule set's own.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The box at this place on the sheet, from 0.
    pub fn at(place: u8) -> Option<Self> {
        Self::VARIANTS.get(usize::from(place)).copied()
    }

    /// Its name as it is typed, such as `full-house`.
    pub fn key(self) -> Text {
        self.text()
    }

    /// Its name as it is shown, such as `Full house`.
    #[inline(never)]
    pub fn label(self) -> Text {
        match self {
            Self::Ones => text!("Ones"),
            Self::Twos => text!("Twos"),
            Self::Threes => text!("Threes"),
            Self::Fours => text!("Fours"),
            Self::Fives => text!("Fives"),
            Self::Sixes => text!("Sixes"),
            Self::ThreeSame => text!("Three same"),
            Self::FourSame => text!("Four same"),
            Self::FullHouse => text!("Full house"),
            Self::SmallStraight => text!("Small straight"),
            Self::Straight => text!("Straight"),
            Self::Yacht => text!("Yacht"),
            Self::Total => text!("Total"),
        }
    }

    /// Its name wherever there is room. Among other figures, `Total` would read as their sum.
    #[inline(always)]
    pub(crate) fn name(self) -> Text {
        #[cfg(feature = "std")]
        if self == Self::Total {
            return text!("Any five dice");
        }
        self.label()
    }

    /// The face that it counts, if it is in the upper section.
    pub fn face(self) -> Option<u8> {
        let face = self as u8 + 1;
        (face <= FACES).then_some(face)
    }

    fn bit(self) -> u16 {
        1 << self as u8
    }
}

/// A set of boxes. It iterates in the order of the sheet.
///
/// ```
/// use yacht::engine::{Categories, Category};
///
/// let open: Categories = [Category::Yacht, Category::Twos].into_iter().collect();
/// assert!(open.has(Category::Yacht));
/// assert_eq!(open.collect::<Vec<_>>(), [Category::Twos, Category::Yacht]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Categories(u16);

impl Categories {
    pub(crate) const ALL: Self = Self((1 << Category::COUNT) - 1);
    const UPPER: Self = Self((1 << FACES) - 1);
    pub(super) const LOWER: Self = Self(Self::ALL.0 & !Self::UPPER.0);

    /// Whether it holds `category`.
    pub fn has(self, category: Category) -> bool {
        self.0 & category.bit() != 0
    }

    /// The same without `category`.
    #[must_use]
    pub fn without(self, category: Category) -> Self {
        Self(self.0 & !category.bit())
    }

    /// Only the upper box that counts `face`.
    pub(super) fn upper_box(face: u8) -> Self {
        Self(1 << (face - 1))
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// What the solver needs, to keep a value for every set.
#[cfg(feature = "std")]
impl Categories {
    pub(crate) const NONE: Self = Self(0);
    /// How many different sets there are.
    pub(crate) const SETS: usize = 1 << Category::COUNT;

    /// A different number below [`SETS`](Self::SETS) for each set.
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// How many boxes it holds.
    pub(crate) fn size(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub(crate) fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// Every set of these boxes, from none to all.
    pub(crate) fn subsets(self) -> impl Iterator<Item = Self> {
        (0..=self.0).map(Self).filter(move |set| set.is_within(self))
    }

    /// The most that its upper boxes can hold between them.
    pub(crate) fn most_upper_points(self) -> u8 {
        super::dice::DICE * self.filter_map(Category::face).sum::<u8>()
    }
}

impl Iterator for Categories {
    type Item = Category;

    #[cfg_attr(target_arch = "avr", inline(never))]
    fn next(&mut self) -> Option<Category> {
        let first = Category::at(self.0.trailing_zeros() as u8)?;
        // This clears the lowest bit that is set.
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl FromIterator<Category> for Categories {
    fn from_iter<I: IntoIterator<Item = Category>>(categories: I) -> Self {
        Self(categories.into_iter().fold(0, |bits, category| bits | category.bit()))
    }
}

use hal::{Text, text};

/// A box on the score sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the box of that name")]
pub enum Category {
    Ones,
    Twos,
    Threes,
    Fours,
    Fives,
    Sixes,
    ThreeSame,
    FourSame,
    FullHouse,
    SmallStraight,
    Straight,
    Yacht,
    Total,
}

impl Category {
    /// The box at this place on the sheet, from 0.
    pub fn at(place: u8) -> Option<Self> {
        use Category::*;
        let all = [
            Ones,
            Twos,
            Threes,
            Fours,
            Fives,
            Sixes,
            ThreeSame,
            FourSame,
            FullHouse,
            SmallStraight,
            Straight,
            Yacht,
            Total,
        ];
        all.get(usize::from(place)).copied()
    }

    pub(super) fn keys() -> Text {
        text!(
            "ones|twos|threes|fours|fives|sixes|three-same|four-same|full-house|small-straight|\
             straight|yacht|total"
        )
    }

    /// Its name as it is typed, such as `full-house`.
    pub fn key(self) -> Text {
        Self::keys().part(self as u8)
    }

    /// Its name as it is shown, such as `Full house`.
    #[inline(never)]
    pub fn label(self) -> Text {
        let labels = text!(
            "Ones|Twos|Threes|Fours|Fives|Sixes|Three same|Four same|Full house|Small straight|\
             Straight|Yacht|Total"
        );
        labels.part(self as u8)
    }

    /// The face that it counts, if it is in the upper section.
    pub fn face(self) -> Option<u8> {
        Some(self as u8 + 1).filter(|&face| face <= 6)
    }
}

/// A set of boxes. It iterates in the order of the sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Categories(pub(crate) u16);

impl Categories {
    pub(crate) const ALL: Self = Self((1 << 13) - 1);
    pub(crate) const LOWER: Self = Self(Self::ALL.0 & !0b11_1111);

    /// Whether it holds `category`.
    pub fn has(self, category: Category) -> bool {
        self.0 >> category as u8 & 1 == 1
    }

    /// The same without `category`.
    #[must_use]
    pub fn without(self, category: Category) -> Self {
        Self(self.0 & !(1 << category as u8))
    }
}

impl Iterator for Categories {
    type Item = Category;

    #[cfg_attr(target_arch = "avr", inline(never))]
    fn next(&mut self) -> Option<Category> {
        let first = Category::at(self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl FromIterator<Category> for Categories {
    fn from_iter<I: IntoIterator<Item = Category>>(categories: I) -> Self {
        Self(categories.into_iter().fold(0, |bits, category| bits | 1 << category as u8))
    }
}

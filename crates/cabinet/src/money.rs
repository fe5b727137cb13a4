use hal::{Ink, Print, put};

/// An amount to print: `$1100`, `$7.50`, `-$25`, or with [`signed`](Self::signed), `+$25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Money {
    sign: i8,
    dollars: u32,
    cents: u8,
    signed: bool,
}

impl Money {
    /// Whole dollars.
    pub fn dollars(dollars: i32) -> Self {
        Self {
            sign: dollars.signum() as i8,
            dollars: dollars.unsigned_abs(),
            cents: 0,
            signed: false,
        }
    }

    /// Cents.
    pub fn cents(cents: i32) -> Self {
        let size = cents.unsigned_abs();
        Self { dollars: size / 100, cents: (size % 100) as u8, ..Self::dollars(cents) }
    }

    /// Shows a gain with a plus sign.
    #[must_use]
    pub fn signed(self) -> Self {
        Self { signed: true, ..self }
    }

    /// Prints in at most five characters: `$9999`, `$10k`, `$12M`, rounded down.
    pub fn brief(self) -> impl Print {
        struct Brief(Money);

        impl Print for Brief {
            fn print(&self, out: &mut dyn Ink) {
                let scaled =
                    |unit: u32| Money { dollars: self.0.dollars / unit, cents: 0, ..self.0 };
                match self.0.dollars {
                    0..10 => put!(out, self.0),
                    10..10_000 => put!(out, scaled(1)),
                    10_000..1_000_000 => put!(out, scaled(1000), "k"),
                    _ => put!(out, scaled(1_000_000), "M"),
                }
            }
        }

        Brief(self)
    }
}

impl Print for Money {
    fn print(&self, out: &mut dyn Ink) {
        if self.sign < 0 {
            out.put('-');
        } else if self.signed && self.sign > 0 {
            out.put('+');
        }
        put!(out, "$", self.dollars);
        if self.cents > 0 {
            put!(out, ".", self.cents / 10, self.cents % 10);
        }
    }
}

hal::display_by_print!(Money);

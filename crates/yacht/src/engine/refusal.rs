use hal::{Ink, Print, TextEnum, put, text_enum};

text_enum! {
    /// Why a move is refused.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Refusal {
        /// The game is over.
        Over => "The game is over",
        /// A choice when the dice are due, or dice when a choice is.
        OutOfTurn => "It is not the time for that",
        /// A face outside 1 to 6, a sixth die, or a kept die that changed.
        ImpossibleDice => "Those dice are impossible",
        /// Both re-rolls are spent.
        NoRerolls => "No rerolls are left",
        /// The box is filled.
        Used => "That box is used",
        /// These rules lack the box.
        NoSuchBox => "These rules have no such box",
        /// The forced joker sends five alike elsewhere.
        Joker => "A joker goes in its upper box if it can, and else in a lower one",
        /// Only the house rules allow giving up.
        NoGivingUp => "Only house rules allow giving up",
    }
}

impl Print for Refusal {
    fn print(&self, out: &mut dyn Ink) {
        put!(out, self.text());
    }
}

hal::display_by_print!(Refusal);

impl core::error::Error for Refusal {}

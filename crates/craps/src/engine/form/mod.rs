//! A game as `serde` writes it, and the checks on one that is read. Amounts are in dollars.

mod casino;
mod duel;
mod last_roll;

use serde::{Deserialize, Serialize};

use super::casino::{Bet, Casino, Fee, FieldPays, Odds, Working};
use super::{Craps, Duel, Move, Rules};

cabinet::serde_by_text!(Bet, Fee, FieldPays, Move, Odds, Working);
cabinet::serde_by_settings!(Rules);
cabinet::serde_by_form!(Craps, Form);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Form {
    Duel(Duel),
    Casino(Box<Casino>),
}

impl From<&Craps> for Form {
    fn from(game: &Craps) -> Self {
        match game.clone() {
            Craps::Duel(duel) => Self::Duel(duel),
            Craps::Casino(table) => Self::Casino(table.into()),
        }
    }
}

impl From<Form> for Craps {
    fn from(form: Form) -> Self {
        match form {
            Form::Duel(duel) => Self::Duel(duel),
            Form::Casino(table) => Self::Casino(*table),
        }
    }
}

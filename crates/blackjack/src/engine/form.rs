//! A game as `serde` writes it. The duel and the casino each check their own.

use serde::{Deserialize, Serialize};

use super::builder::{Payout, Soft17};
use super::card::Card;
use super::casino::table::Casino;
use super::duel::contest::Duel;
use super::game::Blackjack;
use super::house::Doubling;
use super::moves::Move;
use super::rules::Rules;

cabinet::serde_by_text!(Card, Doubling, Move, Payout, Soft17);
cabinet::serde_by_settings!(Rules);
cabinet::serde_by_form!(Blackjack, Form);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Form {
    Duel(Duel),
    Casino(Box<Casino>),
}

impl From<&Blackjack> for Form {
    fn from(game: &Blackjack) -> Self {
        match game.clone() {
            Blackjack::Duel(duel) => Self::Duel(duel),
            Blackjack::Casino(table) => Self::Casino(table.into()),
        }
    }
}

impl From<Form> for Blackjack {
    fn from(form: Form) -> Self {
        match form {
            Form::Duel(duel) => Self::Duel(duel),
            Form::Casino(table) => Self::Casino(*table),
        }
    }
}

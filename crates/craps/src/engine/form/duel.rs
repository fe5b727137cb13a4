//! The duel's form.

use cabinet::Seat;
use cabinet::serial::{Impossible, ensure};
use serde::{Deserialize, Serialize};

use super::last_roll::check_last_roll;
use crate::engine::{Call, Duel, Rules};

cabinet::serde_by_form!(Duel, Form);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Form {
    rules: Rules,
    /// How many are complete.
    rounds: u32,
    banks: [u32; 2],
    stake: u32,
    pot: u32,
    /// The only person, who sets every stake.
    host: Option<Seat>,
    shooter: Seat,
    point: Option<u8>,
    in_the_air: bool,
    last_roll: Option<([u8; 2], Call)>,
    winner: Option<Seat>,
}

impl From<&Duel> for Form {
    fn from(duel: &Duel) -> Self {
        let &Duel {
            rules,
            rounds,
            banks,
            stake,
            pot,
            host,
            shooter,
            point,
            in_the_air,
            last_roll,
            winner,
        } = duel;
        Self {
            rules,
            rounds,
            banks,
            stake,
            pot,
            host,
            shooter,
            point,
            in_the_air,
            last_roll,
            winner,
        }
    }
}

impl TryFrom<Form> for Duel {
    type Error = Impossible;

    fn try_from(form: Form) -> Result<Self, Impossible> {
        let Form {
            rules,
            rounds,
            banks,
            stake,
            pot,
            host,
            shooter,
            point,
            in_the_air,
            last_roll,
            winner,
        } = form;
        ensure(!rules.casino, "these are not a duel's rules")?;
        let mut seats = [host, Some(shooter), winner].into_iter().flatten();
        ensure(seats.all(|seat| seat < 2), "a duel has two seats")?;
        check_last_roll(last_roll, point, rules.crapless)?;
        let has_round_ended = last_roll.is_some_and(|(_, call)| call.shooter_wins().is_some());
        ensure(
            winner.is_some() == has_round_ended,
            "the winner does not follow from the latest roll",
        )?;

        let money: u64 = [banks[0], banks[1], pot].into_iter().map(u64::from).sum();
        ensure(money == u64::from(rules.banks[0] + rules.banks[1]), "the money does not add up")?;
        let is_in_a_round = in_the_air || point.is_some();
        ensure(
            is_in_a_round == (pot > 0) && pot % 2 == 0,
            "a round has a pot of two equal stakes",
        )?;
        ensure(stake > 0, "the stake is nothing")?;
        let rounds_begun = rounds.saturating_add(is_in_a_round.into());
        ensure(
            rules.rounds == 0 || rounds_begun <= rules.rounds,
            "play has gone past the last round",
        )?;
        Ok(Self {
            rules,
            rounds,
            banks,
            stake,
            pot,
            host,
            shooter,
            point,
            in_the_air,
            last_roll,
            winner,
        })
    }
}

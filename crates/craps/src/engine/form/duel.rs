//! The duel's form.

use cabinet::Seat;
use cabinet::serial::{Impossible, ensure};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::last_roll::check_last_roll;
use crate::engine::{Call, Duel, Rules};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Duel", deny_unknown_fields)]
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

impl Serialize for Duel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Form::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Duel {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let duel = Form::deserialize(deserializer)?;
        check(&duel).map_err(D::Error::custom)?;
        Ok(duel)
    }
}

fn check(duel: &Duel) -> Result<(), Impossible> {
    let rules = duel.rules;
    ensure(!rules.casino, "these are not a duel's rules")?;
    let mut seats = [duel.host, Some(duel.shooter), duel.winner].into_iter().flatten();
    ensure(seats.all(|seat| seat < 2), "a duel has two seats")?;
    check_last_roll(duel.last_roll, duel.point, rules.crapless)?;
    let has_round_ended = duel.last_roll.is_some_and(|(_, call)| call.shooter_wins().is_some());
    ensure(
        duel.winner.is_some() == has_round_ended,
        "the winner does not follow from the latest roll",
    )?;

    let money: u64 = [duel.banks[0], duel.banks[1], duel.pot].into_iter().map(u64::from).sum();
    ensure(money == u64::from(rules.banks[0] + rules.banks[1]), "the money does not add up")?;
    let is_in_a_round = duel.in_the_air || duel.point.is_some();
    let has_fair_pot = is_in_a_round == (duel.pot > 0) && duel.pot.is_multiple_of(2);
    ensure(has_fair_pot, "a round has a pot of two equal stakes")?;
    ensure(duel.stake > 0, "the stake is nothing")?;
    let rounds_begun = duel.rounds.saturating_add(is_in_a_round.into());
    ensure(rules.rounds == 0 || rounds_begun <= rules.rounds, "play has gone past the last round")
}

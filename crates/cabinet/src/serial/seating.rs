//! Players, and the setup that seats them.

use std::string::String;
use std::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::level::Level;
use crate::player::Player;
use crate::rules::Rules;
use crate::setup::Setup;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PlayerForm {
    /// With a name, which may be empty.
    Person(String),
    Computer(Level),
}

impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = match self.level() {
            Some(level) => PlayerForm::Computer(level),
            None => PlayerForm::Person(self.given_name().unwrap_or_default().into()),
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Player {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match PlayerForm::deserialize(deserializer)? {
            PlayerForm::Person(name) => Self::named(&name).map_err(D::Error::custom),
            PlayerForm::Computer(level) => Ok(Self::computer(level)),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
struct SetupForm<R: Rules> {
    #[serde(with = "super::rules")]
    rules: R,
    players: Vec<Player>,
}

impl<R: Rules> Serialize for Setup<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SetupForm { rules: *self.rules(), players: self.players().all().to_vec() }
            .serialize(serializer)
    }
}

impl<'de, R: Rules> Deserialize<'de> for Setup<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SetupForm { rules, players } = SetupForm::deserialize(deserializer)?;
        Self::new(rules, players).map_err(D::Error::custom)
    }
}

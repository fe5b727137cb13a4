//! Rules as a map from each flag to its value. It serves `#[serde(with = "cabinet::serial::rules")]`.

use std::collections::BTreeMap;
use std::string::String;
use std::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use crate::rules::Rules;

/// Writes each option that applies.
///
/// # Errors
///
/// If the serializer fails.
pub fn serialize<R: Rules, S: Serializer>(rules: &R, serializer: S) -> Result<S::Ok, S::Error> {
    let mut options = Vec::new();
    for setting in R::SETTINGS.iter().filter(|setting| setting.applies(rules)) {
        let mut value = String::new();
        setting.write(rules, &mut value);
        options.push((setting.key().as_str(), value));
    }
    serializer.collect_map(options)
}

/// Reads options in any order. One that is left out has its default.
///
/// # Errors
///
/// If the deserializer fails, an option or a value is unknown, or the options conflict.
pub fn deserialize<'de, R: Rules, D: Deserializer<'de>>(deserializer: D) -> Result<R, D::Error> {
    let mut options = BTreeMap::<String, String>::deserialize(deserializer)?;
    let mut rules = R::default();
    for setting in R::SETTINGS {
        if let Some(value) = options.remove(setting.key().as_str()) {
            setting.read(&mut rules, &value).map_err(D::Error::custom)?;
        }
    }
    if let Some(key) = options.keys().next() {
        return Err(D::Error::custom(format_args!("there is no option {key:?}")));
    }
    rules.checked().map_err(D::Error::custom)
}

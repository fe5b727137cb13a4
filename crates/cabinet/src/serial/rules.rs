//! Rules as a map from each flag to its value. It serves `#[serde(with = "cabinet::serial::rules")]`.

use std::collections::BTreeMap;
use std::string::{String, ToString};
use std::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use crate::rules::Rules;

/// An option's value, as a person may write it.
#[derive(Deserialize)]
#[serde(untagged, expecting = "an option's value must be text, a whole number, true or false")]
enum Written {
    Text(String),
    Number(u64),
    Switch(bool),
}

impl Written {
    fn into_text(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Number(number) => number.to_string(),
            Self::Switch(true) => "yes".into(),
            Self::Switch(false) => "no".into(),
        }
    }
}

fn read_options<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<String, String>, D::Error> {
    // A binary format may not say what type a value has.
    if !from.is_human_readable() {
        return BTreeMap::deserialize(from);
    }
    let written = BTreeMap::<String, Written>::deserialize(from)?;
    Ok(written.into_iter().map(|(key, value)| (key, value.into_text())).collect())
}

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

/// Reads options in any order. One that is left out has its default. A value may be a number, and
/// `yes` and `no` may be `true` and `false`.
///
/// # Errors
///
/// If the deserializer fails, an option or a value is unknown, or the options conflict.
pub fn deserialize<'de, R: Rules, D: Deserializer<'de>>(deserializer: D) -> Result<R, D::Error> {
    let mut options = read_options(deserializer)?;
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

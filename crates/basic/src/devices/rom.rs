//! `ROM:`, the programs that the host has built in.

use std::collections::BTreeMap;

const DRIVE: &[u8] = b"ROM:";
/// The least Jaro-Winkler similarity of a word to a name that it is taken for, as YAHTZEE is for YACHT.
const LEAST_SIMILARITY: f64 = 0.8;

/// What follows `ROM:`, if a name begins with it.
pub(crate) fn strip_drive(name: &[u8]) -> Option<&[u8]> {
    let (drive, rest) = name.trim_ascii().split_at_checked(DRIVE.len())?;
    drive.eq_ignore_ascii_case(DRIVE).then_some(rest)
}

/// A program's name in capitals, without `ROM:` or `.BAS`.
pub(crate) fn key_of(name: &str) -> String {
    let name = name.trim().to_uppercase();
    let name = name.strip_prefix("ROM:").unwrap_or(&name);
    name.strip_suffix(".BAS").unwrap_or(name).into()
}

/// Listings by their names, which are in capitals and have no extension.
#[derive(Default)]
pub(crate) struct Rom(BTreeMap<String, String>);

impl Rom {
    pub(crate) fn add(&mut self, name: &str, listing: &str) {
        self.0.insert(key_of(name), listing.into());
    }

    pub(crate) fn listing(&self, name: &str) -> Option<&str> {
        self.0.get(&key_of(name)).map(String::as_str)
    }

    /// For a command such as `YACHT --players ann`: the listing that calls that game, with the flags
    /// added to its call.
    pub(crate) fn listing_with_flags(&self, command: &str) -> Option<String> {
        let (name, flags) = command.trim().split_once(" --")?;
        let name = key_of(name);
        let call = format!("CALL \"{name}");
        let listing = self.listing(&name).filter(|listing| listing.contains(&call))?;
        // A quote would end the string, and a control character the line.
        let flags =
            flags.replace(|character: char| character == '"' || character.is_control(), " ");
        Some(listing.replace(&call, &format!("{call} --{flags}")))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    /// Advice for someone who typed `word`, if it is like the name of a program here.
    pub(crate) fn suggestion(&self, word: &str) -> Option<String> {
        let scored = self.names().map(|name| (strsim::jaro_winkler(name, word), name));
        let (similarity, name) = scored.max_by(|(one, _), (other, _)| one.total_cmp(other))?;
        (similarity >= LEAST_SIMILARITY).then(|| format!("To start {name}, type RUN \"{name}\""))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_miss_gets_the_nearest_name() {
        let mut rom = Rom::default();
        for name in ["BLACKJACK", "BLOKUS", "CRAPS", "GUESS", "YACHT"] {
            rom.add(name, "");
        }
        for (word, name) in [("YAHTZEE", "YACHT"), ("BLOCKS", "BLOKUS"), ("BLACK", "BLACKJACK")] {
            assert_eq!(rom.suggestion(word), Some(format!("To start {name}, type RUN \"{name}\"")));
        }
        assert_eq!(rom.suggestion("QUIT"), None);
    }
}

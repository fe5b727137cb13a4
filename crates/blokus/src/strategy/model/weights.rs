//! The networks that are built in, and their files.
//!
//! A file has no header. It holds the weights row by row, in 4096ths, each as a varint: a zigzag
//! LEB128 number, as in Protocol Buffers.

use std::sync::OnceLock;

use integer_encoding::VarInt;

use super::network::Network;
use crate::engine::Variant;

/// What a weight of 1 is stored as.
const STORED_ONE: f32 = 4096.0;

fn built_in_file(variant: Variant) -> &'static [u8] {
    match variant {
        Variant::Classic => include_bytes!("../../../weights/classic.bin"),
        Variant::TwoPlayer => include_bytes!("../../../weights/two-player.bin"),
        Variant::ThreePlayer => include_bytes!("../../../weights/three-player.bin"),
        Variant::Duo => include_bytes!("../../../weights/duo.bin"),
    }
}

impl Network {
    pub(crate) fn built_in(variant: Variant) -> &'static Self {
        static NETWORKS: [OnceLock<Network>; Variant::ALL.len()] = [const { OnceLock::new() }; _];
        NETWORKS[variant as usize].get_or_init(|| Self::from_file(variant, built_in_file(variant)))
    }

    /// Weights that the file is too short for are zero.
    pub(crate) fn from_file(variant: Variant, mut bytes: &[u8]) -> Self {
        let mut network = Self::blank(variant);
        for weight in network.weights_mut() {
            *weight = take_weight(&mut bytes).unwrap_or_default();
        }
        network
    }

    #[cfg(feature = "terminal")]
    pub(crate) fn to_file(&self) -> Vec<u8> {
        let stored = |weight: &mut f32| (*weight * STORED_ONE).round() as i32;
        self.clone().weights_mut().map(stored).flat_map(VarInt::encode_var_vec).collect()
    }
}

/// Reads the weight at the start of `bytes`, and moves past it.
#[inline]
fn take_weight(bytes: &mut &[u8]) -> Option<f32> {
    let (stored, length) = i32::decode_var(bytes)?;
    *bytes = &bytes[length..];
    Some(stored as f32 / STORED_ONE)
}

/// Whether a file holds the weights of a network for this variant's board, going by how many numbers it
/// holds. A text file of the right length would pass that test, so text is never taken for weights.
#[cfg(feature = "terminal")]
pub(crate) fn are_weights(file: &[u8], variant: Variant) -> bool {
    let expected = Network::blank(variant).weights_mut().count();
    let mut rest = file;
    let has_enough = (0..expected).all(|_| take_weight(&mut rest).is_some());
    has_enough && rest.is_empty() && str::from_utf8(file).is_err()
}

#[cfg(all(test, feature = "terminal"))]
mod tests {
    use super::*;

    #[test]
    fn each_file_fills_its_network_and_is_written_back_the_same() {
        let mut size = 0;
        for &variant in Variant::ALL {
            let file = built_in_file(variant);
            assert!(Network::built_in(variant).to_file() == file, "{variant:?}");
            assert!(are_weights(file, variant), "{variant:?}");
            assert!(!are_weights(&file[9..], variant), "{variant:?} cut short");
            assert!(!are_weights(&[file, &[0]].concat(), variant), "{variant:?} with more");
            size += file.len();
        }
        assert!(size < 1_000_000);
    }
}

//! The code page in which BASIC keeps all text.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use yore::code_pages::{
    CP437, CP437G, CP737, CP850, CP852, CP855, CP857, CP860, CP861, CP862, CP863, CP865, CP866,
    CP869,
};

use crate::unknown_choice::UnknownChoice;

/// Ctrl-Z, with which GW-BASIC closes a file.
pub(crate) const END_OF_TEXT: u8 = 0x1A;
/// The pages differ only from this byte on.
const UPPER_HALF: u8 = 0x80;

/// Those of DOS that have ASCII in their lower halves, and one cell for each character.
const PAGES: [(u16, Decoder); CodePage::COUNT] = [
    (437, |bytes| CP437.decode(bytes)),
    (737, |bytes| CP737.decode(bytes)),
    (850, |bytes| CP850.decode(bytes)),
    (852, |bytes| CP852.decode(bytes)),
    (855, |bytes| CP855.decode(bytes)),
    (857, |bytes| CP857.decode_lossy(bytes)),
    (860, |bytes| CP860.decode(bytes)),
    (861, |bytes| CP861.decode(bytes)),
    (862, |bytes| CP862.decode(bytes)),
    (863, |bytes| CP863.decode(bytes)),
    (865, |bytes| CP865.decode(bytes)),
    (866, |bytes| CP866.decode(bytes)),
    (869, |bytes| CP869.decode_lossy(bytes)),
];

type Decoder = fn(&[u8]) -> Cow<'_, str>;

struct UpperHalf {
    characters: Vec<char>,
    bytes: HashMap<char, u8>,
}

impl UpperHalf {
    fn of(decode: Decoder) -> Self {
        let all: Vec<_> = (UPPER_HALF..=u8::MAX).collect();
        // A control, which stands for a byte that a page does not use, could steer a terminal.
        let text = decode(&all).replace(char::is_control, "\u{FFFD}");
        let bytes = text.chars().zip(all).filter(|&(character, _)| character != '\u{FFFD}');
        Self { bytes: bytes.collect(), characters: text.chars().collect() }
    }
}

/// One of DOS's sets of 256 characters. The default is 437, the first PC's own.
///
/// ```
/// let russian = basic::CodePage::from_number(866).unwrap();
/// assert_eq!(russian.to_string(), "866");
/// assert_eq!(basic::CodePage::from_number(1), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CodePage {
    index: u8,
}

impl CodePage {
    pub(crate) const COUNT: usize = 13;

    /// All that there are, in order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(|index| Self { index })
    }

    /// The page that DOS numbers so, if it is among [`all`](Self::all).
    pub fn from_number(number: u16) -> Option<Self> {
        Self::all().find(|page| page.number() == number)
    }

    /// Its number in DOS.
    pub fn number(self) -> u16 {
        PAGES[self.index()].0
    }

    /// Its place among all.
    pub(crate) fn index(self) -> usize {
        self.index.into()
    }

    fn upper_half(self) -> &'static UpperHalf {
        static HALVES: [OnceLock<UpperHalf>; CodePage::COUNT] =
            [const { OnceLock::new() }; CodePage::COUNT];
        HALVES[self.index()].get_or_init(|| UpperHalf::of(PAGES[self.index()].1))
    }

    /// The picture that a PC shows for a byte.
    pub(crate) fn picture(self, byte: u8) -> char {
        match self.character(byte) {
            '\0' | '\u{A0}' => ' ',
            // A terminal gives a soft hyphen no room.
            '\u{AD}' => '-',
            control if control.is_control() => CP437G.decode_byte(byte),
            character => character,
        }
    }

    pub(crate) fn pictures(self, bytes: &[u8]) -> String {
        bytes.iter().map(|&byte| self.picture(byte)).collect()
    }

    /// The character that stands for a byte in a file, where control codes are not pictures.
    pub(crate) fn character(self, byte: u8) -> char {
        match byte.checked_sub(UPPER_HALF) {
            Some(place) => self.upper_half().characters[usize::from(place)],
            None => byte.into(),
        }
    }

    /// The byte for a character. What word processors and web pages do to spaces, quotes and dashes is undone.
    fn find(self, character: char) -> Option<u8> {
        match character {
            '\0'..='\x7F' => Some(character as u8),
            '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' => Some(b' '),
            '“' | '”' => Some(b'"'),
            '‘' | '’' => Some(b'\''),
            '–' | '—' | '−' => Some(b'-'),
            // These pictures share their codes with the ends of lines and files.
            '◙' | '♪' | '→' => None,
            _ => {
                let exact = self.upper_half().bytes.get(&character).copied();
                let as_picture = || CP437G.encode_char(character).filter(u8::is_ascii);
                exact.or_else(as_picture).or_else(|| self.find(self.look_alike(character)?))
            }
        }
    }

    /// The character that did duty for another on the first PC.
    fn look_alike(self, character: char) -> Option<char> {
        match character {
            'Δ' => Some('⌂'),
            _ if self != Self::default() => None,
            'β' => Some('ß'),
            'Π' | '∏' => Some('π'),
            '∑' => Some('Σ'),
            'μ' => Some('µ'),
            '\u{2126}' => Some('Ω'),
            'ð' | '∂' => Some('δ'),
            'ϕ' | '𝜙' | '∅' | '⌀' | 'Ø' | 'ø' => Some('φ'),
            '∈' | '€' => Some('ε'),
            '✓' => Some('√'),
            _ => None,
        }
    }

    /// The byte for a character, or a question mark.
    pub(crate) fn byte(self, character: char) -> u8 {
        self.find(character).unwrap_or(b'?')
    }

    pub(crate) fn bytes(self, text: &str) -> Vec<u8> {
        let visible = text.chars().filter(|&character| !is_invisible(character));
        visible.map(|character| self.byte(character)).collect()
    }

    /// Whether a character would become a question mark.
    pub(crate) fn lacks(self, character: char) -> bool {
        self.find(character).is_none() && !is_invisible(character)
    }

    /// A hint that `place`, such as "Line 10", has a character that the code page lacks.
    pub(crate) fn describe_loss(self, place: &str, character: char) -> String {
        let code = format!("U+{:04X}", u32::from(character));
        // Other characters could steer a terminal.
        let name = if character.is_alphanumeric() { format!("{character} ({code})") } else { code };
        format!("{place} has {name}, which code page {self} lacks: it is read as \"?\".")
    }
}

impl fmt::Display for CodePage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(formatter)
    }
}

impl FromStr for CodePage {
    type Err = UnknownChoice;

    fn from_str(number: &str) -> Result<Self, UnknownChoice> {
        UnknownChoice::find(number, Self::all(), "code pages")
    }
}

/// Whether a character takes no room, and so is left out.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{FEFF}' | '\u{200B}')
}

//! Code page 437, in which BASIC keeps all text.

use codepage_437::{CP437_CONTROL, CP437_WINGDINGS};

/// The picture that a PC shows for a byte.
pub(crate) fn to_char(byte: u8) -> char {
    if matches!(byte, 0 | 255) { ' ' } else { CP437_WINGDINGS.decode(byte) }
}

pub(crate) fn to_string(bytes: &[u8]) -> String {
    bytes.iter().copied().map(to_char).collect()
}

/// The nearest byte. What word processors and web pages do to spaces, quotes and dashes is undone.
pub(crate) fn from_char(character: char) -> u8 {
    match character {
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' => b' ',
        '“' | '”' => b'"',
        '‘' | '’' => b'\'',
        '–' | '—' | '−' => b'-',
        // These pictures share their codes with the ends of lines and files.
        '◙' | '♪' | '→' => b'?',
        _ => CP437_CONTROL.encode(character).or(CP437_WINGDINGS.encode(character)).unwrap_or(b'?'),
    }
}

pub(crate) fn from_str(text: &str) -> Vec<u8> {
    text.chars().filter(|&c| c != '\u{FEFF}' && c != '\u{200B}').map(from_char).collect()
}

/// The text of a file, whether it is in UTF-8, in UTF-16 with a byte-order mark, or in code page 437.
pub(crate) fn from_file(bytes: &[u8]) -> Vec<u8> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        from_str(&String::from_utf16_lossy(
            &rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>(),
        ))
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => {
            let text = bytes.split(|&byte| byte == 0x1A).next().unwrap_or_default();
            // Box drawing can happen to be valid UTF-8, but then for scripts that a PC lacks.
            let plausible = |text: &&str| {
                !text.chars().any(|c| ('\u{400}'..'\u{800}').contains(&c) && from_char(c) == b'?')
                    || text.starts_with('\u{FEFF}')
            };
            str::from_utf8(text).ok().filter(plausible).map_or_else(|| text.to_vec(), from_str)
        }
    }
}

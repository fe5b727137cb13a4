use std::io::{self, BufRead, Read};

/// The longest line that is read from standard input, in bytes.
const LONGEST_LINE: usize = 4096;

/// Reads a line of standard input without its ending; `None` at the end of input.
///
/// It takes no more than the line, so the shell and a game can share the input.
pub fn read_line() -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if io::stdin().lock().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() > LONGEST_LINE {
        return Err(io::Error::other(format!(
            "a line of input is longer than {LONGEST_LINE} bytes"
        )));
    }
    let line = String::from_utf8_lossy(&line);
    Ok(Some(line.trim_start_matches('\u{FEFF}').trim_end_matches(['\r', '\n']).to_owned()))
}

/// Text from outside, as it is safe to print.
pub(crate) fn harmless(text: &str) -> String {
    text.replace('\t', " ").replace(char::is_control, "?")
}

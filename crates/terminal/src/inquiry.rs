//! Asking the terminal what it can show, and how far it has got with what it was sent.
//!
//! Nothing here waits for an answer but [`settle`]. Answers come among the keys, whenever they do,
//! and the reader of those passes them to [`hear`]. Like the modes, they belong to the process.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use ratatui_core::layout::Size;

/// Would you take a kitty image of one pixel? tmux takes this for a title, so its own is put aside meanwhile.
const ASK_KITTY: &str = "\x1b[22;0t\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[23;0t";
const KITTY_AGREES: &str = "\x1b_Gi=31;OK";
const ASK_NAME: &str = "\x1b[>0q";
const TMUX: &str = "\x1bP>|tmux";
const XTERM: &str = "\x1bP>|XTerm";
/// How many pixels has a cell, and how many has the window?
const ASK_SIZES: &str = "\x1b[16t\x1b[14t";
const ASK_STATUS: &str = "\x1b[5n";
/// What can you do? Terminals answer in order and nearly all answer this, so it goes last.
const ASK_ATTRIBUTES: &str = "\x1b[c";
const SIXEL_ATTRIBUTE: u16 = 4;
const CELL_REPORT: u16 = 6;
const WINDOW_REPORT: u16 = 4;

/// An inquiry that is older than this is taken to have no answer coming.
const INQUIRY_PATIENCE: Duration = Duration::from_secs(1);
/// The same for a receipt, which has a large frame ahead of it.
const RECEIPT_PATIENCE: Duration = Duration::from_secs(2);

/// What the terminal has said so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Findings {
    pub(crate) has_kitty: bool,
    pub(crate) has_sixel: bool,
    pub(crate) is_tmux: bool,
    pub(crate) is_xterm: bool,
    pub(crate) cell_pixels: Option<Size>,
    pub(crate) window_pixels: Option<Size>,
    gives_receipts: bool,
}

#[derive(Default)]
struct Exchange {
    findings: Option<Findings>,
    /// When each inquiry that is still open was sent.
    inquiries: VecDeque<Instant>,
    /// When each receipt that has not come was asked for.
    receipts: VecDeque<Instant>,
}

static EXCHANGE: Mutex<Exchange> =
    Mutex::new(Exchange { findings: None, inquiries: VecDeque::new(), receipts: VecDeque::new() });
static HEARD: Condvar = Condvar::new();

fn exchange() -> MutexGuard<'static, Exchange> {
    EXCHANGE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Exchange {
    /// How much longer an answer may be expected.
    fn patience_left(&self) -> Duration {
        let left = |questions: &VecDeque<Instant>, patience: Duration| {
            questions
                .back()
                .map_or(Duration::ZERO, |asked| patience.saturating_sub(asked.elapsed()))
        };
        left(&self.inquiries, INQUIRY_PATIENCE).max(left(&self.receipts, RECEIPT_PATIENCE))
    }

    /// Returns whether the reply ends an inquiry.
    fn hear(&mut self, reply: &str) -> bool {
        let findings = self.findings.get_or_insert_default();
        findings.has_kitty |= reply.starts_with(KITTY_AGREES);
        findings.is_tmux |= reply.starts_with(TMUX);
        findings.is_xterm |= reply.starts_with(XTERM);
        let Some(report) = reply.strip_prefix("\x1b[") else { return false };
        let fields = report.trim_matches(|mark: char| !mark.is_ascii_digit()).split(';');
        let numbers: Vec<_> = fields.filter_map(|field| field.parse::<u16>().ok()).collect();
        match (report.chars().last(), &numbers[..]) {
            (Some('t'), &[CELL_REPORT, height, width]) => {
                findings.cell_pixels = Some(Size::new(width, height));
            }
            (Some('t'), &[WINDOW_REPORT, height, width]) => {
                findings.window_pixels = Some(Size::new(width, height));
            }
            (Some('n'), _) => {
                findings.gives_receipts = true;
                self.receipts.pop_front();
            }
            (Some('c'), [_model, attributes @ ..]) => {
                findings.has_sixel = attributes.contains(&SIXEL_ATTRIBUTE);
                self.inquiries.pop_front();
                return true;
            }
            _ => {}
        }
        false
    }
}

/// Asks what the terminal can show, and at what size. One that does not understand may print some of it.
pub(crate) fn ask(out: &mut impl Write) -> io::Result<()> {
    exchange().inquiries.push_back(Instant::now());
    let questions = [ASK_KITTY, ASK_NAME, ASK_SIZES, ASK_STATUS, ASK_ATTRIBUTES];
    out.write_all(questions.concat().as_bytes())?;
    out.flush()
}

/// Asks the terminal to say when it has come this far, if it is known to answer.
pub(crate) fn ask_for_receipt(out: &mut impl Write) -> io::Result<()> {
    if !findings().gives_receipts {
        return Ok(());
    }
    exchange().receipts.push_back(Instant::now());
    out.write_all(ASK_STATUS.as_bytes())?;
    out.flush()
}

/// Takes a reply, and says whether it was the last to an inquiry.
#[cfg_attr(not(unix), expect(dead_code, reason = "Windows turns replies into keys"))]
pub(crate) fn hear(reply: &str) -> bool {
    let is_last = exchange().hear(reply);
    HEARD.notify_all();
    is_last
}

pub(crate) fn findings() -> Findings {
    exchange().findings.unwrap_or_default()
}

/// How long the latest inquiry has been open, if it is.
pub(crate) fn open_for() -> Option<Duration> {
    exchange().inquiries.back().map(Instant::elapsed)
}

/// How many receipts are still expected.
pub(crate) fn receipts_due() -> usize {
    let mut exchange = exchange();
    exchange.receipts.retain(|asked| asked.elapsed() < RECEIPT_PATIENCE);
    exchange.receipts.len()
}

#[cfg(unix)]
pub(crate) fn expects_reply() -> bool {
    !exchange().patience_left().is_zero()
}

/// Waits for the answers that are on their way, which the terminal's next program would take for keys.
pub(crate) fn settle() {
    let exchange = exchange();
    let patience = exchange.patience_left();
    _ = HEARD.wait_timeout_while(exchange, patience, |now| !now.patience_left().is_zero());
}

#[cfg(test)]
mod tests {
    use super::*;

    fn findings_from(replies: &[&str]) -> Findings {
        let mut exchange = Exchange::default();
        for reply in replies {
            exchange.hear(reply);
        }
        exchange.findings.unwrap()
    }

    #[test]
    fn sixel_is_an_attribute_and_not_a_model_or_part_of_a_number() {
        assert!(findings_from(&["\x1b[?63;1;2;4;6;9;15;22c"]).has_sixel);
        assert!(findings_from(&["\x1b[?62;4;c"]).has_sixel);
        assert!(!findings_from(&["\x1b[?4;6c"]).has_sixel);
        assert!(!findings_from(&["\x1b[?64;14;42c"]).has_sixel);
    }

    #[test]
    fn only_ok_means_that_kittys_protocol_works() {
        assert!(findings_from(&["\x1b_Gi=31;OK\x1b\\"]).has_kitty);
        assert!(!findings_from(&["\x1b_Gi=31;ENOTSUPPORTED:no\x1b\\"]).has_kitty);
    }

    #[test]
    fn sizes_are_reported_height_first() {
        let findings = findings_from(&["\x1b[6;20;9t", "\x1b[4;480;720t", "\x1b[6;999999;9t"]);
        assert_eq!(findings.cell_pixels, Some(Size::new(9, 20)));
        assert_eq!(findings.window_pixels, Some(Size::new(720, 480)));
    }
}

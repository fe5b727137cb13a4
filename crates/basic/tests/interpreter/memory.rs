//! The memory map and the keyboard's hardware, where the size of a program or the time matters.

use std::time::Duration;

use basic::{Drive, Interface, Interpreter, Key, ManualClock, MemoryDrive, Need};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{PLENTY, converse, on_screen, output_of, piped, rows};

#[test]
fn a_program_too_large_for_a_segment_still_has_addresses_and_room() {
    let remarks: String =
        (100..1100).map(|line| format!("{line} REM {}\n", "x".repeat(200))).collect();
    let program = "10 DIM A%(25000): A%(25000)=9: PRINT PEEK(VARPTR(A%(25000)));FRE(0)>10000\n";
    assert_eq!(output_of(&(program.to_owned() + &remarks)), " 9 -1 \n");
}

#[test]
fn addresses_do_not_depend_on_the_budget() {
    let program = "10 DIM A(5): FOR I=1 TO 500: IF I=400 THEN LATE=1\n\
                   20 S=S+VARPTR(A(0)): NEXT: PRINT S";
    let printed = |budget| {
        let mut basic = piped(MemoryDrive::new());
        basic.start_program(program.as_bytes());
        converse(&mut basic, "", budget, 100_000)
    };
    assert_eq!(printed(3), printed(PLENTY));
}

#[test]
fn the_joystick_returns_to_the_centre_a_moment_after_an_arrow() {
    let clock = ManualClock::default();
    let mut basic = Interpreter::new(Interface::Screen, MemoryDrive::new(), clock.clone());
    basic
        .start_program(b"10 LOCATE 1,1: PRINT USING \"#### \";STICK(0);STICK(1);STRIG(1): GOTO 10");
    let after = |basic: &mut Interpreter, milliseconds| {
        clock.advance(Duration::from_millis(milliseconds));
        basic.run(2_000);
        rows(basic).remove(0)
    };
    assert_eq!(after(&mut basic, 0), "  60   60    0");
    for key in [Key::Right, Key::Up, Key::Char(' ')] {
        basic.press(key);
    }
    assert_eq!(after(&mut basic, 100), " 117    3   -1");
    assert_eq!(after(&mut basic, 200), "  60   60    0");
}

#[test]
fn keys_that_only_worked_the_joystick_are_not_typed_afterwards() {
    let mut basic = on_screen();
    basic.start_program(b"10 IF STICK(0)=60 THEN 10\n20 LINE INPUT A$: PRINT LEN(A$)");
    basic.run(1_000);
    for key in [Key::Char(' '), Key::Right, Key::Char('x'), Key::Enter] {
        basic.press(key);
    }
    assert!(matches!(basic.run(PLENTY), Need::Ended(_)));
    assert_eq!(rows(&basic)[..2], ["x", " 1"]);
}

/// Variables of every kind, with strings in the program, in string space and in a record.
const FURNISHED: &str = "10 ON ERROR GOTO 90: DEF FNF(X)=X: I%=1: S=2: D#=3: A$=\"a\": B$=A$+\"b\"\n\
    20 DIM N(3,3),T$(9): T$(1)=B$: OPEN \"R\",1,\"R\": FIELD 1,9 AS F$\n";
const AFTERWARDS: &str = "40 FOR K=0 TO 9: T$(K)=T$(K)+MID$(B$,2): LSET F$=T$(K): NEXT: X=FRE(\"\")\n\
    50 X$=STR$(S*D#+N(1,1)): BSAVE \"ALL\",4700,900: ERASE T$: PRINT \"done\": END\n90 RESUME NEXT";

fn finishes(statements: &str, file: &[u8]) -> bool {
    let mut drive = MemoryDrive::new();
    drive.replace("./F.BIN".as_ref(), file).unwrap();
    let mut basic = piped(drive);
    basic.start_program(format!("{FURNISHED}30 {statements}\n{AFTERWARDS}").as_bytes());
    converse(&mut basic, "", PLENTY, 10).ends_with("done\n")
}

/// Mostly among the records, the variables and the strings.
fn offset() -> impl Strategy<Value = u16> {
    prop_oneof![3900..4100_u16, 5050..5350_u16, 65_000..65_030_u16, any::<u16>()]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_file_can_be_given_to_bload(
        mark in prop_oneof![4 => Just(0xFD), 1 => any::<u8>()],
        segment in prop_oneof![Just(0x13AD), Just(0), Just(0x40), Just(0xB800), any::<u16>()],
        offset in offset(),
        length in any::<u16>(),
        bytes in vec(any::<u8>(), 0..400),
        cut in 0..800_usize,
    ) {
        let words = [segment, offset, length].map(u16::to_le_bytes);
        let mut file = [&[mark], words.as_flattened(), &bytes].concat();
        file.truncate(cut);
        prop_assert!(finishes("BLOAD \"F.BIN\"", &file));
    }

    #[test]
    fn any_bytes_can_be_poked(pokes in vec((offset(), any::<u8>()), 1..8)) {
        let poke = |&(offset, byte): &(u16, u8)| format!("POKE {offset},{byte}: Y=FRE(A$)");
        prop_assert!(finishes(&pokes.iter().map(poke).collect::<Vec<_>>().join(":"), b""));
    }
}

#[test]
fn a_file_larger_than_a_segment_loads_no_more_than_one() {
    let file = [&[0xFD, 0xAD, 0x13, 0, 0, 0, 0], &vec![0xFF; 20 << 20][..]].concat();
    assert!(finishes("BLOAD \"F.BIN\"", &file));
}

/// Each constant and each partial result has a slot, so this needs more than 16 bits to number them.
#[test]
fn a_program_with_very_many_numbers_keeps_them_apart() {
    let sums = ":N=N+3-1".repeat(20);
    let lines: String = (1..=1000).map(|number| format!("{number} M=M+1{sums}\n")).collect();
    let mut basic = piped(MemoryDrive::new());
    basic.start_program(format!("{lines}2000 IF M<2000 THEN 1 ELSE PRINT M;N").as_bytes());
    assert_eq!(converse(&mut basic, "", PLENTY, 1000), " 2000  80000 \n");
}

//! BASIC as another program's scripting language.

use std::error::Error;
use std::thread;

use basic::{Fault, Halt, Sandbox, Value};

fn fault_of(outcome: Result<(), Halt>) -> (u8, Option<u16>) {
    let Err(Halt::Fault(fault)) = outcome else { panic!("{outcome:?} is not a fault") };
    (fault.code(), fault.line())
}

#[test]
fn variables_of_every_type_pass_both_ways() {
    let mut basic = Sandbox::new();
    basic.execute("DEFINT I: DIM GRID$(2, 3)").unwrap();
    basic.set("i", 2.6).unwrap();
    basic.set("Third#", 1.0 / 3.0).unwrap();
    basic.set("grid$(2, 3)", "café").unwrap();
    basic.set("ROW(10)", 7).unwrap();
    basic
        .execute(
            "PRINT I%; CSNG(THIRD#); GRID$(2, 3); ROW(10): S = 1 / 4: T$ = GRID$(2, 3) + \"!\"",
        )
        .unwrap();
    assert_eq!(basic.take_printed(), " 3  .3333334 café 7 \n");
    assert_eq!(basic.get("S!"), Ok(Value::Number(0.25)));
    assert_eq!(basic.get("third#"), Ok(Value::Number(1.0 / 3.0)));
    assert_eq!(basic.get("T$"), Ok("café!".into()));
    assert_eq!(basic.get("NEVER$"), Ok("".into()));
}

#[test]
fn a_double_is_read_as_the_nearest_f64() {
    let mut basic = Sandbox::new();
    // Each has one correctly rounded division in it, and no tie between two f64s.
    for (quotient, nearest) in
        [("1# / 10", 0.1), ("-1# / 5", -0.2), ("2# / 3", 2.0 / 3.0), ("0", 0.0)]
    {
        basic.execute(&format!("D# = {quotient}")).unwrap();
        assert_eq!(basic.get("D#"), Ok(Value::Number(nearest)), "{quotient}");
    }
}

#[test]
fn a_value_that_does_not_fit_is_refused_and_changes_nothing() {
    let mut basic = Sandbox::new();
    basic.execute("DIM A(3): N% = 5").unwrap();
    for (name, value, message) in [
        ("N%", Value::Number(40_000.0), "Overflow"),
        ("X", Value::Number(1e39), "Overflow"),
        ("X#", Value::Number(f64::NAN), "Overflow"),
        ("N%", "five".into(), "Type mismatch"),
        ("S$", 5.into(), "Type mismatch"),
        ("S$", "x".repeat(256).into(), "String too long"),
        ("S$", "語".into(), "Illegal function call"),
        ("A(4)", 1.into(), "Subscript out of range"),
        ("A(1, 1)", 1.into(), "Subscript out of range"),
        ("A(N%)", 1.into(), "Syntax error"),
        ("PRINT", 1.into(), "Syntax error"),
        ("X: KILL \"*\"", 1.into(), "Syntax error"),
        ("", 1.into(), "Syntax error"),
    ] {
        assert_eq!(basic.set(name, value).map_err(Fault::message), Err(message), "{name}");
    }
    assert_eq!(basic.get("N%"), Ok(5.into()));
}

#[test]
fn reading_an_array_does_not_dimension_it() {
    let mut basic = Sandbox::new();
    assert_eq!(basic.get("A(1)").map_err(Fault::code), Err(9));
    assert_eq!(basic.execute("DIM A(50)"), Ok(()));
}

#[test]
fn an_error_has_its_code_and_its_line() {
    let mut basic = Sandbox::new();
    basic.load("10 ON ERROR GOTO 40\n20 ERROR 5\n30 END\n40 RESUME NEXT\n50 RETURN").unwrap();
    assert_eq!(basic.execute("RUN"), Ok(()));
    let halt = basic.execute("RUN 50").unwrap_err();
    assert_eq!(halt.source().unwrap().to_string(), "RETURN without GOSUB in 50");
    assert_eq!(fault_of(Err(halt)), (3, Some(50)));
    assert_eq!(fault_of(basic.execute("PRINT 1 +* 2")), (2, None));
    assert_eq!(fault_of(basic.execute("PRINT 1\nPRINT 2")), (2, None));
    assert_eq!(basic.execute("PRINT 1"), Ok(()));
    assert_eq!(basic.interpreter().fault(), None);
}

#[test]
fn every_endless_loop_is_stopped_by_the_budget() {
    for body in ["N = N + 1", "BEEP", "PRINT N", "SOUND 440, 10", "N = TIMER", "PLAY \"CDE\""] {
        let mut basic = Sandbox::new().with_budget(2000);
        assert_eq!(basic.execute(&format!("WHILE 1: {body}: WEND")), Err(Halt::OutOfBudget));
    }
}

#[test]
fn slow_statements_cost_more_even_with_a_trap_set() {
    for body in ["PRINT N", "DIM A(9999): ERASE A"] {
        let mut basic = Sandbox::new().with_budget(20_000);
        basic
            .load(format!(
                "10 ON KEY(1) GOSUB 30: KEY(1) ON\n20 N = N + 1: {body}: GOTO 20\n30 RETURN"
            ))
            .unwrap();
        assert_eq!(basic.execute("RUN"), Err(Halt::OutOfBudget));
        let turns = basic.get("N").unwrap().as_number().unwrap();
        assert!((1.0..1000.0).contains(&turns), "{body} ran {turns} times");
    }
}

#[test]
fn input_that_one_line_leaves_is_not_read_by_the_next() {
    let mut basic = Sandbox::new();
    assert_eq!(basic.execute("A$ = INPUT$(1)"), Err(Halt::NeedsInput));
    basic.answer("yes").unwrap();
    assert_eq!(basic.execute("INPUT B$"), Err(Halt::NeedsInput));
}

#[test]
fn a_run_goes_on_in_another_thread_and_sees_what_was_set_meanwhile() {
    let mut basic = Sandbox::new().with_budget(1000);
    basic.execute("10 WHILE DONE = 0: N = N + 1: WEND: PRINT \"done\"").unwrap();
    assert_eq!(basic.execute("RUN"), Err(Halt::OutOfBudget));
    assert!(basic.get("N").unwrap().as_number().unwrap() > 0.0);
    basic.set("DONE", 1).unwrap();
    let elsewhere = thread::spawn(move || basic.resume().map(|()| basic.take_printed()));
    assert_eq!(elsewhere.join().unwrap().unwrap(), "done\n");
}

#[test]
fn a_file_stays_open_from_one_line_to_the_next() {
    let mut basic = Sandbox::new();
    for line in
        ["OPEN \"O\", 1, \"F\"", "PRINT #1, 42", "CLOSE", "OPEN \"I\", 1, \"F\"", "INPUT #1, N"]
    {
        basic.execute(line).unwrap();
    }
    assert_eq!(basic.get("N"), Ok(42.into()));
}

#[test]
fn a_program_in_rom_is_found_however_its_name_is_given() {
    for added in ["X", "x.bas", "X.BAS", "ROM:X.BAS"] {
        for asked in ["X", "x.bas", "ROM:X"] {
            let mut basic = Sandbox::new();
            basic.interpreter_mut().add_rom(added, "10 N = 7");
            basic.execute(&format!("RUN \"{asked}\"")).unwrap();
            assert_eq!(basic.get("N"), Ok(7.into()), "{added} as {asked}");
        }
    }
}

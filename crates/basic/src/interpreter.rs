//! BASIC as a state machine, which is given input and says what it needs.

use std::fmt;
use std::io::Write;
use std::mem::{replace, take};
use std::time::Duration;

use crate::codepage::CodePage;
use crate::devices::drive::Drive;
use crate::devices::{Clock, Devices, EnvironmentError, HeldKeys, Interface, Key, Output, Screen};
use crate::error::Error;
use crate::fault::Fault;
use crate::host_variables::{self, Value};
use crate::pace::Speed;
use crate::prompt::{self, Prompt};
use crate::runner::{Ending, Progress, Runner};
use crate::syntax::{Command, DIRECT};
use crate::unsaved::Unsaved;
use crate::vm::{Game, GameOutcome, Machine, Stop, Wait};

/// What a line at the prompt costs, in steps.
const LINE_COST: u32 = 200;
/// How long INKEY$ waits for a key on a screen, for a host that keeps no time.
const MOMENT: Duration = Duration::from_millis(2);
/// A host without a screen may not notice Ctrl-C while it sleeps, so it is asked for no more than this.
const LONGEST_BLIND_SLEEP: Duration = Duration::from_millis(50);
const CONTROL_Z: Key = Key::Char('\x1A');

/// Why [`Interpreter::run`] returned.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Need {
    /// The budget is spent, or BEEP has rung. Show what there is, pass on any keys, and run again.
    Budget,
    /// Nothing happens until [`press`](Interpreter::press). Only a host with a screen is asked this.
    Key,
    /// Nothing happens until [`give_line`](Interpreter::give_line) or
    /// [`end_input`](Interpreter::end_input). A host with a screen is never asked this.
    Line,
    /// There is nothing to do for this long, or until a key comes. Running again sooner does no harm.
    Time(Duration),
    /// `CALL "NAME"` asks for a game. Answer with [`finish_game`](Interpreter::finish_game).
    Game(String),
    /// The program or the prompt has ended, and its files are closed; or a host's line has ended.
    Ended(Ending),
}

enum State {
    Prompting,
    Running(Origin),
    Ended(Ending),
}

/// What a run was started by.
enum Origin {
    Program,
    Prompt(Command),
    HostsLine,
}

/// GW-BASIC with its prompt and its editor. It owns no loop, and never waits.
///
/// A host starts a program or the prompt, and then calls [`run`](Self::run), takes the
/// [output](Self::take_output) and meets the [`Need`], over and over. Only the [`Drive`] and the
/// [`Clock`] that it is given touch the world.
///
/// ```
/// use basic::{Ending, Interface, Interpreter, ManualClock, MemoryDrive, Need, Output};
///
/// let mut basic = Interpreter::new(Interface::Pipe, MemoryDrive::new(), ManualClock::default());
/// basic.start_program(b"10 INPUT \"Side\";S\n20 PRINT S*S");
/// assert_eq!(basic.run(10_000), Need::Line);
/// basic.give_line("12");
/// assert_eq!(basic.run(10_000), Need::Ended(Ending::Finished));
/// assert_eq!(basic.take_output(), [Output::Text("Side? 12\n 144 \n".into())]);
/// ```
pub struct Interpreter {
    machine: Machine,
    runner: Runner,
    prompt: Prompt,
    state: State,
    is_interrupted: bool,
}

impl Interpreter {
    /// A BASIC with no program in it. Until something is started, it has [ended](Need::Ended).
    pub fn new(
        interface: Interface,
        drive: impl Drive + 'static,
        clock: impl Clock + 'static,
    ) -> Self {
        Self {
            machine: Machine::new(Devices::new(interface, Box::new(drive), Box::new(clock))),
            runner: Runner::new(),
            prompt: Prompt::default(),
            state: State::Ended(Ending::Finished),
            is_interrupted: false,
        }
    }

    /// Puts a program on `ROM:`, where it is found if the disk has no file of that name. The name may
    /// be in any letter case, with `.BAS` or without.
    pub fn add_rom(&mut self, name: &str, listing: &str) {
        self.machine.devices.rom.add(name, listing);
    }

    /// Gives programs a pace, from now on. Until this is called they run flat out, sounds take no
    /// time, and there is no [`Output::Tone`].
    ///
    /// The host must then let its clock move on at each [`Need::Time`]. On an [`Interface::Pipe`]
    /// sounds are still not waited for, nor at [`Speed::Max`] is the clock: BASIC's own time is moved on.
    pub fn keep_time(&mut self, speed: Speed) {
        self.machine.devices.pacer.set_speed(speed);
    }

    /// The speed that was last given to [`keep_time`](Self::keep_time).
    pub fn speed(&self) -> Option<Speed> {
        self.machine.devices.pacer.speed()
    }

    /// The clock's [`elapsed`](Clock::elapsed) time, and all the time that has been skipped.
    pub fn elapsed(&self) -> Duration {
        self.machine.devices.calendar.elapsed()
    }

    /// Sends what is printed on paper to `file`, as UTF-8, and not to `PRINTER.TXT` on the drive.
    /// `name` is what hints call it.
    pub fn redirect_printer(&mut self, name: &str, file: impl Write + Send + 'static) {
        self.machine.devices.printer.redirect(name, Box::new(file));
    }

    /// Chooses the alphabet of the screen, the keys, the files and the printer. Do it before anything
    /// is started, since it clears the screen, and text that is in memory keeps its bytes.
    pub fn set_code_page(&mut self, code_page: CodePage) {
        self.machine.devices.set_code_page(code_page);
    }

    /// Sets a variable for ENVIRON$, or with an empty value, removes it.
    ///
    /// # Errors
    ///
    /// If BASIC cannot hold it as it is. Nothing is then changed.
    pub fn set_environment_variable(
        &mut self,
        name: &str,
        value: &str,
    ) -> Result<(), EnvironmentError> {
        let devices = &mut self.machine.devices;
        devices.environment.set_for_host(name, value, devices.code_page())
    }

    /// Prints `greeting`, and begins to take commands, until SYSTEM or the end of input.
    ///
    /// Whatever was going on is ended first. The program in memory is kept.
    pub fn start_prompt(&mut self, greeting: &str) {
        self.quit();
        prompt::greet(greeting, &mut self.machine);
        self.state = State::Prompting;
    }

    /// Loads the contents of a file, in any of the three forms, and begins to run it.
    ///
    /// Whatever was going on is ended first. A file that cannot be loaded is reported as BASIC
    /// reports it, and ends with [`Ending::Error`].
    pub fn start_program(&mut self, file: &[u8]) {
        if self.load_program(file).is_ok() {
            self.runner.start_program(&mut self.machine);
            self.state = State::Running(Origin::Program);
        }
    }

    /// Loads the contents of a file, and clears the variables. Whatever was going on is ended first.
    ///
    /// # Errors
    ///
    /// If it is not a program. That is printed too, and the program in memory is kept.
    pub fn load_program(&mut self, file: &[u8]) -> Result<(), Fault> {
        self.quit();
        self.machine.fault = None;
        match self.machine.read_source(file, false) {
            Ok(source) => self.machine.program = source.into(),
            Err(error) => {
                self.fail(error);
                return Err(Fault::direct(error));
            }
        }
        self.machine.clear();
        Ok(())
    }

    /// Begins to run one line as if it were typed, but with no echo and no `Ok`. A numbered line is stored.
    ///
    /// Whatever was going on is given up. Variables and open files are kept, for this line and after it.
    pub fn start_line(&mut self, line: &str) {
        if let State::Running(_) = self.state {
            self.runner.abandon_statement(&mut self.machine);
        }
        self.is_interrupted = false;
        self.machine.pending = Default::default();
        self.machine.fault = None;
        match self.prompt.take_from_host(line, &mut self.machine) {
            Ok(tokens) => {
                self.runner.start_line(&mut self.machine, tokens);
                self.state = State::Running(Origin::HostsLine);
            }
            Err(error) => self.fail(error),
        }
    }

    /// The latest error that was not trapped, since a program or a host's line was last started.
    pub fn fault(&self) -> Option<Fault> {
        self.machine.fault
    }

    /// The value of a variable or an element, such as `N`, `NAME$` or `GRID%(2, 3)`, at any time.
    /// A variable that has never been set is zero or empty.
    ///
    /// # Errors
    ///
    /// If that is not a name with whole numbers for subscripts, or there is no such element.
    pub fn variable(&self, name: &str) -> Result<Value, Fault> {
        host_variables::read(&self.machine, name).map_err(Fault::direct)
    }

    /// Sets a variable or an element, as LET would. RUN clears it, and so does loading a program.
    ///
    /// A name without `%`, `!`, `#` or `$` has the type that it has now, so write the sign if a DEFINT is still
    /// to run. Setting an element of a new array dimensions it, so let the program's own DIM run first.
    /// Text is put into the code page as a listing's is.
    ///
    /// # Errors
    ///
    /// If that is not a name, there is no such element, or it cannot hold the value.
    pub fn set_variable(&mut self, name: &str, value: impl Into<Value>) -> Result<(), Fault> {
        host_variables::write(&mut self.machine, name, value.into()).map_err(Fault::direct)
    }

    /// Works for about `budget` steps at most, and says what it needs. Files are flushed before it returns.
    ///
    /// A step is a jump, a turn of a loop or a call of an FN. Printing, files, compiling and lines at
    /// the prompt count as more, so that 10,000 steps take something like a millisecond. A program's
    /// results do not depend on the budget.
    pub fn run(&mut self, mut budget: u32) -> Need {
        self.spend(&mut budget)
    }

    /// The same, and it leaves in `budget` the steps that it did not take.
    pub(crate) fn spend(&mut self, budget: &mut u32) -> Need {
        if take(&mut self.is_interrupted) {
            self.act_on_interrupt();
        }
        let need = loop {
            if let Some(need) = self.advance(budget) {
                break need;
            }
        };
        self.machine.devices.video.screen.awaits_key = need == Need::Key;
        self.machine.devices.files.flush();
        self.pass_on_tones();
        need
    }

    /// Takes a key, at any time. [`Key::Break`] is the same as [`interrupt`](Self::interrupt).
    pub fn press(&mut self, key: Key) {
        if matches!(self.state, State::Ended(_)) {
            self.stop_sound();
        }
        let devices = &mut self.machine.devices;
        devices.pacer.cut_nap_short(devices.calendar.elapsed());
        let may_be_trapped =
            matches!(self.state, State::Running(_)) && !devices.video.screen.awaits_key;
        let traps = &mut self.machine.control.traps;
        if may_be_trapped {
            devices.keyboard.held.press(key, devices.calendar.elapsed());
            if key == HeldKeys::TRIGGER {
                traps.pull_triggers();
            }
        }
        match key {
            Key::Break => self.interrupt(),
            CONTROL_Z if !devices.keyboard.is_read_by_key => devices.outbox.push(Output::Suspend),
            _ if may_be_trapped && traps.catch(key, &devices.keyboard.user_keys) => {}
            _ => devices.keyboard.press(key),
        }
    }

    /// False while a million keys wait to be read. No key is dropped, so a host should hold the rest back.
    pub fn has_room_for_keys(&self) -> bool {
        !self.machine.devices.keyboard.is_full()
    }

    /// Takes a line of input without its end, at any time.
    pub fn give_line(&mut self, line: &str) {
        self.machine.devices.keyboard.type_line(line);
    }

    /// Drops the input that was given and not read.
    pub(crate) fn discard_type_ahead(&mut self) {
        self.machine.devices.keyboard.discard_type_ahead();
    }

    /// Answers one [`Need::Line`]: there is no more. INPUT and the prompt then end with [`Ending::Quit`].
    pub fn end_input(&mut self) {
        self.machine.devices.keyboard.end_input();
    }

    /// Answers a [`Need::Game`]. At any other time it does nothing.
    pub fn finish_game(&mut self, outcome: GameOutcome) {
        if let Some(game) = &mut self.machine.pending.game {
            *game = Game::Finished(outcome);
        }
    }

    /// Ctrl-C. It drops the keys that wait to be read, stops the sound, and breaks at the next [`run`](Self::run).
    pub fn interrupt(&mut self) {
        self.discard_type_ahead();
        self.stop_sound();
        self.is_interrupted = true;
    }

    /// Ends at once, as when the terminal is lost, and closes the files.
    pub fn quit(&mut self) {
        self.is_interrupted = false;
        match self.state {
            State::Prompting => self.end(Ending::Quit),
            State::Running(_) => {
                self.runner.abandon_statement(&mut self.machine);
                self.finish_run(Ending::Quit);
            }
            // A host's line may have left files open.
            State::Ended(ending) => self.end(ending),
        }
        self.cut_last_tune();
        self.pass_on_tones();
    }

    /// What has come out since this was last called, in order. It piles up until it is taken.
    pub fn take_output(&mut self) -> Vec<Output> {
        self.machine.devices.outbox.take()
    }

    /// The screen, which is kept whatever the [`Interface`].
    pub fn screen(&self) -> &Screen {
        &self.machine.devices.video.screen
    }

    /// Whether it is taking commands, as against running a program, numbering lines or having ended.
    pub fn is_at_prompt(&self) -> bool {
        matches!(self.state, State::Prompting) && self.machine.editing.auto.is_none()
    }

    /// The program in memory, as LIST prints it.
    pub fn listing(&self) -> String {
        let code_page = self.machine.devices.code_page();
        let mut listing = String::new();
        for line in self.machine.program.list(0..=u16::MAX) {
            listing.extend(line.into_iter().map(|byte| code_page.character(byte)));
            listing.push('\n');
        }
        listing
    }

    /// Starts to keep track of what is typed and not saved, and adds the command RECOVER, which
    /// loads the next of the `earlier` files each time. A program that it loads counts as unsaved.
    pub fn track_unsaved(&mut self, earlier: Vec<Vec<u8>>) {
        self.prompt.unsaved = Some(Unsaved::new(earlier));
    }

    /// The programs that were changed at the prompt since [`track_unsaved`](Self::track_unsaved), and
    /// neither saved nor discarded by NEW or LOAD, oldest first. Each is a file that LOAD reads.
    ///
    /// A command that is running has no effect on them until it ends, or until [`quit`](Self::quit).
    pub fn unsaved_programs(&self) -> Vec<Vec<u8>> {
        self.prompt
            .unsaved
            .as_ref()
            .map_or_else(Vec::new, |unsaved| unsaved.files(&self.machine.program))
    }

    /// The places, among the earlier files, of those that RECOVER has loaded.
    pub fn recovered(&self) -> &[usize] {
        self.prompt.unsaved.as_ref().map_or(&[], Unsaved::recovered)
    }

    /// Goes on until the state changes, or there is a need.
    fn advance(&mut self, budget: &mut u32) -> Option<Need> {
        match self.state {
            State::Ended(ending) => return Some(self.need_at_end(ending)),
            _ if *budget == 0 => return Some(Need::Budget),
            State::Prompting => {
                *budget = budget.saturating_sub(LINE_COST);
                match self.prompt.take_line(&mut self.machine) {
                    Ok(None) => {}
                    Ok(Some(command)) => {
                        self.runner.start_line(&mut self.machine, command.tokens.clone());
                        self.state = State::Running(Origin::Prompt(command));
                    }
                    Err(Stop::Wait(wait)) => return Some(self.need_for(wait)),
                    Err(_) => {
                        self.cut_last_tune();
                        self.end(Ending::Quit);
                    }
                }
            }
            State::Running(_) => match self.runner.run(&mut self.machine, budget) {
                Progress::Paused => return Some(Need::Budget),
                Progress::Waiting(wait) => return Some(self.need_for(wait)),
                Progress::Ended(ending) => self.finish_run(ending),
            },
        }
        None
    }

    /// A tune that a program leaves playing is heard to its end, or until a key is pressed.
    fn need_at_end(&self, ending: Ending) -> Need {
        let devices = &self.machine.devices;
        if devices.is_in_real_time() && self.elapsed() < devices.sound.end() {
            return self.need_time_until(devices.sound.end());
        }
        Need::Ended(ending)
    }

    fn need_time_until(&self, moment: Duration) -> Need {
        let time = moment.saturating_sub(self.elapsed());
        Need::Time(if self.machine.devices.has_screen() {
            time
        } else {
            time.min(LONGEST_BLIND_SLEEP)
        })
    }

    fn stop_sound(&mut self) {
        let now = self.elapsed();
        self.machine.devices.sound.stop(now);
    }

    /// The user has asked to leave. Where nothing waits, a recording keeps the rest of the tune.
    fn cut_last_tune(&mut self) {
        if self.machine.devices.is_in_real_time() {
            self.stop_sound();
        }
    }

    fn pass_on_tones(&mut self) {
        let devices = &mut self.machine.devices;
        for tone in devices.sound.take_tones() {
            if devices.pacer.speed().is_some() {
                devices.outbox.push(Output::Tone(tone));
            }
        }
    }

    fn need_for(&mut self, wait: Wait) -> Need {
        if wait == Wait::Input && self.machine.devices.is_in_real_time() {
            self.machine.devices.pacer.start_afresh();
        }
        match (wait, &self.machine.pending.game) {
            (Wait::Input, _) if self.machine.devices.has_screen() => Need::Key,
            (Wait::Input, _) => Need::Line,
            (Wait::Moment, _) => Need::Time(MOMENT),
            (Wait::Until(moment), _) => self.need_time_until(moment),
            (Wait::Game, Some(Game::Wanted(name))) => Need::Game(name.clone()),
            (Wait::Game, _) => Need::Budget,
        }
    }

    fn act_on_interrupt(&mut self) {
        match self.state {
            State::Prompting => prompt::interrupt(&mut self.machine),
            State::Running(_) => {
                let ending = self.runner.interrupt(&mut self.machine);
                self.finish_run(ending);
            }
            State::Ended(_) => {}
        }
    }

    /// Goes back to the prompt if the run came from there, unless it quit.
    fn finish_run(&mut self, ending: Ending) {
        let now = self.elapsed();
        self.machine.devices.sound.release(now);
        match replace(&mut self.state, State::Prompting) {
            State::Running(Origin::Prompt(command)) => {
                self.prompt.finish_command(&command, ending, &mut self.machine);
                if ending == Ending::Quit {
                    self.cut_last_tune();
                    self.end(ending);
                }
            }
            State::Running(Origin::HostsLine) if ending != Ending::Quit => {
                self.state = State::Ended(ending)
            }
            _ => self.end(ending),
        }
    }

    /// Ends with an error that came before anything could run.
    fn fail(&mut self, error: Error) {
        self.machine.report_error(error, DIRECT);
        self.state = State::Ended(Ending::Error);
    }

    fn end(&mut self, mut ending: Ending) {
        self.machine.pending = Default::default();
        self.machine.devices.video.screen.awaits_key = false;
        if let Err(error) = self.machine.devices.files.close_all() {
            self.machine.report_error(error, DIRECT);
            ending = Ending::Error;
        }
        self.state = State::Ended(ending);
    }
}

impl fmt::Debug for Interpreter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let interface = self.machine.devices.interface;
        formatter.debug_struct("Interpreter").field("interface", &interface).finish_non_exhaustive()
    }
}

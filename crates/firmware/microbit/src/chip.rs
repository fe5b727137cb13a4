//! The nRF51822's serial port and timer, with registers named as in its manual.

const UART: usize = 0x4000_2000;
const STARTRX: usize = UART;
const STARTTX: usize = UART + 0x008;
const RXDRDY: usize = UART + 0x108;
const TXDRDY: usize = UART + 0x11C;
const ENABLE: usize = UART + 0x500;
const PSELTXD: usize = UART + 0x50C;
const PSELRXD: usize = UART + 0x514;
const RXD: usize = UART + 0x518;
const TXD: usize = UART + 0x51C;
const BAUDRATE: usize = UART + 0x524;

const TIMER: usize = 0x4000_8000;
const START: usize = TIMER;
const CAPTURE: usize = TIMER + 0x040;
const BITMODE: usize = TIMER + 0x508;
const PRESCALER: usize = TIMER + 0x510;
const CC: usize = TIMER + 0x540;

fn read(address: usize) -> u32 {
    // SAFETY: every caller here names a register, or a word of RAM that nothing else is using.
    unsafe { (address as *const u32).read_volatile() }
}

fn write(register: usize, value: u32) {
    // SAFETY: every caller here names a register, which holds no Rust data.
    unsafe { (register as *mut u32).write_volatile(value) }
}

/// Starts the port on the pins that lead to USB, and a 32-bit count of microseconds.
pub(crate) fn start() -> Clock {
    let settings = [
        (PSELTXD, 24),
        (PSELRXD, 25),
        (BAUDRATE, 0x01D7_E000),
        (ENABLE, 4),
        (STARTTX, 1),
        (STARTRX, 1),
        (BITMODE, 3),
        (PRESCALER, 4),
        (START, 1),
    ];
    settings.into_iter().for_each(|(register, value)| write(register, value));
    Clock { counted: 0 }
}

/// The bytes of RAM that the stack has never reached, which still hold the paint from start-up.
pub(crate) fn untouched_ram() -> u32 {
    let words = (cortex_m_rt::heap_start() as usize..).step_by(4);
    4 * words.take_while(|&address| read(address) == cortex_m_rt::STACK_PAINT_VALUE).count() as u32
}

pub(crate) struct Clock {
    counted: u32,
}

impl Clock {
    pub(crate) fn lap_ms(&mut self) -> u16 {
        write(CAPTURE, 1);
        let elapsed = read(CC).wrapping_sub(self.counted) / 1000;
        self.counted = self.counted.wrapping_add(elapsed * 1000);
        elapsed.try_into().unwrap_or(u16::MAX)
    }
}

pub(crate) struct Serial;

impl Serial {
    pub(crate) fn receive(&mut self) -> Option<u8> {
        (read(RXDRDY) != 0).then(|| {
            write(RXDRDY, 0);
            read(RXD) as u8
        })
    }
}

impl hal::Ink for Serial {
    fn put(&mut self, character: char) {
        for &byte in character.encode_utf8(&mut [0; 4]).as_bytes() {
            write(TXDRDY, 0);
            write(TXD, byte.into());
            while read(TXDRDY) == 0 {}
        }
    }
}

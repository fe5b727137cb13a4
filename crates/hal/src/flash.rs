//! Constant bytes on AVR: in flash, which an ordinary pointer cannot read.

#![allow(unsafe_code, reason = "only the lpm instruction reads flash")]

/// The byte at an address in flash.
pub(crate) fn read(address: *const u8) -> u8 {
    let byte;
    // SAFETY: `lpm` reads flash, where every address is readable and none has an effect.
    unsafe {
        core::arch::asm!(
            "lpm {}, Z",
            out(reg) byte,
            in("Z") address,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    byte
}

/// Puts a constant slice of bytes in flash, and gives its address there.
#[doc(hidden)]
#[macro_export]
macro_rules! in_flash {
    ($bytes:expr) => {{
        #[allow(unsafe_code)]
        #[unsafe(link_section = ".progmem.data")]
        static BYTES: [u8; $bytes.len()] = *$bytes.first_chunk().unwrap();
        (&raw const BYTES).cast()
    }};
}

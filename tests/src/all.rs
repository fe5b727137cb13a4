//! One test binary, so that it is linked once.

mod damage;
mod harness;
mod piped;
mod properties;
mod saves;
#[cfg(unix)]
mod screens;

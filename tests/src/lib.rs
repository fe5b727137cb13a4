//! The tests are in `all.rs`. This only has the manual's example compiled and run with them.

#[cfg(doctest)]
#[doc = include_str!("../../docs/hardware.md")]
struct Hardware;

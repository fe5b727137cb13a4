//! From trees to operations. Nothing is run here.
//!
//! Code is compiled a block at a time, when control first reaches it, with variables, types and
//! jumps resolved. A fault, whether of syntax or of type, becomes an operation that raises it, after
//! those for the part of the statement that came before. So, as in GW-BASIC, `PRINT 1;)` prints the
//! 1, and a bad line that is never reached does no harm.

mod block;
mod builtins;
mod commands;
mod compiler;
mod conditions;
mod cues;
mod delay_loops;
mod effort;
mod expression;
mod files;
mod flow;
mod graphics;
mod hardware;
mod operators;
mod pace;
mod screen;
mod screen_functions;
mod sprites;
mod text_io;
mod variables;

pub(crate) use self::block::{block, function};
pub(crate) use self::compiler::Context;

//! The only code that knows about JavaScript: the worker's loop, and the calls that it answers.

mod answers;
mod arguments;
mod calls;
mod failure;
mod self_check;
#[cfg(feature = "_typescript")]
pub mod typescript;
mod worker;

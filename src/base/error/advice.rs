//! What may lie behind a fault in a rule, said after its cause.

use crate::base::message::*;

#[apply(sent_tagged)]
#[derive(thiserror::Error)]
pub enum Advice {
    #[error("Play can climb from {from} to {to}, and may never end.")]
    Climbs { from: String, to: String },
    /// `power` is the call that computes what the `^` may have been meant to.
    #[error("Here ^ is XOR. For a power, write {power}.")]
    Caret { power: String },
}

//! The usual mistakes. One is named only if making it leads to exactly the answer given.

use super::facts::Facts;
use crate::base::{Nimber, Result, message::*, mex};
use crate::teach::play::moves::Change;

#[apply(sent)]
#[derive(Copy)]
pub enum Slip {
    LargestPlusOne,
    SkippedZero,
    XorOfOptions,
    KeptValue,
    /// Took the mex of the parts of a split without first XORing them.
    UnjoinedParts,
    XoredHeaps,
    AddedValues,
    MexOfParts,
    OnlyOutcomes,
    MissedRaise,
    FlippedNormal,
    PlayedNormal,
    MisereNimRule,
    MultipleOfPeriod,
    TrustedPattern,
}

fn first_of(candidates: &[(bool, Slip)]) -> Option<Slip> {
    candidates.iter().find(|(fits, _)| *fits).map(|(_, slip)| *slip)
}

/// `moves` are those whose values these are, if they come from a game.
pub fn in_mex(values: &[Nimber], moves: &[Change], given: Nimber) -> Option<Slip> {
    let all = || values.iter().copied();
    let parts = moves.iter().flat_map(|change| &change.after).filter_map(|part| part.value);
    first_of(&[
        (all().max().is_some_and(|largest| largest.0 + 1 == given.0), Slip::LargestPlusOne),
        (mex(all().chain([Nimber::ZERO])) == given, Slip::SkippedZero),
        (moves.iter().any(|change| change.after.len() > 1) && mex(parts) == given, Slip::UnjoinedParts),
        (values.len() > 1 && all().sum::<Nimber>() == given, Slip::XorOfOptions),
        (!moves.is_empty() && values.contains(&given), Slip::KeptValue),
    ])
}

fn xor_of_heaps(facts: &Facts) -> u64 {
    facts.summands.iter().fold(0, |xor, summand| xor ^ summand.piece.parse().unwrap_or(0))
}

pub fn in_sum(facts: &Facts, given: u64) -> Option<Slip> {
    let values = || facts.summands.iter().map(|summand| summand.value);
    first_of(&[
        (xor_of_heaps(facts) == given, Slip::XoredHeaps),
        (values().map(Nimber::get).sum::<u64>() == given, Slip::AddedValues),
        (mex(values()).get() == given, Slip::MexOfParts),
    ])
}

/// What may have led to the wrong one of P and N.
pub fn in_outcome(facts: &Facts) -> Result<Option<Slip>> {
    let given = !facts.win;
    let winnable = |facts: &Facts| facts.summands.iter().filter(|summand| summand.value.0 > 0).count();
    let Some(normal) = facts.position.strip_prefix("misere ") else {
        // Either "a part can be won, so the whole can" or "wins cancel in pairs".
        let by_outcomes = if given { winnable(facts) > 0 } else { winnable(facts) % 2 == 0 };
        return Ok(first_of(&[
            ((xor_of_heaps(facts) != 0) == given, Slip::XoredHeaps),
            (by_outcomes, Slip::OnlyOutcomes),
        ]));
    };
    let normal = Facts::of(normal)?;
    let by_nim_rule = normal.win == normal.summands.iter().any(|summand| summand.value.0 > 1);
    Ok(first_of(&[
        (by_nim_rule == given, Slip::MisereNimRule),
        (normal.win == given, Slip::PlayedNormal),
        (normal.win != given, Slip::FlippedNormal),
    ]))
}

/// What may have made a losing move look right.
pub fn in_move(change: &Change) -> Result<Option<Slip>> {
    Ok((xor_of_heaps(&Facts::after(change)?) == 0).then_some(Slip::XoredHeaps))
}

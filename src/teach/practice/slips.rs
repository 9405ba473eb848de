//! The usual mistakes. One is named only if making it leads to exactly the answer given.

use super::facts::Facts;
use crate::base::{Nimber, Result, message::*, mex};
use crate::teach::play::moves::ValuedMove;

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
pub fn in_mex(values: &[Nimber], moves: &[ValuedMove], given: Nimber) -> Option<Slip> {
    let all = || values.iter().copied();
    let parts = moves.iter().flat_map(|valued| &valued.parts).filter_map(|part| part.evaluation.value());
    first_of(&[
        (all().max().is_some_and(|largest| largest.0 + 1 == given.0), Slip::LargestPlusOne),
        (mex(all().chain([Nimber::ZERO])) == given, Slip::SkippedZero),
        (moves.iter().any(|valued| valued.parts.len() > 1) && mex(parts) == given, Slip::UnjoinedParts),
        (values.len() > 1 && all().sum::<Nimber>() == given, Slip::XorOfOptions),
        (!moves.is_empty() && values.contains(&given), Slip::KeptValue),
    ])
}

/// `None` unless every piece is a heap.
pub fn xor_of_heaps(facts: &Facts) -> Option<u64> {
    facts.summands.iter().try_fold(0, |xor, summand| Some(xor ^ summand.piece.parse::<u64>().ok()?))
}

pub fn in_sum(facts: &Facts, given: u64) -> Option<Slip> {
    let values = || facts.piece_values();
    first_of(&[
        (xor_of_heaps(facts) == Some(given), Slip::XoredHeaps),
        (values().map(Nimber::get).sum::<u64>() == given, Slip::AddedValues),
        (values().count() > 1 && mex(values()).get() == given, Slip::MexOfParts),
    ])
}

/// What may have led to the wrong one of P and N.
pub fn in_outcome(facts: &Facts) -> Result<Option<Slip>> {
    let given = !facts.is_win();
    let winnable = |facts: &Facts| facts.piece_values().filter(|value| value.0 > 0).count();
    let Some(normal) = facts.position.strip_prefix("misere ") else {
        // Either "a piece can be won, so the whole can" or "wins cancel in pairs".
        let by_outcomes = if given { winnable(facts) > 0 } else { winnable(facts) % 2 == 0 };
        return Ok(first_of(&[
            (xor_of_heaps(facts).is_some_and(|xor| (xor != 0) == given), Slip::XoredHeaps),
            (by_outcomes && facts.summands.len() > 1, Slip::OnlyOutcomes),
        ]));
    };
    let normal = Facts::of(normal)?;
    let by_nim_rule = normal.is_win() == normal.piece_values().any(|value| value.0 > 1);
    Ok(first_of(&[
        (by_nim_rule == given, Slip::MisereNimRule),
        (normal.is_win() == given, Slip::PlayedNormal),
        (normal.is_win() != given, Slip::FlippedNormal),
    ]))
}

/// What may have made a losing move look right.
pub fn in_move(valued: &ValuedMove) -> Result<Option<Slip>> {
    let after = Facts::after(valued)?;
    Ok((after.evaluation.value().is_some() && xor_of_heaps(&after) == Some(0)).then_some(Slip::XoredHeaps))
}

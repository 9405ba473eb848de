use super::*;
use crate::Outcome;
use crate::games::catalogue::CATALOGUE;
use crate::teach::play::code::print_code;
use crate::teach::proofs::bracketed::{Argument, BracketedSum, Letter, ProofSetUp};
use crate::teach::proofs::proof_match::{ProofMatch, replay_proof};
use crate::teach::proofs::strategy::{Case, Case::*};
use std::{collections::HashSet, sync::LazyLock};

/// A small position of every game in the catalogue, then a sum and a game that is already over.
static SMALL: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let shrunk =
        CATALOGUE.iter().map(|entry| &*shrink(entry.examples[0].parse().unwrap()).to_string().leak());
    shrunk.chain(["kayles: 2 + bash(2): 3", "nim: 0"]).collect()
});

/// Plays on as slowly as it can, until the whole game has few positions.
fn shrink(mut position: Position) -> Position {
    // Dead pieces would pile up past what a proof accepts.
    position.pieces.retain(|(term, piece)| !options(&position.games[*term], piece).is_empty());
    let (mut met, mut waiting) = (HashSet::new(), vec![position.clone()]);
    while let Some(next) = waiting.pop().filter(|_| met.len() <= 12) {
        waiting.extend(successors(&next).into_iter().filter(|after| met.insert(after.clone())));
    }
    let liveliest = successors(&position).into_iter().max_by_key(|next| successors(next).len());
    liveliest.filter(|_| met.len() > 12).map_or(position, shrink)
}

fn set_up(argument: Argument, positions: &[&str], m: Option<u64>) -> ProofSetUp {
    ProofSetUp { argument, positions: positions.iter().map(|text| text.to_string()).collect(), m }
}

fn value(text: &str) -> u64 {
    parse(text).value().unwrap().unwrap().get()
}

/// Tries every line of play, and gives the cases met. Play ends, so a strategy that always has a
/// legal reply moves last.
fn unbeaten(set_up: &ProofSetUp) -> HashSet<Case> {
    solve(async |solver| {
        let sum = BracketedSum::new(solver, set_up).await?;
        let (mut cases, mut seen, mut waiting) = (HashSet::new(), HashSet::new(), Vec::new());
        let mut make = |position: &Position, case: Case, legal: Option<LegalMove>| {
            let legal = legal.unwrap_or_else(|| panic!("{case:?} has no reply in {position}"));
            let parts = position.game_of(legal.piece).apply(&position.pieces[legal.piece].1, &legal.action);
            assert!(parts.as_ref() == Some(&legal.parts), "{case:?} cheats in {position}");
            cases.insert(case);
            position.after(legal.piece, &legal.parts)
        };
        waiting.push(match sum.opening(&sum.start.solve(solver).await?).await? {
            Some(answer) => make(&sum.start, answer.case, answer.legal),
            None => sum.start.clone(),
        });
        while let Some(before) = waiting.pop() {
            for moved in legal_moves(&before) {
                let now = before.after(moved.piece, &moved.parts);
                let answer = sum.answer(&before, &moved, &now.solve(solver).await?).await?;
                if let Some(reply) = &answer.legal {
                    let (asked, side) = sum.locate(&before, moved.piece);
                    let (answered, reply_side) = sum.locate(&now, reply.piece);
                    assert!(std::ptr::eq(asked, answered), "the reply in {now} leaves its bracket");
                    match answer.case {
                        Lower | InHeap => assert_ne!(side, reply_side),
                        Higher => assert_eq!(side, reply_side),
                        _ => {}
                    }
                }
                let next = make(&now, answer.case, answer.legal);
                if seen.insert(next.pieces.clone()) {
                    waiting.push(next);
                }
            }
        }
        Ok(cases)
    })
}

fn assert_unbeaten(set_ups: impl IntoIterator<Item = ProofSetUp>, cases: &[Case]) {
    let met: HashSet<_> = set_ups.into_iter().flat_map(|set_up| unbeaten(&set_up)).collect();
    assert_eq!(met, cases.iter().copied().collect());
}

fn played(set_up: &ProofSetUp, codes: &[String]) -> Result<ProofMatch> {
    Solver::run(u64::MAX, async |solver| replay_proof(solver, set_up, codes).await)
}

#[test]
fn mirroring_always_wins() {
    assert_unbeaten(SMALL.iter().map(|g| set_up(Argument::Mirror, &[g], None)), &[InFirst, InSecond]);
}

#[test]
fn mirroring_copies_the_move_where_another_would_win_too() {
    let mirror = set_up(Argument::Mirror, &["kayles: 3 3"], None);
    let game = played(&mirror, &["1.1.1".into()]).unwrap();
    assert_eq!(game.pending.unwrap().board.position, "kayles: 3 1 1 + kayles: 3 3");
    assert_eq!(game.now.board.position, "kayles: 3 1 1 + kayles: 3 1 1");
}

#[test]
fn lemma_1_always_wins() {
    let set_ups = SMALL.iter().flat_map(|g| {
        let lost = format!("{g} + nim: {}", value(g));
        [[*g, "nim: 1", "bash(2): 3"], [g, "nim: 0", "kayles: 2 2"], ["nim: 2", "nim: 1", &lost]]
            .map(|positions| set_up(Argument::Lemma1, &positions, None))
    });
    assert_unbeaten(set_ups, &[Opening, InRest, InLost]);
}

#[test]
fn both_groupings_of_lemma_2_always_win_and_from_the_same_side() {
    let set_ups = |argument| {
        let pairs = SMALL.iter().map(|twin| (format!("nim: {}", value(twin)), *twin));
        let pairs = pairs.chain([("kayles: 3".into(), "lasker: 4"), ("grundy: 5".into(), "bash(2): 5")]);
        pairs.flat_map(move |(g, twin)| ["nim: 0", "nim: 1"].map(|h| set_up(argument, &[&g, twin, h], None)))
    };
    assert_unbeaten(set_ups(Argument::Lemma2Left), &[Opening, InRest, InLost]);
    assert_unbeaten(set_ups(Argument::Lemma2Right), &[Opening, InRest, InFirst, InSecond]);
    for (left, right) in set_ups(Argument::Lemma2Left).zip(set_ups(Argument::Lemma2Right)) {
        assert_eq!(played(&left, &[]).unwrap().computer_starts, played(&right, &[]).unwrap().computer_starts);
    }
}

#[test]
fn the_converse_of_lemma_2_always_wins() {
    let pairs = SMALL.iter().flat_map(|g| SMALL.iter().map(move |twin| [*g, *twin]));
    let equivalent = pairs.filter(|[g, twin]| value(g) == value(twin));
    assert_unbeaten(
        equivalent.map(|pair| set_up(Argument::Lemma2Converse, &pair, None)),
        &[InFirst, InSecond],
    );
}

#[test]
fn the_theorem_always_wins_with_the_mex() {
    let larger = ["kayles: 9", "bash(3): 14", "lasker: 6", "wythoff: (5,4)"];
    let set_ups = SMALL.iter().chain(&larger).map(|s| set_up(Argument::Theorem, &[s], None));
    assert_unbeaten(set_ups, &[Lower, Higher, InHeap]);
}

#[test]
fn every_wrong_m_is_beaten_and_the_argument_admits_it() {
    for (s, m) in SMALL.iter().flat_map(|s| (0..6).map(move |m| (s, m))).filter(|(s, m)| value(s) != *m) {
        let (wrong, mut codes) = (set_up(Argument::Theorem, &[s], Some(m)), Vec::new());
        let mut game = played(&wrong, &codes).unwrap();
        assert_eq!(game.m, Some((Nimber::new(m), Nimber::new(value(s)))));
        while !game.now.board.over {
            let position: Position = game.now.board.position.parse().unwrap();
            let wins =
                |legal: &LegalMove| position.after(legal.piece, &legal.parts).outcome() == Ok(Outcome::Loss);
            let legal = legal_moves(&position).into_iter().find(wins).expect("the student stays ahead");
            codes.push(print_code(legal.piece, &legal.action));
            game = played(&wrong, &codes).unwrap();
        }
        assert!(game.exchanges.last().unwrap().reply.is_none(), "the student moves last in {s} + *{m}");
        for exchange in game.exchanges {
            let in_s = exchange.moved.unwrap().letter == Letter::S;
            assert_eq!(exchange.case, if in_s { Equal } else { Missing });
        }
    }
}

#[test]
fn the_values_within_reach_are_those_of_the_options_of_s() {
    for s in SMALL.iter() {
        let options = successors(&s.parse().unwrap());
        let mut values: Vec<_> = options.iter().map(|option| option.value().unwrap().unwrap()).collect();
        values.sort();
        values.dedup();
        assert_eq!(played(&set_up(Argument::Theorem, &[s], None), &[]).unwrap().now.reach, Some(values));
    }
}

#[test]
fn clearing_the_highest_bit_always_wins_nim() {
    let heaps = (0..8 * 8 * 8).map(|n| format!("{} {} {}", n % 8, n / 8 % 8, n / 64));
    let all = heaps.chain(["9 12 3 5".into()]).map(|heaps| set_up(Argument::Nim, &[&heaps], None));
    assert_unbeaten(all, &[OneHeap, SeveralHeaps]);
    let game = played(&set_up(Argument::Nim, &["nim: 3 4 5"], None), &[]).unwrap();
    assert_eq!((game.exchanges[0].bit, &game.now.board.position[..]), (Some(2), "nim: 1 4 5"));
}

#[test]
fn a_set_up_outside_the_hypothesis_is_refused() {
    let refused: [(_, &[_], _); 8] = [
        (Argument::Lemma1, &["1", "2", "3"], Cause::LemmaNeedsLoss),
        (Argument::Lemma2Left, &["1", "2", "3"], Cause::LemmaNeedsEquivalence),
        (Argument::Lemma2Converse, &["1", "2"], Cause::LemmaNeedsEquivalence),
        (Argument::Lemma2Right, &["1", "1"], Cause::Empty),
        (Argument::Nim, &["nim: 1 + bash(2): 4"], Cause::ProofNeedsNim),
        (Argument::Mirror, &["misere nim: 1"], Cause::ProofNeedsNormalPlay),
        (Argument::Mirror, &["nim: 1e18"], Cause::TooLargeForProof),
        (Argument::Theorem, &["1 1 1 1 1 1 1 1 1 1 1 1 1"], Cause::TooLargeForProof),
    ];
    for (argument, positions, cause) in refused {
        assert_eq!(played(&set_up(argument, positions, None), &[]).unwrap_err().cause(), &cause);
    }
    let illegal = played(&set_up(Argument::Mirror, &["2"], None), &["0.3".into()]);
    assert_eq!(illegal.unwrap_err().cause(), &Cause::IllegalMove);
}

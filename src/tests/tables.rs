//! Fast tables and proved periods against the search.

use super::*;
use crate::solve::Cache;
use proptest::prelude::*;
use std::task::Poll;

pub fn search(game: &str, last: u64) -> Result<Vec<Nimber>> {
    try_game(game, async |solver| {
        let mut values = Vec::new();
        for heap in 0..=last {
            values.push(solver.search(&Piece::Number(heap)).await?);
        }
        Ok(values)
    })
}

/// A game that a theorem on periods covers.
pub fn periodic_game() -> impl Strategy<Value = String> {
    let ranges = prop::collection::vec((1..14, prop_oneof![3 => 0..1, 1 => 0..6]), 1..5);
    let subtraction = ranges.prop_map(|ranges| {
        let items: Vec<_> = ranges.iter().map(|(least, more)| format!("{least}..{}", least + more)).collect();
        format!("sub({})", items.join(","))
    });
    prop_oneof![subtraction, "(0|0|0|4)\\.[0-7]{1,4}".prop_map(|code| format!("octal({code})"))]
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_table_and_its_period_agree_with_search(game in periodic_game()) {
        prop_assert_eq!(crate::values(&game, 260).unwrap(), search(&game, 260).unwrap());
    }
}

#[test]
fn every_other_kind_of_table_agrees_with_search() {
    let sets = ["squares", "primes", "fibonacci", "factorials", "powers(2)"].map(|set| format!("sub({set})"));
    let others = ["nim", "bash(7)", "grundy", "lasker", "rule(n -> n + 1 if n % 3 == 1; n -> n - 3)"];
    for game in sets.iter().map(String::as_str).chain(others) {
        assert_eq!(crate::values(game, 200).unwrap(), search(game, 200).unwrap(), "{game}");
    }
}

#[test]
fn a_wide_interval_agrees_with_the_window_and_takes_no_more_room_than_its_values() {
    // A take that is never reached changes no value, but the set is then no interval.
    for takes in ["1..70000", "2..150000", "1..1e9"] {
        let [formula, window] =
            ["", ",1e12"].map(|far| crate::values(&format!("sub({takes}{far})"), 320_000));
        assert!(formula.unwrap() == window.unwrap(), "{takes}");
    }
    let bytes = solve(async |solver| {
        solver_for(solver, "nim")?.tabulate(1 << 21).await?;
        Ok(solver.stored_bytes())
    });
    assert!((4 << 21..5 << 21).contains(&bytes), "{bytes}");
}

#[test]
fn values_outgrow_sixteen_bits() {
    let values = crate::values("bash(70000)", 140_005).unwrap();
    assert!(values.iter().zip(0..).all(|(value, heap)| value.get() == heap % 70_001));
}

#[test]
fn tasks_that_share_a_cache_and_take_turns_get_the_same_answers() {
    for game in ["grundy", "sub(squares)", "rule(n -> n - k for k in 1..n/2)"] {
        let cache = Cache::default();
        let mut tasks = [150, 120].map(|last| {
            Some(cache.task(async move |solver| queries::copy_table(&solver_for(&solver, game)?, last).await))
        });
        let (expected, mut turns) = (search(game, 150).unwrap(), 0);
        while tasks.iter().any(Option::is_some) {
            turns += 1;
            if let Some(Poll::Ready(values)) = tasks[turns % 2].as_mut().map(|task| task.advance(90)) {
                let values: Vec<_> = values.unwrap().into_iter().map(|value| Nimber(value.into())).collect();
                assert!(values.len() > 120 && expected.starts_with(&values), "{game}");
                tasks[turns % 2] = None;
            }
        }
        assert!(turns > 10, "{game} never paused");
    }
}

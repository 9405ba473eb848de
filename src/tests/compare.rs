//! Checking the table that someone's program printed.

use super::*;
use crate::base::Outcome;
use crate::contest::compare::{Comparison, Given, TableFit, TableReading, WrongHeap, compare};

fn compared(game: &str, text: &str, reading: u32) -> Result<Comparison> {
    try_game(game, async |solver| compare(solver, text, reading).await)
}

#[test]
fn the_first_wrong_heap_is_found_in_every_form() {
    let (given, evaluation) = (Given::Value { value: 1 }, Evaluation::of(0));
    let expected = WrongHeap { heap: 3, given, evaluation, fit: None };
    for text in [
        "0 1 2 1 1",
        "0,1,2,1,",
        "Heap values\n0\n1\n2\n1",
        "\u{feff}0\r\n1\r\n\r\n2\r\n1\r\n",
        "0 1 2\n1 1 2\n0",
        "int sg[5] = {0, 1,\n 2, 1, 1};",
        "int sg[] = {\n0, 1,\n2, 1\n};",
        "sg =\n[0，1，2，1]",
        "array([0, 1, 2, 1], dtype=int32)",
        "[0. 1. 2. 1.]",
        "SG: 0 1 2 1 ...",
        "0, 1, 2, 1, …",
        "My table,\n,\nvalue,\n0,\n1,\n,\n2,\n1,",
        "\"value\"\n\"0\"\n\"1\"\n\"2\"\n\"1\"\n",
        "```cpp\nint sg[] = {0, 1, // so far so good\n2, 1};\n```",
        "\u{fffd}bersicht\n0\n1\n2\n1",
        "heap;value\n\"2\";\"2\"\n\"3\";\"1\"",
        "1 1\n2\t2\n3 1",
        "2: 2\n3 -> 1",
        "2->2\n3=>1",
        "sg[2] = 2; SG(3)=1",
        "sg[3] = 1",
        "n = 2, sg = 2\nn = 3, sg = 1",
        "{2: 2, 3: 1, 4: 1}",
        "[(2, 2), (3, 1)]",
        "# Exported: 2024-01-31\nheap,value\n-,-\n2,2\n3,1",
        "| n | SG |\n|--:|:--|\n| 2 | 2 |\n| 3 | 1 |",
        "value,heap\n2,2\n1,3",
        ",heap,value\n0,2,2\n1,3,1",
        "   heap  value\n0     2      2\n1     3      1",
        "heap size\tSG value\tresult\n2\t2\tW\n3\t1\tW",
        "2    2\n3    1\nName: sg, dtype: int64",
        "x 0 1 2 3\nSG[x] 0 1 2 1",
        "SG 2 1\nN 2 3",
        "1 2 3 4 ...\n1 2 1 1 ...",
        "| n | 1 | 2 | 3 |\n|---|---|---|---|\n| SG | 1 | 2 | 1 |",
        "石子数：1、2、3\nSG 值：1、2、1",
    ] {
        let wrong = compared("bash(2)", text, 0).unwrap_or_else(|error| panic!("{text}: {error}")).wrong;
        assert_eq!(wrong.as_ref(), Some(&expected), "{text}");
    }
}

#[test]
fn a_right_table_agrees_over_its_own_heaps() {
    for (game, text, first, last) in [
        ("bash(1)", "x 0 1 2\nSG[x] 0 1 0", 0, 2),
        ("bash(1)", ",heap,value\n0,1,1\n1,2,0\n2,3,1", 1, 3),
        ("bash(2)", "value,heap\n0,3\n1,4\n2,5", 3, 5),
        ("nim", "array([0, 1, 2])", 0, 2),
        ("bash(2)", "0 1 2 0 ...", 0, 3),
        ("bash(3)", "0 1 2 3\n0 1 2 3\n0 1 2 3", 0, 11),
        ("sub(1,3,4)", "LWLWW", 0, 4),
        ("sub(1,3,4)", "outcome: P N P N N", 0, 4),
        ("sub(1,3,4)", "n 1 2 3 4\nW/L W L W W", 1, 4),
        ("sub(1,3,4)", "1 W\n2 L", 1, 2),
    ] {
        let found = compared(game, text, 0).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!((found.first, found.last, found.wrong), (first, last, None), "{text}");
    }
}

#[test]
fn the_reading_is_shown_and_can_be_changed() {
    let found = compared("sub(1,3,4)", "WLWW", 1).unwrap();
    assert_eq!(found.readings, [TableReading::Run { first: 0 }, TableReading::Run { first: 1 }]);
    assert_eq!(
        found.start,
        [true, false, true, true].map(|win| Given::Outcome { outcome: Outcome::win_if(win) })
    );
    assert_eq!((found.first, found.last, found.wrong), (1, 4, None));

    let found = compared("bash(2)", "0 3\n1 4\n2 5", 1).unwrap();
    assert_eq!(found.readings[1], TableReading::Lanes { across: false, heaps: 1, values: 0 });
    assert_eq!((found.first, found.wrong), (3, None));
    assert_eq!(compared("nim", &"0 ".repeat(99), 0).unwrap().start.len(), 8);
}

#[test]
fn a_table_that_fits_but_for_a_shift_is_told_so() {
    for (game, text, fit) in [
        ("sub(1,3,4)", "WLWW", Some(TableFit::Next)),
        ("bash(2)", "1 2 0 1", Some(TableFit::Next)),
        ("bash(2)", "0 0 1 2 0", Some(TableFit::Previous)),
        ("bash(2)", "1 0\n2 1\n3 2", Some(TableFit::Previous)),
        ("bash(2)", "0 1 1 0 1", Some(TableFit::Outcomes)),
        ("bash(2)", "1 2 0 2", None),
        ("bash(2)", "1 2", None),
        ("rule(n -> n - k / (n != 3) for k in 1..2)", "1 2 0", None),
    ] {
        assert_eq!(compared(game, text, 0).unwrap().wrong.unwrap().fit, fit, "{text}");
    }
}

#[test]
fn a_doubtful_table_is_refused_at_its_line() {
    let found = |found: &str| found.to_string();
    assert_eq!(compared("nim", "heap,value", 0).unwrap_err().cause(), &Cause::NoValues);
    let cases = [
        ("0\n1,,0", 2, Cause::EmptyCell),
        ("value\n\"\"\n1\n2", 2, Cause::EmptyCell),
        ("0\n\"\"\n2", 2, Cause::EmptyCell),
        ("0\n1\n-1", 3, Cause::Negative),
        ("0\n1\n1,000", 3, Cause::GroupedDigits { found: found("1,000") }),
        ("[0, 1", 1, Cause::ExpectedSymbol { symbol: "]".into() }),
        ("0 0\n2 2", 2, Cause::HeapOutOfTurn { expected: 1, found: 2 }),
        (",heap,value\n0,1,1\n1,3,0", 3, Cause::HeapOutOfTurn { expected: 2, found: 3 }),
        ("heap,value\n,0\n1,1\n2,2", 2, Cause::UnevenRow { found: 1, expected: 2 }),
        ("heap,value\n0,\n1,\n2,", 2, Cause::UnevenRow { found: 1, expected: 2 }),
        ("heap\n0\n1\n2", 2, Cause::UnevenRow { found: 1, expected: 2 }),
        ("0 0\n1\n2 2", 2, Cause::UnevenRow { found: 1, expected: 2 }),
        ("x 0 1 2 3\nSG 0 1 2", 2, Cause::UnevenRow { found: 3, expected: 4 }),
        ("0 0\n1 1.5", 2, Cause::Fraction { found: found("1.5") }),
        ("array([0, 1, 2, ..., 1, 2, 0])", 1, Cause::ValuesLeftOut),
        ("0 1 ? 0 1", 1, Cause::Unexpected { found: found("?") }),
        ("0\n-\n2", 2, Cause::Unexpected { found: found("-") }),
        ("bash(2): 0 1 2", 1, Cause::Unexpected { found: found(")") }),
        ("0\u{fffd}\u{fffd}1\u{fffd}\u{fffd}2", 1, Cause::Unreadable),
        ("NaN\n1\n2", 1, Cause::LostValue { found: found("NaN") }),
        ("0,0\n1,#N/A", 2, Cause::LostValue { found: found("#N/A") }),
        ("0,0\n#REF!,1", 2, Cause::LostValue { found: found("#REF!") }),
        ("Table 1\n0\n1\n2", 1, Cause::MaybeTitle),
        ("bash(2)\n0 0\n1 1", 1, Cause::MaybeTitle),
        ("Made 2024-01-31\nheap,value\n0,0\n1,1", 1, Cause::MaybeTitle),
    ];
    assert_refuses(|text| compared("bash(2)", text, 0), &cases);
}

//! Moves as links hold them, and the board that they lead to.

use super::*;
use crate::base::Outcome;
use crate::teach::play::board::{Board, describe_board};
use crate::teach::play::record::Record;

fn replay(start: &str, codes: &str) -> Board {
    let codes: Vec<_> = codes.split('-').map(String::from).collect();
    solve(async |solver| {
        describe_board(solver, Record::replay(solver, start.parse()?, &codes).await?, 0).await
    })
}

#[test]
fn codes_mean_what_links_have_always_meant() {
    for (game, start, code, end) in [
        ("nim", "3 4", "1.3", "3 1"),
        ("lasker", "5", "0.0.2", "2 3"),
        ("rule(n -> n - 1)", "3", "0.0.0.2", "2"),
        ("rule(n -> 1..0 if n > 0)", "3", "0.0.0", "0"),
        ("kayles", "7", "0.2.1", "1 4"),
        ("wythoff", "(3,5)", "0.1.3", "(1,3)"),
        ("empty-divide", "(3,5)", "0.1.4", "(1,4)"),
        ("rule((a,b) -> (a-1,0), (0,b-1))", "(2,2)", "0.1.0.0.1", "(0,1) (1,0)"),
        ("moore(2)", "3 4 5", "0.1.1.3.2", "2 4 3"),
        ("staircase", "2 1 4", "0.3.2", "2 3 2"),
        ("silver", "1 5 9", "0.5.3", "1 3 9"),
        ("mock-turtles", "HTTH", "0.1.2.4", "THTT"),
        ("ruler", "HTTH", "0.2.4", "HHHT"),
        ("ruler", "HTTH", "0.4", "HTTT"),
        ("chomp", "(3,4)", "0.2.3", "[4,2,2]"),
        ("tree", "(1-2, 2-3, 2-4)", "0.2", "(1-2, 2-4)"),
        ("graph(a>b, b>c, a>c)", "a", "0.2", "c"),
    ] {
        let board = replay(&format!("{game}: {start}"), code);
        assert_eq!((board.position, &*board.history[0].r#move.code), (format!("{game}: {end}"), code));
    }
}

#[test]
fn a_code_that_is_unreadable_or_illegal_ends_the_replay() {
    let damaged = [
        "",
        "0",
        "0.",
        "0.x",
        "0.+1",
        "0.9",
        "0.1.1",
        "2.1",
        "1.2.2",
        "00000000.1",
        "0.00000000000000000001",
    ];
    for code in damaged {
        assert_eq!(
            replay("nim: 5 + ruler: HH", &format!("00.01-{code}-0.1")).position,
            "nim: 4 + ruler: HH",
            "{code}"
        );
    }
}

#[test]
fn a_move_is_evaluated_as_far_as_it_can_be_and_says_why_not() {
    let unknown = |why| Evaluation::Unknown { why };
    for (start, code, option, after) in [
        ("nim: 3 1", "0.2", Evaluation::of(1), Evaluation::of(0)),
        (
            "misere nim: 3 1",
            "0.3",
            unknown(WhyUnknown::PieceInMisere),
            Evaluation::Misere { outcome: Outcome::Loss },
        ),
        ("wythoff: (600,602)", "0.600.601", Evaluation::WON, Evaluation::WON),
    ] {
        let made = replay(start, code).history.remove(0).r#move;
        assert_eq!((made.option, made.after), (option, after), "{start}");
    }
    let choices = replay("nim: 1 1 + wythoff: (600,601)", "").pieces.remove(0).choices.unwrap();
    assert_eq!(choices[0].after, unknown(WhyUnknown::UnknownInSum));
}

#[test]
fn a_board_has_the_chart_of_each_term_of_tokens() {
    let charts = replay("misere nim: 1 + graph(a>b, b>c): a b", "1.1").charts;
    let [only] = &charts[..] else { panic!("{charts:?}") };
    assert_eq!((only.term, &only.chart.tokens[..]), (1, &[1, 1][..]));
    assert_eq!(only.chart.nodes[1].evaluation, Evaluation::of(1));
}

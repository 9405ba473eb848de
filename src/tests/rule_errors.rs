//! What a faulty rule is told is true of that rule, and helps.

use super::*;
use crate::rules::Rule;

fn refusal(text: &str) -> String {
    text.parse::<Position>().and_then(|position| position.value()).unwrap_err().to_string()
}

#[test]
fn a_guard_that_is_advised_mends_the_rule() {
    for (rule, piece, guard) in [
        ("n -> n - k for k in 0..3", "0", "if k > 0"),
        ("n -> n - k for k in 0..3", "9", "if k > 0"),
        ("n -> n / k for k in 2..3", "9", "if n > 0"),
        ("heap -> heap / 2", "9", "if heap > 0"),
        ("n -> n - k + 1 for k in 1..3", "9", "if k != 1"),
        ("n -> k for k in 0..n", "9", "if k != n"),
        ("n -> d for d in divisors(n)", "12", "if d != n"),
        ("(a,b) -> (a - k, b) for k in 0..a", "(3,2)", "if k > 0"),
        ("(a,b) -> (a, b / 2)", "(3,2)", "if b > 0"),
    ] {
        let said = refusal(&format!("rule({rule}): {piece}"));
        assert!(said.ends_with(&format!("Add “{guard}”.")), "{said}");
        let mended = parse(&format!("rule({rule} {guard}): {piece}"));
        assert!(mended.value().is_ok(), "{mended}");
    }
}

#[test]
fn no_guard_is_advised_where_it_would_not_help() {
    for (rule, ending) in [
        ("n -> n", "returns to 0, so play need not end."),
        ("n -> n % 5", "returns to 0, so play need not end."),
        ("n -> 2 * n", "returns to 0, so play need not end."),
        ("n -> n / k for k in 1..3", "returns to 0 when k = 1, so play need not end."),
        ("n -> n + k for k in 0..3", "returns to 0 when k = 0, so play need not end."),
        ("n -> a, n - a for a in 0..n", "returns to 0 when a = 0, so play need not end."),
    ] {
        let said = refusal(&format!("rule({rule}): 0"));
        assert!(said.ends_with(ending), "{said}");
    }
}

#[test]
fn a_caret_is_called_xor_and_keeps_that_meaning() {
    for (rule, power) in [
        ("n -> n - k^2 for k in 1..n", "pow(k, 2)"),
        ("n -> n - k for k in 1..n if k^2 <= n", "pow(k, 2)"),
        ("n -> n - 2^k for k in 0..n", "pow(2, k)"),
        ("n -> n - (k+1)^2 for k in 0..n", "pow(…, …)"),
        ("n -> 9 / (n^5)", "pow(n, 5)"),
        ("n -> n - 10^9", "pow(10, 9)"),
    ] {
        let said = refusal(&format!("rule({rule}): 5"));
        assert!(said.ends_with(&format!("^ is XOR. For a power, write {power}.")), "{said}");
    }
    for sign in ["**2", "²"] {
        assert!(refusal(&format!("rule(n -> n - k{sign} for k in 1..n): 5")).contains("pow(k, 2)"));
    }
    // 3 XOR 2 is 1, so each move takes one stone.
    let position: Position = "rule(n -> n - (k^2) for k in [3]): 5".parse().unwrap();
    assert_eq!(position.value(), Ok(Some(Nimber(1))));
}

#[test]
fn a_stray_bracket_is_named_and_pointed_at() {
    let refuse_clauses = |text| Rule::read_clauses(text).err().unwrap();
    let refuse_position = |text: &str| text.parse::<Position>().unwrap_err();
    for (error, at, bracket) in [
        (refuse_clauses("n -> n-1)"), 8, ")"),
        (refuse_clauses("n -> n-1) + 2\nn -> 0"), 8, ")"),
        (refuse_clauses("n -> (n-1)]"), 10, "]"),
        (refuse_position("rule(n -> n-1)): 3"), 13, ")"),
        (refuse_position("rule(n -> n-1) if n > 0): 3"), 13, ")"),
    ] {
        let cause = Cause::UnopenedBracket { bracket: bracket.into() };
        assert_eq!((error.cause(), error.span()), (&cause, Some(at..at + 1)));
    }
    assert!(refusal("rule(n -> n-1) 3").contains("Put a colon"));
}

#[test]
fn only_a_rule_that_climbs_is_told_that_it_may_never_end() {
    for (text, climb) in [
        ("rule(n -> n + 1): 1", "from 1 to 500"),
        ("rule((a,b) -> (a, b + 1)): (2,3)", "from (2,3) to (2,500"),
        ("rule(n -> 2 * n + 1): 0", "from 0 to 576460752303423487,"),
        ("rule(n -> n * n + 2): 1", "from 1 to 52416803445748571,"),
    ] {
        let said = refusal(text);
        assert!(said.contains(climb) && said.ends_with("and may never end."), "{said}");
    }
    for text in ["rule(n -> n - 1): 6000000", "rule(n -> n * n): 1e10"] {
        assert!(!refusal(text).contains(" end"), "{text}");
    }
}

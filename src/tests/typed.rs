//! The search for a typed rule's values against the plain one. In wasm it is compiled from the start.

use super::random_rules::{FUEL, random_piece, random_problem, rule_of_expressions, shapes};
use super::{writer::Writer, *};
use crate::solve::{Cache, LonePiece};
use fastrand::Rng;
use proptest::prelude::*;
use std::task::Poll;

const IS_COMPILED: bool = cfg!(target_arch = "wasm32");

fn compiled(solver: &Solver, game: &AnyGame) -> GameSolver {
    let solver = solver.for_game(game);
    solver.rule_cache().borrow_mut().compile(game.interpreted_rule().unwrap());
    solver
}

/// Each piece's value, if it has one, and whether the interpreter was needed.
fn by_own_search(position: &Position) -> (Vec<Option<Nimber>>, bool) {
    solve(async |solver| {
        let (solver, mut values) = (compiled(solver, &position.games[0]), Vec::new());
        for (_, piece) in &position.pieces {
            values.push(solver.evaluate(piece).await.ok().and_then(|evaluation| evaluation.value()));
        }
        Ok((values, solver.rule_cache().borrow().interpreted > 0))
    })
}

fn by_plain_search(position: &Position, fuel: u64) -> Result<Vec<Option<Nimber>>> {
    Solver::run(fuel, async |solver| {
        let mut values = Vec::new();
        for (_, piece) in &position.pieces {
            values.push(solver.for_game(&position.games[0]).search(piece).await.ok());
        }
        Ok(values)
    })
}

/// Gives whether the interpreter was needed.
fn assert_agrees(text: &str) -> bool {
    let position = parse(text);
    let (values, interpreted) = by_own_search(&position);
    assert_eq!(values, by_plain_search(&position, u64::MAX).unwrap(), "{text}");
    interpreted
}

fn heaps(last: u64) -> String {
    (0..=last).map(|heap| format!(" {heap}")).collect()
}

fn expression(variables: &'static [&'static str]) -> impl Strategy<Value = String> {
    let leaf = prop_oneof![
        8 => prop::sample::select(variables).prop_map(String::from),
        6 => (0..9_u8).prop_map(|number| number.to_string()),
        1 => prop::sample::select(&["40", "46341", "2147483647", "3037000500", "(1 << 62)", "(1 - (1 << 62))", "63", "999999999999999999"][..]).prop_map(String::from),
    ];
    const OPERATORS: &[&str] = &[
        "+", "+", "-", "-", "*", "*", "/", "%", "&", "|", "^", "<<", ">>", "==", "!=", "<", "<=", ">", ">=",
        "&&", "||",
    ];
    const UNARY: &[&str] = &["-", "!", "abs", "isqrt", "popcount", "lowbit", "isprime", "isfib"];
    leaf.prop_recursive(2, 6, 3, |inner| {
        let pick = prop::sample::select;
        (
            pick(OPERATORS),
            pick(UNARY),
            pick(&["min", "max", "gcd", "pow"]),
            0..9,
            [inner.clone(), inner.clone(), inner],
        )
            .prop_map(|(operator, unary, binary, kind, [a, b, c])| match kind {
                0 => format!("{unary}({a})"),
                1 => format!("{binary}({a}, {b})"),
                2 => format!("({a} ? {b} : {c})"),
                _ => format!("({a} {operator} {b})"),
            })
    })
}

/// Its options are kept below n, so that the search ends. They may still be negative, or fail.
fn clause() -> impl Strategy<Value = String> {
    let (outer, middle, inner) =
        (|| expression(&["n"]), || expression(&["n", "k"]), || expression(&["n", "k", "j"]));
    let items = (0..5, outer(), outer()).prop_map(|(kind, a, b)| match kind {
        0 => format!("[{a}, {b}, 3]"),
        1 => format!("divisors(min({a}, 999))"),
        2 => "1..n".into(),
        3 => format!("{a} % 5..{b} % 7"),
        _ => format!("max({a}, -3)..min({b}, 40)"),
    });
    (items, prop::option::of(middle()), 0..4, inner(), prop::collection::vec(inner(), 0..3)).prop_map(
        |(items, condition, turns, first, others)| {
            let others: String = others.iter().map(|part| format!(", min({part}, n - 1)")).collect();
            let first =
                if turns == 3 { "n - 2 * abs(k) - j - 1".into() } else { format!("min(n - {first}, n - 1)") };
            let condition = condition.map_or(String::new(), |condition| format!(" if {condition}"));
            format!("n -> {first}{others} for k in {items}{condition} for j in 0..{}", turns / 2)
        },
    )
}

/// A clause on pairs whose options change in even steps, and are smaller. They may still be negative.
fn even_clause() -> impl Strategy<Value = String> {
    let part = (1..3, -2..3, 0..3, any::<bool>()).prop_map(|(down, aside, more, first)| match first {
        true => format!("(a - {down} * k, b - k * {aside} - {more})"),
        false => format!("(a, -(k * {down} - b) - {more})"),
    });
    let last = prop::sample::select(&["a", "b", "min(a, b)", "3", "a / 2", "b - 4"][..]);
    (prop::collection::vec(part, 1..3), last, prop::option::of(expression(&["a", "b", "k"]))).prop_map(
        |(parts, last, condition)| {
            let condition = condition.map_or(String::new(), |condition| format!(" if {condition}"));
            format!("(a,b) -> {} for k in 1..{last}{condition}", parts.join(", "))
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_table_of_heaps_agrees_and_fails_alike(clauses in prop::collection::vec(clause(), 1..3)) {
        let position = parse(&format!("rule({}): {}", clauses.join("; "), heaps(70)));
        let table = Solver::run(u64::MAX, async |solver| queries::copy_table(&compiled(solver, &position.games[0]), 70).await);
        let plain = by_plain_search(&position, u64::MAX).unwrap();
        prop_assert_eq!(table.ok(), plain.iter().map(|value| Some(value.as_ref()?.get() as u32)).collect());
        prop_assert_eq!(by_own_search(&position).0, plain);
    }

    #[test]
    fn arithmetic_agrees_up_to_overflow(one in expression(&["n", "k"]), other in expression(&["n", "k", "j"])) {
        // The heaps below 97 are Nim's, so a heap above them has the value of its last loop's end.
        let large = "let n = m % 9 - 4 let k = (m - 110) * 300000000000000001";
        let rule = format!("m -> i for i in 0..m - 1 if m < 97; m -> i if m > 96 {large} let j = {one} for i in 0..{other} % 47 + 46");
        assert_agrees(&format!("rule({rule}): {}", heaps(126)));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn pairs_that_move_in_even_steps_agree(clauses in prop::collection::vec(even_clause(), 1..4)) {
        assert_agrees(&format!("rule({}): (9,11) (3,30) (24,17) (0,5) (25,18)", clauses.join("; ")));
    }
}

#[test]
fn expressions_of_every_type_agree() {
    let mut writer = Writer { rng: Rng::with_seed(1936), scope: Vec::new() };
    let agrees =
        |_: &u32| assert_agrees(&format!("{}: {}", rule_of_expressions(&mut writer, 10), heaps(149)));
    let interpreted = (0..150).filter(agrees).count();
    assert!(!IS_COMPILED || interpreted < 15, "{interpreted}");
}

/// A random rule with twelve pieces.
fn random_position(writer: &mut Writer, fields: &[crate::base::Type], misere: bool) -> String {
    let [game, ..] = random_problem(writer, fields, misere);
    let pieces = Vec::from_iter((0..12).map(|_| random_piece(&mut writer.rng, fields))).join(" ");
    format!("{}: {pieces}", game.replacen("rule(", "rule(let given = 1; ", 1))
}

#[test]
fn rules_of_every_shape_agree() {
    let mut writer = Writer { rng: Rng::with_seed(1936), scope: Vec::new() };
    for fields in shapes() {
        let mut telling = 0;
        for _ in 0..120 {
            let text = random_position(&mut writer, &fields, false);
            let Ok(position) = text.parse::<Position>() else { continue };
            let Ok(plain) = by_plain_search(&position, FUEL) else { continue };
            let (values, interpreted) = by_own_search(&position);
            assert_eq!(values, plain, "{text}");
            telling += u32::from(
                interpreted != IS_COMPILED && plain.iter().any(|value| *value > Some(Nimber::ZERO)),
            );
        }
        assert!(telling >= 8, "{fields:?} {telling}");
    }
}

/// Gives whether each piece wins alone, or `None` if the rule may split or the plain search takes too long.
fn assert_misere_agrees(text: &str) -> Option<Vec<Option<bool>>> {
    let position = text.parse::<Position>().ok()?;
    let (game, pieces) = (&position.games[0], || position.pieces.iter().map(|(_, piece)| piece));
    let plain = Solver::run(10 * FUEL, async |solver| {
        let mut wins = Vec::new();
        for piece in pieces() {
            wins.push(solver.wins_misere(&Position::of(game, [piece.clone()])).await.ok());
        }
        Ok(wins)
    });
    let plain = plain.ok().filter(|_| !game.interpreted_rule().unwrap().may_split())?;
    solve(async |solver| {
        let lone = LonePiece::of(solver, game).unwrap();
        lone.rule_cache().borrow_mut().compile(game.interpreted_rule().unwrap());
        for (piece, plain) in pieces().zip(&plain) {
            // Normal play is asked in between, and must not be mixed up with it.
            let value = solver.for_game(game).evaluate(piece).await.ok().and_then(|found| found.value());
            assert_eq!(lone.wins(piece).await.ok(), *plain, "{text}");
            assert_eq!(value, solver.for_game(game).search(piece).await.ok(), "{text}");
        }
        Ok(())
    });
    Some(plain)
}

#[test]
fn misere_play_of_one_piece_agrees_on_rules_of_every_shape() {
    let mut writer = Writer { rng: Rng::with_seed(1936), scope: Vec::new() };
    for fields in shapes() {
        let mut telling = 0;
        for _ in 0..120 {
            let text = random_position(&mut writer, &fields, true);
            telling += u32::from(assert_misere_agrees(&text).is_some_and(|wins| wins.contains(&Some(false))));
        }
        assert!(telling >= 4, "{fields:?} {telling}");
    }
}

#[test]
fn misere_play_of_one_piece_has_the_known_losses() {
    // These are far enough for a sweep. Misère Wythoff differs from normal play only at the smallest pairs.
    let wythoff = "(a,b) -> (a-k,b) for k in 1..a; (a,b) -> (a,b-k) for k in 1..b; (a,b) -> (a-k,b-k) for k in 1..min(a,b)";
    for (rule, lost, won) in [
        ("n -> n - k for k in 1..3", &["1", "90001"][..], &["0", "90000", "90002"][..]),
        (wythoff, &["(0,1)", "(2,2)", "(3,5)", "(80,130)"], &["(0,0)", "(1,2)", "(80,129)"]),
    ] {
        let wins =
            |piece| parse(&format!("misere rule({rule}): {piece}")).outcome().unwrap() == crate::Outcome::Win;
        assert!(!lost.iter().any(wins) && won.iter().all(wins), "{rule}");
    }
}

#[test]
fn rewriting_gives_the_same_results_in_the_same_order() {
    let mut rng = Rng::with_seed(1936);
    for round in 0..300 {
        let (from, to) = (rng.usize(0..4), rng.usize(0..4));
        // A long row is tried in several stretches.
        let length = if round % 4 == 0 { rng.usize(28..70) } else { 11 };
        let mut row =
            |length| String::from_iter((0..length).map(|_| if rng.u8(..3) == 0 { 'x' } else { '.' }));
        let (kind, whole, to) = match round % 2 {
            0 => (crate::base::Type::Row, row(length), row(to)),
            _ => (crate::base::Type::Grid, [row(4), row(4), row(4)].join("/"), row(from)),
        };
        let made = format!("let made = rewrite(\"{whole}\", \"{}\", \"{to}\")", row(from));
        let digest = super::writer::digest("made", &kind.list_of(), 0);
        let rule =
            format!("m -> k for k in 0..m - 1 if m < 97; m -> k if m == 97 {made} for k in 0..{digest} % 97");
        assert_ne!(assert_agrees(&format!("rule({rule}): 97")), IS_COMPILED, "{rule}");
    }
}

#[test]
fn everyday_rules_need_no_interpreter() {
    for text in [
        "rule(n -> n - k * k for k in 1..isqrt(n)): 3000 10 9000",
        "rule(n -> a, n - a for a in 1..n - 1 if a != n - a): 700",
        "rule(n -> n - d for d in divisors(n) if d < n): 5040",
        "rule(n -> n - 1; n -> n / 2, n / 3, n / 5 if n > 0): 70000",
        "rule(n -> lost if n % 7 == 3; n -> k + 1..n - 1 for k in 0..n - 1): 200",
        "rule(n -> n / 2 if n > 0; n -> n / 3 if n > 0): 1e18",
        "rule((n,k) -> (n - d, k) for d in [1, 2, k]): (40000,900) (50000,6)",
        "rule((a,b) -> (k,b), (a-k,b) for k in 2..a-2; (a,b) -> (a,k), (a,b-k) for k in 2..b-2): (60,70) (80,9)",
        "rule((a,b) -> (a - 2 * k, b + k) for k in 1..a / 2; (a,b) -> (a + k, b - 2 * k) for k in 1..b / 2): (70,60)",
        "rule((a,b,c) -> (a-k,b,c) for k in 1..a; (a,b,c) -> (a,b-k,c-k) for k in 1..b): (20,31,25)",
        "rule(list xs -> sorted(set(xs, i, xs[i] - k)) for i in indices(xs) for k in 1..3): [3,130,4,6]",
        "rule(list xs -> set(xs, i, xs[i] - 64) for i in indices(xs)): [64,0,0,1,0,0,0,127,128,256,0]",
        "rule(list xs -> set(xs, i, xs[i] - 4294967295) for i in indices(xs)): [4294967296,126,8589934717,4295032831]",
        "rule(list xs -> set(set(ys, 0, ys[0] - 1), 1, 0), without(sorted(ys), 0) if len(xs) > 1 let ys = xs + [] if xs[0] > 0): [5,3,4,2]",
        "rule(list xs -> [k], [xs[0] - 2 * k - 1] for k in 0..xs[0] - 1; list xs -> each [[k] for k in 1..xs[0] % 3 - 1]): [140]",
        r#"rule(row s -> s[0..i - 1], s[i + 2..len(s) - 1] for i in indices(s) if s[i..i + 1] == ".."): "....x...........x......""#,
        r###"rule(grid g -> h for h in rewrite(g, "..", "##")): "..../..../....""###,
    ] {
        assert_ne!(assert_agrees(text), IS_COMPILED, "{text}");
    }
}

#[test]
fn a_piece_that_is_too_costly_or_too_large_is_left_to_the_interpreter() {
    for text in [
        "rule(n -> n - 1 for k in 1..100000 if isprime(k)): 2",
        "rule(n -> n - 1 if sum([k for k in 1..200000]) > 0): 3",
        "rule(n -> n - 1 if (n << 61) % 5): 3",
        "rule(list xs -> [0 for k in 1..14000] if len(xs) == 1): [1]",
    ] {
        assert!(assert_agrees(text), "{text}");
    }
}

#[test]
fn a_sweep_passes_over_faults_that_play_never_meets() {
    let game = "rule(n -> n - 2; n -> n - 4 if 1 / (n - 30001) < 9)";
    assert_eq!(by_own_search(&parse(&format!("{game}: 90000 90001"))).0, [Some(Nimber(0)), None]);
}

#[test]
fn a_sweep_says_whether_it_valued_the_whole_box() {
    for (rule, is_whole) in [
        ("(a,b) -> (a - k, b) for k in 1..3; (a,b) -> (a, b / 2) if b > 0", true),
        // One piece fails, an option lies outside the box, and a number never changes.
        ("(a,b) -> (a - 1, b); (a,b) -> (a, b - 1) if 9 / (40 * a + b - 1640) < 99", false),
        ("(a,b) -> (a - 2, b + 1); (a,b) -> (a, b - 1)", false),
        ("(a,b) -> (a - 1, b)", false),
    ] {
        let position = parse(&format!("rule({rule}): (40,40) (0,40) (39,0) (17,23)"));
        let (cache, game) = (Cache::default(), &position.games[0]);
        let sweep = async |solver: Solver| Ok(solver.for_game(game).sweep_under(&[40, 40]).await);
        let swept = cache.task(sweep).finish(u64::MAX).unwrap();
        assert_eq!(swept, is_whole && IS_COMPILED, "{rule}");
        for ((_, piece), plain) in
            position.pieces.iter().zip(by_plain_search(&position, u64::MAX).unwrap()).filter(|_| swept)
        {
            let asked = cache.task(async |solver| solver.for_game(game).evaluate(piece).await).finish(100);
            assert_eq!(asked.unwrap().value(), plain, "{rule}");
        }
    }
}

#[test]
fn play_that_returns_is_found_in_a_full_batch_and_in_the_last() {
    for place in [3, 69] {
        let rule = format!("list xs -> [k == {place} && xs[0] == 70 ? 70 : k] for k in 0..xs[0] - 1");
        assert_eq!(by_own_search(&parse(&format!("rule({rule}): [69] [70]"))).0, [Some(Nimber(69)), None]);
    }
}

#[test]
fn a_fault_deep_in_compiled_play_names_its_piece_and_clause() {
    for (rule, said) in [
        ("n -> n - 1; n -> 1 / (n - 777) if n > 5", ["777", "1 / (n - 777)"]),
        ("n -> n - 1; n -> n + 1 if n == 777", ["777", "returns to 778"]),
        ("n -> n - 1; n -> pow(n, 9) * 0 if n == 777", ["777", "pow(n, 9) * 0"]),
    ] {
        let error = parse(&format!("rule({rule}): 60000")).value().unwrap_err().to_string();
        assert!(said.iter().all(|words| error.contains(words)), "{error}");
    }
}

#[test]
fn a_position_is_looked_up_in_the_table_that_was_made() {
    let (cache, game) = (Cache::default(), "rule(n -> n - k for k in 1..n / 2)");
    cache.task(async |solver| solver_for(&solver, game)?.tabulate(900).await).finish(u64::MAX).unwrap();
    let asked =
        cache.task(async |solver| solver_for(&solver, game)?.evaluate(&Piece::Number(900)).await).finish(100);
    assert_eq!(asked.unwrap().value(), Some(Nimber(450)));
}

#[test]
fn searches_that_take_turns_pause_often_and_agree() {
    let position =
        parse("rule((a,b) -> (a-k,b) for k in 1..a; (a,b) -> (a,b-k) for k in 1..b): (150,99) (70,170)");
    let (cache, position) = (Cache::default(), &position);
    let start = |(_, piece)| {
        cache.task(async move |solver| solver.for_game(&position.games[0]).evaluate(&piece).await)
    };
    let mut tasks = Vec::from_iter(position.pieces.iter().cloned().map(start).zip([150 ^ 99, 70 ^ 170]));
    let mut turns = 0;
    while !tasks.is_empty() {
        turns += 1;
        tasks.retain_mut(|(task, value)| {
            let Poll::Ready(found) = task.advance(10_000) else { return true };
            assert_eq!(found.unwrap().value(), Some(Nimber(*value)));
            false
        });
    }
    assert!(turns > 100, "{turns}");
}

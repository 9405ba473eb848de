//! Generated programs, compiled and run, against the engine.

use super::*;
use crate::base::Language;
use crate::contest::codegen::{Method, Program, Purpose, write_program};
use std::{
    fs,
    process::{Command, Output},
};

const LAST: u64 = 60;

const GAMES: &[&str] = &[
    "nim",
    "bash(3)",
    "sub(2..5)",
    "sub(2,5,7)",
    "sub(1,4..20)",
    "sub(squares)",
    "sub(primes)",
    "sub(fibonacci)",
    "sub(factorials)",
    "sub(powers(3))",
    "kayles",
    "octal(4.0156)",
    "grundy",
    "lasker",
    "fibonacci",
    "turtles",
    "mock-turtles",
    "ruler",
    "rule(n -> n - k for k in 1..n/2; n -> d for d in divisors(n) if d < n)",
    "rule(n -> 1..u, u / 2 for u in 0..n-1; n -> 3..2 if n == 9; n -> -1..2)",
    "rule(class -> int, class - int - def for def in [1, 3] for int in 0..class if int != def)",
    "rule(n -> n + 1 if n < 30000)",
    // In the comment on Python's first line, `coding:k` would name the file's encoding.
    "rule(coding->0?coding:k for k in 0..coding-1)",
];

/// Each tries a place where the two languages, or C++ and the engine, would differ.
const EXPRESSIONS: &[&str] = &[
    "(n - 30) / 7 + (n - 30) % -7 + n / -4 + (n - 30) % 4",
    "((n - 30) >> 2) + (-n >> 70) + (1 << 40) / (n + 1) + (-n << 3)",
    "100000 * 100000 / (n + 1) + (n > 3 ? 2000000000 : 7) * 3 + ((n > 5) + 2147483647)",
    "(n && 5) + (n % 3 || 0) * 2 + !n + !(n & 2) + (3 < n < 2) + (n == 4 == 0)",
    "(n | 5 ^ n & 12) - (n - (3 - n)) - -n * -(-2) + (n > 9 && n < 20 || n == 3 && 1)",
    "min(n, 9, 40 - n) + max(n > 4, 0) + abs(20 - n) + gcd(n - 30, -12) + gcd(n > 2, 4)",
    "isqrt(n * 100000000000000000 + 5) + pow(-3, n % 30) + pow(n, 0) + pow(-1, n * 1000001)",
    "gcd(-9223372036854775807 - 1, n - 61) + lowbit(-9223372036854775807 - 1) / 1e18 + -(n - 9) + -(n > 3)",
    "popcount(n - 30) + lowbit(n - 30) + isprime(n - 9) + (n ? n % 2 ? 5 : 60 / n : 2)",
];

fn generate(game: &str, last: u64, language: Language, purpose: Purpose) -> Result<Program> {
    Solver::run(u64::MAX, async |solver| write_program(solver, game, last, language, purpose).await)
}

struct Trial {
    game: String,
    source: String,
    input: String,
    expected: String,
}

/// Runs every trial's program. The C++ ones share one compilation, each in its own namespace.
fn run(name: &str, language: Language, trials: &[Trial]) -> Vec<Output> {
    let folder = std::env::temp_dir().join(format!("mexlab-{name}-{language:?}-{}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    let (source, binary, input) = (folder.join("source"), folder.join("binary"), folder.join("input"));
    if language == Language::Cpp {
        let (mut headers, mut bodies, mut calls) = (String::new(), String::new(), String::new());
        for (index, trial) in trials.iter().enumerate() {
            let (includes, body): (Vec<_>, Vec<_>) =
                trial.source.lines().partition(|line| line.starts_with('#'));
            headers += &(includes.join("\n") + "\n");
            bodies += &format!(
                "namespace p{index} {{\n{}\n}}\n",
                body.join("\n").replace("int main(", "void run(")
            );
            calls += &format!("if (std::string(v[1]) == \"{index}\") p{index}::run();\n");
        }
        fs::write(&source, format!("{headers}{bodies}int main(int, char** v) {{\n{calls}}}\n")).unwrap();
        let compiled = Command::new("c++")
            .args(["-std=c++14", "-pedantic-errors", "-x", "c++", "-o"])
            .args([&binary, &source])
            .output();
        let compiled = compiled.expect("these tests need c++");
        assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
    }
    let outputs = trials.iter().enumerate().map(|(index, trial)| {
        fs::write(&input, &trial.input).unwrap();
        fs::write(&source, &trial.source).unwrap();
        let (runner, argument) = match language {
            Language::Cpp => (binary.clone(), index.to_string().into()),
            Language::Python => ("python3".into(), source.clone()),
        };
        let output = Command::new(runner).arg(argument).stdin(fs::File::open(&input).unwrap()).output();
        output.expect("these tests need python3")
    });
    let outputs = outputs.collect();
    fs::remove_dir_all(&folder).unwrap();
    outputs
}

fn table_trial(game: &str, last: u64, language: Language) -> Trial {
    let expected = crate::values(game, last).unwrap().iter().map(|value| format!("{value}\n")).collect();
    let source = generate(game, last, language, Purpose::Table).unwrap().source;
    Trial { game: game.into(), source, input: String::new(), expected }
}

fn solution_trial(game: &str, last: u64, language: Language) -> Trial {
    let Program { source, method } = generate(game, last, language, Purpose::Solution).unwrap();
    let coins = ["turtles", "mock-turtles", "ruler"].contains(&game);
    let mut rng = fastrand::Rng::with_seed(1935);
    let mut cases: Vec<Vec<u64>> = (0..=LAST).map(|heap| vec![heap]).collect();
    cases.extend((0..300).map(|case| (0..case % 5).map(|_| rng.u64(..=[1, 7, LAST][case % 3])).collect()));
    if coins {
        for heads in &mut cases {
            heads.sort_unstable();
            heads.dedup();
            heads.retain(|&coin| coin > 0);
        }
    }
    if method != Method::Table && method != Method::Search {
        cases.extend((0..100).map(|below| vec![crate::base::limits::NUMBER - below]));
        cases.push(vec![679_891_637_638_612_258, 3]);
    }
    let written = |heaps: &Vec<u64>| format!("{}\n{}\n", heaps.len(), crate::games::joined(heaps, " "));
    let input = format!("{}\n{}\u{1a}", cases.len(), cases.iter().map(written).collect::<String>());
    let expected = crate::judge(game, &input).unwrap();
    Trial { game: game.into(), source, input, expected }
}

fn programs_agree_with_the_engine(language: Language) {
    let mut trials: Vec<_> = GAMES.iter().map(|game| table_trial(game, LAST, language)).collect();
    // Heap 100 + n has the expression's value at n, mod 97, because the heaps below 100 are Nim's.
    trials.extend(EXPRESSIONS.iter().map(|expression| {
        let rule = format!("rule(m -> k for k in 0..m-1 if m < 100; m -> k for n in [m - 100] if n >= 0 for k in 0..(({expression}) % 97 + 97) % 97 - 1)");
        table_trial(&rule, 100 + LAST, language)
    }));
    let solved = GAMES.iter().chain(&["misere nim", "staircase", "moore(2)"]);
    trials.extend(solved.map(|game| solution_trial(game, 1000, language)));
    trials.push(solution_trial("sub(2,5001)", 100_000, language));
    for (trial, output) in trials.iter().zip(run("agree", language, &trials)) {
        let (printed, errors) =
            (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        assert!(printed == trial.expected, "{}\n{}\n{errors}\n{printed}", trial.game, trial.source);
    }
}

#[test]
fn cpp_agrees_with_the_engine() {
    programs_agree_with_the_engine(Language::Cpp);
}

#[test]
fn python_agrees_with_the_engine() {
    programs_agree_with_the_engine(Language::Python);
}

/// The engine refuses each game's input, and the game's solution stops at it and says these words.
fn assert_stops(name: &str, language: Language, refused: &[(&str, &str, &str)]) {
    let trial = |&(game, input, said): &(&str, &str, &str)| {
        let source = generate(game, 1000, language, Purpose::Solution).unwrap().source;
        Trial { game: game.into(), source, input: input.into(), expected: said.into() }
    };
    let trials: Vec<_> = refused.iter().map(trial).collect();
    for (Trial { game, input, expected, .. }, output) in trials.iter().zip(run(name, language, &trials)) {
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(crate::judge(game, input).is_err(), "{game}: {input}");
        assert!(output.status.code() == Some(1) && output.stdout.is_empty(), "{game}: {input}");
        assert!(said.lines().count() == 1 && said.contains(expected), "{game}: {input}: {said}");
    }
}

#[test]
fn a_program_stops_at_input_that_the_engine_refuses() {
    let refused = [
        ("grundy", "3\n6\n7\n8\n", "ends early"),
        ("nim", "", "ends early"),
        ("nim", "2\n1\n5\n", "ends early"),
        ("nim", "1000000000000 1000000000000", "ends early"),
        ("nim", "1\n1\n5\n7\n", "goes on"),
        ("nim", "1 1 5.5", "The input "),
        ("nim", "1 1 x", "whole numbers"),
        ("kayles", "1 1 -3", "whole numbers"),
        ("nim", "1 1 1000000000000000001", "whole numbers"),
        ("nim", "1 1 99999999999999999999", "whole numbers"),
        ("ruler", "1 2 0 3", "counted from 1"),
        ("turtles", "1 3 3 1 3", "must differ"),
        ("rule(n -> (n + 1) % 3)", "1 1 0", "Play can return to heap 0."),
    ];
    for language in [Language::Cpp, Language::Python] {
        assert_stops("input", language, &refused);
    }
}

#[test]
fn cpp_stops_where_the_arithmetic_overflows_or_is_undefined() {
    let expressions = [
        "n * n",
        "n * 9 + n",
        "0 - n * 9 - n",
        "n << 4",
        "1 << n",
        "pow(n, 2)",
        "pow(2, -n)",
        "1 >> -n",
        "isqrt(-n)",
        "1 / (n - n)",
        "1 % (n - n)",
        "-(-9223372036854775807 - 1)",
        "abs(-9223372036854775807 - 1)",
        "gcd(-9223372036854775807 - 1, 0)",
    ];
    let games = expressions.map(|expression| format!("rule(n -> 0 if n > 0 && ({expression}) != 5)"));
    let refused =
        games.each_ref().map(|game| (&**game, "1 1 1000000000000000000", "overflows or is undefined"));
    assert_stops("overflow", Language::Cpp, &refused);
}

#[test]
fn only_a_period_that_the_table_proves_is_used() {
    solve(async |solver| {
        for (game, last, method) in [
            ("kayles", 1000, Method::Period),
            ("kayles", 150, Method::Table),
            ("octal(0.04)", 2000, Method::Table),
            ("sub(powers(2))", 2000, Method::Table),
            ("sub(2,5001)", 100_000, Method::Period),
        ] {
            let program = write_program(solver, game, last, Language::Cpp, Purpose::Solution).await?;
            assert_eq!(program.method, method, "{game} to {last}");
        }
        Ok(())
    });
}

#[test]
fn what_has_no_program_is_refused() {
    let cause =
        |game: &str| generate(game, 9, Language::Python, Purpose::Solution).unwrap_err().cause().clone();
    let overflowing = generate("rule(n -> n - pow(9, n))", 30, Language::Cpp, Purpose::Table).unwrap_err();
    assert!(matches!(overflowing.cause(), Cause::Overflow { .. }));
    assert_eq!(cause("misere kayles"), Cause::NoMisereProgram);
    assert_eq!(cause("wythoff"), Cause::NotHeaps { game: "wythoff".into() });
    assert_eq!(cause(&format!("rule(n -> n{} - 1)", " / 1".repeat(300))), Cause::RuleTooDeepForProgram);
}

//! `tabulate(last)`: the values of a catalogue game's heaps by the plain mex.

use super::source::SourceText;
use crate::games::{About, Family, Sequence, Takes, leaves};

pub fn write_mex(out: &mut SourceText) {
    out.gap();
    out.comment("The least natural number that is not among the values.");
    out.lines(
        "int mex(const vector<int>& values) {
    vector<bool> seen(values.size() + 1);
    for (size_t value : values) {
        if (value < seen.size()) seen[value] = true;
    }
    int least = 0;
    while (seen[least]) least++;
    return least;
}",
        "def mex(values):
    seen = set(values)
    least = 0
    while least in seen:
        least += 1
    return least",
    );
}

pub fn write(out: &mut SourceText, about: &About, sequence: &Sequence) {
    if *about == About::Fibonacci {
        return write_fibonacci(out);
    }
    write_mex(out);
    if let Sequence::Takes(takes) = sequence {
        write_takes(out, takes);
    }
    out.gap();
    out.comment("The SG values of heaps 0 to last.");
    out.open("vector<int> tabulate(ll last)", "def tabulate(last)");
    out.lines("vector<int> sg(last + 1);", "sg = [0] * (last + 1)");
    if let Sequence::Takes(Takes::Family(_)) = sequence {
        out.lines("vector<ll> takes = takes_up_to(last);", "takes = takes_up_to(last)");
    }
    out.open_range("n", 1, "last");
    out.lines(
        "vector<int> reached;  // the values of the options of n",
        "reached = []  # the values of the options of n",
    );
    write_options(out, about, sequence);
    out.statement("sg[n] = mex(reached)");
    out.close(1);
    out.statement("return sg");
    out.close(1);
}

/// Adds one option's value, and closes the blocks that led to it.
fn reach(out: &mut SourceText, value: &str, blocks: usize) {
    out.statement(&format!("reached.{}({value})", out.pick("push_back", "append")));
    out.close(blocks);
}

fn write_options(out: &mut SourceText, about: &About, sequence: &Sequence) {
    let over = out.pick("/", "//");
    match sequence {
        Sequence::Takes(Takes::Any) => {
            out.open_range("take", 1, "n");
            reach(out, "sg[n - take]", 1);
        }
        Sequence::Takes(Takes::Finite(ranges)) if has_runs(ranges) => {
            out.open("for (const pair<ll, ll>& range : TAKES)", "for least, most in TAKES");
            out.lines("ll least = range.first, most = range.second;", "");
            out.open_range("take", "least", "min(most, n)");
            reach(out, "sg[n - take]", 2);
        }
        Sequence::Takes(takes) => {
            out.open_each("take", if takes.largest().is_some() { "TAKES" } else { "takes" });
            out.lines("if (take > n) break;", "if take > n:\n    break");
            reach(out, "sg[n - take]", 1);
        }
        Sequence::Octal(digits) => {
            digits.iter().enumerate().for_each(|(take, &digit)| write_digit(out, take, digit));
        }
        Sequence::UnequalSplits => {
            out.open_range("left", 1, &format!("(n - 1) {over} 2"));
            reach(out, "sg[left] ^ sg[n - left]", 1);
        }
        Sequence::TakeOrSplit { .. } => {
            out.open_range("take", 1, "n");
            reach(out, "sg[n - take]", 1);
            out.open_range("left", 1, &format!("n {over} 2"));
            reach(out, "sg[left] ^ sg[n - left]", 1);
        }
        Sequence::Known { .. } => write_coins(out, about),
        Sequence::Searched(_) => unreachable!("a typed rule is searched"),
    }
}

fn write_digit(out: &mut SourceText, take: usize, digit: u8) {
    let rest = if take == 0 { "n".into() } else { format!("n - {take}") };
    if digit != 0 {
        out.comment(&format!("Take {take}, by the octal digit {digit}."));
    }
    if digit & leaves::NOTHING != 0 {
        out.open_if(&format!("n == {take}"));
        reach(out, "0", 1);
    }
    if digit & leaves::ONE_HEAP != 0 {
        out.open_if(&format!("n > {take}"));
        reach(out, &format!("sg[{rest}]"), 1);
    }
    if digit & leaves::TWO_HEAPS != 0 {
        out.open_range("left", 1, &format!("({rest}) {} 2", out.pick("/", "//")));
        reach(out, &format!("sg[left] ^ sg[{rest} - left]"), 1);
    }
}

fn write_coins(out: &mut SourceText, about: &About) {
    out.comment("Heap n is a lone head on coin n. Turning only that coin leaves nothing.");
    reach(out, "0", 0);
    if *about == About::Ruler {
        out.open_range("length", 1, "n - 1");
        return reach(out, out.pick("reached.back() ^ sg[n - length]", "reached[-1] ^ sg[n - length]"), 1);
    }
    out.open_range("second", 1, "n - 1");
    reach(out, "sg[second]", 0);
    if *about == About::MockTurtles {
        out.open_range("third", 1, "second - 1");
        reach(out, "sg[second] ^ sg[third]", 1);
    }
    out.close(1);
}

/// Whether a range is too long to spell out.
fn has_runs(ranges: &[(u64, u64)]) -> bool {
    ranges.iter().any(|(least, most)| most - least > 8)
}

fn write_takes(out: &mut SourceText, takes: &Takes) {
    match takes {
        Takes::Any => {}
        Takes::Finite(ranges) if has_runs(ranges) => {
            let (open, close) = out.pick(('{', '}'), ('(', ')'));
            let items = ranges.iter().map(|(least, most)| format!("{open}{least}, {most}{close}"));
            out.gap();
            out.comment("A move takes a number of stones in one of these ranges, ends included.");
            out.constant("pair<ll, ll>", "TAKES", &items.collect::<Vec<_>>());
        }
        Takes::Finite(ranges) => {
            let items = ranges.iter().flat_map(|&(least, most)| least..=most).map(|take| take.to_string());
            out.gap();
            out.comment("A move takes one of these numbers of stones.");
            out.constant("ll", "TAKES", &items.collect::<Vec<_>>());
        }
        Takes::Family(family) => write_family(out, *family),
    }
}

fn write_family(out: &mut SourceText, family: Family) {
    out.gap();
    out.comment("The numbers of stones that a move may take, in ascending order.");
    out.open("vector<ll> takes_up_to(ll last)", "def takes_up_to(last)");
    out.lines("vector<ll> takes;", "takes = []");
    match family {
        Family::Squares => out.lines(
            "for (ll k = 1; k * k <= last; k++) takes.push_back(k * k);",
            "k = 1\nwhile k * k <= last:\n    takes.append(k * k)\n    k += 1",
        ),
        Family::Primes => out.lines(
            "vector<bool> composite(last + 1);
for (ll k = 2; k <= last; k++) {
    if (composite[k]) continue;
    takes.push_back(k);
    for (ll multiple = k * k; multiple <= last; multiple += k) composite[multiple] = true;
}",
            "composite = [False] * (last + 1)
for k in range(2, last + 1):
    if not composite[k]:
        takes.append(k)
        for multiple in range(k * k, last + 1, k):
            composite[multiple] = True",
        ),
        Family::Fibonacci => out.lines(
            "for (ll a = 1, b = 2; a <= last; b += a, a = b - a) takes.push_back(a);",
            "a, b = 1, 2\nwhile a <= last:\n    takes.append(a)\n    a, b = b, a + b",
        ),
        Family::Factorials => out.lines(
            "for (ll take = 1, k = 2; take <= last; take *= k++) takes.push_back(take);",
            "take, k = 1, 2\nwhile take <= last:\n    takes.append(take)\n    take, k = take * k, k + 1",
        ),
        Family::Powers { base } => out.lines(
            &format!("takes.push_back(1);\nwhile (takes.back() <= last / {base}) takes.push_back(takes.back() * {base});"),
            &format!("take = 1\nwhile take <= last:\n    takes.append(take)\n    take *= {base}"),
        ),
    }
    out.statement("return takes");
    out.close(1);
}

fn write_fibonacci(out: &mut SourceText) {
    out.gap();
    out.comment("The SG values of heaps 0 to last, before their first move.");
    out.comment("rows[n][k] is the value of n stones of which at most k may be taken.");
    out.lines(
        "vector<int> tabulate(ll last) {
    vector<int> sg(last + 1);
    vector<vector<int>> rows(last + 1, {0});
    for (ll n = 1; n <= last; n++) {
        vector<bool> seen(n + 2);
        int mex = 0;
        for (ll take = 1; take <= n; take++) {
            seen[rows[n - take][min(n - take, 2 * take)]] = true;
            while (seen[mex]) mex++;
            rows[n].push_back(mex);
        }
        sg[n] = rows[n][n - 1];
    }
    return sg;
}",
        "def tabulate(last):
    sg = [0] * (last + 1)
    rows = [[0] for _ in range(last + 1)]
    for n in range(1, last + 1):
        seen = set()
        mex = 0
        for take in range(1, n + 1):
            seen.add(rows[n - take][min(n - take, 2 * take)])
            while mex in seen:
                mex += 1
            rows[n].append(mex)
        sg[n] = rows[n][n - 1]
    return sg",
    );
}

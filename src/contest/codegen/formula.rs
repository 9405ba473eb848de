//! The known results that a solution can use in place of a table.

use super::source::SourceText;
use crate::games::{About, Sequence, Takes};

pub enum Formula {
    /// A heap's value: what to say of it, then the body of `value(n)` in C++ and in Python.
    Value(String, String, String),
    /// A whole case's winner, as the body of `wins(heaps)`.
    Winner(String, String, String),
}

impl Formula {
    pub fn of(about: &About, sequence: Option<&Sequence>) -> Option<Self> {
        let value = |said: &str, cpp: &str, python: &str| {
            Self::Value(said.into(), format!("return {cpp};"), format!("return {python}"))
        };
        Some(match (about, sequence) {
            (About::Nim, _) => value("A heap's SG value is its size.", "n", "n"),
            (_, Some(Sequence::Takes(Takes::Finite(ranges)))) if ranges.len() == 1 => {
                let (least, most) = ranges[0];
                let rest = format!("n % {}", least + most);
                let said = format!("A move takes {least} to {most} stones, so the SG values have period {}.", least + most);
                match least {
                    1 => value(&said, &rest, &rest),
                    _ => value(&said, &format!("{rest} / {least}"), &format!("{rest} // {least}")),
                }
            }
            (About::Lasker, _) => Self::Value(
                "A heap's SG value is its size, except that 4k + 3 and 4k + 4 change places.".into(),
                "if (n % 4 == 3) return n + 1;\nreturn n > 0 && n % 4 == 0 ? n - 1 : n;".into(),
                "if n % 4 == 3:\n    return n + 1\nreturn n - 1 if n > 0 and n % 4 == 0 else n".into(),
            ),
            (About::Turtles, _) => value("A head on coin n, counted from 1, has SG value n.", "n", "n"),
            (About::Ruler, _) => {
                value("A head on coin n, counted from 1, has n's lowest bit as its SG value.", "n & -n", "n & -n")
            }
            (About::MockTurtles, _) => value(
                "A head on coin n, counted from 1, has as its SG value the nth number with an odd count of ones.",
                "n == 0 ? 0 : 2 * n - 1 - ll(bitset<64>(n - 1).count() % 2)",
                "0 if n == 0 else 2 * n - 1 - bin(n - 1).count(\"1\") % 2",
            ),
            (About::Staircase, _) => Self::Winner(
                "The heaps are steps 1, 2, 3 and so on. The game is Nim on the odd steps.".into(),
                "ll total = 0;\nfor (size_t i = 0; i < heaps.size(); i += 2) total ^= heaps[i];\nreturn total != 0;".into(),
                "total = 0\nfor heap in heaps[::2]:\n    total ^= heap\nreturn total != 0".into(),
            ),
            (About::Moore { most }, _) => {
                let modulus = most + 1;
                Self::Winner(
                    format!("The player to move loses when each binary digit is 1 in a multiple of {modulus} heaps."),
                    format!(
                        "for (int bit = 0; bit < 63; bit++) {{
    ll ones = 0;
    for (ll heap : heaps) ones += (heap >> bit) & 1;
    if (ones % {modulus} != 0) return true;
}}
return false;"
                    ),
                    format!("return any(sum((heap >> bit) & 1 for heap in heaps) % {modulus} for bit in range(63))"),
                )
            }
            (About::Fibonacci, _) => Self::Winner(
                "A heap has SG value 0 when it is 0 or a Fibonacci number. Two or more others need a table.".into(),
                "vector<ll> live;
for (ll heap : heaps) {
    ll a = 0, b = 1;
    while (a < heap) b += a, a = b - a;
    if (a != heap) live.push_back(heap);
}
if (live.size() < 2) return !live.empty();
static vector<int> sg;
ll largest = *max_element(live.begin(), live.end());
if (largest >= ll(sg.size())) sg = tabulate(max(largest, ll(sg.size() * 5 / 4)));
int total = 0;
for (ll heap : live) total ^= sg[heap];
return total != 0;"
                    .into(),
                "live = []
for heap in heaps:
    a, b = 0, 1
    while a < heap:
        a, b = b, a + b
    if a != heap:
        live.append(heap)
if len(live) < 2:
    return len(live) == 1
if max(live) >= len(known):
    known[:] = tabulate(max(max(live), len(known) * 5 // 4))
total = 0
for heap in live:
    total ^= known[heap]
return total != 0"
                    .into(),
            ),
            _ => return None,
        })
    }

    pub fn misere_nim() -> Self {
        Self::Winner(
            "The last player to move loses. That reverses Nim's answer only when no heap is above 1.".into(),
            "ll total = 0, largest = 0;
for (ll heap : heaps) total ^= heap, largest = max(largest, heap);
return largest > 1 ? total != 0 : total == 0;"
                .into(),
            "total = 0
for heap in heaps:
    total ^= heap
return total != 0 if max(heaps, default=0) > 1 else total == 0"
                .into(),
        )
    }

    pub fn write(&self, out: &mut SourceText) {
        let (Self::Value(said, cpp, python) | Self::Winner(said, cpp, python)) = self;
        out.gap();
        out.comment(said);
        match self {
            Self::Value(..) => out.open("ll value(ll n)", "def value(n)"),
            Self::Winner(..) => out.open("bool wins(const vector<ll>& heaps)", "def wins(heaps)"),
        }
        out.lines(cpp, python);
        out.close(1);
        if let Self::Value(..) = self {
            write_xor(out);
        }
    }
}

/// `wins(heaps)`, from `value(n)`.
pub fn write_xor(out: &mut SourceText) {
    out.gap();
    out.comment("The player to move wins unless the heaps' SG values XOR to 0.");
    out.lines(
        "bool wins(const vector<ll>& heaps) {
    ll total = 0;
    for (ll heap : heaps) total ^= value(heap);
    return total != 0;
}",
        "def wins(heaps):
    total = 0
    for heap in heaps:
        total ^= value(heap)
    return total != 0",
    );
}

//! The functions that a rule may call: each one's name, its C++ and its Python.

/// What a C++ function calls first if it can fail. Python's numbers do not overflow, and it raises the other faults.
pub const REQUIRE: &str = r#"// Stops the program where it would otherwise go on with a wrong number.
void require(bool sound) {
    if (sound) return;
    cerr << "The rule's arithmetic overflows or is undefined.\n";
    exit(1);
}"#;

/// An empty text means that the language has the function already. Each calls only those above it.
pub const FUNCTIONS: &[(&str, &str, &str)] = &[
    (
        "add",
        "ll add(ll a, ll b) {
    require(b > 0 ? a <= LLONG_MAX - b : a >= LLONG_MIN - b);
    return a + b;
}",
        "",
    ),
    (
        "subtract",
        "ll subtract(ll a, ll b) {
    require(b > 0 ? a >= LLONG_MIN + b : a <= LLONG_MAX + b);
    return a - b;
}",
        "",
    ),
    (
        "multiply",
        "ll multiply(ll a, ll b) {
    ll product = ll((unsigned long long)a * b);
    require(a == -1 ? b != LLONG_MIN : a == 0 || product / a == b);
    return product;
}",
        "",
    ),
    (
        "quotient",
        "ll quotient(ll a, ll b) {
    require(b != 0 && (b != -1 || a != LLONG_MIN));
    return a / b;
}",
        "# Rounds toward zero, as C++ does.
def quotient(a, b):
    return a // b if (a < 0) == (b < 0) else -(-a // b)",
    ),
    (
        "remainder_of",
        "ll remainder_of(ll a, ll b) {
    require(b != 0);
    return b == -1 ? 0 : a % b;
}",
        "# Has the sign of a, as in C++.
def remainder_of(a, b):
    return a % abs(b) if a >= 0 else -(-a % abs(b))",
    ),
    (
        "shift_left",
        "ll shift_left(ll a, ll b) {
    require(b >= 0);
    ll shifted = ll((unsigned long long)a << min(b, 63LL));
    require(a == 0 || (b < 64 && shifted >> b == a));
    return shifted;
}",
        "",
    ),
    (
        "shift_right",
        "ll shift_right(ll a, ll b) {
    require(b >= 0);
    return a >> min(b, 63LL);
}",
        "",
    ),
    (
        "absolute",
        "ll absolute(ll x) {
    require(x != LLONG_MIN);
    return llabs(x);
}",
        "",
    ),
    (
        "gcd_of",
        "ll gcd_of(ll a, ll b) {
    if (b != 0) return b == -1 ? 1 : gcd_of(b, a % b);
    require(a != LLONG_MIN);
    return llabs(a);
}",
        "",
    ),
    (
        "lowbit",
        "ll lowbit(ll x) { return x == LLONG_MIN ? x : x & -x; }",
        "def lowbit(x):\n    return x if x == -(2**63) else x & -x",
    ),
    (
        "count_ones",
        "ll count_ones(ll x) { return bitset<64>(x).count(); }",
        "def count_ones(x):\n    return bin(x if x >= 0 else x % 2**64).count(\"1\")",
    ),
    (
        "isqrt",
        "ll isqrt(ll x) {
    require(x >= 0);
    ll root = ll(sqrt(double(x)));
    while (root > 0 && root > x / root) root--;
    while (root + 1 <= x / (root + 1)) root++;
    return root;
}",
        "",
    ),
    (
        "power",
        "ll power(ll base, ll exponent) {
    require(exponent >= 0);
    if (exponent == 0) return 1;
    ll half = power(base, exponent / 2);
    return multiply(multiply(half, half), exponent % 2 == 1 ? base : 1);
}",
        "def power(base, exponent):
    if exponent < 0:
        raise ValueError(\"negative exponent\")
    return base**exponent",
    ),
    (
        "is_prime",
        "ll is_prime(ll x) {
    for (ll d = 2; d <= x / d; d++) {
        if (x % d == 0) return 0;
    }
    return x > 1;
}",
        "def is_prime(x):\n    return x > 1 and all(x % d for d in range(2, isqrt(x) + 1))",
    ),
    (
        "divisors",
        "vector<ll> divisors(ll x) {
    vector<ll> found;
    for (ll d = 1; d <= x / d; d++) {
        if (x % d != 0) continue;
        found.push_back(d);
        if (d != x / d) found.push_back(x / d);
    }
    return found;
}",
        "def divisors(x):
    small = [d for d in range(1, isqrt(max(x, 0)) + 1) if x % d == 0]
    return small + [x // d for d in small if d * d != x]",
    ),
];

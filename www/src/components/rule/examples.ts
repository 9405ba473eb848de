import { ruleText } from "../../text/rule";

export const EXAMPLES = {
  half: "n -> n - k for k in 1..n/2",
  set: "n -> n - 1\nn -> n - 3\nn -> n - 4",
  primes: "n -> n - k for k in 2..n if isprime(k)",
  divisor: "n -> d for d in divisors(n) if d < n",
  grundy: "n -> a, n - a for a in 1..n-1 if a != n - a",
  pins: "n -> a, n - k - a for k in [1,2] for a in 0..n-k",
  stairs: "n -> 1..u for u in 0..n-1",
  rook: "(a,b) -> (a-k, b) for k in 1..a\n(a,b) -> (a, b-k) for k in 1..b",
  king: "(a,b) -> (a-1, b)\n(a,b) -> (a, b-1)\n(a,b) -> (a-1, b-1)",
  euclid:
    "(a,b) -> (a - k*b, b) for k in 1..a/max(b,1) if b > 0\n(a,b) -> (a, b - k*a) for k in 1..b/max(a,1) if a > 0",
};

export type Example = keyof typeof EXAMPLES;

/** An example, headed by its name as a comment. */
export const exampleText = (name: Example): string => `# ${ruleText.value.names[name]}\n${EXAMPLES[name]}`;

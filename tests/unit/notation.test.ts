import assert from "node:assert/strict";
import { test } from "node:test";
import { addNimHeap, printGraph, printSetting, printTerm, splitTerm } from "../../www/src/engine/notation";

test("a term with no pieces left differs from a game that is yet to be given some", () => {
  assert.equal(printTerm("kayles"), "kayles: []");
  const terms = [
    { game: "kayles", text: "" },
    { game: "bash(3)", text: "4 5" },
  ];
  assert.equal(printSetting({ misere: true, terms }), "misere kayles + bash(3): 4 5");
});

test("a term splits into what it was made of", () => {
  const game = printGraph([["a", "b"]], ["c"]);
  assert.deepEqual(splitTerm(printTerm(game, "a", "c")), { game: "graph(a>b, c)", pieces: "a c" });
});

test("a Nim heap joins other Nim heaps only where they stand alone", () => {
  assert.equal(addNimHeap("nim: 1 2", 3n), "nim: 1 2 3");
  assert.equal(addNimHeap("nim: 1 + kayles: 2", 3n), "nim: 1 + kayles: 2 + nim: 3");
});

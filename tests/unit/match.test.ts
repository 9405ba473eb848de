import assert from "node:assert/strict";
import { test } from "node:test";
import { waysToMove } from "../../www/src/components/boards/ways";
import { makerOf, moverOf, stepFrom, winnerOf } from "../../www/src/components/match/players";

const [SECOND, FIRST, PEOPLE] = [
  { opponent: "perfect" },
  { opponent: "perfect", computerStarts: true },
  { opponent: "human" },
];
const ended = (moves, kind, outcome) => ({ history: Array(moves), evaluation: { kind, outcome } });

test("players take turns, and a move stays with whoever made it", () => {
  assert.deepEqual(
    [SECOND, FIRST, PEOPLE].map((players) => moverOf(players, 3)),
    ["computer", "you", "second"],
  );
  assert.deepEqual(
    [0, 1].map((move) => makerOf({ ...PEOPLE, madeBy: ["you"] }, move)),
    ["you", "second"],
  );
});

test("the last to move wins, except in misère play, and even if nobody could move", () => {
  assert.equal(winnerOf(SECOND, ended(3, "valued", "loss")), "you");
  assert.equal(winnerOf(SECOND, ended(3, "misere", "win")), "computer");
  assert.equal(winnerOf(SECOND, ended(0, "valued", "loss")), "computer");
  assert.equal(winnerOf(SECOND, ended(0, "misere", "win")), "you");
});

test("undo and redo stop where a person is to move", () => {
  assert.deepEqual([stepFrom(SECOND, 4, -1), stepFrom(SECOND, 3, -1), stepFrom(SECOND, 2, 1)], [2, 2, 4]);
  assert.deepEqual([stepFrom(FIRST, 1, -1), stepFrom(PEOPLE, 1, -1)], [-1, 0]);
});

test("typed numbers name an action only if none is left over", () => {
  const read = (view, ...numbers) => waysToMove(view)[0].read(numbers);
  assert.deepEqual(read({ kind: "heaps" }, 1n, 5n, 3n, 2n).takes, [
    [1n, 5n],
    [3n, 2n],
  ]);
  assert.deepEqual(read({ kind: "coins", run: true }, 4n), { kind: "turnRun", first: 4n, last: 4n });
  assert.equal(read({ kind: "queen" }, 1n, 2n, 3n), null);
  assert.equal(read({ kind: "coins", run: true }, 1n, 2n, 3n), null);
});

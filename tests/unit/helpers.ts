// Fixtures, and as much of a browser as the page's state needs to load. Import this before the page's modules.
import { readFileSync } from "node:fs";
import path from "node:path";

export const readFixture = (name) => readFileSync(path.join(__dirname, `../fixtures/${name}.json`), "utf8");

const events = new EventTarget();

/** Gives false if a listener asked the browser to hold back. */
export const fire = (type) =>
  events.dispatchEvent(Object.defineProperty(new Event(type, { cancelable: true }), "returnValue", { writable: true }));

export const browser = { full: false };

export const storage = Object.create({
  getItem: (key) => storage[key] ?? null,
  removeItem: (key) => delete storage[key],
  setItem(key, text) {
    if (browser.full) throw new Error("full");
    storage[key] = text;
  },
});

export function storeInOtherTab(key, text) {
  storage[`mexlab.${key}`] = text;
  fire("storage");
}

const globals = {
  localStorage: storage,
  addEventListener: events.addEventListener.bind(events),
  location: { hash: "" },
  navigator: { language: "en" },
  document: {},
};
for (const [name, value] of Object.entries(globals)) Object.defineProperty(globalThis, name, { value });

/** Yields seeded copies of some JSON, each with a token or two replaced. */
export function* damage(text, rounds) {
  const words = 'null true -1 0.5 2 1e999 [] {} "" "__proto__" "constructor" "//x" "/play" "\\ud800" , {'.split(" ");
  let seed = 1935;
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  for (let round = 0; round < rounds; round++) {
    const tokens = text.match(/"[^"]*"|\w+|\S/g);
    for (let edits = 1 + below(2); edits > 0; edits--)
      tokens.splice(below(tokens.length), below(8) ? 1 : below(5), words[below(words.length)]);
    yield tokens.join("");
  }
}

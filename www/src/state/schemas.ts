// Each room's parameters. docs/api.md is their contract.
import { clamped, flag, index, letters, list, oneOf, type Param, text, type Values, whole, within } from "./params";

export const PHASES = ["options", "lookup", "xor", "drop", "gap", "write"] as const;

/** New sets are made by this one. A link that names none means the first. */
export const LATEST_GENERATOR = 2;

const LARGEST_SEED = 2 ** 32 - 1;
const POSITION = { p: text, xy: text };
const ONE_TERM = { ...POSITION, part: index };

const VIEWS = ["folded", "list", "plot", "zeros"] as const;
/** Without one, each table opens in the view that suits it. */
const VIEW: Param<(typeof VIEWS)[number] | undefined> = {
  read: (text) => VIEWS.find((view) => view === text),
  write: (view) => view,
};

export const SCHEMAS = {
  /** What any room may have. */
  page: { ...POSITION, lang: text, present: flag, embed: flag, cover: flag, lesson: text, slide: index, student: flag },
  play: {
    ...POSITION,
    m: list("-"),
    replay: list("-"),
    vs: oneOf("perfect", "careless", "human"),
    by: letters({ you: "y", computer: "c", first: "1", second: "2" }),
    first: oneOf("you", "computer"),
    help: oneOf("values", "none", "moves"),
    challenge: flag,
    nim: flag,
    drawn: flag,
    look: oneOf("stones", "track", "matches"),
  },
  levels: { p: text },
  step: {
    ...ONE_TERM,
    at: text,
    s: oneOf(...PHASES),
    to: text,
    mode: oneOf("watch", "predict"),
    code: oneOf("plain", "cpp", "python"),
    level: text,
    k: index,
  },
  table: {
    ...ONE_TERM,
    to: whole,
    len: index,
    slice: text,
    view: VIEW,
    w: whole,
    at: whole,
    zoom: index,
    f: text,
    claim: oneOf("value", "lost"),
    tool: text,
    judged: text,
    layout: text,
    words: text,
    problem: text,
    stage: index,
  },
  graph: { ...POSITION, mode: oneOf("whole", "steps"), s: index, at: index },
  lesson: { lesson: text, line: index },
  homework: { set: text, own: text, q: index, show: flag },
  learn: { s: text, show: flag, term: text },
  practice: {
    topics: list(","),
    n: within(1, 50, 10),
    level: within(1, 5, 1),
    seed: within(0, LARGEST_SEED),
    v: within(1, LATEST_GENERATOR, 1),
    q: index,
    show: flag,
    r: letters({ right: "1", missed: "0", open: "_" }),
  },
  worksheet: {
    topics: list(","),
    n: clamped(30, 9),
    level: clamped(5, 1),
    versions: clamped(8, 2),
    seed: clamped(LARGEST_SEED, 1),
    v: within(1, LATEST_GENERATOR, 1),
  },
};

/** Takes a screen out of the lesson and off the projector. */
export const UNPRESENTED = { lesson: undefined, slide: undefined, present: undefined };

export type Scope = keyof typeof SCHEMAS;
export type Room = Exclude<Scope, "page">;
export const ROOMS = Object.keys(SCHEMAS).filter((scope) => scope !== "page") as Room[];
export type Params<Of extends Scope> = Values<(typeof SCHEMAS)[Of]>;

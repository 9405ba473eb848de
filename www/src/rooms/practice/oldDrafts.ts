// Earlier releases stored a draft's moves as `{piece, numbers}` objects, and called an attempt's moves `turns`.
import { isRecord } from "../../state/json";
import type { KeptSet } from "./sets";

/** Gives each move as its code, in lists of any depth. Anything else is left as it is. */
function encodeMoves(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(encodeMoves);
  if (!isRecord(data) || !Array.isArray(data.numbers)) return data;
  const fields: unknown[] = [data.piece, ...data.numbers];
  return fields.every((field) => typeof field === "number" || typeof field === "bigint") ? fields.join(".") : data;
}

function upgradeDraft(name: string, draft: unknown): unknown {
  if (["moves", "turns", "won"].includes(name)) return encodeMoves(draft);
  if (name !== "sent" || !isRecord(draft) || !isRecord(draft.attempt)) return draft;
  const { turns, ...attempt } = draft.attempt;
  return { ...draft, attempt: { ...attempt, moves: encodeMoves(attempt.moves ?? turns ?? []) } };
}

function mapFields<Data>(data: Data, change: (name: string, field: unknown) => unknown): Data {
  if (!isRecord(data)) return data;
  return Object.fromEntries(Object.entries(data).map(([name, field]) => [name, change(name, field)])) as Data;
}

/** Takes drafts as `parseWithBigints` gives them. */
export const upgradeDrafts = (drafts: KeptSet["drafts"]): KeptSet["drafts"] =>
  mapFields(drafts, (_, question) => mapFields(question, upgradeDraft));

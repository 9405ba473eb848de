// Reading and changing the address, with each room's parameters typed by its schema.

import { address, amendRaw, linkToRaw, visitRaw } from "./address";
import type { RawParams } from "./link";
import { readParams, writeParams } from "./params";
import { type Params, type Room, SCHEMAS, type Scope } from "./schemas";

type Path = Room | `${"learn" | "levels"}/${string}`;
type ParamsAt<At extends Path> = Partial<Params<At extends `${infer Of extends Room}/${string}` ? Of : At & Room>>;

const writeFor = (path: Path, params: object): RawParams => writeParams(SCHEMAS[path.split("/")[0] as Room], params);

export const paramsOf = <Of extends Scope>(scope: Of, raw = address.value.params): Params<Of> =>
  readParams(SCHEMAS[scope], raw);

/** Changes some parameters in place, as a move or a step does. `undefined` removes one. */
export const amend = <Of extends Scope>(scope: Of, changes: Partial<Params<Of>>): void =>
  amendRaw(writeParams(SCHEMAS[scope], changes));

/** Opens a room as a new screen, which Back leaves again. */
export const visit = <At extends Path>(path: At, params: ParamsAt<At> = {}): void =>
  visitRaw(path, writeFor(path, params));

export const linkTo = <At extends Path>(path: At, params: ParamsAt<At> = {}): string =>
  linkToRaw(path, writeFor(path, params));

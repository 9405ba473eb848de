// The one way to hide answers. With `cover=1` everything is hidden, until it is revealed by name or all at once.
import { computed, signal } from "@preact/signals";
import { address } from "./address";
import { amend, paramsOf } from "./routes";

/** Their questions hide their own answers, and a student's entries must stay in sight. */
const NEVER_COVERED = ["practice", "homework", "worksheet", "lesson"];

export const covering = computed(() => paramsOf("page").cover && !NEVER_COVERED.includes(address.value.room));

/** What has been revealed so far. A value's name is its position. */
export const revealed = signal<readonly string[]>([]);

/** The name of all the values in a game's table. */
export const tableOf = (game: string): string => `table of ${game}`;

/** Without a name: whether what comes last is hidden, such as a conclusion, a formula or a hint. */
export const isCovered = (name?: string): boolean => covering.value && !(name && revealed.value.includes(name));

export function setCover(cover: boolean): void {
  revealed.value = [];
  amend("page", { cover });
}

/** Without a name, reveals everything. */
export function reveal(name?: string): void {
  if (name) revealed.value = [...revealed.value, name];
  else setCover(false);
}

// What applies to every room: the language, the projector, and covered values.
import { computed, effect, signal } from "@preact/signals";
import { type Language, language } from "../text/language";
import { address, amend } from "./address";
import { readStored, writeStored } from "./storage";

const known = (name: string | null | undefined): Language | undefined =>
  name === "en" || name === "zh" ? name : undefined;

const chosen = signal(known(readStored("language")));

effect(() => {
  const browsers = navigator.language.toLowerCase().startsWith("zh") ? "zh" : "en";
  language.value = known(address.value.params.lang) ?? chosen.value ?? browsers;
});

export function chooseLanguage(choice: Language): void {
  writeStored("language", choice);
  chosen.value = choice;
  amend({ lang: choice });
}

export const presenting = computed(() => address.value.params.present === "1");
export const embedded = computed(() => address.value.params.embed === "1");
export const covering = computed(() => presenting.value && address.value.params.cover === "1");

const revealed = signal<ReadonlySet<string>>(new Set());

/** Whether the value of this position is hidden from the class. */
export function isCovered(position: string): boolean {
  return covering.value && !revealed.value.has(position);
}

export function reveal(position: string): void {
  revealed.value = new Set(revealed.value).add(position);
}

export function forgetRevealed(): void {
  revealed.value = new Set();
}

export function coverValues(cover: boolean): void {
  forgetRevealed();
  amend({ cover: cover ? "1" : undefined });
}

/** Browsers allow this only during a click, and some not at all. Presenting works without it. */
export function enterFullScreen(): void {
  document.documentElement.requestFullscreen?.().catch(() => {});
}

effect(() => {
  if (!presenting.value && document.fullscreenElement) void document.exitFullscreen();
});

// What applies to every room: the language, the projector and embedding.

import { computed, effect } from "@preact/signals";
import { type Language, language } from "../text/language";
import { amend, paramsOf } from "./routes";
import { makeSetting } from "./store";

const known = (name: string | undefined): Language | undefined => (name === "en" || name === "zh" ? name : undefined);

const chosen = makeSetting("language");

effect(() => {
  const browsers = navigator.language.toLowerCase().startsWith("zh") ? "zh" : "en";
  language.value = known(paramsOf("page").lang) ?? known(chosen.value) ?? browsers;
});

export function chooseLanguage(choice: Language): void {
  chosen.set(choice);
  amend("page", { lang: choice });
}

export const presenting = computed(() => paramsOf("page").present);
export const embedded = computed(() => paramsOf("page").embed);

/** Browsers allow this only during a click, and some not at all. Presenting works without it. */
export function enterFullScreen(): void {
  document.documentElement.requestFullscreen?.().catch(() => {});
}

effect(() => {
  if (!presenting.value && document.fullscreenElement) void document.exitFullscreen();
});

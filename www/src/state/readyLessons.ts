// The lessons that come with the page.
import bash from "../../content/lessons/bash.json";
import disguise from "../../content/lessons/disguise.json";
import draws from "../../content/lessons/draws.json";
import nim from "../../content/lessons/nim.json";
import theorem from "../../content/lessons/theorem.json";
import { language } from "../text/language";
import { decodeLesson, type Lesson } from "./lesson";

const READY = { bash, nim, theorem, disguise, draws };

export type ReadyName = keyof typeof READY;

export const isReadyName = (name: string): name is ReadyName => Object.hasOwn(READY, name);

export const readyLesson = (name: ReadyName): Lesson => decodeLesson(READY[name][language.value]);

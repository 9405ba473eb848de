// Measures dist/index.html in Chromium. docs/benchmarks.md explains each row.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { type Browser, chromium } from "@playwright/test";
import { marking } from "./bench/homework";
import { longRuns } from "./bench/long";
import { PAGE, report } from "./bench/measure";
import { answering, opening } from "./bench/play";
import { loops, octal, rules } from "./bench/tables";

function size(): void {
  const kilobytes = gzipSync(readFileSync(PAGE)).length / 1000;
  report("The file, gzipped", `${kilobytes.toFixed(0)} kB`, "under 500 kB", kilobytes < 500);
}

const GROUPS: Record<string, ((browser: Browser) => void | Promise<void>)[]> = {
  page: [opening, answering, longRuns, size],
  homework: [marking],
  octal: [octal],
  loops: [loops],
  rules: [rules],
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
const measures = names.flatMap((name) => {
  const group = GROUPS[name];
  if (!group) throw new Error(`There is no benchmark "${name}". Choose from: ${Object.keys(GROUPS).join(", ")}.`);
  return group;
});

const browser = await chromium.launch({ executablePath: process.env.CHROME || undefined });
try {
  console.log(`${cpus()[0]?.model ?? "Unknown processor"}, ${cpus().length} cores, Chromium ${browser.version()}`);
  for (const measure of measures) await measure(browser);
} finally {
  await browser.close();
}

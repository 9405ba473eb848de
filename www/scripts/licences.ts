// Gathers the licence notices of everything in the page, from the files that came with it.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Licence } from "../src/frame/About";

/** A library, and the text of one licence that it is used under. */
type Notice = [library: string, text: string];

const TARGET = "wasm32-unknown-unknown";
const ALLOWED = ["MIT", "ISC", "Zlib", "BSD-2-Clause", "BSD-3-Clause", "Unicode-3.0", "Apache-2.0"];
const APACHE_END = "END OF TERMS AND CONDITIONS";
const COPYRIGHT = /^ *Copyright\b.*$/gm;

const read = (...parts: string[]): string => readFileSync(path.join(...parts), "utf8");
const run = (command: string): string => execSync(command, { cwd: "..", encoding: "utf8", maxBuffer: 2 ** 26 });

/** The licences to follow under an SPDX expression: of a choice, one whose text is in `files`, and MIT first. */
function chooseLicences(expression: string, files: string[]): string[] {
  // LLVM's exception waives the notice for code that a compiler puts into its output.
  const parts = expression.split(" AND ").filter((part) => !part.endsWith("WITH LLVM-exception"));
  return parts.map((part) => {
    const choices = part.replace(/[()]/g, "").split(/ OR | ?\/ ?/);
    const allowed = ALLOWED.filter((licence) => choices.includes(licence));
    return allowed.find((licence) => fileFor(licence, files)) ?? allowed[0] ?? choices[0] ?? "";
  });
}

const fileFor = (licence: string, files: string[]): string | undefined =>
  files.find((file) => new RegExp(`^licen[cs]e[-_]${licence.split("-")[0]}`, "i").test(file));

/** Apache's terms must travel whole, but a package may only link to them. TypeScript comes with a copy. */
const readApacheTerms = (): string => read("node_modules/typescript/LICENSE").split(APACHE_END)[0] + APACHE_END;

function fromFolder(library: string, expression: string, folder: string): Notice[] {
  const files = readdirSync(folder);
  return chooseLicences(expression, files).map((licence) => {
    if (!ALLOWED.includes(licence)) throw new Error(`${library} is under “${expression}”. May the page include it?`);
    const file = fileFor(licence, files) ?? files.find((file) => /^licen[cs]e(\.\w+)?$/i.test(file));
    if (!file) throw new Error(`${library} has no file for its ${licence} licence.`);
    const text = read(folder, file);
    return [library, licence === "Apache-2.0" && !text.includes(APACHE_END) ? `${text}\n\n${readApacheTerms()}` : text];
  });
}

/** With its dependencies, which a package may have bundled into itself. */
function npmPackage(name: string): Notice[] {
  const folder = `node_modules/${name}`;
  const { license, dependencies = {} } = JSON.parse(read(folder, "package.json"));
  return [...fromFolder(name, license, folder), ...Object.keys(dependencies).flatMap(npmPackage)];
}

function crates(): Notice[] {
  const flags = "--locked --features _page";
  const linked = run(`cargo tree ${flags} --target ${TARGET} --edges normal,no-proc-macro --prefix none`);
  const wanted = new Set(linked.match(/^\S+ v\S+/gm));
  const { packages } = JSON.parse(run(`cargo metadata ${flags} --filter-platform ${TARGET} --format-version 1`)) as {
    packages: { name: string; version: string; license: string | null; manifest_path: string }[];
  };
  return packages
    .filter(({ name, version }) => wanted.has(`${name} v${version}`))
    .flatMap(({ name, license, manifest_path }) => fromFolder(name, license ?? "", path.dirname(manifest_path)));
}

const unescapeHtml = (html: string): string =>
  html.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(Number(code)));
const field = (html: string, name: string): string[] =>
  Array.from(html.matchAll(new RegExp(`<b>${name}:</b> (.*)</p>`, "g")), ([, value = ""]) => unescapeHtml(value));

/** Rust's own report covers every platform, so what is not built for wasm is left out. */
function standardLibrary(): Notice[] {
  const root = run("rustc --print sysroot").trim();
  const docs = path.join(root, "share/doc/rust");
  if (!existsSync(path.join(docs, "COPYRIGHT-library.html"))) {
    console.warn("This Rust came without its licence notices. Build with rustup's before publishing the page.");
    return [];
  }
  const noticesIn = (library: string, html: string): Notice[] => {
    const found = html.matchAll(/<code>(.*?)<\/code><\/summary>\s*<pre>([^<]*)/g);
    const texts = new Map(Array.from(found, ([, file = "", text = ""]) => [file, unescapeHtml(text)]));
    const holders = field(html, "Copyright").map((holder) => `Copyright (c) ${holder}\n`);
    return chooseLicences(field(html, "License")[0] ?? "", []).map((licence) => [
      library,
      texts.get(fileFor(licence, [...texts.keys()]) ?? "") ??
        holders.join("") + read(docs, "licenses", `${licence}.txt`).replace(COPYRIGHT, ""),
    ]);
  };
  const [own = "", ...others] = read(docs, "COPYRIGHT-library.html").split(/<h3>\W*/);
  const [, ...folders] = own.split("File/Directory:");
  if (folders.length === 0) throw new Error("The form of Rust's COPYRIGHT-library.html has changed.");
  const built = readdirSync(path.join(root, "lib/rustlib", TARGET, "lib"));
  return [
    ...folders.filter((html) => !html.includes("/sys/")).flatMap((html) => noticesIn("Rust std", html)),
    ...others.flatMap((html) => {
      const name = html.split(/-\d/)[0] ?? "";
      return built.some((file) => file.startsWith(`lib${name.replaceAll("-", "_")}-`)) ? noticesIn(name, html) : [];
    }),
  ];
}

/** Each licence's terms once, with the copyright lines of all who use them. */
export function licences(bundledFiles: string[]): Licence[] {
  const packages = bundledFiles.flatMap((file) => file.match(/(?<=^node_modules\/)(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const notices = [...crates(), ...[...new Set(packages)].flatMap(npmPackage), ...standardLibrary()];
  const byTerms = new Map<string, Map<string, Set<string>>>();
  for (const [library, text] of notices) {
    const paragraphs = text.replace(COPYRIGHT, "").split(/\n\s*\n/);
    const terms = paragraphs
      .map((paragraph) => paragraph.replace(/\s+/g, " ").replace(/[“”]/g, '"').trim())
      .filter((paragraph) => paragraph && !/^(The )?MIT License( \(MIT\))?$/.test(paragraph))
      .join("\n\n");
    const users = byTerms.get(terms) ?? new Map<string, Set<string>>();
    const lines = text.match(COPYRIGHT)?.map((line) => line.trim()) ?? [];
    byTerms.set(terms, users.set(library, new Set([...(users.get(library) ?? []), ...lines])));
  }
  return Array.from(byTerms, ([terms, users]) => {
    const byHolders = new Map<string, string[]>();
    for (const [library, lines] of users) {
      const holders = [...lines].join("\n");
      byHolders.set(holders, [...(byHolders.get(holders) ?? []), library]);
    }
    return { terms, users: Array.from(byHolders, ([holders, libraries]) => [libraries.join(", "), holders]) };
  });
}

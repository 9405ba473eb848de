// Keeps each component's styles to itself, and its type on the scale.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { test } from "node:test";

const WWW = path.join(__dirname, "../../www");
const SRC = path.join(WWW, "src");
const { transformSync } = createRequire(path.join(WWW, "package.json"))("esbuild");

const files = readdirSync(SRC, { recursive: true, encoding: "utf8" });
const read = (file: string): string => readFileSync(path.join(SRC, file), "utf8");
const findAll = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map((match) => match[1]);

/** esbuild prints a sheet without comments, one selector or declaration to a line, and indented by its nesting. */
const sheets = files
  .filter((file) => file.endsWith(".css"))
  .map((file) => {
    const css: string = transformSync(read(file), { loader: "css" }).code;
    return { file, css, shared: path.dirname(file) === "styles", heads: findAll(css, /^(\S.*?)(?:,| \{)$/gm) };
  });
const scoped = sheets.filter(({ shared }) => !shared);
const isRoot = (selector: string): boolean => /^\.[\w-]+$/.test(selector);

test("every top-level rule of a component is a root class", () => {
  const strays = scoped.flatMap(({ file, heads }) =>
    heads.filter((head) => !isRoot(head) && !head.startsWith("@keyframes")).map((head) => `${file}: ${head}`),
  );
  assert.deepEqual(strays, []);
});

test("a root class or an animation belongs to one sheet", () => {
  const owners = new Map<string, string>();
  for (const { file, heads } of sheets)
    for (const name of heads.filter((head) => isRoot(head) || head.startsWith("@keyframes"))) {
      assert.equal(owners.get(name) ?? file, file, `${name} is claimed by ${owners.get(name)} and ${file}`);
      owners.set(name, file);
    }
});

test("a sheet names only classes that a source uses", () => {
  const code = files.filter((file) => /\.tsx?$/.test(file) && !file.startsWith("text")).map(read);
  const source = code.join("\n");
  const words = new Set(source.match(/[\w-]+/g));
  // Some names are put together, such as `learn-${layout}` and `${opened}-tool`.
  const [starts, ends] = [findAll(source, /[` ]([\w-]+)\$\{/g), findAll(source, /\}(-[\w-]+)[` ]/g)];
  const isUsed = (name: string): boolean =>
    words.has(name) ||
    starts.some((start) => name.startsWith(start) && words.has(name.slice(start.length))) ||
    ends.some((end) => name.endsWith(end) && words.has(name.slice(0, -end.length)));
  const unused = sheets.flatMap(({ file, css }) =>
    findAll(findAll(css, /^(.*)(?:,| \{)$/gm).join(), /\.([a-z][\w-]*)/g)
      .filter((name) => !isUsed(name))
      .map((name) => `${file}: .${name}`),
  );
  assert.deepEqual(unused, []);
});

test("a sheet is imported by the component beside it", () => {
  const isOrphan = (file: string): boolean => {
    const owner = file.replace(/css$/, "tsx");
    return !files.includes(owner) || !read(owner).includes(`import "./${path.basename(file)}";`);
  };
  assert.deepEqual(scoped.map(({ file }) => file).filter(isOrphan), []);
});

test("a font size is on the theme's scale, or in proportion to a drawing", () => {
  const theme = path.join("styles", "theme.css");
  const scale = findAll(read(theme), /(--text-[\w-]+):/g);
  const isOnScale = (size: string): boolean =>
    /var\(|^(inherit|0)$/.test(size) &&
    !/\d(r?em|px|pt|%)/.test(size) &&
    findAll(size, /(--text-[\w-]+)/g).every((name) => scale.includes(name));
  const strays = sheets
    .filter(({ file }) => file !== theme)
    .flatMap(({ file, css }) =>
      findAll(css, /^ *font(?:-size)?:\s*([^;]+);/gm)
        .filter((size) => !isOnScale(size))
        .map((size) => `${file}: ${size}`),
    );
  assert.deepEqual(strays, []);
});

// Bundles page/ into the scripts and styles that ship in the package. `--check` only compares.
//
// Each page/entries/NAME.dom.js is a page's script, and each file that it names in an `import()` is a part
// (see page/ui/parts.dom.js). pages.json tells the site's builder the files and messages of each.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const TARGET = "src/winnable/site/static";
const BANNER = "/* Generated from page/ by scripts/build_page.js. Do not edit. */";
/** @param {string} name in the package */
const tableIn = (name) => JSON.parse(readFileSync(join(ROOT, "src/winnable", name), "utf8"));
const REASONS = tableIn("fair/reasons.json");
const KEYS = Object.keys({ ...tableIn("site/messages.json"), ...REASONS });

/** These stand alone. The scripts are classic ones, which can run as workers or before any paint. */
const PLAIN = {
  opening: "page/entries/plain/opening.dom.js",
  "not-found": "page/entries/plain/not-found.dom.js",
  worker: "page/engine/kernel.worker.js",
  "service-worker": "page/offline/service.worker.js",
  "text-page": "page/entries/plain/text-page.css",
};

/** The text of each file that is built, by its path from the root. @type {Map<string, string>} */
const built = new Map();

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["safari16", "chrome105", "firefox105"],
    banner: { js: BANNER, css: BANNER },
    write: false,
    metafile: true,
    ...options,
  });
  for (const name of Object.keys(metafile.outputs)) {
    built.set(name, outputFiles.find(({ path }) => path === join(ROOT, name)).text);
  }
  return metafile;
}

/** esbuild gives a file to each set of entries that share code. With every part importing its
 * page, all that the page needs at first stays in one. @param {string} entry */
const keepPageWhole = (entry) => ({
  name: "keep-page-whole",
  setup(builder) {
    builder.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: join(resolveDir, path), suffix: "?part" } : null,
    );
    builder.onLoad({ filter: /\.js$/ }, ({ path, suffix }) => {
      const [page, part] = [join(ROOT, entry), path].map((name) => JSON.stringify(name));
      return suffix ? { contents: `import ${page}; export * from ${part};` } : null;
    });
  },
});

/** A page has the reasons' sentences in its own language, so its script takes only their lessons. */
const lessonsOnly = {
  name: "lessons-only",
  setup(builder) {
    const rows = Object.entries(REASONS).flatMap(([key, { lesson }]) =>
      lesson ? [[key, { lesson }]] : [],
    );
    const contents = JSON.stringify(Object.fromEntries(rows));
    builder.onLoad({ filter: /reasons\.json$/ }, () => ({ contents, loader: "json" }));
  },
};

/** The messages that a script names, whole or by a beginning that it completes. A game's advice
 * brings all of that game's reasons.
 * @param {string} script */
function keysIn(script) {
  const code = built.get(script);
  const beginnings = [...code.matchAll(/`(\w+\.[\w.]*)\$\{/g)].map((found) => found[1]);
  const prefixes = [...code.matchAll(/prefix:"(\w+)"/g)].map((found) => `${found[1]}.reason.`);
  return KEYS.filter(
    (key) =>
      (code.includes(`"${key}"`) && !(key in REASONS)) ||
      [...beginnings, ...prefixes].some((start) => key.startsWith(start)),
  );
}

/** @param {string} name */
async function bundlePage(name) {
  const entry = `page/entries/${name}.dom.js`;
  const { inputs, outputs } = await bundle({
    entryPoints: [entry],
    outdir: `${TARGET}/${name}`,
    format: "esm",
    splitting: true,
    loader: { ".css": "empty" },
    plugins: [keepPageWhole(entry), lessonsOnly],
  });

  /** The style sheets that a script's sources import become one, beside it. */
  const styles = new Map();
  for (const [script, output] of Object.entries(outputs)) {
    const imports = Object.keys(output.inputs).flatMap((source) => inputs[source].imports);
    const sheets = imports.filter(({ path }) => path.endsWith(".css"));
    if (!sheets.length) continue;
    const contents = sheets.map(({ path }) => `@import "./${path}";`).join("");
    const outfile = script.replace(/js$/, "css");
    await bundle({ stdin: { contents, loader: "css", resolveDir: ROOT }, outfile });
    styles.set(script, outfile);
  }

  /** @param {string[]} scripts @param {string[]} known the keys that the page has already */
  const describe = (scripts, known) => ({
    files: [...scripts, ...scripts.flatMap((script) => styles.get(script) ?? [])].map((file) =>
      posix.relative(TARGET, file),
    ),
    keys: [...new Set(scripts.flatMap(keysIn))].filter((key) => !known.includes(key)),
  });
  const first = Object.keys(outputs).find((script) => entry in outputs[script].inputs);
  const page = { ...describe([first], []), parts: {} };
  const common = Object.keys(outputs).filter((script) => !outputs[script].entryPoint);
  const hashless = new Map(common.map((script, at) => [basename(script, ".js"), `shared${at}`]));
  if (common.includes(first)) hashless.set(basename(first, ".js"), "page");
  for (const [script, { entryPoint, imports }] of Object.entries(outputs)) {
    if (entryPoint === entry && script !== first) built.delete(script);
    if (!entryPoint || entryPoint === entry) continue;
    const part = basename(entryPoint).split(".")[0];
    if (part in page.parts) throw new Error(`${entry} has two parts called ${part}`);
    const shared = imports.filter(({ kind, path }) => kind !== "dynamic-import" && path !== first);
    page.parts[part] = describe([...shared.map(({ path }) => path), script], page.keys);
    hashless.set(basename(script, ".js"), part);
  }
  return JSON.parse(rename(`${TARGET}/${name}/`, hashless, JSON.stringify(page)));
}

/** The site's builder names a whole build by its contents, so a hash in each file's name would only
 * weigh on the first load. Gives `index` with the new names too.
 * @param {string} folder @param {Map<string, string>} names @param {string} index */
function rename(folder, names, index) {
  const renamed = (text) => [...names].reduce((all, [from, to]) => all.replaceAll(from, to), text);
  for (const [path, text] of [...built].filter(([path]) => path.startsWith(folder))) {
    built.delete(path);
    built.set(renamed(path), renamed(text));
  }
  return renamed(index);
}

/** The embedded deal is one script and one style sheet, in ASCII, and a list of its messages. */
async function bundleEmbed() {
  const entryPoints = ["page/entries/plain/embed.dom.js"];
  const outfile = `${TARGET}/embed.js`;
  await bundle({ entryPoints, outfile, format: "iife", charset: "ascii", plugins: [lessonsOnly] });
  built.set(`${TARGET}/embed.json`, `${JSON.stringify(keysIn(outfile))}\n`);
}

const pages = {};
for (const file of readdirSync(join(ROOT, "page/entries")).sort()) {
  const name = basename(file, ".dom.js");
  if (name !== file) pages[name] = await bundlePage(name);
}
await bundleEmbed();
await bundle({ entryPoints: PLAIN, outdir: TARGET, format: "iife" });
built.set(`${TARGET}/pages.json`, `${JSON.stringify(pages)}\n`);

if (process.argv.includes("--check")) {
  const present = readdirSync(join(ROOT, TARGET), { recursive: true })
    .filter((name) => name.includes("."))
    .map((name) => `${TARGET}/${name.replaceAll("\\", "/")}`);
  const isFresh =
    present.length === built.size &&
    present.every((name) => readFileSync(join(ROOT, name), "utf8") === built.get(name));
  if (!isFresh) {
    console.error("The built page is out of date: run npm run build");
    process.exit(1);
  }
} else {
  rmSync(join(ROOT, TARGET), { recursive: true, force: true });
  for (const [name, text] of built) {
    mkdirSync(dirname(join(ROOT, name)), { recursive: true });
    writeFileSync(join(ROOT, name), text);
  }
}

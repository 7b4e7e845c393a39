// Bundles page/ into the scripts and styles that ship in the package. `--check` only compares.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const TARGET = join(ROOT, "src/winnable/site/static");
const BANNER = "/* Generated from page/ by scripts/build_page.js. Do not edit. */";

/** @param {Record<string, string>} entryPoints @param {import("esbuild").Format} format */
const bundle = (entryPoints, format) =>
  buildSync({
    absWorkingDir: ROOT,
    entryPoints,
    format,
    outdir: TARGET,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["safari16", "chrome105", "firefox105"],
    banner: { js: BANNER, css: BANNER },
    write: false,
  }).outputFiles;

const files = [
  ...bundle(
    {
      home: "page/home.js",
      "aces-up": "page/aces-up.js",
      klondike: "page/klondike.js",
      "home-page": "page/styles/home-page.css",
      "game-page": "page/styles/game-page.css",
      "text-page": "page/styles/text-page.css",
    },
    "esm",
  ),
  // Classic scripts: every browser can start one as a worker, or run it before the first paint.
  ...bundle(
    {
      opening: "page/opening.js",
      look: "page/look.js",
      "not-found": "page/not-found.js",
      "solver/worker": "page/browser/solver/worker.js",
      "service-worker": "page/browser/offline/service-worker.js",
    },
    "iife",
  ),
];

if (process.argv.includes("--check")) {
  const present = readdirSync(TARGET, { recursive: true }).filter((name) => name.includes("."));
  const isFresh =
    present.length === files.length &&
    files.every(({ path, text }) => readFileSync(path, "utf8") === text);
  if (!isFresh) {
    console.error("The built page is out of date: run npm run build");
    process.exit(1);
  }
} else {
  rmSync(TARGET, { recursive: true, force: true });
  for (const { path, contents } of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  }
}

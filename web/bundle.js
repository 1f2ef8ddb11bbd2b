// Puts the engine, the worker, the screens and their styles into one file.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import { buildSync } from "esbuild";
import { encode } from "./src/base85.js";

const MOST_BYTES = 2_000_000;

/** @type {(entry: string) => string} */
function bundled(entry) {
  const target = ["chrome111", "firefox115", "safari16.4"];
  const built = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target,
  });
  return built.outputFiles[0].text;
}

/** @type {(language: string) => string} What a browser shows if it cannot run the page. */
function unfit(language) {
  const labels = readFileSync(`../locales/${language}/labels.ftl`, "utf8");
  return `<p lang="${language}">${labels.match(/^labels-unfit = (.*)/m)?.[1]}</p>`;
}

const script = bundled("src/main.tsx");
/** @type {Record<string, string>} */
const parts = {
  script,
  hash: createHash("sha256").update(script).digest("base64"),
  style: bundled("src/page.css"),
  worker: bundled("src/worker.ts"),
  engine: encode(await gzipAsync(readFileSync("dist/engine/engine_bg.wasm"), { numiterations: 3 })),
  unfit: readdirSync("../locales").map(unfit).join("\n"),
  licences: readFileSync("node_modules/preact/LICENSE", "utf8"),
};
const page = readFileSync("src/page.html", "utf8").replace(/@@(\w+)@@/g, (_, name) => parts[name]);
const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) throw new Error(`the page has ${bytes} bytes, and may have ${MOST_BYTES}`);
writeFileSync("dist/plytree.html", page);
console.log(`web/dist/plytree.html: ${bytes} bytes`);

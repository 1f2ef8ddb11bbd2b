// Opens plytree's output in Chromium, and prints what it finds as JSON.
// usage: node browser.js CHROMIUM lesson|mermaid FILE [SCREENSHOT]
import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [executablePath, kind, file, screenshot] = process.argv.slice(2);
const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
const browser = await chromium.launch({ executablePath, args });
const page = await browser.newPage({ viewport: { width: 1100, height: 900 } });
const found = { errors: [], requests: [] };
page.on("console", (message) => message.type() === "error" && found.errors.push(message.text()));
page.on("pageerror", (error) => found.errors.push(error.message));
page.on("request", (request) => request.isNavigationRequest() || found.requests.push(request.url()));

async function lesson() {
  const seen = () => page.evaluate(() => ({
    step: document.getElementById("slider").value,
    narration: document.getElementById("narration").textContent,
    rows: [...document.querySelectorAll("tbody tr")].filter((row) => row.checkVisibility()).length,
    drawn: [...document.querySelectorAll("svg g:not(.off) text")].map((text) => text.textContent).sort(),
    hash: location.hash,
  }));
  await page.goto(pathToFileURL(file).href);
  found.start = await seen();
  for (const [name, key] of [["next", "ArrowRight"], ["back", "ArrowLeft"], ["cut", "c"]]) {
    await page.keyboard.press(key);
    found[name] = await seen();
  }
  if (screenshot) await page.screenshot({ path: screenshot });
  await page.click("#last");
  found.end = await seen();
  const viewBox = () => page.getAttribute("#stage svg", "viewBox");
  const before = await viewBox();
  await page.keyboard.press("+");
  found.zooms = before !== await viewBox();
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto(`${pathToFileURL(file).href}#step-3`);
  await page.reload();
  found.linked = await seen();
  found.fitsPhone = await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
  if (screenshot) await page.screenshot({ path: screenshot.replace(".png", "-phone.png") });
}

async function mermaid() {
  await page.addScriptTag({ path: fileURLToPath(new URL("node_modules/mermaid/dist/mermaid.min.js", import.meta.url)) });
  found.text = await page.evaluate(async (source) => {
    document.body.innerHTML = (await window.mermaid.render("tree", source)).svg;
    return [...document.querySelectorAll("g.node, g.edgeLabel")].map((label) => label.textContent).join("\n");
  }, readFileSync(file, "utf8"));
  if (screenshot) await page.screenshot({ path: screenshot });
}

await { lesson, mermaid }[kind]();
await browser.close();
console.log(JSON.stringify(found));

// The page that `plytree step -o lesson.html` writes.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { button, drawn, expect, expectAccessible, test } from "./common.js";
import { plytree } from "./programs.js";

async function open(page, flags, hash = "") {
  const file = test.info().outputPath("lesson.html");
  writeFileSync(file, plytree(["step", ...flags, "--format", "html"]));
  await page.goto(pathToFileURL(file).href + hash);
}

const count = (page) => page.locator(".count");

/**
 * Runs in the page. What is wrong with the view of the states with these numbers: each must be on
 * the screen, as itself or as a copy, with nothing over it and no letter under 12 px.
 */
function faultsOfView(states) {
  const view = document.querySelector(".view").getBoundingClientRect();
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const inside = (box, outer) =>
    box.left >= outer.left - 0.5 &&
    box.right <= outer.right + 0.5 &&
    box.top >= outer.top - 0.5 &&
    box.bottom <= outer.bottom + 0.5;
  const meets = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const parts = [...document.querySelectorAll(".drawing g")];
  const faults = [];
  for (const state of states) {
    const named = (group) =>
      [...group.querySelectorAll("text")].some((text) => text.textContent === `#${state}`);
    const copy = [...document.querySelectorAll(".copy")].find(named);
    const notes = parts.findIndex(named);
    const groups = copy ? [copy] : [parts[notes - parts.length / 4], parts[notes]];
    const others = [...document.querySelectorAll(".frame, .tools, .stepper")];
    const covers = others.filter((other) => other !== copy?.previousSibling);
    for (const group of groups) {
      const box = group.getBoundingClientRect();
      if (!inside(box, view) || !inside(box, screen)) faults.push(`#${state} is out of view`);
      if (covers.some((cover) => meets(box, cover.getBoundingClientRect())))
        faults.push(`#${state} is covered`);
      for (const text of group.querySelectorAll("text")) {
        const size = text.getAttribute("font-size") * text.getScreenCTM().a;
        if (size < 12) faults.push(`${text.textContent} has ${size} px`);
      }
    }
  }
  const row = document.querySelector("tr.current").getBoundingClientRect();
  const [table, head] = [".states", "th"].map((part) =>
    document.querySelector(part).getBoundingClientRect(),
  );
  if (row.top < head.bottom - 1 || row.bottom > Math.min(table.bottom, innerHeight))
    faults.push("the row is hidden");
  if (!inside(document.querySelector(".story").getBoundingClientRect(), screen))
    faults.push("the story is hidden");
  return faults;
}

const LESSONS = [
  ["--game", "connect4", "--depth", "3", "--algorithm", "alphabeta"],
  ["--lang", "pt"],
];

for (const flags of LESSONS) {
  test(`every step, zoom and resize of ${flags.join(" ")} can be read`, async ({ page }) => {
    const { events } = JSON.parse(plytree(["step", ...flags, "--format", "json"]));
    const { nodes } = JSON.parse(plytree(["search", ...flags, "--format", "json"]));
    const upright = page.viewportSize();
    const other = upright.width > 900 ? { width: 1920, height: 1080 } : { width: 640, height: 360 };
    const frame = () =>
      page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
    const changes = [
      () => page.keyboard.press("+"),
      () => page.setViewportSize(other).then(frame),
      () => page.keyboard.press("-"),
      () => page.keyboard.press("0"),
      async () => {
        await page.locator(".view").hover({ position: { x: 20, y: 20 } });
        await page.keyboard.down("Control");
        for (let turn = 0; turn < 12; turn++) await page.mouse.wheel(0, -100);
        await page.keyboard.up("Control");
        await frame();
      },
      () => page.setViewportSize(upright).then(frame),
      () => page.reload(),
    ];
    await open(page, flags);
    for (const { step, node } of events) {
      const states = [node, nodes[node - 1].parent].filter(Boolean);
      await expect(page).toHaveURL(new RegExp(`#step-${step}$`));
      expect(await page.evaluate(faultsOfView, states), `step ${step}`).toEqual([]);
      if (step % 5 === 0) {
        await changes[(step / 5 - 1) % changes.length]();
        expect(await page.evaluate(faultsOfView, states), `after step ${step}`).toEqual([]);
      }
      await page.keyboard.press("ArrowRight");
    }
  });
}

test("steps go forwards and back, by key and by button", async ({ page }) => {
  await open(page, ["--algorithm", "alphabeta"]);
  const rows = page.locator("tbody tr:visible");
  const start = await drawn(page);
  await expect(rows).toHaveCount(1);
  await page.keyboard.press("ArrowRight");
  await expect(rows).toHaveCount(4);
  await button(page, "Back").click();
  expect(await drawn(page)).toEqual(start);
  await page.locator(".states").click();
  for (const key of ["Space", "PageDown", "ArrowRight", "PageUp"]) await page.keyboard.press(key);
  await expect(count(page)).toHaveText(/^Step 3 of/);
  await page.keyboard.press("c");
  await expect(page.locator(".story")).toHaveText(/^Step 13 of \d+\. Alpha cut/);
  expect(await drawn(page)).not.toContain("≤1");
  await expect(page.locator(".legend")).toContainText("best so far");
  await expectAccessible(page);
  await button(page, "End").click();
  expect(await drawn(page)).toContain("≤1");
  await expect(rows).toHaveCount(8);
});

test("playing leaves time to read, has speeds, and stops at Back @once", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await open(page, ["--example", "aima"], "#step-3");
  await page.clock.pauseAt(60_000);
  await button(page, "Play").click();
  await page.clock.runFor(2500);
  await expect(count(page)).toHaveText(/^Step 3 of/);
  await page.getByLabel("Speed").selectOption("4");
  await page.clock.runFor(1000);
  await expect(count(page)).toHaveText(/^Step 4 of/);
  await button(page, "Back").click();
  await page.clock.runFor(60_000);
  await expect(count(page)).toHaveText(/^Step 3 of/);
});

test("the link is copied, and the wheel zooms about the pointer only with Ctrl @once", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, [], "#step-30");
  await button(page, "Link to this step").click();
  await expect(page.getByRole("status")).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /lesson\.html#step-30$/,
  );

  const label = page.locator(".drawing text", { hasText: /^#4$/ });
  const before = await label.boundingBox();
  const [clientX, clientY] = [Math.round(before.x), Math.round(before.y)];
  const turn = (ctrlKey) =>
    page
      .locator(".view")
      .evaluate((view, init) => view.dispatchEvent(new WheelEvent("wheel", init)), {
        clientX,
        clientY,
        ctrlKey,
        deltaY: -100,
        cancelable: true,
      });
  expect(await turn(false)).toBe(true);
  expect(await label.boundingBox()).toEqual(before);
  expect(await turn(true)).toBe(false);
  const after = await label.boundingBox();
  expect(after.width).toBeGreaterThan(before.width * 1.1);
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(1.5);
});

test("with --focus, every step is about a node that is drawn @once", async ({ page }) => {
  await open(page, ["--example", "aima", "--focus", "6"]);
  const told = [];
  for (let turn = 0; turn < 8; turn++) {
    told.push(await page.locator(".narration").textContent());
    await page.keyboard.press("ArrowRight");
  }
  // C is expanded, its three leaves are each scored and backed up, and it returns.
  expect(new Set(told).size).toBe(8);
  expect(new Set(told.join().match(/\b([A-D]|L\d)\b/g))).toEqual(new Set(["C", "L4", "L5", "L6"]));
  await expect(button(page, "Next")).toHaveAttribute("aria-disabled", "true");
});

test("names stay text @once", async ({ page }) => {
  const name = "</script><b>&amp; @@data@@ $&";
  await open(page, ["--tree", `"${name}"[1,2]`]);
  await expect(page.locator(".narration")).toContainText(name);
  await expect(page.locator("td code").first()).toHaveText(name);
  expect(await drawn(page)).toContain(name);
});

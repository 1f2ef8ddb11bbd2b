// The engine as WebAssembly: its results, its limits, and what becomes of a search that fails.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { button, expect, test } from "./common.js";
import { plytree } from "./programs.js";
import { expectFact, fill, idle, PAGE, press, take, visit } from "./visit.js";

/** Seeded requests, each a command and its options. */
function requests() {
  let state = 14;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const pick = (...items) => items[below(items.length)];
  const leaf = () => pick(below(41) - 20, `${below(9) - 4}/${1 + below(7)}`, "9007199254740993");
  const tree = (depth) =>
    depth === 0 ? leaf() : `[${Array.from({ length: 1 + below(4) }, () => tree(depth - 1))}]`;
  const algorithm = () => pick("minimax", "alphabeta", "negamax", "negamax-alphabeta");
  const kinds = [
    () => [
      "search",
      { tree: tree(4), algorithm: algorithm(), order: pick("left", "stack", "best") },
    ],
    () => ["search", { tree: tree(3), levels: "max,chance,min", returns: pick("soft", "clamp") }],
    () => [
      "search",
      {
        moves: pick("a1", "b2 a1", "c2"),
        depth: 1 + below(4),
        algorithm: algorithm(),
        transpositions: "",
      },
    ],
    () => [
      "search",
      {
        game: pick("connect4", "mnk:8,8,4", "nim:2,3"),
        depth: 2,
        preset: pick("galo", "cs188"),
        algorithm: "alphabeta",
      },
    ],
    () => ["solve", { game: pick("mnk:4,3,3", "connect:4,4,3", "grundy:12") }],
    () => ["match", { game: "connect:5,4,3", games: 5, seed: below(1e9) }, "random"],
  ];
  return Array.from({ length: 36 }, (_, place) => kinds[place % kinds.length]());
}

test("the page and the program give equal JSON @once", async ({ page }) => {
  const json = async () => {
    await press(page, "Take away");
    return JSON.parse(readFileSync(await (await take(page, "JSON")).path(), "utf8"));
  };
  for (const [command, options, player] of requests()) {
    const fields = Object.entries(options);
    const link = [...fields, ...(player ? [["players", player]] : [])].map(
      ([name, text]) => `${name}=${encodeURIComponent(text)}`,
    );
    const flags = fields.map(([name, text]) => (text === "" ? `--${name}` : `--${name}=${text}`));
    await visit(page, `${command}?${link.join("&")}`);
    const written = plytree([command, ...flags, "--format", "json", ...(player ? [player] : [])]);
    expect(await json(), link.join("&")).toEqual(JSON.parse(written));
  }
  for (const seed of ["1", "4294967297", "18446744073709551615"]) {
    await visit(page, `practice?seed=${seed}`);
    await press(page, "Explore");
    const { command } = JSON.parse(plytree(["generate", "--seed", seed, "--format", "json"]));
    const tree = command.match(/"(.*)"/)[1];
    expect(await json()).toEqual(
      JSON.parse(
        plytree(["search", "--tree", tree, "--algorithm", "alphabeta", "--format", "json"]),
      ),
    );
  }
});

test("a tree has 1,000 levels and no more, and each seed is new @once", async ({ page }) => {
  const chain = (levels) =>
    `search?algorithm=alphabeta&tree=${"[".repeat(levels)}7${"]".repeat(levels)}`;
  await visit(page, chain(1000));
  await expectFact(page, "Value", "7");
  await visit(page, chain(1001));
  await expect(page.getByLabel(/^Tree or board/)).toHaveAccessibleDescription(/1,000/);
  const seeds = new Set();
  for (let turn = 0; turn < 3; turn++) {
    await visit(page, "practice");
    seeds.add(page.url().match(/seed=(\d+)/)[1]);
  }
  expect(seeds.size).toBeGreaterThan(1);
});

test("a long search shows its progress, and can be stopped or overtaken", async ({ page }) => {
  const endless = "search?game=connect4&depth=20&algorithm=alphabeta&order=best";
  await page.goto(`${PAGE}#${endless}`);
  await expect(page.locator(".progress")).toContainText(/\d positions so far/);
  await press(page, "Stop");
  await expect(page.locator("main")).toContainText("The search was stopped");
  await button(page, "Try again").click();
  await expect(page.locator(".progress")).toBeVisible();
  await page.getByText("Conventions", { exact: true }).click();
  await fill(page, "Depth", "1");
  await expectFact(page, "Best move", "4");
});

test("a crash of the worker loses nothing @once", async ({ page }) => {
  await visit(page);
  await page.workers()[0].evaluate(() => {
    self.reportProgress = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  const tree = JSON.stringify(Array.from({ length: 1100 }, (_, leaf) => leaf));
  await fill(page, "Tree or board, typed or pasted", tree);
  await expect(page.locator("main")).toContainText("what you typed is kept");
  await expect(page.getByLabel(/^Tree or board/)).toHaveValue(tree);
  await press(page, "Try again");
  await expectFact(page, "Value", "1099");
});

test("it works from a static host, in a frame that has no storage @once", async ({ page }) => {
  const frame = `<iframe sandbox="allow-scripts" src="/plytree.html#search?example=aima" width="1200" height="700"></iframe>`;
  const server = createServer((request, response) => {
    response.setHeader("content-type", "text/html");
    response.end(
      request.url === "/" ? `<link rel="icon" href="data:,">${frame}` : readFileSync(new URL(PAGE)),
    );
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const framed = page.frames()[1];
    await idle(framed);
    await expectFact(framed, "Best move", "B (1st of 3)");
  } finally {
    server.close();
    server.closeAllConnections();
  }
});

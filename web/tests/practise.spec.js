// Exercises, on the blank picture and a question at a time.
import { readFileSync } from "node:fs";
import { button, drawn, expect, expectAccessible, test } from "./common.js";
import { plytree } from "./programs.js";
import { expectFact, fill, idle, press, take, tapPicture, visit, writeAima } from "./visit.js";

const verdict = (page) => page.getByRole("region", { name: "Result" });

test("all of the Galo exercise", async ({ page }) => {
  await visit(page);
  await press(page, "Practise", "a1", "c1", "Check");
  await expect(verdict(page)).toContainText("a1 and c1 give the same board");
  await expectAccessible(page);
  await press(page, "c1", "b1", "b2", "Check", "b1", "c1", "b2", "c2", "c3", "Check");
  await press(page, "a1", "a2", "b2", "a3", "b3", "Check", "a1", "b1", "Check");
  await expect(page.getByRole("region", { name: "Details" })).toContainText("10·(x2−o2) + (x1−o1)");
  // The course expands the last child first, and scores its leaves as they are made.
  for (const value of [1, 2, 1, -1, 0, -2, -1, 0, -2, 1, 0, -1, 1, 0, -1, 1]) {
    await press(page, "Next node");
    await fill(page, "Value", String(value));
  }
  await press(page, "Check");
  await expect(verdict(page)).toContainText("The values are right");
  await tapPicture(page, 14, "edge");
  await press(page, "Check");
  await expect(verdict(page)).toContainText("Correct.");
});

test("alpha-beta on the blank picture, with a mistake, a reload and a sheet", async ({ page }) => {
  await visit(page, "practice?example=aima&algorithm=alphabeta");
  await writeAima(page);
  await expectAccessible(page);
  await tapPicture(page, 8, "edge");
  await press(page, "Check");
  await expectFact(page, "First mistake", /^L5: you have it as searched/);
  await expect(page.locator(".ring.wrong")).toBeVisible();
  await expectAccessible(page);

  await press(page, "Harder");
  expect(await drawn(page)).not.toContain("β 3");
  await page.goBack();
  await page.reload();
  await idle(page);
  await tapPicture(page, 7, "edge");
  await press(page, "Check");
  await expect(verdict(page)).toContainText("Correct.");

  await press(page, "Take away");
  const sheet = readFileSync(await (await take(page, "My answers (CSV)")).path());
  expect(
    plytree("check --example aima --algorithm alphabeta --answers -".split(" "), sheet),
  ).toContain("Correct.");
});

test("one question at a time", async ({ page }) => {
  await visit(page, "practice?example=aima&algorithm=alphabeta");
  await press(page, "Guide me", "−∞");
  await fill(page, "β", "3");
  await press(page, "Answer");
  await expect(verdict(page)).toContainText("Not yet.");
  await expectAccessible(page);
  await press(page, "+∞", "Answer", "Go on", "Go on");
  await page.getByLabel("Your answer").fill("3");
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toContainText("Right.Question 5 of 13");
  await expect(button(page, "Answer")).toBeVisible();
});

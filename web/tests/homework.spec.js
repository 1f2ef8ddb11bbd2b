// Answers that outlast the tab, and homework from the teacher's page to the marks.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { button, drawn, expect, expectAccessible, test } from "./common.js";
import { plytree } from "./programs.js";
import { fill, idle, press, take, tapPicture, visit, writeAima } from "./visit.js";

const AIMA = "practice?example=aima&algorithm=alphabeta";

test("answers and the theme are there at the next visit, until forgotten", async ({ page }) => {
  await visit(page, AIMA);
  await tapPicture(page, 1);
  await fill(page, "Value", "77");
  await press(page, "Light or dark");

  const later = await page.context().newPage();
  await page.close();
  await visit(later, AIMA);
  expect((await drawn(later)).join(" ")).toContain("77");
  await expect(later.locator("html")).toHaveAttribute("data-theme", "dark");
  later.once("dialog", (dialog) => dialog.accept());
  await press(later, "Forget my work");
  await visit(later, AIMA);
  expect((await drawn(later)).join(" ")).not.toContain("77");
  await expect(later.locator("html")).toHaveAttribute("data-theme", "light");
});

test("homework is saved, worked, handed in and marked", async ({ page }) => {
  const [homework, folder] = ["homework.html", "class"].map((name) => test.info().outputPath(name));
  await visit(page, AIMA);
  await press(page, "Take away");
  await (await take(page, "Save as homework")).saveAs(homework);

  await page.goto(`${pathToFileURL(homework)}#search?example=aima`);
  await idle(page);
  for (const name of ["Explore", "Check", "Show me", "Take away"]) {
    await expect(button(page, name)).toHaveCount(0);
  }
  await writeAima(page);
  await tapPicture(page, 7, "edge");
  await tapPicture(page, 8, "edge");
  await fill(page, "Your name", "Ana Sá");
  await fill(page, "Your student number", "007");
  await expectAccessible(page);
  const file = await take(page, "Save my answers");
  expect(file.suggestedFilename()).toBe("Ana-Sá-007.csv");
  await expect(page.getByText("✓ Ana-Sá-007.csv")).toBeVisible();
  await file.saveAs(join(folder, file.suggestedFilename()));

  const { results } = JSON.parse(plytree(["mark", folder, "--set", homework, "--format", "json"]));
  expect(results.map((one) => one.mark / one.out_of)).toEqual([1]);
});

test("homework opens in the teacher's language @once", async ({ page }) => {
  const homework = test.info().outputPath("homework.html");
  await visit(page, `${AIMA}&lang=es`);
  await press(page, "Exportar");
  await (await take(page, "Guardar como tarea")).saveAs(homework);
  await page.goto(pathToFileURL(homework).href);
  await expect(button(page, "Guardar mis respuestas")).toBeVisible();
});

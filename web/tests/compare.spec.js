// Evaluations side by side.
import { expect, expectAccessible, test } from "./common.js";
import { plytree } from "./programs.js";
import { press, visit } from "./visit.js";

test("a typed evaluation gets its choice, its errors, a line in the chart and its boards", async ({
  page,
}) => {
  const mine = "mine=5*(x2-o2)+x_center";
  await visit(page);
  await press(page, "Compare", "Add your own");
  await page.getByLabel("Evaluation 3", { exact: true }).pressSequentially(mine);
  const [{ errors, best_moves }] = JSON.parse(
    plytree(["compare", "--eval", mine, "--format", "json"]),
  ).results;
  const row = page.getByRole("row", { name: /^mine/ }).first().getByRole("cell");
  await expect(row.nth(2)).toHaveText(String(errors));
  await expect(row.nth(5)).toHaveText(best_moves.join(" "));
  await expect(page.getByRole("img", { name: /^Errors by search depth/ })).toContainText("mine");
  await expect(page.locator(".grid .card")).toHaveCount(6);
  await expect(page.locator(".grid")).toContainText("(wrong)");
  await expectAccessible(page);
});

test("a parameter is swept, and a big game is sampled, as in the program", async ({ page }) => {
  const errorsOf = (flags) =>
    JSON.parse(plytree(["compare", ...flags, "--format", "json"])).results.map((one) =>
      String(one.errors),
    );
  const shown = page.getByRole("table").first().locator("tbody tr > :nth-child(3)");
  const formula = "w*(x2-o2)+if(b2>0,x1,0)";
  await visit(page);
  await press(page, "Compare");
  await page.getByLabel("Evaluation 2", { exact: true }).fill(formula);
  await page.getByLabel("Parameters").fill("w=3..1");
  await expect(page.getByLabel("Parameters")).toHaveAttribute("aria-invalid", "true");
  await page.getByLabel("Parameters").fill("w=1..3");
  const flags = ["--eval", "galo", "--eval", formula, "--vary", "w=1..3"];
  await expect(shown).toHaveText(errorsOf(flags));
  await expect(page.getByRole("img", { name: /^Errors by w/ })).toBeVisible();

  await page.getByText("Sample of positions").click();
  await page.getByLabel("Positions", { exact: true }).fill("30");
  await page.getByLabel("Example").selectOption({ label: "Connect Four" });
  await expect(page.getByRole("img", { name: /a sample of 30 positions/ })).toBeVisible();
  await expect(shown).toHaveText(errorsOf([...flags, "--game", "connect4", "--sample", "30"]));
  await expect(page.getByRole("heading", { name: "Do they really differ?" })).toBeVisible();
  await expectAccessible(page);
});

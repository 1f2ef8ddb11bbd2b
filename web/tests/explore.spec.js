// The screen that the page opens on.
import { button, drawn, expect, expectAccessible, test } from "./common.js";
import { expectFact, fill, idle, press, SOURCE, tapPicture, visit } from "./visit.js";

test("it opens on the Galo exercise, and steps through it", async ({ page }) => {
  await visit(page);
  await expectFact(page, "Strategy (*)", "1, 4, 5 (b2, a1)");
  await expect(page.locator(".drawing text", { hasText: /^#5$/ })).toBeInViewport();
  await expect(button(page, "Step through it")).toBeInViewport();
  await expectAccessible(page);

  await page.getByLabel("Alpha-beta cuts").check();
  await press(page, "Step through it", "Next", "Next cut");
  await expect(page.locator(".story")).toHaveText(/^Step 13 of \d+\. Alpha cut/);
  expect(await drawn(page)).toContain("α 1");
  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveURL(/#step\?example=galo&algorithm=alphabeta&at=12$/);
  await page.reload();
  await expect(page.locator(".count")).toHaveText(/^Step 12 of/);
  await expect(button(page, "Next")).toBeInViewport();
  await expectAccessible(page);
});

test("a typed tree is followed, and an error is marked", async ({ page }) => {
  await visit(page);
  await page.getByLabel(SOURCE).clear();
  await page.getByLabel(SOURCE).pressSequentially("[[3,12],[-2,4]]");
  await expectFact(page, "Leaves scored", "L1=3, L2=12, L3=−2, L4=4");
  await expect(page.locator(".states tbody tr")).toHaveCount(7);
  await fill(page, SOURCE, "[[3,12],[-2,4}]");
  await expect(page.locator(".text mark")).toHaveText("}");
  await expect(page.getByLabel(SOURCE)).toHaveAccessibleDescription(/cannot close/);
  await page.reload();
  await expect(page.getByLabel(SOURCE)).toHaveValue("[[3,12],[-2,4}]");
  await page.locator(".view").scrollIntoViewIfNeeded();
  await expect(page.locator(".drawing text", { hasText: "12" })).toBeInViewport();
  await page.getByText("Conventions", { exact: true }).click();
  await expect(page.locator("details select").first()).toHaveAccessibleName("Course");
  await expectAccessible(page);
});

test("a tree is edited on its picture, with undo", async ({ page }) => {
  await visit(page, "search?tree=[[3,12],[2,4]]");
  await tapPicture(page, 2);
  await page.getByLabel("Value", { exact: true }).clear();
  await page.getByLabel("Value", { exact: true }).pressSequentially("-15");
  await expectFact(page, "Value", "2");
  await expectAccessible(page);
  await tapPicture(page, 1);
  await press(page, "MAX");
  await expectFact(page, "Value", "12");
  await press(page, "Add a child");
  await tapPicture(page, 3);
  await press(page, "Remove");
  await expect(page.getByLabel(SOURCE)).toHaveValue("[max[-15, 0], [2, 4]]");
  await press(page, "Undo", "Undo", "Undo", "Undo");
  await expect(page.getByLabel(SOURCE)).toHaveValue("[[3,12],[2,4]]");
});

test("a board is played on, looked into and searched from; Back returns", async ({ page }) => {
  await visit(page);
  await tapPicture(page, 14);
  await expect(page.getByText("x1 = 3: lines with exactly 1 X and no O")).toBeVisible();
  await expectAccessible(page);
  await tapPicture(page, 13);
  await press(page, "Search from here");
  await expectFact(page, "Value", "12");
  await page.goBack();
  await expectFact(page, "Value", "1");
  await press(page, "a1", "b2");
  await expect(page.getByLabel(SOURCE)).toHaveValue(/^X\.\.\W\.O\.\W\.\.\./);
});

test("a keyboard alone picks a node, changes it and steps @once", async ({ page }) => {
  await visit(page, "search?example=aima");
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name).then(() => idle(page));
  };
  await keys("Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "ArrowDown", "ArrowRight", "ArrowDown");
  await expect(page.locator(":focus")).toHaveAccessibleName(/^L4/);
  await keys("Enter", "9", "Enter");
  await expectFact(page, "Value", "4");
  await expect(page.locator(":focus")).toHaveAccessibleName(/^L4/);
  await button(page, "Step through it").focus();
  await keys("Enter", "Enter", "ArrowRight");
  await expect(page.locator(".count")).toHaveText(/^Step 3 of/);
});

test("a file is opened as an editor saved it @once", async ({ page }) => {
  await visit(page);
  const buffer = Buffer.from("\ufeffRaíz\r\n  5\r\n  7\r\n", "utf16le");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await expectFact(page, "Strategy (*)", "1, 3 (Raíz, L2)");
});

test("text in a link stays text @once", async ({ page }) => {
  const name = "<img src=x onerror=alert(1)></script>&amp;";
  const tree = encodeURIComponent(`"${name}"["${name}" -> 1, 2]`);
  for (const link of [
    `step?tree=${tree}`,
    `practice?tree=${tree}`,
    `search?${name}`,
    name,
    `compare?eval=${encodeURIComponent("<img src x> y=x1")}`,
  ]) {
    await visit(page, link);
    await expect(page.locator("main")).toContainText(/<img|%3Cimg/);
    await expect(page.locator("img")).toHaveCount(0);
  }
});

test.describe(() => {
  test.use({ locale: "pt-PT" });
  test("it speaks the browser's language, on a phone either way up", async ({ page }) => {
    await visit(page, "step?example=aima&algorithm=alphabeta&at=15");
    await expect(page.locator(".story")).toContainText("Corte alfa");
    await page.setViewportSize({ width: 640, height: 360 });
    for (const part of [page.locator(".story"), button(page, "Avançar"), page.locator(".view")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expectAccessible(page);
    await page.getByLabel("Língua").selectOption({ label: "English" });
    await expect(page.locator(".story")).toHaveText(/^Step 15 of \d+\. Alpha cut/);
  });
});

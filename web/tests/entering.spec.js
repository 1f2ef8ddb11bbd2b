// Copying a tree from a book, and changing it without surprises.
import { button, expect, expectAccessible, test } from "./common.js";
import { expectFact, idle, press, SOURCE, tapPicture, visit } from "./visit.js";

test("twelve leaves are typed on the pad, and all stay in view", async ({ page }) => {
  await visit(page);
  await press(page, "Enter your tree", "3×4", "MIN first", "Right to left");
  await expectAccessible(page);
  await press(page, "Type the leaves");
  for (const [place, leaf] of [3, 12, 8, 5, 2, 4, 6, 1, 14, 5, 2, 7].entries()) {
    await press(page, ...(place > 0 ? ["Next leaf"] : []), ...String(leaf));
  }
  await expectAccessible(page);
  await press(page, "Search it");
  // From the right, the three MAX nodes are worth 14, 6 and at least 8.
  await expectFact(page, "Value", "6");
  await expectWhole(page);
});

test("a deep cut is whole at every step @once", async ({ page }) => {
  await visit(page, "step?example=deep-cut&algorithm=alphabeta");
  for (let cut = 0; cut < 4; cut++) {
    await expectWhole(page);
    await press(page, "Next cut");
  }
});

async function expectWhole(page) {
  const outside = () =>
    page.evaluate(() => {
      const view = document.querySelector(".view").getBoundingClientRect();
      const isOutside = (text) => {
        const { left, right, top, bottom, width } = text.getBoundingClientRect();
        const isInside =
          left >= view.left && right <= view.right && top >= view.top && bottom <= view.bottom;
        return width > 0 && !isInside;
      };
      const texts = [...document.querySelectorAll(".drawing text")];
      return texts.length > 0 && texts.filter(isOutside).map((text) => text.textContent);
    });
  await expect.poll(outside).toEqual([]);
}

test("one Ctrl-Z undoes an edit on the picture of a typed tree @once", async ({ page }) => {
  await visit(page);
  await page.getByLabel(SOURCE).clear();
  await page.getByLabel(SOURCE).pressSequentially("[[3,12],[2,4]]");
  await idle(page);
  await tapPicture(page, 2);
  await press(page, "Remove");
  await expectFact(page, "Value", "12");
  await page.keyboard.press("Control+z");
  await expect(page.getByLabel(SOURCE)).toHaveValue("[[3,12],[2,4]]");
});

test("a double tap on Remove takes one node @once", async ({ page }) => {
  await visit(page, "search?tree=[[3,12],[2,4]]");
  await tapPicture(page, 2);
  await button(page, "Remove").dblclick({ delay: 60 });
  await idle(page);
  await expect(page.getByLabel(SOURCE)).toHaveValue("[[12], [2, 4]]");
});

// Opens the built page, and uses it as a person would: by touch on the phone, and else by mouse.
import { button, expect } from "./common.js";

export const PAGE = new URL("../dist/plytree.html", import.meta.url).href;
export const SOURCE = "Tree or board, typed or pasted";

/** Waits until the page has answered all that was done to it. */
export const idle = (page) => page.locator("body[data-state=idle]").waitFor();

export async function visit(page, link = "") {
  await page.goto("about:blank");
  await page.goto(link ? `${PAGE}#${link}` : PAGE);
  await idle(page);
}

const GUARDED = ["Answer", "Check", "Cut", "Go on", "Remove"];
const hasTouch = (page) => page.viewportSize().width < 900;

export async function press(page, ...names) {
  for (const name of names) {
    const found = button(page, name).first();
    await (hasTouch(page) ? found.tap() : found.click());
    // The page takes a quick second tap on one of these for a slip.
    if (GUARDED.includes(name)) await page.waitForTimeout(400);
    await idle(page);
  }
}

export async function fill(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await idle(page);
}

/** Taps the node at a place in preorder, or the edge above it. */
export async function tapPicture(page, place, part = "node") {
  await press(page, "Fit");
  await page.locator(".view").scrollIntoViewIfNeeded();
  const { x, y } = await page.evaluate(
    ([place, part]) => {
      const groups = document.querySelectorAll(".drawing g");
      if (part === "node") {
        const box = groups[groups.length / 2 + place].getBoundingClientRect();
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      }
      const path = groups[place].querySelector("path");
      const { x, y } = path
        .getPointAtLength(path.getTotalLength() * 0.72)
        .matrixTransform(path.getScreenCTM());
      return { x, y };
    },
    [place, part],
  );
  await (hasTouch(page) ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  await idle(page);
}

export const expectFact = (page, label, text) =>
  expect(
    page
      .locator("dl div", { has: page.getByText(label, { exact: true }) })
      .locator("dd")
      .first(),
  ).toHaveText(text);

/** Presses a button of the open "Take away" box, and gives the file that comes. */
export async function take(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return file;
}

/** Writes the value, α and β of each inner node of the textbook's tree. */
export async function writeAima(page) {
  for (const [place, value, alpha, beta] of [
    [1, "3", "-inf", "3"],
    [5, "2", "3", "inf"],
    [9, "2", "3", "2"],
    [0, "3", "3", "∞"],
  ]) {
    await tapPicture(page, place);
    await fill(page, "Value", value);
    await fill(page, "Last α", alpha);
    await fill(page, "Last β", beta);
  }
}

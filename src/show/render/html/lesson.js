// The page that `plytree step -o lesson.html` writes.
import { find, followColorScheme, toast } from "./viewer/dom.js";
import { Stage } from "./viewer/stage.js";
import { Stepper } from "./viewer/stepper.js";
import { Table } from "./viewer/table.js";

followColorScheme();
/** @type {{picture: import("./viewer/drawing.js").Picture, steps: import("./viewer/stepper.js").Steps}} */
const data = JSON.parse(find(document, "#data").textContent);
const stage = new Stage(find(document, ".stage"));
const table = new Table(find(document, ".states"));
const stepper = new Stepper(find(document, ".stepper"), (step, place) => {
  stage.show(step, place);
  table.show(step, place);
  // Some browsers refuse this in a frame, or when it comes too often.
  try {
    history.replaceState(null, "", `#step-${step}`);
  } catch {}
});
stage.load(data.picture);
stepper.load(data.steps);

const followLink = () => stepper.goTo(Number(location.hash.match(/\d+/)?.[0] ?? 1));
addEventListener("hashchange", followLink);
followLink();

const link = find(document, "#link");
link.addEventListener("click", async () => {
  const address = `${location.href.split("#")[0]}#step-${stepper.step}`;
  try {
    await navigator.clipboard.writeText(address);
    toast(find(document, "#said"), link.dataset.copied ?? "");
  } catch {
    prompt(link.dataset.refused, address);
  }
});

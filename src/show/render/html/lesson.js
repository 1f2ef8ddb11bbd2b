// The page that `plytree step -o lesson.html` writes.
import { find, followColorScheme, toast } from "./viewer/dom.js";
import { Rounds } from "./viewer/rounds.js";
import { Sidebar } from "./viewer/sidebar.js";
import { Stage } from "./viewer/stage.js";
import { Stepper } from "./viewer/stepper.js";
import { Table } from "./viewer/table.js";

followColorScheme();
/** @type {{picture: import("./viewer/drawing.js").Picture, steps: import("./viewer/stepper.js").Steps}} */
const data = JSON.parse(find(document, "#data").textContent);
const stage = new Stage(find(document, ".stage"));
const table = new Table(find(document, ".states"));
const sidebar = new Sidebar(find(document, ".stage"));
const rounds = new Rounds(stage, table);
const stepper = new Stepper(find(document, ".stepper"), (entry) => {
  rounds.show(entry);
  sidebar.show(entry);
  // Some browsers refuse this in a frame, or when it comes too often.
  try {
    history.replaceState(null, "", `#step-${entry.step}`);
  } catch {}
});
stage.load(data.picture);
rounds.load(data.steps.rounds);
sidebar.load(data.steps.code);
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

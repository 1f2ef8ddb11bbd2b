// Starts the page.
import { render } from "preact";
import { find, followColorScheme } from "../../src/show/render/html/viewer/dom.js";
import {
  currentLink,
  firstLink,
  forgetLink,
  HOMEWORK,
  recallTheme,
  watchOtherTabs,
} from "./keeping.ts";
import { Page } from "./page.tsx";
import { Store } from "./store.ts";

/** A window that is being dragged to a new size is laid out again after this many milliseconds. */
const SETTLING = 150;

const theme = recallTheme();
if (theme) document.documentElement.dataset.theme = theme;
else followColorScheme();

const store = new Store(() => render(<Page store={store} />, find(document, "#page")));
let size = { width: innerWidth, height: innerHeight };
let timer = 0;

function open(link: string): void {
  forgetLink();
  // Homework starts in the language that it was saved in.
  const languages = HOMEWORK ? [document.documentElement.lang] : [...navigator.languages];
  store.send({ do: "open", link, languages, window: size, homework: HOMEWORK });
}

function resize(): void {
  // A phone's keyboard and address bar come and go, and change only the height.
  if (innerWidth === size.width && matchMedia("(pointer: coarse)").matches) return;
  size = { width: innerWidth, height: innerHeight };
  store.send({ do: "resize", window: size });
}

addEventListener("hashchange", () => open(currentLink()));
addEventListener("resize", () => {
  clearTimeout(timer);
  timer = window.setTimeout(resize, SETTLING);
});
watchOtherTabs((memory) => store.send({ do: "recall", memory }));
open(firstLink());

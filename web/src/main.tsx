// Starts the page.
import { render } from "preact";
import { find, followColorScheme } from "../../src/show/render/html/viewer/dom.js";
import { currentLink, firstLink, forgetLink } from "./keeping.ts";
import { Page } from "./page.tsx";
import { Store } from "./store.ts";

followColorScheme();
const store = new Store(() => render(<Page store={store} />, find(document, "#page")));

function open(link: string): void {
  forgetLink();
  store.send({ do: "open", link, languages: [...navigator.languages] });
}

addEventListener("hashchange", () => open(currentLink()));
open(firstLink());

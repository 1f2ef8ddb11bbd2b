// What outlasts a visit: the link in the address, and the engine's memory in the browser's storage.
// A browser may refuse either, as in a frame; the page then works on without it.
import { find } from "../../src/show/render/html/viewer/dom.js";
import type { Manner } from "./scene.ts";

const meta = (name: string): string =>
  find<HTMLMetaElement>(document, `meta[name=${name}]`).content;

/** The link that the page was saved with. */
const SAVED = meta("plytree-start");
/** How its exercise must be worked, if it was saved as homework. */
export const HOMEWORK = (meta("plytree-homework") || null) as Manner | null;

const PREFIX = "plytree ";
/** A homework keeps its answers apart, whatever its file is called. */
const MEMORY = HOMEWORK ? `${PREFIX}homework ${HOMEWORK} ${SAVED}` : `${PREFIX}memory`;
const THEME = `${PREFIX}theme`;
/** The address as it was at the last change of the link, and that link. */
const [BEHIND, AHEAD] = [`${PREFIX}address`, `${PREFIX}link`];
/** Safari refuses over 100 changes of the address in 30 seconds. */
const BETWEEN_CHANGES = 350;

/** The link in the address, or else the one that the page was saved with. */
export function currentLink(): string {
  return (!HOMEWORK && location.hash.slice(1)) || SAVED;
}

/** The link to start on. A reload may take an address that had not yet caught up. */
export function firstLink(): string {
  const [loading] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    const isBehind = loading?.type === "reload" && sessionStorage.getItem(BEHIND) === location.hash;
    return (isBehind && !HOMEWORK && sessionStorage.getItem(AHEAD)) || currentLink();
  } catch {
    return currentLink();
  }
}

export function recall(): string {
  try {
    return localStorage.getItem(MEMORY) ?? "";
  } catch {
    return history.state ?? "";
  }
}

/** Tells of each memory that another tab keeps. */
export function watchOtherTabs(onMemory: (memory: string) => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === MEMORY && newValue) onMemory(newValue);
  });
}

export function recallTheme(): string | null {
  try {
    return localStorage.getItem(THEME);
  } catch {
    return null;
  }
}

export function keepTheme(theme: string): void {
  try {
    localStorage.setItem(THEME, theme);
  } catch {}
}

/** Removes all that any copy of the page has kept in this browser. */
export function forgetAll(): void {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  } catch {}
}

let latest = { memory: "", link: "" };
let isAddressBehind = false;
let timer = 0;

export function keepMemory(memory: string): void {
  try {
    localStorage.setItem(MEMORY, memory);
  } catch {
    latest.memory = memory;
    isAddressBehind = true;
  }
}

/** Keeps a link. A new place is one that Back returns from. */
export function keepLink(link: string, isNewPlace: boolean): void {
  if (isNewPlace) write("replaceState");
  latest = { ...latest, link };
  isAddressBehind ||= location.hash !== `#${link}`;
  if (isNewPlace) write("pushState");
  else if (timer === 0) writeAndWait();
  try {
    sessionStorage.setItem(BEHIND, location.hash);
    sessionStorage.setItem(AHEAD, link);
  } catch {}
}

/** The user has gone to another address, which a late change must not overwrite. */
export function forgetLink(): void {
  isAddressBehind = false;
}

function writeAndWait(): void {
  timer = isAddressBehind ? window.setTimeout(writeAndWait, BETWEEN_CHANGES) : 0;
  write("replaceState");
}

function write(method: "replaceState" | "pushState"): void {
  if (!isAddressBehind) return;
  isAddressBehind = false;
  try {
    history[method](latest.memory, "", HOMEWORK ? "#" : `#${latest.link}`);
  } catch {}
}

addEventListener("beforeunload", () => write("replaceState"));

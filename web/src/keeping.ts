// What outlasts a reload: the link in the address, and the engine's memory in the tab's storage.
// A browser may refuse either, as in a frame; the page then works on without it.
import { find } from "../../src/show/render/html/viewer/dom.js";

const KEY = `plytree ${location.pathname}`;
/** The address as it was at the last change of the link, and that link. */
const [BEHIND, AHEAD] = [`${KEY} address`, `${KEY} link`];
/** Safari refuses over 100 changes of the address in 30 seconds. */
const BETWEEN_CHANGES = 350;

/** The link in the address, or else the one that the page was saved with. */
export function currentLink(): string {
  const saved = find<HTMLMetaElement>(document, "meta[name=plytree-start]").content;
  return location.hash.slice(1) || saved;
}

/** The link to start on. A reload may take an address that had not yet caught up. */
export function firstLink(): string {
  const [loading] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    const isBehind = loading?.type === "reload" && sessionStorage.getItem(BEHIND) === location.hash;
    return (isBehind && sessionStorage.getItem(AHEAD)) || currentLink();
  } catch {
    return currentLink();
  }
}

export function recall(): string {
  try {
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return history.state ?? "";
  }
}

let latest = { memory: "", link: "" };
let isAddressBehind = false;
let timer = 0;

export function keepMemory(memory: string): void {
  latest.memory = memory;
  try {
    sessionStorage.setItem(KEY, memory);
  } catch {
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
    history[method](latest.memory, "", `#${latest.link}`);
  } catch {}
}

addEventListener("beforeunload", () => write("replaceState"));

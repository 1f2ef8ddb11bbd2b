// Files for the user to keep.
import { find } from "../../src/show/render/html/viewer/dom.js";
import type { Replies } from "./messages.ts";
import type { Manner, Words } from "./scene.ts";

/** A PNG's pixels for each unit of its SVG, as the program has by default. */
const PNG_SCALE = 2;

export function download(name: string, contents: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The SVG as a PNG; `null` if it is larger than this browser can paint. */
async function painted(svg: string): Promise<Blob | null> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  try {
    await image.decode();
    const canvas = document.createElement("canvas");
    canvas.width = image.width * PNG_SCALE;
    canvas.height = image.height * PNG_SCALE;
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await new Promise((done) => canvas.toBlob(done));
  } catch {
    return null;
  }
}

/** Downloads one of the engine's files, and gives its name; or says why it cannot. */
export async function save(
  file: Replies["file"],
  words: Words,
): Promise<{ name: string } | { error: string }> {
  if ("error" in file) return file;
  const contents =
    file.type === "image/png" ? await painted(file.text) : new Blob([file.text], file);
  if (!contents) return { error: words.tooLarge };
  download(file.name, contents);
  return file;
}

/** This page as it was loaded, but opening on a link, which may be homework. */
export function savedPage(link: string, homework?: Manner): Blob {
  const page = document.documentElement.cloneNode(true) as HTMLElement;
  find(page, "#page").replaceChildren();
  find(page, "body").dataset.state = "starting";
  find<HTMLMetaElement>(page, "meta[name=plytree-start]").content = link;
  find<HTMLMetaElement>(page, "meta[name=plytree-homework]").content = homework ?? "";
  return new Blob(["<!DOCTYPE html>\n", page.outerHTML], { type: "text/html" });
}

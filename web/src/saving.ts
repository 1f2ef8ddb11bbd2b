// Files for the user to keep.
import { find } from "../../src/show/render/html/viewer/dom.js";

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
export async function painted(svg: string): Promise<Blob | null> {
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

/** This page as it was loaded, but opening on a link. */
export function savedPage(link: string): Blob {
  const page = document.documentElement.cloneNode(true) as HTMLElement;
  find(page, "#page").replaceChildren();
  find(page, "body").dataset.state = "starting";
  find<HTMLMetaElement>(page, "meta[name=plytree-start]").content = link;
  return new Blob(["<!DOCTYPE html>\n", page.outerHTML], { type: "text/html" });
}

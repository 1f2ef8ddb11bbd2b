// What passes between the page and its worker, around the types of `scene.ts`.
import type { Picture as Drawn } from "../../src/show/render/html/viewer/drawing.js";
import type { Steps } from "../../src/show/render/html/viewer/stepper.js";
import type { Scene, Widget, Words } from "./scene.ts";

export type Of<Kind extends Widget["kind"]> = Extract<Widget, { kind: Kind }>;

export interface Content {
  svg: string;
  picture: Drawn;
  steps: Steps | null;
  table: string | null;
  paths: string[];
  names: string[];
}

/** The engine's methods, each with what it gives. */
export interface Replies {
  act: { memory: string; link: string; isNewPlace: boolean; words: Words };
  show: { memory: string; scene: Scene };
  file: { name: string; type: string; text: string } | { error: string };
}

/** To the worker: first the engine, packed; then calls, one at a time. */
export type Request = string | [method: keyof Replies, memory: string, argument: string];
export type Message = { reply: string } | { progress: number } | { crash: string };

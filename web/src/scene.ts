// What the engine sends, as `src/page/scene.rs` and `block.rs` define it.
import type { Picture as Drawn } from "../../src/show/render/html/viewer/drawing.js";
import type { Steps } from "../../src/show/render/html/viewer/stepper.js";

/** One of `src/page/action.rs`. Most come from the scene, and go back with no more than a `text`. */
export type Action = { do: string; [detail: string]: unknown };

export type Tone = "plain" | "strong" | "faint" | "good" | "bad";
export type Cell = { text: string; tone: Tone };

export interface Button {
  label: string;
  action: Action | null;
  isPrimary: boolean;
  isPressed: boolean | null;
  icon: "undo" | "redo" | "close" | null;
}

export interface Field {
  label: string;
  text: string;
  placeholder: string;
  action: Action;
  onEnter: Action | null;
  focus: string | null;
  error: string | null;
}

export interface Square {
  name: string;
  mark: "X" | "O" | null;
  isPicked: boolean | null;
  action: Action | null;
}

export type Block =
  | { kind: "heading"; text: string }
  | { kind: "paragraph"; text: string; tone: Tone }
  | { kind: "verbatim"; label: string; text: string }
  | { kind: "facts"; facts: [string, Cell][] }
  | { kind: "table"; headings: [string, boolean][]; rows: Cell[][] }
  | { kind: "figure"; svg: string; caption: string }
  | { kind: "board"; label: string; columns: number; squares: Square[] }
  | ({ kind: "button" } & Button)
  | ({ kind: "field" } & Field)
  | { kind: "text"; field: Field; fault: [string, string] | null }
  | { kind: "select"; field: Field; choices: [string, string][] }
  | { kind: "check"; label: string; isOn: boolean; action: Action }
  | { kind: "upload"; label: string; most: number }
  | { kind: "group"; shape: "row" | "column" | "card" | "grid" | "bar"; blocks: Block[] }
  | { kind: "fold"; title: string; summary: string; blocks: Block[] };

export type Of<Kind extends Block["kind"]> = Extract<Block, { kind: Kind }>;

export interface Content {
  svg: string;
  picture: Drawn;
  steps: Steps | null;
  table: string | null;
  paths: string[];
  names: string[];
}

export interface Scene {
  lang: string;
  screen: "explore" | "practise" | "compare" | "report";
  title: string;
  tabs: Button[];
  language: Button;
  side: Block[];
  /** The engine leaves the content out if the page has it; the store then puts it back. */
  picture: { key: string; visit: number; content: Content } | null;
  isStale: boolean;
  step: number | null;
  ring: [place: number, meaning: string] | null;
  bar: Button[];
  main: Block[];
  detail: Block[];
  downloads: [kind: string, label: string][];
  command: string;
}

export type Words = Record<
  | "working"
  | "progress"
  | "stop"
  | "takeAway"
  | "close"
  | "download"
  | "copyLink"
  | "copyCommand"
  | "savePage"
  | "aboutPage"
  | "copied"
  | "copyThis"
  | "tooLarge"
  | "theme"
  | "states"
  | "result"
  | "detail"
  | "stage"
  | "stepper",
  string
>;

/** The engine's methods, each with what it gives. */
export interface Replies {
  act: { memory: string; link: string; isNewPlace: boolean; words: Words };
  show: { memory: string; scene: Scene };
  file: { name: string; type: string; text: string } | { error: string };
}

/** To the worker: first the engine, packed; then calls, one at a time. */
export type Request = string | [method: keyof Replies, memory: string, argument: string];
export type Message = { reply: string } | { progress: number } | { crash: string };

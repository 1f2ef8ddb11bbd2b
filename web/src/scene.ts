// Made from the types in src/page by `PLYTREE_UPDATE=1 cargo test`.
import type { Content } from "./messages.ts";

export type Action = { "do": "open", link: string, languages: Array<string>, } | { "do": "go", screen: Screen, } | { "do": "choose", text: string, } | { "do": "language" } | { "do": "undo" } | { "do": "redo" } | { "do": "halted", halt: Halt, } | { "do": "retry" } | { "do": "set", name: string, text: string, } | { "do": "flip", name: string, } | { "do": "prune", isOn: boolean, } | { "do": "adopt", flags: Array<string>, } | { "do": "source", text: string, } | { "do": "file", bytes: Array<number>, } | { "do": "cell", cell: number, } | { "do": "evaluation", place: number, text: string | null, } | { "do": "tap", path: string | null, isEdge: boolean, } | { "do": "step", at: number | null, } | { "do": "edit", edit: Edit, text: string, } | { "do": "restart" } | { "do": "another", level: Level, } | { "do": "guide", isOn: boolean, } | { "do": "answer", part: Part, text: string, };

export type Edit = "value" | "role" | "addChild" | "remove";

export type Halt = "stopped" | "crashed";

export type Level = "easier" | "same" | "harder";

export type Part = "value" | "alpha" | "beta" | "cut" | "strategy" | "move" | "reply" | "next" | "check" | "reveal" | "clear";

export type Screen = "explore" | "practise" | "compare" | "report";

export type Picture = { 
/**
 * The same key means the same content.
 */
key: string, 
/**
 * The zoom stays as it is while this does.
 */
visit: number, 
/**
 * The engine leaves it out if the page has it; the page then puts it back.
 */
content: Content, };

export type Ring = "current" | "picked" | "wrong";

export type Scene = { lang: string, screen: Screen, title: string, tabs: Array<Button>, language: Button, 
/**
 * What to search, and how.
 */
side: Array<Widget>, picture: Picture | null, 
/**
 * Whether the picture is of an earlier link, since this one gives none.
 */
isStale: boolean, 
/**
 * The step that is shown, while the user is stepping.
 */
step: number | null, 
/**
 * The place of the node that has a ring, and what the ring means.
 */
ring: [number, Ring] | null, 
/**
 * The buttons above the picture.
 */
bar: Array<Button>, 
/**
 * What goes with the picture, or stands in its place.
 */
main: Array<Widget>, 
/**
 * What is beside that, in place of the table of states.
 */
detail: Array<Widget>, 
/**
 * The files that can be had, each as its kind and its label.
 */
downloads: Array<[string, string]>, command: string, };

export type Button = { label: string, 
/**
 * Without one it is disabled.
 */
action: Action | null, isPrimary: boolean, 
/**
 * For a button that stays down: whether it is.
 */
isPressed: boolean | null, 
/**
 * The name of a sign to show in place of the label.
 */
icon: 'undo' | 'redo' | 'close' | null, };

export type Cell = { text: string, tone: Tone, };

export type Field = { label: string, text: string, placeholder: string, action: Action, onEnter: Action | null, 
/**
 * The field takes the focus whenever this changes.
 */
focus: string | null, error: string | null, };

export type Shape = "row" | "column" | "card" | "grid" | "bar";

export type Square = { name: string, mark: 'X' | 'O' | null, isPicked: boolean | null, action: Action | null, };

export type Tone = "plain" | "strong" | "faint" | "good" | "bad";

export type Widget = { "kind": "heading", text: string, } | { "kind": "paragraph", text: string, tone: Tone, } | { "kind": "verbatim", label: string, text: string, } | { "kind": "facts", facts: Array<[string, Cell]>, } | { "kind": "table", headings: Array<[string, boolean]>, rows: Array<Array<Cell>>, } | { "kind": "figure", svg: string, caption: string, } | { "kind": "board", label: string, columns: number, squares: Array<Square>, } | { "kind": "button" } & Button | { "kind": "field" } & Field | { "kind": "text", field: Field, fault: [string, string] | null, } | { "kind": "select", field: Field, choices: Array<[string, string]>, } | { "kind": "check", label: string, isOn: boolean, action: Action, } | { "kind": "upload", label: string, most: number, } | { "kind": "group", shape: Shape, widgets: Array<Widget>, } | { "kind": "fold", title: string, summary: string, widgets: Array<Widget>, };

export type Words = Record<"working" | "progress" | "stop" | "takeAway" | "close" | "download" | "copyLink" | "copyCommand" | "savePage" | "aboutPage" | "copied" | "copyThis" | "tooLarge" | "theme" | "states" | "result" | "detail" | "stage" | "stepper", string>;

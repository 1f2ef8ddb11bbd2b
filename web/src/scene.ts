// Made from the types in src/page by `PLYTREE_UPDATE=1 cargo test`.
import type { Content } from "./messages.ts";

export type Action = { "do": "open", link: string, languages: Array<string>, window: Window | null, 
/**
 * How it must be worked, if the page was saved as homework.
 */
homework: Manner | null, } | { "do": "resize", window: Window, } | { "do": "recall", memory: string, } | { "do": "forget" } | { "do": "go", screen: Screen, } | { "do": "choose", text: string, } | { "do": "language", text: string, } | { "do": "undo" } | { "do": "redo" } | { "do": "halted", halt: Halt, } | { "do": "retry" } | { "do": "set", name: string, text: string, } | { "do": "flip", name: string, } | { "do": "prune", isOn: boolean, } | { "do": "adopt", flags: Array<string>, } | { "do": "source", text: string, } | { "do": "file", bytes: Array<number>, } | { "do": "cell", cell: number, } | { "do": "evaluation", place: number, text: string | null, } | { "do": "toggle", name: string, word: string, } | { "do": "compareSearches", isOn: boolean, } | { "do": "key", key: string, } | { "do": "tap", path: string | null, isEdge: boolean, } | { "do": "step", at: number | null, } | { "do": "edit", edit: Edit, text: string, } | { "do": "restart" } | { "do": "another", level: Level, } | { "do": "guide", isOn: boolean, } | { "do": "answer", part: Part, text: string, } | { "do": "name", text: string, } | { "do": "number", text: string, };

export type Edit = "value" | "role" | "odds" | "addChild" | "remove";

export type Halt = "stopped" | "crashed";

export type Level = "easier" | "same" | "harder";

export type Manner = "fillIn" | "guided";

export type Window = { width: number, height: number, };

export type Part = "value" | "alpha" | "beta" | "cut" | "strategy" | "move" | "reply" | "next" | "check" | "reveal" | "clear";

export type Screen = "explore" | "practise" | "compare" | "enter" | "report";

export type Picture = { 
/**
 * The same key means the same content.
 */
key: string, 
/**
 * Whether it was laid out to be seen whole in this window.
 */
isFitted: boolean, 
/**
 * The engine leaves it out if the page has it; the page then puts it back.
 */
content: Content, };

export type Ring = "current" | "picked" | "wrong";

export type Scene = { lang: string, screen: Screen, title: string, tabs: Array<Button>, language: Widget, 
/**
 * Counts the moves to another tree or screen.
 */
visit: number, 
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
downloads: Array<[string, string]>, command: string, 
/**
 * The link and the manner of the exercise, if it can be saved as homework.
 */
homework: [string, Manner] | null, };

export type Button = { label: string, 
/**
 * Without one it is disabled.
 */
action: Action | null, isPrimary: boolean, 
/**
 * Whether a second tap at once is taken for a slip of the finger.
 */
isGuarded: boolean, 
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

export type Shape = "row" | "column" | "card" | "grid" | "bar" | "pad";

export type Square = { name: string, mark: 'X' | 'O' | null, isPicked: boolean | null, action: Action | null, };

export type Tone = "plain" | "strong" | "faint" | "good" | "bad";

export type Widget = { "kind": "heading", text: string, } | { "kind": "paragraph", text: string, tone: Tone, } | { "kind": "verbatim", label: string, text: string, } | { "kind": "facts", facts: Array<[string, Cell]>, } | { "kind": "table", headings: Array<[string, boolean]>, rows: Array<Array<Cell>>, } | { "kind": "figure", svg: string, caption: string, } | { "kind": "board", label: string, columns: number, squares: Array<Square>, } | { "kind": "button" } & Button | { "kind": "field" } & Field | { "kind": "text", field: Field, fault: [string, string] | null, } | { "kind": "select", field: Field, choices: Array<[string, string]>, } | { "kind": "check", label: string, isOn: boolean, action: Action, } | { "kind": "upload", label: string, most: number, } | { "kind": "group", shape: Shape, widgets: Array<Widget>, } | { "kind": "fold", title: string, summary: string, 
/**
 * Whether it must be open, to show an error.
 */
hasError: boolean, widgets: Array<Widget>, } | { "kind": "download", label: string, file: string, };

export type Words = Record<"working" | "progress" | "stop" | "takeAway" | "close" | "download" | "copyLink" | "copyCommand" | "savePage" | "aboutPage" | "saveHomework" | "aboutHomework" | "forget" | "askForget" | "copied" | "copyThis" | "tooLarge" | "theme" | "states" | "result" | "detail" | "stage" | "stepper", string>;
